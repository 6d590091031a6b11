import { currentPlan } from '../journal/current-plan.ts';
import { LOG, type StatePaths } from '../journal/paths.ts';
import { type Journal, parseJournal } from '../journal/records.ts';
import { type TrackedTask, trackTasks } from '../journal/tasks.ts';
import type { Plan } from '../plan/plan.ts';
import { decode } from '../text/encoding.ts';
import { InputError } from '../text/error.ts';
import type { BesideFile } from './prompt/beside.ts';

/** Files by their path. */
export type Contents = ReadonlyMap<string, Buffer>;

/** The goal, the plan and the log of one piece of work. They are in memory, where no job can alter them. */
export interface StateFiles {
  paths: StatePaths;
  spec: Buffer | undefined;
  planFile: Buffer | undefined;
  /** Whether `cleanup` has moved the work's folder to the log. */
  isCleanedUp: boolean;
  log: Contents;
  journal: Journal;
  /** Undefined when there is none, or when it cannot be read. */
  plan?: Plan;
  /** Why it cannot be read. */
  planFault?: InputError;
  tasks: readonly TrackedTask[];
  /** For the prompt only. They are the project's, and Ralph never writes them. */
  beside?: readonly BesideFile[];
}

/** `onBranch` has the work's files by their path, and `log` has the log's by their name. */
export function parseFiles(paths: StatePaths, onBranch: Contents, log: Contents): StateFiles {
  const journal = parseJournal(log.get(LOG.journal)?.toString() ?? '', `The log's ${LOG.journal}`);
  const isCleanedUp =
    (log.has(LOG.spec) || log.has(LOG.plan)) && ![...onBranch.keys()].some((path) => isInFolder(path, paths));
  const kept = isCleanedUp ? log : undefined;
  const spec = onBranch.get(paths.spec) ?? kept?.get(LOG.spec);
  const planFile = onBranch.get(paths.plan) ?? kept?.get(LOG.plan);
  const files: StateFiles = { paths, spec, planFile, isCleanedUp, log, journal, tasks: [] };
  try {
    const current = currentPlan(planFile, paths.plan, journal);
    if (!current) return files;
    return { ...files, planFile: current.bytes, plan: current.plan, tasks: trackTasks(current.plan.tasks, journal) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...files, planFault: error };
  }
}

/** Empty for a file that is not there. */
export function textOf(content: Buffer | undefined): string {
  return content ? decode(content) : '';
}

export function isInFolder(path: string, { folder }: StatePaths): boolean {
  return path.startsWith(`${folder}/`);
}

/** A plan outside the work's folder is its owner's, and stays on the branch. */
export function isPlanInLog({ isCleanedUp, paths }: StateFiles): boolean {
  return isCleanedUp && isInFolder(paths.plan, paths);
}
