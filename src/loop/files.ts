import type { StatePaths } from '../journal/paths.ts';
import { type Journal, parseJournal } from '../journal/records.ts';
import { type TrackedTask, trackTasks } from '../journal/tasks.ts';
import type { Plan } from '../plan/plan.ts';
import { readPlanFile } from '../plan/read.ts';
import { decode, rewrite, unicodeEscape } from '../text/encoding.ts';
import { InputError } from '../text/error.ts';
import type { BesideFile } from './prompt/beside.ts';

/** Files by their path. Those that Ralph appends to are text. */
export type Contents = ReadonlyMap<string, Buffer | string>;

/** The plan, the journal and the other files of one piece of work. They are in memory, where no child can alter them. */
export interface StateFiles {
  paths: StatePaths;
  contents: Contents;
  /** As they were read. */
  stored: Contents;
  journal: Journal;
  /** Undefined when there is none, or when it cannot be read. */
  plan?: Plan;
  /** Why it cannot be read. */
  planFault?: string;
  tasks: readonly TrackedTask[];
  /** For the prompt only. They are the project's, and Ralph never writes them. */
  beside?: readonly BesideFile[];
}

export function parseFiles(paths: StatePaths, stored: Contents): StateFiles {
  const contents = new Map(stored);
  for (const path of [paths.journal, paths.progress, paths.spec]) {
    const content = stored.get(path);
    if (Buffer.isBuffer(content)) contents.set(path, decode(content));
  }
  const journal = parseJournal(`${contents.get(paths.journal) ?? ''}`, paths.journal);
  const files: StateFiles = { paths, contents, stored, journal, tasks: [] };
  if (!contents.has(paths.plan)) return files;
  try {
    const plan = readPlanFile(bytesOf(files, paths.plan), paths.plan);
    return { ...files, plan, tasks: trackTasks(plan.tasks, journal) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...files, planFault: error.message };
  }
}

/** Both are empty for a file that is not there. */
export function textOf({ contents }: StateFiles, path: string): string {
  return `${contents.get(path) ?? ''}`;
}

/** A text keeps the encoding that its file had, and any byte of it that could not be read. */
export function bytesOf({ contents, stored }: StateFiles, path: string): Buffer {
  const [content = '', before] = [contents.get(path), stored.get(path)];
  if (typeof content !== 'string') return content;
  return Buffer.isBuffer(before) ? rewrite(before, content, unicodeEscape) : Buffer.from(content);
}

/** Why no agent may work from this plan. One task at a time needs no order. */
export function planFaultOf(
  { plan, planFault }: Pick<StateFiles, 'plan' | 'planFault'>,
  { parallel }: { parallel: number },
): string | undefined {
  return planFault ?? (parallel > 1 ? plan?.orderFault : undefined);
}
