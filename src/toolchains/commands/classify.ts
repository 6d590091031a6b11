import { posix } from 'node:path';
import type { Files } from '../files.ts';
import { type Call, callsOf, flatten, taskOf } from './calls.ts';
import { type Check, type Kind, NAMES, PROGRAMS } from './programs.ts';

// Of a command's programs, the one that comes first here says what the whole is.
const OWN: Kind[] = ['deploys', 'reports', 'hooks', 'writes', 'history', 'docker', 'server', 'e2e', 'test', 'lint'];
const REST: Kind[] = ['build', 'machine', 'install', 'edits', 'other', 'files', 'plumbing'];
// A project's script may clean up, ask git or start a server on the way to its check.
const INNER: Kind[] = ['deploys', 'hooks', 'writes', 'docker', 'e2e', 'test'];

export const isCheck = (kind: Kind | undefined): kind is Check => kind === 'e2e' || kind === 'test' || kind === 'lint';

export function kindOf(calls: readonly Call[]): Kind {
  return firstOf([...OWN, ...REST], calls.map(kindOfCall)) ?? 'plumbing';
}

export function kindOfScript(script: string, files: Files): Kind {
  return kindOf(callsOf(script, '.', files));
}

/** Whether a script leaves the project's files and the outside world alone, as far as can be told. */
export function onlyChecks(script: string, files: Files): boolean {
  return !['deploys', 'writes', 'hooks'].includes(kindOfScript(script, files));
}

export function kindOfName(name: string): Kind | undefined {
  const words = name
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
  return NAMES.find(([, pattern]) => pattern.test(words))?.[0];
}

/** The name of the project's own script or target that a program runs. */
export function scriptName(program: string): string | undefined {
  const file = /^(?:(?:node|python[\d.]*|tsx|ruby) )?(\S*\/\S+|\S+\.(?:sh|ps1|py|[cm]?[jt]s))( |$)/.exec(program)?.[1];
  return taskOf(program)?.name ?? (file && posix.parse(file).name);
}

function kindOfCall({ program, calls }: Call): Kind {
  const session = /^(?:tox|nox)\b.*? (?:-[es] ?|--session )(\S+)/.exec(program)?.[1];
  const ofSession = session && kindOfName(session.replace(/pre-commit|flake8|pep8|ruff|docs/, 'lint'));
  if (ofSession === 'lint') return ofSession;
  // Yarn and pnpm also run the programs that packages bring.
  const known = kindOfProgram(program) ?? (calls.length > 0 ? undefined : kindOfTool(program));
  if (known === 'install' || known === 'plumbing') return known;
  const name = scriptName(program);
  const named = known ?? (name === undefined ? undefined : (kindOfName(name) ?? kindOfNamesake(name)));
  if (named === 'deploys' || named === 'writes') return named;

  const inner = calls.map(kindOfCall);
  // A build may tidy up on its way. If that changes a tracked file, its gate fails.
  const mayWrite = named === 'build' || named === 'test' || named === 'e2e';
  const found = firstOf(
    INNER,
    inner.filter((kind) => kind !== 'writes' || !mayWrite),
  );
  // The project's own `test` judges each task, though a part of it needs a browser.
  if (found === 'e2e' && name === 'test' && inner.includes('test')) return 'test';
  if (found) return found === 'test' && named === 'e2e' ? named : found;
  if (/^(fmt|format|prettier)$/.test(name ?? '') && !hasCheckOption([{ program, folder: '', calls }])) return 'writes';
  if (inner.includes('machine') && !isCheck(named) && named !== 'build') return 'machine';
  const onlyInstalls = inner.includes('install') && inner.every((kind) => kind === 'install' || kind === 'plumbing');
  if (program === 'make') return onlyInstalls ? 'install' : 'build';
  return named ?? firstOf(['lint', 'build'], inner) ?? (onlyInstalls ? 'install' : kindOfSubcommand(program));
}

/** A script that is named after a tool, as `rake rubocop` is, runs that tool. */
function kindOfNamesake(name: string): Kind | undefined {
  const kind = kindOfProgram(name);
  return isCheck(kind) ? kind : undefined;
}

/** Any tool's `test` tests, and its `check`, `lint` or `--check` checks. */
function kindOfSubcommand(program: string): Kind {
  const subcommand = /^(?:(?:yarn|pnpm|bun|python[\d.]*|php|cargo) )?\S+ (?:run )?(test|check|lint)(?=$|[ :])/.exec(
    program,
  )?.[1];
  if (!subcommand) return / --check\b/.test(program) ? 'lint' : 'other';
  return subcommand === 'test' ? 'test' : 'lint';
}

export function kindOfProgram(program: string): Kind | undefined {
  return PROGRAMS.find(([, pattern]) => pattern.test(program))?.[0];
}

function kindOfTool(program: string): Kind | undefined {
  const tool = /^(?:yarn|pnpm) (?:run )?(\S+ .*)/.exec(program)?.[1];
  return tool && !/^(build|env|set) /.test(tool) ? kindOfProgram(tool) : undefined;
}

function hasCheckOption(calls: readonly Call[]): boolean {
  return flatten(calls).some(({ program }) => /check|--diff|--list-different| -[cdl]\b/.test(program));
}

function firstOf(order: readonly Kind[], kinds: readonly Kind[]): Kind | undefined {
  return order.find((kind) => kinds.includes(kind));
}
