import { join } from 'node:path';
import { exists, inTemporaryFolder, readStored, type StoredFile, writeStored } from '../../git/files.ts';
import type { Git } from '../../git/git.ts';
import type { Position, Publisher, Push, Rescue, Tips } from '../../git/publisher.ts';
import { updateRefs } from '../../git/refs.ts';
import type { Repository } from '../../git/repository.ts';
import { pathsOf, Trees } from '../../git/trees.ts';
import { logRefOf } from '../../journal/paths.ts';
import { formatList, shortSha } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import { isDependencyFile } from '../../toolchains/dependencies.ts';
import { detectSetup } from '../../toolchains/detect.ts';
import { findLog } from './logs.ts';
import { unfinishedOperation } from './state.ts';
import { hasStartOf, howToGet, workRefOf } from './waiting.ts';
import type { WorkingCopy } from './working-copy.ts';

export interface LocalBranchOptions {
  repository: Repository;
  branch: string;
  logRef: string;
  /** The `setup` that the configuration names. */
  setup?: string;
  /** Set in a checkout of Jujutsu or Sapling, which has a working copy in place of a branch. */
  workingCopy?: WorkingCopy;
}

/** Where the branch is, and the work that it has not taken yet. */
interface Refs {
  tip: string | undefined;
  waiting: string | undefined;
}

const FAST_FORWARD = [
  'merge',
  '--ff-only',
  '--quiet',
  '--no-overwrite-ignore',
  '--no-autostash',
  '--no-verify-signatures',
];

/**
 * Publishes to a branch that a person may be working on. Their checkout gets each commit as `git merge --ff-only` gives
 * it. What it cannot take waits on a ref of Ralph's, and the run goes on from there.
 */
export class LocalBranch implements Publisher {
  readonly logRef: string;
  readonly #options: LocalBranchOptions;
  readonly #git: Git;
  readonly #workRef: string;
  #lastHead: string | undefined;
  #obstacle: string | undefined;
  /** The paths that have changed in the checkout, and those of them that are submodules. */
  readonly #delivered = new Map<string, boolean>();

  constructor(options: LocalBranchOptions) {
    this.logRef = options.logRef;
    this.#options = options;
    this.#git = options.repository.git;
    this.#workRef = workRefOf(options.logRef);
  }

