import { join } from 'node:path';
import type { Captured } from '../../exec/process.ts';
import { RunError } from '../../journal/outcome.ts';
import { shortSha } from '../../text/format.ts';
import { remove } from '../files.ts';
import type { Git } from '../git.ts';
import { changedLfsFiles } from '../lfs.ts';
import type { Position, Publisher } from '../publisher.ts';
import { deleteClashingRefs } from '../refs.ts';
import type { Repository } from '../repository.ts';
import { retry } from '../retry.ts';
import { pathsOf, type Trees } from '../trees.ts';
import { credentials, type Server } from './credentials.ts';

export interface RemoteOptions extends Server {
  repository: Repository;
  trees: Trees;
  /** Talks to the server. */
  git: Git;
  branch: string;
  baseBranch: string;
  /** What the checkout asked for: only the files that it needs, and the content of LFS files. */
  isPartial: boolean;
  wantsLfsContent: boolean;
  /** After this, failures are no longer waited out. */
  signal: AbortSignal;
}

const BAD_TOKEN = /Authentication (failed|required)|could not read Username|returned error: 401|credentials for .* not/;
const FINAL =
  /\[(remote )?rejected\]|couldn't find remote ref|returned error: 40[34]|not found|Authorization error|\(missing\)|quota|budget/;
const LOST_RACE = /stale info|fetch first|non-fast-forward|cannot lock ref|failed to update ref|incorrect old value/;
const FIRST_DEPTH = 64;

/** Publishes by `git push`. */
export class RemoteBranch implements Publisher {
  readonly isRemote = true;
  readonly #options: RemoteOptions;

  constructor(options: RemoteOptions) {
    this.#options = options;
  }

  /** Fetches the branch and its base, as deep as their merge base. */
  async fetch(): Promise<Position | undefined> {
    const { git, url, branch, baseBranch, isPartial } = this.#options;
    const refs = [branch, baseBranch].map((name) => `refs/remotes/origin/${name}`);
    const refspecs = [branch, baseBranch].map((name, index) => `+refs/heads/${name}:${refs[index]}`);
    await deleteClashingRefs(git, refs);

    for (let depth = FIRST_DEPTH; ; depth *= 4) {
      const wasShallow = (await git.text(['rev-parse', '--is-shallow-repository'])) === 'true';
      const flags = ['--no-tags', '--no-recurse-submodules', ...(wasShallow ? [`--depth=${depth}`] : [])];
      // Only a fetch from the remote by its name keeps to a partial clone's filter.
      const { code, stderr } = await this.#call(['fetch', ...flags, isPartial ? 'origin' : url, ...refspecs]);
      if (stderr.includes(`couldn't find remote ref refs/heads/${branch}\n`)) return undefined;
      if (code !== 0)
        throw new RunError(
          `${branch} could not be fetched. Check that the token can read the repository.`,
          stderr.trim(),
        );

      const [head = '', tip = ''] = (await git.text(['rev-parse', ...refs])).split('\n');
      const base = await git.ask(['merge-base', head, tip]);
      const isCut = wasShallow && (await git.text(['rev-list', '--max-parents=0', `${tip}..${head}`, '--'])) !== '';
      if (base && !isCut) {
        await this.#downloadLfsObjects([head, tip, base]);
        return { head, target: { tip, base } };
      }
      if (!wasShallow || depth > 2 ** 24)
        throw new RunError(`${branch} shares no history with ${baseBranch}. Rebase it onto ${baseBranch}.`);
    }
  }

