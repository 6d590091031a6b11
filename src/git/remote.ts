import { setTimeout as sleep } from 'node:timers/promises';
import type { Captured } from '../exec/process.ts';
import { RunError } from '../journal/outcome.ts';
import { shortSha } from '../text/format.ts';
import { BACKOFF_MS } from './backoff.ts';
import type { Git } from './git.ts';

export interface TokenSource {
  current(): string;
  /** Call when `refused` was not accepted. True if there is another to try. */
  fallBack(refused: string): boolean;
}

export interface RemoteOptions {
  url: string;
  branch: string;
  baseBranch: string;
  token: TokenSource;
  /** After this, failures are no longer waited out. */
  signal: AbortSignal;
}

const BAD_TOKEN = /Authentication failed|could not read Username|returned error: 401/;
const FINAL = /\[(remote )?rejected\]|couldn't find remote ref|returned error: 40[34]|not found/;
const FIRST_DEPTH = 64;

/** A branch on a server, and the branch that it is to be merged into. */
export class RemoteBranch {
  readonly #git: Git;
  readonly #options: RemoteOptions;

  constructor(git: Git, options: RemoteOptions) {
    this.#git = git;
    this.#options = options;
  }

  /** Fetches both branches, as deep as their merge base. Undefined when the branch has been deleted. */
  async fetch(): Promise<{ head: string; base: string; baseTip: string } | undefined> {
    const { url, branch, baseBranch } = this.#options;
    const [head, baseTip] = [`refs/remotes/origin/${branch}`, `refs/remotes/origin/${baseBranch}`];
    const refspecs = [`+refs/heads/${branch}:${head}`, `+refs/heads/${baseBranch}:${baseTip}`];
    const isShallow = async (): Promise<boolean> =>
      (await this.#git.text(['rev-parse', '--is-shallow-repository'])) === 'true';

    for (let depth = FIRST_DEPTH; ; depth *= 4) {
      const wasShallow = await isShallow();
      const result = await this.#call([
        'fetch',
        '--no-tags',
        '--no-recurse-submodules',
        ...(wasShallow ? [`--depth=${depth}`] : []),
        url,
        ...refspecs,
      ]);
      if (result.stderr.includes(`couldn't find remote ref refs/heads/${branch}`)) return undefined;
      if (result.code !== 0)
        throw new RunError(
          `${branch} could not be fetched. Check that the token can read the repository.`,
          result.stderr.trim(),
        );

      const base = await this.#git.ask(['merge-base', head, baseTip]);
      const isCut = wasShallow && (await this.#git.text(['rev-list', '--max-parents=0', `${baseTip}..${head}`])) !== '';
      if (base && !isCut) {
        const [headCommit = '', tipCommit = ''] = (await this.#git.text(['rev-parse', head, baseTip])).split('\n');
        return { head: headCommit, base, baseTip: tipCommit };
      }
      if (!wasShallow || depth > 2 ** 24)
        throw new RunError(`${branch} shares no history with ${baseBranch}. Rebase it onto ${baseBranch}.`);
    }
  }

  /** Pushes a descendant of `expected`. False when the branch is no longer there: someone has moved or deleted it. */
  async push(commit: string, expected: string): Promise<boolean> {
    const { url, branch } = this.#options;
    // The lease overwrites nothing, since `commit` descends from it. It refuses what a plain push would allow:
    // bringing back commits that a person has just taken off the branch, or a branch that they deleted.
    const lease = `--force-with-lease=refs/heads/${branch}:${expected}`;
    const { code, stderr } = await this.#call([
      'push',
      '--no-verify',
      '--no-follow-tags',
      lease,
      url,
      `${commit}:refs/heads/${branch}`,
    ]);
    if (code === 0) return true;
    if (/stale info|fetch first|non-fast-forward|cannot lock ref|failed to update ref|incorrect old value/.test(stderr))
      return false;
    throw new RunError(`The push to ${branch} was refused. ${adviceFor(stderr)}`, stderr.trim());
  }

  /** Pushes a commit that its branch cannot take to a branch of its own, and returns that branch's name. */
  async rescue(commit: string): Promise<string | undefined> {
    const name = `ralph/rescued-${shortSha(commit)}`;
    const { code } = await this.#call(['push', '--no-verify', this.#options.url, `${commit}:refs/heads/${name}`], 0);
    return code === 0 ? name : undefined;
  }

  async #call(args: readonly string[], retries = BACKOFF_MS.length): Promise<Captured> {
    const { token, signal } = this.#options;
    for (let failures = 0; ; ) {
      const used = token.current();
      const result = await this.#git.with(this.#credentials(used)).attempt(args);
      if (result.code === 0) return result;
      if (BAD_TOKEN.test(result.stderr)) {
        if (token.fallBack(used)) continue;
        return result;
      }
      const wait = BACKOFF_MS[failures++] ?? 0;
      const isPassing = !FINAL.test(result.stderr) || /Internal Server Error|\(failure\)/.test(result.stderr);
      if (!isPassing || failures > retries || (signal.aborted && wait > 1000)) return result;
      await sleep(wait, undefined, { signal: signal.aborted ? undefined : signal }).catch(() => {});
    }
  }

  /** The token travels in git's environment: never on disk, and never in its arguments. */
  #credentials(token: string): NodeJS.ProcessEnv {
    const header = `http.${this.#options.url}.extraheader`;
    const settings = [
      // An empty value clears a header that the checkout saved.
      [header, ''],
      [header, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
      ['credential.helper', ''],
      ['http.lowSpeedLimit', '1'],
      ['http.lowSpeedTime', '60'],
    ];
    const variables = settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]);
    return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: String(settings.length), GIT_ASKPASS: '' };
  }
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
