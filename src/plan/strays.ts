import { leadingBox } from './box.ts';
import type { Line, LineKind } from './lines.ts';
import { noteOf } from './notes.ts';
import type { Remarks } from './source.ts';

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
