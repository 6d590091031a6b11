import { RunError } from '../journal/outcome.ts';
import { InputError } from '../text/error.ts';

/** What needs a person comes first. */
export const LEVELS = ['fault', 'warning', 'not tried', 'ok'] as const;

/** A `fault` would end a run, and a `warning` might. The text of both names the fix. Only what was seen to work is `ok`. */
export interface Finding {
  level: (typeof LEVELS)[number];
  text: string;
}

export type Found = [subject: string, finding: Finding];

export const fine = (text: string): Finding => ({ level: 'ok', text });
export const untried = (text: string): Finding => ({ level: 'not tried', text });
export const warning = (text: string): Finding => ({ level: 'warning', text });
export const fault = (text: string): Finding => ({ level: 'fault', text });

/** The error that a run would have ended with. Any other is thrown on. */
export function faultFrom(error: unknown): Finding {
  if (error instanceof InputError || error instanceof RunError) return fault(error.message);
  throw error;
}

export function printFindings(found: readonly Found[]): string {
  const width = Math.max(...LEVELS.map(({ length }) => length)) + 1;
  const rankOf = ([, { level }]: Found): number => LEVELS.indexOf(level);
  return found
    .toSorted((one, other) => rankOf(one) - rankOf(other))
    .map(([subject, { level, text }]) =>
      `${level.padEnd(width)}${subject}: ${text}`.replaceAll('\n', `\n${' '.repeat(width)}`),
    )
    .join('\n');
}
