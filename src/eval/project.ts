import { existsSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import * as z from 'zod';
import { fileLayer } from '../config/layers.ts';
import { configSchema } from '../config/schema.ts';
import { duration, text } from '../config/values.ts';
import { readIfFile } from '../git/files.ts';
import { decode } from '../text/encoding.ts';
import { InputError } from '../text/error.ts';
import { LIMITS } from '../text/limits.ts';
import { suggest } from '../text/spelling.ts';

const NAMES_HELP = 'must list the name of each hidden test, once.';
const { gates, setup, tests, protect } = configSchema.shape;
const settingsSchema = z.strictObject({
  description: text.default(''),
  score: z.string('must be the command that runs the hidden tests and prints TAP.').trim().min(1, 'must not be empty.'),
  'score-timeout': duration.prefault('2m'),
  // Named in advance, so that a test which never ran still counts.
  'hidden-tests': z
    .array(text, NAMES_HELP)
    .min(1, NAMES_HELP)
    .refine((names) => new Set(names).size === names.length, NAMES_HELP),
  gates,
  setup,
  tests,
  protect,
});

/** What a trial builds, and how that is scored. */
export interface EvalProject {
  name: string;
  goal: string;
  /** The folder of files that the agent starts with, if there are any. */
  start: string | undefined;
  hidden: string;
  settings: z.output<typeof settingsSchema>;
}

/** `given` is the name of a project in `builtIns`, or else a folder. */
export function findProject(given: string, builtIns: string, cwd: string): EvalProject {
  const names = builtInNames(builtIns);
  if (names.includes(given)) return readProject(join(builtIns, given), given);
  if (existsSync(resolve(cwd, given))) return readProject(resolve(cwd, given), given);
  throw new InputError(`"${given}" is neither a built-in project nor a folder. ${suggest(given, names)}`);
}

export function builtInProjects(builtIns: string): EvalProject[] {
  return builtInNames(builtIns).map((name) => readProject(join(builtIns, name), name));
}

function builtInNames(builtIns: string): string[] {
  const names = existsSync(builtIns) ? readdirSync(builtIns) : [];
  return names.filter((name) => existsSync(join(builtIns, name, 'eval.yml'))).sort();
}

function readProject(folder: string, shown: string): EvalProject {
  const lacks = (what: string): InputError =>
    new InputError(`${shown} has no ${what}. Add it: Ralph's evals/README.md shows a project's layout.`);
  const settings = readIfFile(join(folder, 'eval.yml'));
  if (!settings) throw lacks('eval.yml');
  const spec = readIfFile(join(folder, 'spec.md'), { what: join(shown, 'spec.md'), bytes: LIMITS.planBytes });
  const goal = spec && decode(spec).trim();
  if (!goal) throw lacks('spec.md that says what to build');
  const [start, hidden] = [join(folder, 'start/'), join(folder, 'hidden/')];
  if (!existsSync(hidden)) throw lacks('folder "hidden" with the tests that score it');
  return {
    name: basename(folder),
    goal,
    start: existsSync(start) ? start : undefined,
    hidden,
    settings: parseSettings(settings, join(shown, 'eval.yml')),
  };
}

function parseSettings(bytes: Buffer, name: string): EvalProject['settings'] {
  const { values, place } = fileLayer(bytes, name);
  const parsed = settingsSchema.safeParse(values);
  if (parsed.success) return parsed.data;
  const known = Object.keys(settingsSchema.shape);
  const faults = parsed.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => `${place([key])}: unknown key "${key}". ${suggest(key, known)}`)
      : [`${place(issue.path)}: ${issue.path.join('.')} ${issue.message}`],
  );
  throw new InputError(faults.join('\n'));
}
