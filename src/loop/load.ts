import { join } from 'node:path';
import { iterationCommits } from '../git/commits.ts';
import { readIfFile } from '../git/files.ts';
import type { Git } from '../git/git.ts';
import { readLog } from '../git/log.ts';
import type { Position } from '../git/publisher.ts';
import { readStateFolder } from '../git/state-folder.ts';
import { pathsOf, type Trees } from '../git/trees.ts';
import { recordsOf, since } from '../journal/history.ts';
import { isStateFile, LOG } from '../journal/paths.ts';
import type { IterationRecord } from '../journal/records.ts';
import { commitsCode } from '../journal/result.ts';
import { hasEndedDone } from '../journal/runs.ts';
import type { Run, Store } from './context.ts';
import { type Contents, parseFiles, type StateFiles } from './files.ts';
import { format1Files, logFromBranch, type Source } from './first-log.ts';
import { readBeside } from './prompt/beside.ts';
import type { Standing, State } from './state.ts';
import { readBaseline } from './stored.ts';

// Reads where the work stands from a branch and its log.

export function firstState(standing: Standing, run: Pick<Run, 'pollChecks'> = {}): State {
  return {
    ...standing,
    attempts: [],
    paid: [],
    iterations: [],
    isInboxRead: false,
    checks: run.pollChecks && { state: 'pending' },
    changesCode: false,
    lostPushes: 0,
  };
}

/**
 * `ownLog` takes the place of the position's, and with `readsDisk` the checkout's goal and plan take the place of the
 * branch's. Before a repository's first commit, the head is empty.
 */
export async function load(
  source: Source & { readsDisk?: boolean },
  position: Position,
  ownLog?: Contents,
): Promise<Standing> {
  const { trees, paths, config } = source;
  const { git } = trees;
  const { head, target } = position;
  const [onBranch, inLog, whole] = await Promise.all([
    head ? readStateFolder(git, head, paths) : new Map<string, Buffer>(),
    position.log ? readLog(git, position.log) : new Map<string, Buffer>(),
    head && trees.treeOf(head),
  ]);
  for (const path of source.readsDisk ? [paths.spec, paths.plan] : []) {
    const content = readIfFile(join(git.cwd, path));
    if (content) onBranch.set(path, content);
  }
  const log = ownLog ?? (inLog.has(LOG.journal) || !head ? inLog : await logFromBranch(source, position, onBranch));
  const files = { ...parseFiles(paths, onBranch, log), beside: await readBeside(trees, head, paths) };

  const base = target?.base ?? (await localBase(trees, head, files));
  const commits = head && files.journal.length > 0 ? await commitsOfWork(git, files, { ...position, base }) : new Map();
  const outdated = format1Files(onBranch, files, position);
  const tree = head && (await trees.without(whole, outdated));
  return {
    head,
    tree,
    base,
    target: target && { branch: target.branch, tip: target.tip },
    commits,
    files,
    published: { log: position.log, inLog, onBranch, outdated },
    baseline: readBaseline(log, tree, config),
  };
}

async function commitsOfWork(
  git: Git,
  { journal }: StateFiles,
  { head, base, target }: Position & { base: string },
): Promise<Map<number, string>> {
  const first = target ? base : await git.commitOf(recordsOf(journal, 'started')[0]?.base ?? base);
  return iterationCommits(git, first ? `${first}..${head}` : head);
}

/** With no branch to be merged into, work is measured from where its last run began, unless that one finished it. */
async function localBase({ git }: Trees, head: string, { journal, plan }: StateFiles): Promise<string> {
  const isNewWork = hasEndedDone(journal) && (!plan || plan.tasks.some(({ state }) => state === 'open'));
  const recorded = isNewWork ? undefined : recordsOf(journal, 'started').at(-1)?.base;
  return (recorded && (await git.ask(['merge-base', '--end-of-options', recorded, head]))) || head;
}

export async function withCodeChange(trees: Pick<Store['trees'], 'diff' | 'read'>, state: State): Promise<State> {
  const { files, base, head } = state;
  if (files.tasks.some((task) => task.state === 'open')) return state;
  const changes = await trees.diff(base, head);
  const changesCode = changes.some(({ path }) => !isStateFile(path, files.paths));
  return { ...state, changesCode, unapplied: await findUnapplied(trees, state) };
}

/** A patch counts as applied once each of its files has changed, and has the lines that it adds, wherever a conflict has put them. */
async function findUnapplied(
  trees: Pick<Store['trees'], 'diff' | 'read'>,
  { files, commits, base, head }: State,
): Promise<IterationRecord[]> {
  const current = since(files.journal, (record) => record.type === 'stopped' && record.outcome === 'done');
  const ticked = files.tasks.filter(({ state }) => state === 'done').flatMap(({ history }) => history);
  const unapplied: IterationRecord[] = [];
  for (const record of ticked.filter((one) => one.protected && commitsCode(one.result) && current.includes(one))) {
    const changed = pathsOf(await trees.diff(commits.get(record.n) ?? base, head));
    const paths = record.protected ?? [];
    const texts = await Promise.all(paths.map(async (path) => String((await trees.read(head, path)) ?? '')));
    const added = String(files.log.get(LOG.protectedPatch(record.n))).match(/(?<=^\+)(?!\+\+ ).+/gm) ?? [];
    const hasLines = added.every((line) => texts.some((text) => text.includes(line.trim())));
    if (!hasLines || !paths.every((path) => changed.includes(path))) unapplied.push(record);
  }
  return unapplied;
}