  async publish(commit: string, expected: string): Promise<boolean> {
    const { git, branch } = this.#options;
    // The lease overwrites nothing, since `commit` descends from it. It refuses what a plain push would allow:
    // bringing back commits that a person has just taken off the branch, or a branch that they deleted.
    const { code, stderr } = await this.#push(commit, expected, branch, {
      flags: [`--force-with-lease=refs/heads/${branch}:${expected}`],
    });
    if (code === 0) return true;
    if (!LOST_RACE.test(stderr))
      throw new RunError(`The push to ${branch} was refused. ${adviceFor(stderr)}`, stderr.trim());
    // A push whose answer was lost has landed all the same, and someone may have built on it.
    const now = await this.fetch();
    return now !== undefined && (await git.ask(['merge-base', commit, now.head])) === commit;
  }

  async rescue(commit: string): Promise<string | undefined> {
    const since = `refs/remotes/origin/${this.#options.branch}`;
    // Git allows no branch under `ralph/` beside one called `ralph`.
    for (const name of ['/', '-'].map((separator) => `ralph${separator}rescued-${shortSha(commit)}`)) {
      const result = await this.#push(commit, since, name, { once: true }).catch(() => undefined);
      if (result?.code === 0) return name;
    }
    return undefined;
  }

  /** Git leaves the upload of LFS objects to a hook, and hooks never run. */
  async #push(
    commit: string,
    since: string,
    branch: string,
    { flags = [], once }: { flags?: string[]; once?: boolean },
  ): Promise<Captured> {
    const { trees, url } = this.#options;
    if ((await changedLfsFiles(trees, since, commit)).length > 0) {
      const { code, stdout, stderr } = await this.#lfs(['push', 'origin', commit], once);
      const reason = 'The Git LFS objects could not be uploaded, so nothing was pushed that points to them.';
      if (code !== 0)
        throw new RunError(`${reason} Check the repository's LFS server and quota.`, `${stdout}${stderr}`.trim());
    }
    const always = ['--no-verify', '--no-follow-tags', '--no-recurse-submodules'];
    return this.#call(['push', ...always, ...flags, url, `${commit}:refs/heads/${branch}`], once);
  }

  /** A file whose object cannot be had stays a pointer, as it would in a checkout without `lfs: true`. */
  async #downloadLfsObjects(commits: readonly string[]): Promise<void> {
    const { trees, wantsLfsContent } = this.#options;
    for (const commit of wantsLfsContent ? new Set(commits) : []) {
      const paths = pathsOf(await changedLfsFiles(trees, 'HEAD', commit));
      const patterns = paths.map((path) => `/${path.replace(/[,[\]\\]/g, '?')}`);
      if (paths.length > 0) await this.#lfs(['fetch', `--include=${patterns.join(',')}`, 'origin', commit], true);
    }
  }

  async #lfs(args: readonly string[], once: boolean | undefined): Promise<Captured> {
    const result = await this.#call(['lfs', ...args], once);
    // Its log of a failure lists its environment, and so the token.
    remove(join(this.#options.repository.commonDir, 'lfs/logs'));
    return result;
  }

  async #call(args: readonly string[], once = false): Promise<Captured> {
    const { git, url, token, signal } = this.#options;
    let last: Captured | undefined;
    const call = async (): Promise<void> => {
      const used = token.current();
      const settings = [...credentials(this.#options), ['remote.origin.lfsurl', `${url}/info/lfs`] as const];
      last = await git.withSettings(settings).with({ GIT_ASKPASS: '' }).run(args);
      if (last.code === 0) return;
      if (BAD_TOKEN.test(last.stderr) && token.fallBack(used)) return call();
      throw new Error(`${last.stdout}${last.stderr}`);
    };
    const waitAfter = ({ message }: Error, usual: number): number | undefined =>
      !once && mayPass(message) ? usual : undefined;
    await retry(call, { waitAfter, signal }).catch(() => {});
    return last as Captured;
  }
}

function mayPass(output: string): boolean {
  return !BAD_TOKEN.test(output) && (!FINAL.test(output) || /Internal Server Error|\(failure\)/.test(output));
}

function adviceFor(stderr: string): string {
  if (stderr.includes('create or update workflow')) {
    return 'The token may not push workflow changes. Merge the base by hand, or give the Action a `token` with the workflows permission.';
  }
  if (BAD_TOKEN.test(stderr)) return 'The token is wrong or has expired. Renew the `token` input, or remove it.';
  if (/protected branch|rule violations|hook declined/i.test(stderr))
    return "Let Ralph's token through the rules for this branch.";
  return 'Check that the job has the permission `contents: write`, and that GitHub is up.';
}
