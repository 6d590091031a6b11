import { type Captured, capture } from '../exec/process.ts';
import { RunError } from '../journal/outcome.ts';
import { Launcher } from './launcher.ts';

// No hook or helper of the repository's runs, nothing works on in the background, and output has one form.
const SETTINGS = [
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'core.splitIndex=false',
  'core.abbrev=no',
  'gc.auto=0',
  'maintenance.auto=false',
  'color.ui=false',
  // In a container job the checkout belongs to another user. Ralph runs this repository's code in any case.
  'safe.directory=*',
].flatMap((setting) => ['-c', setting]);
const ENVIRONMENT = {
  LC_ALL: 'C',
  // Otherwise each `git status` rewrites the index.
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_LITERAL_PATHSPECS: '1',
};
const TIMEOUT_MS = 10 * 60_000;

/** Git, in one folder and with one environment. */
export class Git {
  readonly cwd: string;
  readonly #env: NodeJS.ProcessEnv;
  #launcher: Launcher | undefined;

  constructor(cwd: string, env: NodeJS.ProcessEnv) {
    this.cwd = cwd;
    this.#env = { ...env, ...ENVIRONMENT };
  }

  with(env: NodeJS.ProcessEnv, cwd = this.cwd): Git {
    return new Git(cwd, { ...this.#env, ...env });
  }

  /** For a git that runs many commands. Call the function that this returns when it has run its last. */
  keepWarm(): () => void {
    const launcher = new Launcher(this.cwd, this.#env, TIMEOUT_MS);
    this.#launcher = launcher;
    return () => {
      this.#launcher = undefined;
      launcher.close();
    };
  }

  /** For commands whose failure is an answer. */
  attempt(args: readonly string[], input?: string | Buffer): Promise<Captured> {
    if (this.#launcher && !Buffer.isBuffer(input)) return this.#launcher.run(['git', ...SETTINGS, ...args], input);
    return capture({ file: 'git', args: [...SETTINGS, ...args], cwd: this.cwd, env: this.#env, input }, TIMEOUT_MS);
  }

  async bytes(args: readonly string[], input?: string | Buffer): Promise<Buffer> {
    const { code, stdout, stderr } = await this.attempt(args, input);
    if (code !== 0) throw new RunError(`git ${args[0]} failed. Mend what it reports, then run again.`, stderr.trim());
    return stdout;
  }

  async text(args: readonly string[], input?: string | Buffer): Promise<string> {
    return (await this.bytes(args, input)).toString().replace(/\n$/, '');
  }

  /** The items that a command prints with `-z`. */
  async list(args: readonly string[]): Promise<string[]> {
    return (await this.bytes(args)).toString().split('\0').slice(0, -1);
  }

  /** The command's output, or undefined when it fails. */
  async ask(args: readonly string[]): Promise<string | undefined> {
    const { code, stdout } = await this.attempt(args);
    return code === 0 ? stdout.toString().trimEnd() : undefined;
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.ask(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]);
  }

  async fileAt(revision: string, path: string): Promise<Buffer | undefined> {
    const { code, stdout } = await this.attempt(['cat-file', 'blob', `${revision}:${path}`]);
    return code === 0 ? stdout : undefined;
  }
}

/** Paths as input for `-z --stdin`. */
export function pathList(paths: readonly string[]): string {
  return paths.map((path) => `${path}\0`).join('');
}
