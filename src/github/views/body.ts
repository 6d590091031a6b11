import { marker } from '../api/comments.ts';

const START = marker('start');
const END = marker('end');
const LONGEST_BODY = 65_536;
// The last start before the first end, each on a line of its own: whatever else looks like a marker is people's text.
const SECTION = new RegExp(`^${START}\\r?\\n(?:(?!^${START})[\\s\\S])*?^${END}(?=\\r?$)`, 'm');

export function shownChecklist(body: string): string | undefined {
  return SECTION.exec(body)?.[0];
}

/** A pull request's body with Ralph's section replaced, or added. `render` is told how much room is left. */
export function withChecklist(body: string, render: (room: number) => string): string {
  const found = SECTION.exec(body);
  const before = found ? body.slice(0, found.index) : body && `${body}\n\n`;
  const after = found ? body.slice(found.index + found[0].length) : '';
  const section = (checklist: string): string => `${START}\n\n${checklist}\n\n${END}`;
  const room = LONGEST_BODY - before.length - after.length - section('').length;
  if (room < 0) return body;
  const fresh = section(render(room));
  // GitHub's editor saves line ends as CRLF, which is no reason to write.
  return found?.[0].replaceAll('\r\n', '\n') === fresh ? body : before + fresh + after;
}
