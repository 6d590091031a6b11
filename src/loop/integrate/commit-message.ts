import type { Mode } from '../../config/modes.ts';
import type { IterationRecord } from '../../journal/records.ts';
import type { Report } from '../../journal/report.ts';
import { commitsCode, type Result } from '../../journal/result.ts';
import { plainLine } from '../../text/escape.ts';

// What Ralph words itself passes commitlint's conventional rules.

const WIDTH = 100;
const TYPES: Partial<Record<Mode, string>> = { fix: 'fix', explore: 'docs' };
const SUBJECTS: Partial<Record<Result, string>> = {
  planned: 'plan the work',
  'no-change': 'tick a task that needs no change',
  blocked: 'mark a task as blocked',
};

export function bookkeepingMessage(subject: string): string {
  return `chore(ralph): ${subject}\n`;
}

export function iterationMessage(
  record: IterationRecord,
  mode: Mode,
  { title, testChanges = [] }: Report = {},
): string {
  const { n, phase, task, result, summary, reason } = record;
  const subject = commitsCode(result)
    ? plainLine(title ?? '', WIDTH - 10) || `${TYPES[mode] ?? 'feat'}: ${asSubject(task)}`
    : `chore(ralph): ${SUBJECTS[result] ?? 'update the plan'}`;
  const paragraphs = [phase === 'build' ? `For the task "${task}".` : undefined, summary, reason];
  const body = paragraphs.flatMap((text) => (text ? [wrap(plainLine(text, 1000))] : []));
  // With these, `ralph check` gives the branch the verdict that the loop gave its work.
  const reasons = (record.flags?.some(({ kind }) => kind === 'test-change') ? testChanges : []).map(
    ({ file, reason: why }) => testChangeTrailer(file, why),
  );
  const trailers = [...reasons, `Ralph-Iteration: ${n}`, `Ralph-Result: ${result}`];
  return `${[subject, ...body, trailers.join('\n')].join('\n\n')}\n`;
}

function testChangeTrailer(file: string, reason: string): string {
  const [start, text] = [`Test-Change: ${plainLine(file)}:`, plainLine(reason, 300)];
  return start.length + text.length < WIDTH ? `${start} ${text}` : `${start}\n${wrap(text).replace(/^ ?/gm, ' ')}`;
}

function asSubject(task: string): string {
  const text = plainLine(task, 64).replace(/[.\s]+$/, '');
  return /^[A-Z]?[a-z]+(\s|$)/.test(text) ? text.charAt(0).toLowerCase() + text.slice(1) : `complete ${text}`.trim();
}

function wrap(text: string): string {
  const lines = text.match(/\S.{0,70}(?=\s|$)|\S{72}/gu) ?? [];
  // Git takes a line that starts with `---` for the end of the message, and one with `#` for a comment.
  return lines.map((line) => line.replace(/^(?=---|#)/, ' ')).join('\n');
}
