import { parse } from 'yaml';
import * as z from 'zod';
import { messageOf } from '../../text/error.ts';

// The parts of GitHub's workflow syntax that Ralph reads, in a project's CI and in its own workflow.

const text = z.string().optional();
const texts = z.record(z.string(), z.string()).optional().catch(undefined);
const defaults = z
  .object({ run: z.object({ shell: text, 'working-directory': text }) })
  .optional()
  .catch(undefined);
const inputs = z.record(z.string(), z.object({ default: text }).catch({})).catch({});
// A key with nothing after it is not set.
const list = z
  .union([
    z.string().transform((one) => (one ? [one] : undefined)),
    z.array(z.string()).transform((all) => all.filter(Boolean)),
  ])
  .optional();

const permissions = z.union([z.string(), texts]);

const step = z.object({
  name: text,
  id: text,
  if: text,
  uses: text,
  with: texts,
  run: text,
  shell: text,
  env: texts,
  'working-directory': text,
  'continue-on-error': text,
});

const job = z.object({
  if: text,
  needs: list,
  'runs-on': z.unknown().optional(),
  permissions,
  environment: z.unknown().optional(),
  container: z.unknown().optional(),
  services: z.record(z.string(), z.unknown()).optional().catch(undefined),
  strategy: z.object({ matrix: z.unknown().optional() }).optional().catch(undefined),
  env: texts,
  defaults,
  'continue-on-error': text,
  steps: z.array(step).default([]),
  uses: text,
  with: texts,
});

const event = z.object({
  types: list,
  branches: list,
  'branches-ignore': list,
  tags: list,
  paths: list,
  'paths-ignore': list,
  inputs,
});
const named = (names: string[]): Record<string, unknown> => Object.fromEntries(names.map((name) => [name, {}]));
const events = z.preprocess(
  (on) => (typeof on === 'string' || Array.isArray(on) ? named([on].flat()) : on),
  z.record(z.string(), event.catch({ inputs: {} })),
);

const workflow = z.object({
  name: text,
  on: events,
  permissions,
  concurrency: z.unknown().optional(),
  env: texts,
  defaults,
  jobs: z.record(z.string(), job).default({}),
});
const compositeAction = z.object({ inputs, runs: z.object({ using: z.literal('composite'), steps: z.array(step) }) });

export type StepSyntax = z.infer<typeof step>;
export type JobSyntax = z.infer<typeof job>;
export type Workflow = z.infer<typeof workflow>;
export type Inputs = z.infer<typeof inputs>;

/** Each returns what is wrong, as a string, for a file that it cannot use. */
export const parseWorkflow = (source: string): Workflow | string => parseAs(workflow, source);
export const parseAction = (source: string): z.infer<typeof compositeAction> | string =>
  parseAs(compositeAction, source);

function parseAs<Value>(schema: z.ZodType<Value>, source: string): Value | string {
  try {
    // Every scalar stays text, so that version 3.10 does not become 3.1.
    const values = parse(source, (_, value) => value ?? '', { schema: 'failsafe', logLevel: 'error' });
    const { data, error } = schema.safeParse(values);
    return data ?? `is not a workflow: see "${error?.issues[0]?.path.join('.') || 'jobs'}"`;
  } catch (error) {
    return `is not valid YAML: ${messageOf(error).split(':\n')[0]}`;
  }
}
