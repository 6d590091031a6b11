import { join } from 'node:path';
import type { Config } from '../config/schema.ts';
import type { Checkout } from '../git/checkout/checkout.ts';
import { iterationCommits, removalOf } from '../git/commits.ts';
import { readIfFile } from '../git/files.ts';
import type { Position } from '../git/publisher.ts';
import { ATTRIBUTES, needsOwnAttributes, readStateFolder } from '../git/state-folder.ts';
import type { Trees } from '../git/trees.ts';
import { withLastRecord } from '../journal/cleanup.ts';
import { recordsOf } from '../journal/history.ts';
import { isStateFile, type StatePaths } from '../journal/paths.ts';
import { hasEndedDone } from '../journal/runs.ts';
import { parseFiles, type StateFiles } from './files.ts';
import { readBeside } from './prompt/beside.ts';
import type { State } from './state.ts';

// Reads where the work stands from a commit.

export type Loaded = Pick<
  State,
  'head' | 'tree' | 'base' | 'baseBranch' | 'baseTip' | 'commits' | 'files' | 'committed'
>;

export interface Source {
  trees: Trees;
  paths: StatePaths;
  config: Config;
  /** Files to read from the disk, even where the commit has them. */
  uncommitted?: readonly string[];
}

export function firstState(loaded: Loaded): State {
  return {
    ...loaded,
    changesCode: false,
    isInboxRead: false,
    iterations: [],
    lostPushes: 0,
    faults: [],
    working: [],
    queue: [],
  };
}

/** For a checkout that is at `position`. A sparse one is made to show the work's files. */
export async function loadBranch(
  checkout: Checkout,
  { paths, config }: Pick<Source, 'paths' | 'config'>,
  position: Position,
): Promise<Loaded> {
  const loaded = await load({ trees: checkout.trees, paths, config }, position);
  await checkout.keepInView(loaded.base, [paths.folder, paths.plan]);
  return { ...loaded, tree: checkout.tree };
}

export async function load(source: Source, { head, target }: Position): Promise<Omit<Loaded, 'tree'>> {
  const { trees, paths, config, uncommitted = [] } = source;
  const { git } = trees;
  const [stored, isConverted] = await Promise.all([
    head ? readStateFolder(trees, head, paths) : new Map<string, Buffer>(),
    needsOwnAttributes(git, paths),
  ]);
  const contents = new Map(stored);
  // On a person's machine, git may ignore these.
  for (const path of target ? [] : [paths.plan, paths.spec, paths.journal, paths.progress]) {
    const bytes = stored.has(path) && !uncommitted.includes(path) ? undefined : readIfFile(join(git.cwd, path));
    if (bytes) contents.set(path, bytes);
  }
  // After `cleanup`, the files are in the last commit that had them.
  if (!contents.has(paths.journal) && (target || config.cleanup)) {
    const removal = await removalOf(git, paths.journal, target ? `${target.base}..${head}` : head);
    for (const [path, bytes] of removal ? await readStateFolder(trees, removal.parent, paths) : [])
      if (!contents.has(path) && path.startsWith(`${paths.folder}/`)) contents.set(path, bytes);
    const journal = contents.get(paths.journal);
    if (removal && journal) contents.set(paths.journal, Buffer.from(withLastRecord(`${journal}`, removal)));
  }
  const attributes = `${paths.folder}/.gitattributes`;
  const addsAttributes = !stored.has(attributes) && isConverted;
  if (addsAttributes) contents.set(attributes, Buffer.from(ATTRIBUTES));

  const files = { ...parseFiles(paths, contents), beside: await readBeside(trees, head, paths) };
  // Under new attributes a file that was converted on checkout would show as modified, so each is written again.
  const committed = new Map(
    [...stored].map(([path, bytes]) => [
      path,
      addsAttributes ? Buffer.from(bytes) : (files.contents.get(path) ?? bytes),
    ]),
  );
  const base = target?.base ?? (await localBase(source, head, files));
  const first = target ? base : await git.commitOf(recordsOf(files.journal, 'started')[0]?.base ?? base);
  const commits =
    files.journal.length > 0 ? await iterationCommits(git, first ? `${first}..${head}` : head) : new Map();
  return { head, base, baseBranch: target?.branch, baseTip: target?.tip, commits, files, committed };
}

/** With no branch to be merged into, work is measured from where its last run began, unless that one finished it. */
async function localBase({ trees }: Source, head: string, { journal, plan }: StateFiles): Promise<string> {
  const isNewWork = hasEndedDone(journal) && (!plan || plan.tasks.some(({ state }) => state === 'open'));
  const recorded = isNewWork ? undefined : recordsOf(journal, 'started').at(-1)?.base;
  return (recorded && (await trees.git.ask(['merge-base', '--end-of-options', recorded, head]))) || head;
}

export async function withCodeChange(
  { referee }: { referee: { trees: Pick<Trees, 'diff'> } },
  state: State,
): Promise<State> {
  const { files, base, head } = state;
  if (files.tasks.some((task) => task.state === 'open')) return state;
  const changes = await referee.trees.diff(base, head);
  return { ...state, changesCode: changes.some(({ path }) => !isStateFile(path, files.paths)) };
}