  async fetch(): Promise<Position | undefined> {
    const head = await this.head();
    return head === undefined ? undefined : { head, log: await findLog(this.#git, this.logRef, head) };
  }

  async publish({ from, commit, commitLog }: Push): Promise<Tips | undefined> {
    const head = commit ?? from.head;
    const [log, refs] = await Promise.all([commitLog(head), commit === undefined ? undefined : this.#readRefs()]);
    if (refs && (await this.#headOf(refs)) !== from.head) return undefined;
    const updates = [`update ${this.logRef} ${log}`, ...(commit ? [`update ${this.#workRef} ${commit}`] : [])];
    await updateRefs(this.#git, updates);
    this.#lastHead = head;
    if (refs) await this.#deliver(head, refs);
    return { head, log };
  }

  async checkSigning(): Promise<void> {
    // That was tried before the plan was taken in.
  }

  async tryOut(): Promise<void> {
    // No server has a say here.
  }

  async rescue(commit: string): Promise<Rescue> {
    const branch = `ralph-rescued-${shortSha(commit)}`;
    await this.#git.text(['update-ref', `refs/heads/${branch}`, commit]);
    return { branch };
  }

  /** Gives the branch what is waiting for it, if it will take that now. Returns whether that has moved it. */
  async catchUp(): Promise<boolean> {
    const refs = await this.#readRefs();
    if (!refs.waiting) return false;
    await this.#deliver(refs.waiting, refs);
    return (await this.#readRefs()).tip !== refs.tip;
  }

  /** Why the branch has not taken the latest commit. */
  get obstacle(): string | undefined {
    return this.#obstacle;
  }

  /** What the person has to do, now that the run has ended. */
  stepsLeft(): string[] {
    const { repository, branch, setup, workingCopy } = this.#options;
    const steps: string[] = [];
    if (this.#obstacle !== undefined)
      steps.push(
        `${workingCopy ? 'The working copy' : branch} could not take the latest work (${this.#obstacle}), so your files are as you left them. ${howToGet(this.#workRef, branch, workingCopy?.frontEnd)}`,
      );
    if (this.logRef === logRefOf(branch))
      steps.push(`To hand the work back to its pull request, run "git push --atomic origin HEAD ${this.logRef}".`);
    const manifests = [...this.#delivered.keys()].filter((path) => isDependencyFile(path));
    const install = manifests.length > 0 && (setup ?? detectSetup(repository.root));
    if (install)
      steps.push(`The work changed ${formatList(manifests)}. To install that here, run "${oneLine(install)}".`);
    if ([...this.#delivered.values()].includes(true))
      steps.push(
        'The work changed a submodule. To check that out here, run "git submodule update --init --recursive".',
      );
    return steps;
  }

  /** The commit that the work goes on from. A branch that has been deleted meanwhile is taken to be where it was. */
  async head(): Promise<string | undefined> {
    return this.#headOf(await this.#readRefs());
  }

  async #readRefs(): Promise<Refs> {
    const { workingCopy, branch } = this.#options;
    const [tip, waiting] = await Promise.all([
      workingCopy ? workingCopy.parent() : this.#git.commitOf(`refs/heads/${branch}`),
      this.#git.commitOf(this.#workRef),
    ]);
    return { tip, waiting };
  }

  async #headOf({ tip, waiting }: Refs): Promise<string | undefined> {
    const git = this.#git;
    const isMerged = tip && waiting && (await git.isAncestor(waiting, tip));
    this.#lastHead = (isMerged ? tip : (waiting ?? tip)) ?? this.#lastHead;
    return this.#lastHead;
  }

  async #deliver(commit: string, refs: Refs): Promise<void> {
    this.#obstacle = await this.#moveBranch(commit, refs);
    if (this.#obstacle !== undefined) return;
    await (this.#options.workingCopy?.dropBookmark(this.#workRef) ??
      updateRefs(this.#git, [`delete ${this.#workRef}`]));
  }

  /** Returns why it could not. */
  async #moveBranch(commit: string, { tip, waiting }: Refs): Promise<string | undefined> {
    const git = this.#git;
    const { repository, workingCopy, branch } = this.#options;
    if (!tip) return workingCopy ? 'it has moved to other work' : 'it has been renamed or deleted';
    if (waiting) {
      if (await git.isAncestor(commit, tip)) return undefined;
      if (!(await git.isAncestor(tip, commit)))
        return 'it has commits that the work lacks, and no gate has run on both';
      if (!(await hasStartOf(git, this.#workRef, tip))) return 'commits were taken off it, which the work still has';
    }
    const operation = unfinishedOperation(repository);
    const obstacle = operation && `git is in the middle of something: ${operation}`;
    if (workingCopy || (await git.currentBranch()) === branch) return obstacle || this.#fastForward(tip, commit);
    // This moves a branch only forwards, and only if no work tree has it checked out.
    const fetch = ['fetch', '--no-tags', '--no-write-fetch-head', '.', `${commit}:refs/heads/${branch}`];
    const { code } = await git.run(fetch);
    return code === 0 ? undefined : obstacle || 'another work tree has it checked out';
  }

  async #fastForward(tip: string, commit: string): Promise<string | undefined> {
    const { root, git } = this.#options.repository;
    const changes = await new Trees(git).diff(tip, commit);
    // A commit cannot tell a file that is deleted from one that is only untracked, such as a person's own `.env`.
    const mayUntrack = changes.some(({ path }) => path.endsWith('.gitignore'));
    const deleted = new Map<string, StoredFile | undefined>();
    for (const { path, kind } of mayUntrack ? changes : [])
      if (kind === 'deleted') deleted.set(path, readStored(join(root, path)));

    const { workingCopy } = this.#options;
    const obstacle = workingCopy
      ? await workingCopy.moveOnto(commit, changes)
      : obstacleIn(await git.run([...FAST_FORWARD, commit]));
    if (obstacle !== undefined) return obstacle;
    await putBackIgnored(git, tip, deleted);
    const submodules = pathsOf(changes.filter(({ mode }) => mode === '160000'));
    for (const { path } of changes) this.#delivered.set(path, submodules.includes(path));
    return undefined;
  }
}

function obstacleIn({ code, stderr }: { code: number | undefined; stderr: string }): string | undefined {
  if (code === 0) return undefined;
  const files = stderr.match(/(?<=^\t).*/gm);
  return files
    ? `your changes to ${formatList(files)} are in the way`
    : oneLine(stderr.replace(/^(hint: .*|fatal: |error: )/gm, ''), 200);
}

/** `commit` is one that still tracks them. */
async function putBackIgnored(
  git: Git,
  commit: string,
  files: ReadonlyMap<string, StoredFile | undefined>,
): Promise<void> {
  const gone = [...files.keys()].filter((path) => !exists(join(git.cwd, path)));
  if (gone.length === 0) return;
  const ignored = await inTemporaryFolder(async (folder) => {
    const listing = git.with({ GIT_INDEX_FILE: join(folder, 'index') });
    await listing.text(['read-tree', commit]);
    return new Set(await listing.list(['ls-files', '--cached', '--ignored', '--exclude-standard', '-z']));
  });
  for (const path of gone) if (ignored.has(path)) writeStored(join(git.cwd, path), files.get(path));
}
