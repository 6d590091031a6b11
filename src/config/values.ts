import * as z from 'zod';
import { suggest } from '../text/spelling.ts';

// The kinds of value that a key may hold. Each error completes the sentence "KEY …".

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000 } as const;
const DURATION_HELP = 'must be a duration above zero, like 90s, 30m or 5h.';
// Node's timers fire at once when asked to wait longer than this.
const LONGEST_MS = 2 ** 31 - 1;

export const duration = z
  .string(DURATION_HELP)
  .regex(/^\d+(\.\d+)?[smh]$/, DURATION_HELP)
  .transform((value) => Number.parseFloat(value) * UNIT_MS[value.slice(-1) as keyof typeof UNIT_MS])
  .pipe(z.number().min(1, DURATION_HELP).max(LONGEST_MS, 'must be under 596h.'));

const WAIT_HELP = 'must be a duration, like 30m, or "off".';
/** Zero for `off`, which YAML 1.1 editors may save as false. */
export const durationOrOff = z.union([duration, z.literal(['off', false]).transform(() => 0)], WAIT_HELP);

export const text = z.string('must be text. Put it in quotes.').trim().min(1, 'must not be empty.');
export const flag = z.boolean('must be true or false.');

export function whole(least: number, most?: number): z.ZodNumber {
  const help = `must be a whole number, ${most === undefined ? `${least} or more` : `from ${least} to ${most}`}.`;
  const number = z.number(help).int(help).min(least, help);
  return most === undefined ? number : number.max(most, help);
}

export function oneOf<const Names extends readonly [string, ...string[]]>(
  names: Names,
): z.ZodEnum<{ [Name in Names[number]]: Name }> {
  return z.enum(names, { error: ({ input }) => `cannot be "${input}". ${suggest(String(input), names)}` });
}

/** A list, which people may also write as its single item. */
export const list = z
  .union([text, z.array(z.union([text, z.number().transform(String)]))], 'must be text, or a list of texts.')
  .transform((value) => [value].flat());

const DOLLARS_HELP = 'must be an amount in US dollars above zero, like 25, or "off".';
export const dollars = z
  .union([z.number().positive(DOLLARS_HELP), z.literal('off')], DOLLARS_HELP)
  .transform((value) => (value === 'off' ? Number.POSITIVE_INFINITY : value));
