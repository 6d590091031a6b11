import { join } from 'node:path';
import type { Captured } from '../../exec/process.ts';
import { RunError } from '../../journal/outcome.ts';
import { shortSha } from '../../text/format.ts';
import { checkSigning } from '../commits.ts';
import { remove, writeFile } from '../files.ts';
import type { Git } from '../git.ts';
import { changedLfsFiles } from '../lfs.ts';
import { patcherOf } from '../patches.ts';
import type { Position, Publisher, Push, Rescue, Tips } from '../publisher.ts';
import { deleteClashingRefs } from '../refs.ts';
import type { Repository } from '../repository.ts';
import { retry } from '../retry.ts';
import { pathsOf, type Trees } from '../trees.ts';
import { credentials, type Server } from './credentials.ts';
import { BAD_TOKEN, type Failure, LOST_RACE, pushError, readTrace, TRACE_HEADERS, waitAfterGit } from './failures.ts';
import { fetchToMergeBase } from './merge-base.ts';

export interface RemoteOptions extends Server {
  repository: Repository;
  trees: Trees;
  /** Talks to the server. */
  git: Git;
  branch: string;
  logRef: string;
  /** The branch that it is to be merged into: at the start, and now. */
  baseBranch: string;
  findBase(): Promise<string | undefined>;
  /** What the name of any other branch that it makes starts with. */
  prefix: string;
  /** Where work goes that cannot be pushed at all. */
  rescueFile: string;
  /** What the checkout asked for: only the files that it needs, and the content of LFS files. */
  isPartial: boolean;
  wantsLfsContent: boolean;
  /** After this, failures are no longer waited out. */
  signal: AbortSignal;
}

const FETCH_ADVICE = 'Check that GitHub is up, and that the token can read the repository.';

/** Publishes by `git push`. */
export class RemoteBranch implements Publisher {
  readonly logRef: string;
  readonly #options: RemoteOptions;
  #last: Omit<Position, 'log'> | undefined;
  #hasPushed = false;
  #rescueFiles = 0;
  /** One outage is waited out once, however many calls meet it. */
  #failingSince: number | undefined;

  constructor(options: RemoteOptions) {
    this.logRef = options.logRef;
    this.#options = options;
  }

  async fetch(): Promise<Position | undefined> {
    // If another run pushes between the two, the log is the older, and the next push finds that out.
    const log = await this.fetchRef(this.logRef);
    const branch = await this.#fetchBranch();
    if (!branch) return this.#last && { ...this.#last, log, isBranchGone: true };
    this.#last = branch;
    return { ...branch, log };
  }

  /** Undefined when the server has no such ref. */
  async fetchRef(ref: string): Promise<string | undefined> {
    const { git, url } = this.#options;
    const flags = ['--no-tags', '--no-recurse-submodules'];
    const { code, stderr } = await this.#call(['fetch', ...flags, url, `+${ref}:${ref}`]);
    if (stderr.includes("couldn't find remote ref")) return undefined;
    if (code !== 0) throw new RunError(`${ref} could not be fetched. ${FETCH_ADVICE}`, stderr.trim());
    return git.commitOf(ref);
  }

  /** False when it is no longer at `from`. */
  async moveRef(ref: string, from: string | undefined, to: string): Promise<boolean> {
    const { code, stderr } = await this.#push([`--force-with-lease=${ref}:${from ?? ''}`], [`${to}:${ref}`]);
    if (code !== 0 && !LOST_RACE.test(stderr)) throw pushError(ref, stderr);
    return code === 0;
  }

  /** Fetches the branch and its base, as deep as their merge base. */
  async #fetchBranch(): Promise<Omit<Position, 'log'> | undefined> {
    const { git, url, branch, isPartial, findBase } = this.#options;
    const known = this.#last?.target?.branch;
    const baseBranch = known ? ((await findBase()) ?? known) : this.#options.baseBranch;
    const refs = [branch, baseBranch].map((name) => `refs/remotes/origin/${name}`);
    const refspecs = [branch, baseBranch].map((name, index) => `+refs/heads/${name}:${refs[index]}`);
    await deleteClashingRefs(git, refs);

