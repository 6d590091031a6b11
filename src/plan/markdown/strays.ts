import { leadingBox } from '../box.ts';
import { contentOf, noteOf } from '../notes.ts';
import type { TaskState } from '../plan.ts';
import type { Remarks } from '../source.ts';
import { saysFinished } from './finished.ts';
import type { Line, LineKind } from './lines.ts';
import type { Title } from './title.ts';

const REASONS: Partial<Record<LineKind, string>> = {
  quote: 'is in a quote, so it is not read. Remove the ">" if it should be.',
  indented: 'is indented so far that it is code, and is not read. Indent it less if it should be.',
  unclosed: 'is not read, because the code fence or comment above it is still open. Close that before it.',
  'front-matter': 'is in the front matter, so it is not read. Move it below if it should be.',
};

/** Remarks on open boxes and `Verify:` lines that are not read where a reader might think that they are, once a block. */
export function remarkOnStrays(lines: readonly Line[], remarks: Remarks): void {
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
    const boxed = leadingBox({ text: content.replace(/^\s*[#|]+/, ''), at: 0 });
    if (!isVerify && (!boxed || boxed.box.mark === 'done')) continue;
    settled = kind;
    if (kind === 'indented' && /\b(?:examples?|samples?)\b/i.test(introduction) && introduction.trimEnd().endsWith(':'))
      continue;
    if (isVerify) remarks.warn(index, `This "Verify:" line ${reason}`);
    // A quote is made on purpose, where a slip of indentation or an open fence is not.
    else if (kind === 'quote') remarks.warn(index, `This checkbox ${reason}`);
    else remarks.doubt({ kind: 'unread', line: index, subject: text.trim() }, `This checkbox ${reason}`);
  }
}

/** Remarks on what a task's writer may expect to be read: a `Verify:` in its title, or the next item, which has no box. */
export function remarkOnNearMisses(
  { title, line, end }: { title: Title; line: number; end: number },
  state: TaskState,
  lines: readonly Line[],
  remarks: Remarks,
): void {
  if (state === 'open' && /\sVerify:\**\s*`/.test(title.text))
    remarks.warn(line, 'A "Verify:" in a title is not run. Put it on a line of its own, under the task.');
  const bulletOf = (index: number): string | undefined =>
    /^ *(?:[-*+]|\d+[.)]) /.exec(lines[index]?.text ?? '')?.[0].replace(/\d+/, '1');
  const next = lines[end];
  if (next?.kind !== 'text' || lines[end - 1]?.kind === 'blank' || leadingBox(next) || noteOf(next.text)) return;
  if (!bulletOf(line) || bulletOf(end) !== bulletOf(line)) return;
  if (state === 'skipped' || saysFinished(contentOf(next.text))) return;
  const message = 'This item has no box, so it is not a task. Write "[ ]" before it, or indent it if it is a note.';
  const following = lines[next.itemEnd ?? end + 1];
  // After a finished task, and with no box to follow, it is more likely a note on that task.
  if (state === 'done' && !(following && leadingBox(following)?.box.mark === 'open')) remarks.warn(end, message);
  else remarks.doubt({ kind: 'unread', line: end, subject: next.text }, message);
}
