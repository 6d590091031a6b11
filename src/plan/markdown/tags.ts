import type { Remarks } from '../source.ts';
import { hasBox } from './groups.ts';
import type { Line } from './lines.ts';

const OPENING = /^\s*(?:[-*] )?(?:<[a-z][^<>]*>\s*){0,3}<task(?:[_-]?\d+)?(?:[\s>]|$)/i;
const CLOSING = /<\/task[\d_-]*>/i;

export function doubtTaskTags(lines: readonly Line[], remarks: Remarks): void {
  const first = firstTaskTag(lines);
  if (!first) return;
  const last = lines.findLast(({ text }) => CLOSING.test(text)) ?? first;
  remarks.doubt(
    { kind: 'task-tags', line: first.index, end: last.index + 1, subject: first.text },
    'Tasks in <task> tags have no box to tick. Write them as checkboxes.',
  );
}

/** The first line of a plan whose tasks are `<task>` elements. Its boxes are only checks, and its tasks have none. */
export function firstTaskTag(lines: readonly Line[]): Line | undefined {
  let itemEnd = 0;
  let open: Line | undefined;
  for (const line of lines) {
    const { kind, text, index } = line;
    if (hasBox(line)) {
      // A bare tag around a list of boxes only frames it.
      open = undefined;
      itemEnd = Math.max(itemEnd, line.itemEnd ?? 0);
    }
    if (!['tag', 'text', 'indented', 'hidden'].includes(kind) || (index < itemEnd && /^\s/.test(text))) continue;
    if (open && /^\s*<(?:name|title|action|files)>/i.test(text)) return open;
    if (OPENING.test(text)) open = line;
    if (open === line && /<task\s+[\w-]+=/i.test(text)) return open;
    if (!CLOSING.test(text)) continue;
    // In code, a bare element with only text in it is more likely an example.
    if (open && kind !== 'hidden') return open;
    open = undefined;
  }
  return undefined;
}
