import { withoutDependencies } from '../exec/path.ts';
import { type Captured, type Command, capture, findExecutable } from '../exec/process.ts';
import { RunError } from '../journal/outcome.ts';
import { Batch } from './batch.ts';

// No hook or helper of the repository's runs, nothing works on in the background, and output has one form.
const SETTINGS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'core.splitIndex=false',
  'index.sparse=false',
  'submodule.recurse=false',
  'gc.auto=0',
  'maintenance.auto=false',
  'color.ui=false',
  // In a container job the checkout belongs to another user. Ralph runs this repository's code in any case.
  'safe.directory=*',
];
const ENVIRONMENT = {
  LC_ALL: 'C',
  // Otherwise each `git status` rewrites the index.
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_LITERAL_PATHSPECS: '1',
};
const TIMEOUT_MS = 10 * 60_000;

export type Setting = readonly [key: string, value: string];

/** A line of git's configuration. Its key is in lower case, but for the part between the first dot and the last. */
export interface SettingEntry {
  scope: string;
  key: string;
  value: string;
}

/** Git, in one folder and with one environment. */
export class Git {
  readonly cwd: string;
  readonly #env: NodeJS.ProcessEnv;
  readonly #batches = new Map<string, Batch>();
  #settings: Promise<SettingEntry[]> | undefined;
  #file: string | undefined;

  constructor(cwd: string, env: NodeJS.ProcessEnv) {
    this.cwd = cwd;
    this.#env = { ...env, ...ENVIRONMENT };
  }

  with(env: NodeJS.ProcessEnv): Git {
    return new Git(this.cwd, { ...this.#env, ...env });
  }

  withSettings(settings: readonly Setting[]): Git {
    return settings.length === 0 ? this : this.with(settingsVariable(settings, this.#env));
  }

  /** The same git, started in another folder. */
  at(folder: string): Git {
    return new Git(folder, this.#env);
  }

  /** For another repository, such as a submodule, which has an index of its own. */
  inside(folder: string): Git {
    return new Git(folder, { ...this.#env, GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined });
  }

  /** For commands whose failure is an answer. */
  run(args: readonly string[], input?: string | Buffer, timeout = TIMEOUT_MS): Promise<Captured> {
    return capture({ ...this.#command(args), input }, timeout);
  }

  async bytes(args: readonly string[], input?: string | Buffer): Promise<Buffer> {
    const { code, stdout, stderr } = await this.run(args, input);
    if (code !== 0) throw failure(args, stderr);
    return stdout;
  }

  /** For a command that reads one request after another, and ends each answer with `last`. */
  async batch(args: readonly string[], request: string | Buffer, last = '\n'): Promise<Buffer> {
    const key = args.join(' ');
    const batch = this.#batches.get(key) ?? new Batch(this.#command(args));
    this.#batches.set(key, batch);
    const result = await batch.ask(request, last);
    if ('stderr' in result) throw failure(args, result.stderr);
    return result.answer;
  }

  async text(args: readonly string[], input?: string | Buffer): Promise<string> {
    return (await this.bytes(args, input)).toString().replace(/\n$/, '');
  }

  /** The items that a command prints with `-z`. */
  async list(args: readonly string[], input?: string): Promise<string[]> {
    return (await this.bytes(args, input)).toString().split('\0').slice(0, -1);
  }

  /** Runs a command that takes `-z --stdin`, unless there is no path. */
  async forPaths(args: readonly string[], paths: readonly string[]): Promise<string[]> {
    return paths.length > 0 ? this.list([...args, '-z', '--stdin'], pathList(paths)) : [];
  }

  /** The command's output, or undefined when it fails. */
  async ask(args: readonly string[]): Promise<string | undefined> {
    const { code, stdout } = await this.run(args);
    return code === 0 ? stdout.toString().trimEnd() : undefined;
  }

  /** All of git's configuration, in the order in which git reads it, and as it was when first asked for. */
  settings(): Promise<SettingEntry[]> {
    this.#settings ??= this.list(['config', '--list', '--show-scope', '-z']).then(parseSettings);
    return this.#settings;
  }

  async setting(name: string): Promise<string | undefined> {
    return (await this.settings()).findLast(({ key }) => key === name.toLowerCase())?.value;
  }

  /** A setting that is on or off, in any of git's spellings. Undefined when it is not set. */
  async flag(name: string): Promise<boolean | undefined> {
    const value = await this.setting(name);
    return value === undefined ? undefined : !/^(false|no|off|0*)$/i.test(value);
  }

  /** Whether `commit` is in the history of `tip`. */
  async isAncestor(commit: string, tip: string): Promise<boolean> {
    return (await this.run(['merge-base', '--is-ancestor', commit, tip])).code === 0;
  }

  /** The object that a revision names, if git has it. A running git misses that a shallow clone is deepened. */
  async idOf(revision: string): Promise<string | undefined> {
    if (revision.includes('\n')) return undefined;
    const answer = await this.batch(['cat-file', '--batch-check=%(objectname)'], `${revision}\n`);
    return /^[\da-f]+$/.exec(String(answer))?.[0];
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.idOf(`${revision}^{commit}`);
  }

  /** Undefined when HEAD is detached. Git's own short name would be another where a tag has the same. */
  async currentBranch(): Promise<string | undefined> {
    return (await this.ask(['symbolic-ref', '--quiet', 'HEAD']))?.replace('refs/heads/', '');
  }

  /** Each path's value of an attribute, where it has one. */
  async attribute(name: string, paths: readonly string[], flags: readonly string[] = []): Promise<Map<string, string>> {
    const fields = await this.forPaths(['check-attr', ...flags, name], paths);
    const values = paths.map((path, index) => [path, fields[3 * index + 2] ?? ''] as const);
    return new Map(values.filter(([, value]) => value !== 'unspecified' && value !== 'unset'));
  }

  #command(args: readonly string[]): Command {
    const settings = SETTINGS.flatMap((setting) => ['-c', setting]);
    this.#file ??= findExecutable('git', withoutDependencies(this.#env), this.cwd) ?? 'git';
    return { file: this.#file, args: [...settings, ...args], cwd: this.cwd, env: this.#env };
  }
}

function failure(args: readonly string[], stderr: string): RunError {
  return new RunError(`git ${args[0]} failed. Fix what it reports, then run again.`, stderr.trim());
}

function parseSettings(items: readonly string[]): SettingEntry[] {
  const entries = [];
  for (let index = 0; index < items.length; index += 2) {
    const [key = '', ...value] = String(items[index + 1]).split('\n');
    entries.push({ scope: String(items[index]), key, value: value.length > 0 ? value.join('\n') : 'true' });
  }
  return entries;
}

export function pathList(paths: readonly string[]): string {
  return paths.map((path) => `${path}\0`).join('');
}

/**
 * Settings for any git that gets this variable, after those that `env` has. They are on no disk and in no arguments.
 * It is the one that `git -c` sets: agents hide `GIT_CONFIG_KEY_n` from their shells, as a secret.
 */
export function settingsVariable(settings: readonly Setting[], env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (settings.length === 0) return {};
  const words = settings.map((pair) => pair.map((text) => `'${text.replaceAll("'", "'\\''")}'`).join('='));
  return { GIT_CONFIG_PARAMETERS: [env.GIT_CONFIG_PARAMETERS, ...words].filter(Boolean).join(' ') };
}
