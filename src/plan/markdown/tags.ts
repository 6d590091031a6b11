import { hasBox } from './groups.ts';
import type { Line } from './lines.ts';

const OPENING = /^\s*(?:[-*] )?(?:<[a-z][^<>]*>\s*){0,3}<task(?:[_-]?\d+)?(?:[\s>]|$)/i;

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
    if (!['tag', 'text', 'indented'].includes(kind) || (index < itemEnd && /^\s/.test(text))) continue;
    if (open && /^\s*<(?:name|title|action|files)>/i.test(text)) return open;
    if (OPENING.test(text)) open = line;
    if (open === line && /<task\s+[\w-]+=/i.test(text)) return open;
    if (open && /<\/task[\d_-]*>/i.test(text)) return open;
  }
  return undefined;
}