    const fetch = async (flags: string[]): Promise<[string, string] | undefined> => {
      // Only a fetch from the remote by its name keeps to a partial clone's filter.
      const { code, stderr } = await this.#call(['fetch', ...flags, isPartial ? 'origin' : url, ...refspecs]);
      if (stderr.includes(`couldn't find remote ref refs/heads/${branch}\n`)) return undefined;
      if (stderr.includes("couldn't find remote ref") && refspecs.length > 1) {
        if (baseBranch !== known)
          throw new RunError(`The base branch ${baseBranch} is gone. Give the pull request another base.`);
        // GitHub is about to close the pull request or give it another base. Until then, the old one will do.
        refspecs.pop();
        return fetch(flags);
      }
      if (code !== 0) throw new RunError(`${branch} could not be fetched. ${FETCH_ADVICE}`, stderr.trim());
      return refs as [string, string];
    };
    const found = await fetchToMergeBase(git, fetch);
    if (!found) return undefined;
    const { head, tip, base } = found;
    if (!base) throw new RunError(`${branch} shares no history with ${baseBranch}. Rebase it onto ${baseBranch}.`);
    await this.#downloadLfsObjects(head, tip, base);
    return { head, target: { branch: baseBranch, tip, base } };
  }

  async publish({ from, commit, commitLog }: Push): Promise<Tips | undefined> {
    const { git, branch, logRef } = this.#options;
    const head = commit ?? from.head;
    const log = await commitLog(head);
    const moves = [{ ref: logRef, from: from.log ?? '', to: log }];
    if (commit) moves.push({ ref: `refs/heads/${branch}`, from: from.head, to: commit });
    if (commit) await this.#uploadLfsObjects(commit, from.head);
    // A lease overwrites nothing, since each commit descends from it. It refuses what a plain push would allow:
    // bringing back commits that a person has just taken off the branch, or a branch that they deleted.
    const { code, stderr } = await this.#push(
      ['--atomic', ...moves.map((move) => `--force-with-lease=${move.ref}:${move.from}`)],
      moves.map((move) => `${move.to}:${move.ref}`),
    );
    this.#hasPushed ||= code === 0;
    if (code === 0) return { head, log };
    if (!LOST_RACE.test(stderr)) throw pushError(commit ? branch : logRef, stderr, this.#hasPushed);
    // A push whose answer was lost has landed all the same, and someone may have built on it.
    const now = await this.fetchRef(this.logRef);
    return now && (await git.isAncestor(log, now)) ? { head, log } : undefined;
  }

  /** Gives the server a commit's objects, under a ref that is no branch. */
  async upload(commit: string, since: string, ref: string): Promise<void> {
    const { code, stderr } = await this.#pushCommit(commit, since, ref);
    this.#hasPushed ||= code === 0;
    if (code !== 0) throw pushError(this.#options.branch, stderr);
  }

  /** Fetches a commit that the server has made. */
  async download(commit: string): Promise<void> {
    const { url, branch, isPartial } = this.#options;
    const { code, stderr } = await this.#call(['fetch', '--no-tags', isPartial ? 'origin' : url, commit]);
    if (code !== 0) throw new RunError(`${branch} could not be fetched. ${FETCH_ADVICE}`, stderr.trim());
  }

  async deleteRef(ref: string): Promise<void> {
    await this.#call(['push', '--no-verify', this.#options.url, `:${ref}`], true);
  }

  checkSigning(head: string): Promise<void> {
    return checkSigning(this.#options.git, `${head}^{tree}`);
  }

  async tryOut(commit: string, since: string): Promise<void> {
    const { branch } = this.#options;
    const name = `refs/heads/${branch}-try-${shortSha(commit)}`;
    const { code, stderr } = await this.#pushCommit(commit, since, name);
    if (code === 0) await this.deleteRef(name);
    else if (stderr.includes('create or update workflow')) throw pushError(branch, stderr);
  }

  async rescue(commit: string, since: string): Promise<Rescue> {
    // Git allows no branch under `ralph/` beside one called `ralph`.
    for (const branch of [this.#options.prefix, 'ralph-'].map((prefix) => `${prefix}rescued-${shortSha(commit)}`)) {
      const result = await this.#pushCommit(commit, since, `refs/heads/${branch}`, true).catch(() => undefined);
      if (result?.code === 0) return { branch };
    }
    const { trees, rescueFile } = this.#options;
    const file = this.#rescueFiles++ > 0 ? rescueFile.replace(/\.patch$/, `-${this.#rescueFiles}.patch`) : rescueFile;
    writeFile(file, await patcherOf(trees).make(since, commit));
    return { file };
  }

  async #pushCommit(commit: string, since: string, ref: string, once = false): Promise<Captured> {
    await this.#uploadLfsObjects(commit, since, once);
    return this.#push([], [`${commit}:${ref}`], once);
  }

  #push(flags: readonly string[], refspecs: readonly string[], once = false): Promise<Captured> {
    const always = ['--no-verify', '--no-follow-tags', '--no-recurse-submodules'];
    return this.#call(['push', ...always, ...flags, this.#options.url, ...refspecs], once);
  }

  /** Git leaves this to a hook, and hooks never run. */
  async #uploadLfsObjects(commit: string, since: string, once = false): Promise<void> {
    if ((await changedLfsFiles(this.#options.trees, since, commit)).length === 0) return;
    const { code, stdout, stderr } = await this.#lfs(['push', 'origin', commit], once);
    const reason = 'The Git LFS objects could not be uploaded, so nothing was pushed that points to them.';
    if (code !== 0)
      throw new RunError(`${reason} Check the repository's LFS server and quota.`, `${stdout}${stderr}`.trim());
  }

  /** Without `lfs: true`, only those of the branch's own files. A file whose object cannot be had stays a pointer. */
  async #downloadLfsObjects(head: string, tip: string, base: string): Promise<void> {
    const { trees, wantsLfsContent } = this.#options;
    for (const commit of wantsLfsContent ? new Set([head, tip, base]) : [head]) {
      const paths = pathsOf(await changedLfsFiles(trees, wantsLfsContent ? 'HEAD' : base, commit));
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
    let last: (Captured & Failure) | undefined;
    const call = async (): Promise<void> => {
      const used = token.current();
      const settings = [...credentials(this.#options), ['remote.origin.lfsurl', `${url}/info/lfs`] as const];
      const result = await git
        .withSettings(settings)
        .with({ GIT_ASKPASS: '', ...TRACE_HEADERS })
        .run(args);
      const { output, headers } = readTrace(result.stderr);
      last = { ...result, stderr: output, output: `${result.stdout}${output}`, headers };
      if (last.code === 0) return;
      if (BAD_TOKEN.test(output) && token.fallBack(used)) return call();
      throw new Error(output);
    };
    const waitAfter = (_: Error, usual: number): number | undefined => {
      const since = this.#failingSince ?? performance.now();
      const history = { elapsed: performance.now() - since, hasPushed: this.#hasPushed };
      const wait = once || !last ? undefined : waitAfterGit(last, usual, history);
      if (wait !== undefined) this.#failingSince = since;
      return wait;
    };
    await retry(call, { waitAfter, signal }).catch(() => {});
    if (last?.code === 0) this.#failingSince = undefined;
    return last as Captured;
  }
}
