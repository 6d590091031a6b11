import { digest, marker } from '../api/comments.ts';

const START = marker('start');
const END = marker('end');
const LONGEST_BODY = 65_536;
// The last start before the first end, each on a line of its own: whatever else looks like a marker is people's text.
const SECTION = new RegExp(`^${START}\\r?\\n(?:(?!^${START})[\\s\\S])*?^${END}(?=\\r?$)`, 'm');

// It holds digests of what Ralph wrote, by which an edit is known.
const DESCRIPTION = /^<!-- ralph:description (\w+) (\w+) -->\r?\n([\s\S]*?)^<!-- ralph:description-end -->/m;
const plain = (text: string): string => digest(text.replaceAll('\r\n', '\n').trim());

export function withoutChecklist(body: string): string {
  return body.replace(SECTION, '');
}

/** The part that Ralph wrote, with any edits since. */
export function ownDescription(body: string): string {
  return DESCRIPTION.exec(body)?.[3]?.trim() ?? '';
}

/** Which of the title and the description are as Ralph last wrote them. Undefined when the body has no such part. */
export function ownParts(title: string, body: string): { title: boolean; description: boolean } | undefined {
  const [found, ofTitle, ofText, text = ''] = DESCRIPTION.exec(body) ?? [];
  return found ? { title: ofTitle === plain(title), description: ofText === plain(text) } : undefined;
}

/** The body with Ralph's description above the checklist. A part that is left out stays as it is. */
export function withDescription(body: string, { title, text }: { title?: string; text?: string }): string {
  const [old, ofTitle = 'none', ofText, oldText] = DESCRIPTION.exec(body) ?? [];
  const digests = `${title === undefined ? ofTitle : plain(title)} ${text === undefined ? ofText : plain(text)}`;
  const section = `${marker(`description ${digests}`)}\n${text === undefined ? oldText : `\n${text}\n\n`}${marker('description-end')}`;
  const at = SECTION.exec(body)?.index;
  const added = at === undefined ? `${body}\n\n${section}` : `${body.slice(0, at)}${section}\n\n${body.slice(at)}`;
  const fresh = old ? body.replace(old, () => section) : added;
  // The checklist shrinks to the room that is left, when it is next written.
  const fitting = fresh.length > LONGEST_BODY ? withChecklist(fresh, () => '') : fresh;
  return fitting.length > LONGEST_BODY ? body : fitting;
}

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
