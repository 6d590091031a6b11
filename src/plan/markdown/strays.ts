import { leadingBox } from '../box.ts';
import { noteOf } from '../notes.ts';
import type { Remarks } from '../source.ts';
import type { Line, LineKind } from './lines.ts';
import type { Title } from './title.ts';

const REASONS: Partial<Record<LineKind, string>> = {
  quote: 'is in a quote, so it is not read. Remove the ">" if it should be.',
  indented: 'is indented so far that it is code, and is not read. Indent it less if it should be.',
  unclosed: 'is not read, because the code fence or comment above it is still open. Close that before it.',
  'front-matter': 'is in the front matter, so it is not read. Move it below if it should be.',
};

/** Warns of boxes and `Verify:` lines that are not read where a reader might think that they are, once a block. */
export function warnOfStrays(lines: readonly Line[], remarks: Remarks): void {
  let settled: LineKind | undefined;
  let introduction = '';
  for (const { kind, text, index } of lines) {
    if (kind === settled) continue;
    settled = undefined;
    const reason = REASONS[kind];
    if (!reason) {
      if (kind !== 'blank') introduction = text;
      continue;
    }
    const content = kind === 'quote' ? text.replace(/^[\s>*+-]*>/, '') : text;
    const isVerify = kind !== 'front-matter' && kind !== 'unclosed' && noteOf(content)?.key === 'verify';
    if (!isVerify && !leadingBox({ text: content.replace(/^\s*[#|]+/, ''), at: 0 })) continue;
    settled = kind;
    if (kind === 'indented' && /\b(?:examples?|samples?)\b/i.test(introduction) && introduction.trimEnd().endsWith(':'))
      continue;
    remarks.warn(index, `This ${isVerify ? '"Verify:" line' : 'checkbox'} ${reason}`);
  }
}

/** Warns of what a task's writer may expect to be read: a `Verify:` in its title, or the next item, which has no box. */
export function warnOfNearMisses(
  { title, line, end }: { title: Title; line: number; end: number },
  lines: readonly Line[],
  remarks: Remarks,
): void {
  if (/\sVerify:\**\s*`/.test(title.text))
    remarks.warn(line, 'A "Verify:" in a title is not run. Put it on a line of its own, under the task.');
  const bulletOf = (index: number): string | undefined =>
    /^ *(?:[-*+]|\d+[.)]) /.exec(lines[index]?.text ?? '')?.[0].replace(/\d+/, '1');
  const next = lines[end];
  const isSibling = next?.kind === 'text' && bulletOf(line) && bulletOf(end) === bulletOf(line);
  if (isSibling && lines[end - 1]?.kind !== 'blank' && !leadingBox({ text: next.text, at: 0 }) && !noteOf(next.text))
    remarks.warn(end, 'This item has no box, so it is not a task. Write "[ ]" before it if it should be.');
}
