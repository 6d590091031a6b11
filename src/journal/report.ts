import * as z from 'zod';
import { decode, plainSpaces } from '../text/encoding.ts';
import { InputError, messageOf } from '../text/error.ts';
import { suggest } from '../text/spelling.ts';

const STATUSES = ['done', 'progress', 'no-change', 'blocked'] as const;

const text = z.string('must be text').trim();
const texts = z
  .union([text.transform((one) => [one]), z.array(text)], 'must be a list of texts')
  .transform((items) => items.filter(Boolean));

const rule = z.object({ text, id: z.coerce.string<string | number>().optional(), replaces: text.optional() });

const reportSchema = z
  .object({
    status: z
      .string('must be text')
      .trim()
      .toLowerCase()
      .pipe(z.enum(STATUSES, { error: ({ input }) => `cannot be "${input}". ${suggest(String(input), STATUSES)}` })),
    title: text,
    summary: text,
    description: text,
    learnings: texts,
    question: text,
    newTasks: texts,
    testChanges: z.array(z.object({ file: text, reason: text }), 'must be a list of { "file", "reason" }'),
    replies: z.array(
      z.object({
        id: z.union([text, z.number().transform(String)], 'must be text'),
        text,
        changed: z.boolean('must be true or false').optional(),
      }),
      'must be a list of { "id", "text" }',
    ),
    rules: z.array(
      z.union([text.transform((one) => ({ text: one })).pipe(rule), rule], 'must be a sentence'),
      'must be a list of sentences',
    ),
    checks: z.array(
      z.object({ requirement: text.min(1, 'must not be empty'), run: text.min(1, 'must not be empty') }),
      'must be a list of { "requirement", "run" }',
    ),
    mustHaves: z.array(
      z.object({ text, met: z.boolean('must be true or false') }),
      'must be a list of { "text", "met" }',
    ),
  })
  .partial();

/** What an agent says of its work. The loop checks it, and never takes it on trust. */
export type Report = z.infer<typeof reportSchema>;

/** `clean` is applied to every text in the report. */
export function parseReport(bytes: Buffer, clean: (text: string) => string): Report {
  // Models fence JSON out of habit, and editors leave non-breaking spaces.
  const source = plainSpaces(decode(bytes))
    .trim()
    .replace(/^```\w*\s([\s\S]*)```$/, '$1');
  let value: unknown;
  try {
    value = JSON.parse(source, (_key, item) => (typeof item === 'string' ? clean(item) : (item ?? undefined)));
  } catch (error) {
    throw new InputError(`The report is not valid JSON: ${clean(messageOf(error))}. Write one JSON object.`);
  }
  const parsed = reportSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) =>
    path.length === 0 ? 'it must be one JSON object' : `"${path.join('.')}" ${message}`,
  );
  throw new InputError(`The report is not valid: ${faults.slice(0, 5).join('; ')}`);
}
