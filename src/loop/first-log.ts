import { posix } from 'node:path';
import type { Config } from '../config/schema.ts';
import { iterationCommits, removalOf } from '../git/commits.ts';
import type { Position } from '../git/publisher.ts';
import { readStateFolder } from '../git/state-folder.ts';
import type { Trees } from '../git/trees.ts';
import { format1Journal, format1Patch, isFormat1File, migrateJournal } from '../journal/format-1.ts';
import { recordsOf } from '../journal/history.ts';
import { LOG, type StatePaths } from '../journal/paths.ts';
import { type Journal, parseJournal } from '../journal/records.ts';
import { type Contents, isInFolder, type StateFiles, textOf } from './files.ts';

export interface Source {
  trees: Trees;
  paths: StatePaths;
  config: Config;
  /** See `Format1`. */
  hasPassedChecks?: boolean;
}

/** The log of a branch that has none: what format 1 kept on it, or what `cleanup` took off it before the log was lost. */
export async function logFromBranch(source: Source, { head, target }: Position, onBranch: Contents): Promise<Contents> {
  const { trees, paths, config, hasPassedChecks = false } = source;
  const range = target ? `${target.base}..${head}` : head;
  const mayBeCleanedUp = (target || config.cleanup) && ![...onBranch.keys()].some((path) => isInFolder(path, paths));
  const removal = mayBeCleanedUp ? await removalOf(trees.git, paths.folder, range) : undefined;
  const stored = removal ? await readStateFolder(trees.git, removal.parent, paths) : onBranch;

  const log = new Map<string, Buffer>();
  const keep = (name: string, content: Buffer | undefined): void => {
    if (content) log.set(name, content);
  };
  if (removal) keep(LOG.spec, stored.get(paths.spec));
  if (removal && isInFolder(paths.plan, paths)) keep(LOG.plan, stored.get(paths.plan));
  const old = stored.get(format1Journal(paths));
  if (!old) return log;

  const plan = onBranch.get(paths.plan) ?? stored.get(paths.plan);
  const text = migrateJournal({ journal: textOf(old), plan, removal, hasPassedChecks }, paths);
  keep(LOG.journal, Buffer.from(text));
  keep(LOG.progress, stored.has(paths.progress) ? Buffer.from(textOf(stored.get(paths.progress))) : undefined);
  const journal = parseJournal(text, format1Journal(paths));
  for (const { n } of recordsOf(journal, 'iteration'))
    keep(LOG.protectedPatch(n), stored.get(`${paths.folder}/${LOG.protectedPatch(n)}`));
  for (const [n, patch] of await savedPatches(source, range, journal, stored)) keep(LOG.patch(n), patch);
  return log;
}

/** The files on the branch that the log now holds. A pull request's stay until its own log has them, and not only a person's. */
export function format1Files(onBranch: Contents, { paths, journal }: StateFiles, { target }: Position): string[] {
  const isPullRequests =
    recordsOf(journal, 'opened').length > 0 || recordsOf(journal, 'started').some(({ url }) => url);
  if (!onBranch.has(format1Journal(paths)) || (isPullRequests && !target)) return [];
  return [...onBranch.keys()].filter(
    (path) => posix.dirname(path) === paths.folder && isFormat1File(posix.basename(path)),
  );
}

/**
 * Each task's unaccepted work, by its iteration. Tasks shared one file, so where another task came between, the patch is
 * only in its iteration's commit.
 */
async function savedPatches(
  { trees, paths }: Source,
  range: string,
  journal: Journal,
  stored: Contents,
): Promise<Map<number, Buffer | undefined>> {
  const builds = recordsOf(journal, 'iteration').filter(({ phase }) => phase === 'build');
  const telling = builds.filter(({ patch, result }) => patch || result !== 'interrupted');
  const latest = new Map(telling.map((record) => [record.taskId, record]));
  const patches = new Map<number, Buffer | undefined>();
  for (const record of [...latest.values()].filter(({ patch }) => patch)) {
    const path = `${paths.folder}/${format1Patch(record)}`;
    const isOnBranch =
      record.worker || builds.slice(builds.indexOf(record)).every(({ taskId }) => taskId === record.taskId);
    const commit = isOnBranch ? undefined : (await iterationCommits(trees.git, range)).get(record.n);
    if (isOnBranch) patches.set(record.n, stored.get(path));
    else if (commit) patches.set(record.n, await trees.read(commit, path));
  }
  return patches;
}
