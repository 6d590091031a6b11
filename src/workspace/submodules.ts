import { dirname, join } from 'node:path';
import { exists } from '../git/files.ts';
import type { Git } from '../git/git.ts';
import { RunError } from '../journal/outcome.ts';
import { shortSha } from '../text/format.ts';
import { Source } from './git-folder.ts';

/** One of the checkout's own. `gitDir` and `at` are set if it is checked out. */
interface KnownSubmodule {
  named: string;
  url: string | undefined;
  gitDir?: string;
  at?: string;
}

/** By their paths. */
export type KnownSubmodules = Map<string, KnownSubmodule>;

export interface SubmoduleOptions {
  git: Git;
  /** A git that may reach the submodules' servers. */
  online(): Git;
  known: KnownSubmodules;
  /** The folder of the trees. */
  trees: string;
  /** In the sandbox, an agent must not have Ralph fetch from an address of its choice. */
  refusesNew(): boolean;
  warn(message: string): void;
}

/** A submodule in some tree: its path from the top, and its address as `.gitmodules` has it. */
export interface Submodule {
  path: string;
  url: string | undefined;
}

const FETCH = ['fetch', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head'];

/** The repositories that the trees' submodules are checked out from: the checkout's own, and clones of new ones. */
export class Submodules {
  readonly #options: SubmoduleOptions;
  readonly #sources = new Map<string, Source>();
  /** Trees take turns, since two fetches into one repository would meet at its locks. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(options: SubmoduleOptions) {
    this.#options = options;
  }

  get borrowed(): string[] {
    return [...this.#sources.values()].flatMap((source) => source.borrowed);
  }

  get refusesNew(): boolean {
    return this.#options.refusesNew();
  }

  /** Where to check a submodule out from, and at which commit. Undefined for one that stays empty. */
  async find(submodule: Submodule, named: string): Promise<{ source: Source; commit: string } | undefined> {
    const known = this.#known(submodule);
    if (known && !known.gitDir) return undefined;
    // Where an earlier step has moved one, it stays for as long as the index names the same commit.
    const commit = (known?.named === named && known.at) || named;
    const { source, fault } = await this.#obtain(submodule, commit);
    if (fault === undefined) return { source, commit };
    if (!known) {
      this.#options.warn(`The submodule ${submodule.path} could not be checked out, so its folder is empty.`);
      return undefined;
    }
    const fix = "Push that commit to the submodule's repository, or give the Action a `token` that can read it.";
    const what = `The submodule ${submodule.path} should be at ${shortSha(commit)}, which could not be fetched.`;
    throw new RunError(`${what} ${fix}`, fault);
  }

  /** Whether others can fetch this commit. An agent's own commits are only in its tree. */
  async isPublished(submodule: Submodule, commit: string): Promise<boolean> {
    if (this.refusesNew && !this.#known(submodule)?.gitDir) return false;
    return (await this.#obtain(submodule, commit)).fault === undefined;
  }

  /** One that the work has moved is known by its address. */
  #known({ path, url }: Submodule): KnownSubmodule | undefined {
    const { known } = this.#options;
    return known.get(path) ?? [...known.values()].find((one) => url && one.url === url);
  }

  #obtain(submodule: Submodule, commit: string): Promise<{ source: Source; fault?: string }> {
    const obtained = this.#turn.then(async () => {
      const source = await this.#sourceOf(submodule);
      return {
        source,
        fault: (await source.git.commitOf(commit)) ? undefined : await this.#fetch(submodule, source, commit),
      };
    });
    this.#turn = obtained.catch(() => {});
    return obtained;
  }

  async #sourceOf(submodule: Submodule): Promise<Source> {
    const { trees } = this.#options;
    const { path } = submodule;
    const made = this.#sources.get(path);
    if (made) return made;
    const name = `submodule-${this.#sources.size}`;
    const git = this.#options.git.inside(trees);
    const gitDir = this.#known(submodule)?.gitDir ?? join(dirname(trees), `${name}.git`);
    if (!exists(gitDir)) await git.text(['init', '--quiet', '--bare', '--template=', gitDir]);
    const source = new Source(git.with({ GIT_DIR: gitDir }), { gitDir, commonDir: gitDir }, { trees, name });
    this.#sources.set(path, source);
    return source;
  }

  /** Returns what git says if it fails. */
  async #fetch(submodule: Submodule, source: Source, commit: string): Promise<string | undefined> {
    const { online, git } = this.#options;
    const { url } = submodule;
    const gitDir = this.#known(submodule)?.gitDir;
    let result: Awaited<ReturnType<Git['run']>>;
    if (gitDir) {
      const depth = exists(join(gitDir, 'shallow')) ? ['--depth=1'] : [];
      result = await online()
        .inside(gitDir)
        .with({ GIT_DIR: gitDir })
        .run([...FETCH, ...depth, 'origin', commit]);
    } else {
      // An agent may have chosen the address, so it gets no credentials, and only the protocols that a submodule may use.
      const parent = (await git.ask(['remote', 'get-url', 'origin'])) ?? git.cwd;
      const address = url?.startsWith('.') ? `${parent}/${url}` : url;
      const careful = source.git.with({ GIT_PROTOCOL_FROM_USER: '0' });
      result = await careful.run([...FETCH, '--end-of-options', address ?? '', commit]);
    }
    return result.code === 0 ? undefined : result.stderr.trim();
  }
}

/** The path and commit of each submodule in the index. */
export async function submodulesIn(git: Git): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  for (const entry of await git.list(['ls-files', '--stage', '-z'])) {
    const [, commit, path] = /^160000 (\w+) \d\t(.*)$/s.exec(entry) ?? [];
    if (commit && path) found.set(path, commit);
  }
  return found;
}

/** The addresses in a work tree's `.gitmodules`, by each submodule's path. */
export async function addressesIn(git: Git): Promise<Map<string, string>> {
  const { stdout } = await git.run(['config', '--file=.gitmodules', '--no-includes', '--list', '-z']);
  const values = new Map(
    stdout
      .toString()
      .split('\0')
      .map((item) => item.split('\n', 2) as [string, string]),
  );
  const addresses = new Map<string, string>();
  for (const [key, path] of values)
    if (key.endsWith('.path')) addresses.set(path, values.get(key.replace(/path$/, 'url')) ?? '');
  return addresses;
}
