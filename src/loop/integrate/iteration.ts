import type { Config } from '../../config/schema.ts';
import { UNTIDY } from '../../git/patches.ts';
import { ATTRIBUTES } from '../../git/state-folder.ts';
import { isSavedPatch, protectedPatchPath, savedPatchPath } from '../../journal/paths.ts';
import type { Flag, IterationRecord } from '../../journal/records.ts';
import { answerable, repliesTo, wasHeard } from '../../journal/replies.ts';
import { ticks } from '../../journal/result.ts';
import { formatList } from '../../text/format.ts';
import { head, oneLine } from '../../text/visible.ts';
import type { Run } from '../context.ts';
import type { StateFiles } from '../files.ts';
import type { Attempt, State, Verdict } from '../state.ts';
import { othersChecks } from '../workers/others-checks.ts';
import { sharedEnding } from '../workers/schedule.ts';
import { iterationMessage } from './commit-message.ts';
import { withDetectedGates, withFile, withMark, withNewPlan, withoutFile, withRecord, withTasks } from './edits.ts';
import type { Update } from './integrate.ts';

const LONGEST_DESCRIPTION = 10_000;

/** An attempt's work that is not committed as code. */
export interface Patches {
  saved?: Buffer;
  protected?: Buffer;
}

export async function patchesOf({ patcher }: Run, attempt: Attempt, savesWork: boolean): Promise<Patches> {
  const { start, tree, protected: guarded } = attempt;
  return {
    saved: savesWork && tree !== start ? await patcher.make(start, tree) : undefined,
    // This one stays in the tree that the gates judge.
    protected: guarded && (await patcher.make(tree, guarded.tree, { tidy: true })),
  };
}

/** The one commit that an attempt becomes. */
export function iterationUpdate(
  state: State,
  attempt: Attempt,
  verdict: Verdict,
  patches: Patches,
  config: Config,
): Update {
  const { accepted, newTasks = [], warnings } = verdict;
  const record = {
    ...recordOf(attempt, verdict, patches),
    ...wordsOf(attempt, verdict, state.files),
    verify: checksToPassLater(state, verdict),
  };
  const detected = config.gates ? [] : [...(state.baseline ?? []), ...(accepted?.gates ?? [])];
  let files = withTasks(withResult(withDetectedGates(state.files, detected), record, verdict), newTasks);

  const { paths } = files;
  for (const path of outdatedPatches(state.files, attempt, record)) files = withoutFile(files, path);
  if (patches.saved) files = withFile(files, savedPatchPath(paths, attempt), patches.saved);
  // `git diff --check` would object to it in the branch's history.
  if (UNTIDY.test(`${patches.saved ?? ''}`)) files = withFile(files, `${paths.folder}/.gitattributes`, ATTRIBUTES);
  if (patches.protected) files = withFile(files, protectedPatchPath(paths, attempt.n), patches.protected);
  return {
    next: {
      ...state,
      files,
      tree: accepted?.tree ?? state.tree,
      // The tree that was judged has no patches, so those of other tasks are written again.
      committed: accepted
        ? new Map([...state.committed].filter(([path]) => !isSavedPatch(path, paths)))
        : state.committed,
      base: accepted?.merged ?? state.base,
      baseline: accepted?.gates ?? state.baseline,
      pending: undefined,
      iterations: [...state.iterations, record],
      lastEnding: sharedEnding(attempt) ?? state.lastEnding,
      isInboxRead: false,
    },
    message: iterationMessage(record, config.mode, attempt.report),
    merged: accepted?.merged,
    iteration: attempt.n,
    warnings,
  };
}

/** The next attempt builds on work that has earned no tick, and is held to the same commands. */
function checksToPassLater(state: State, { record }: Verdict): string[] | undefined {
  const start = state.pending?.start;
  const commands = start && !ticks(record.result) ? othersChecks(state, start) : [];
  return commands.length > 0 ? commands : undefined;
}

function outdatedPatches({ paths, tasks }: StateFiles, attempt: Attempt, record: IterationRecord): string[] {
  if (attempt.phase !== 'build' || (attempt.fault && !record.patch)) return [];
  // An attempt that was cut short before it changed anything says nothing of the saved work.
  const isIdle = record.result === 'interrupted' && !record.patch;
  const earlier = isIdle ? [] : (tasks.find(({ id }) => id === record.taskId)?.history ?? []);
  return [paths.attempt, ...earlier.filter(({ patch }) => patch).map((one) => savedPatchPath(paths, one))];
}

function withResult(files: StateFiles, record: IterationRecord, { plan }: Verdict): StateFiles {
  if (plan !== undefined) return withNewPlan(files, record, plan);
  const task = files.tasks.find(({ id }) => id === record.taskId);
  const isBlocked = record.result === 'blocked' && !record.question;
  const mark = ticks(record.result) ? 'done' : isBlocked ? 'blocked' : undefined;
  return task && mark ? withMark(files, record, task, mark) : withRecord(files, record);
}

/** What the agent has to say on the pull request. */
function wordsOf({ report, task, phase }: Attempt, { record }: Verdict, files: StateFiles): Partial<IterationRecord> {
  if (!report || !wasHeard(record)) return {};
  const origin = files.tasks.find(({ id }) => id === task?.id)?.origin;
  const replies = repliesTo(answerable(origin, files.journal), report);
  return {
    replies: replies.length > 0 ? replies : undefined,
    title: oneLine(report.title ?? '', 200) || undefined,
    description: (phase === 'review' && head(report.description ?? '', LONGEST_DESCRIPTION)) || undefined,
  };
}

function recordOf(attempt: Attempt, verdict: Verdict, patches: Patches): IterationRecord {
  const { n, phase, title, report } = attempt;
  const flags: Flag[] = [...(verdict.record.flags ?? [])];
  if (attempt.protected && patches.protected) {
    const text = `Changes to ${formatList(attempt.protected.paths)} were left out, and are saved as a patch.`;
    flags.push({ kind: 'protected', text });
  }
  return {
    ...{ type: 'iteration', n, phase, task: title, taskId: attempt.task?.id, attempt: attempt.attempt },
    worker: attempt.worker,
    seconds: Math.round((attempt.seconds + (verdict.seconds ?? 0)) * 10) / 10,
    ...attempt.usage,
    summary: report?.summary && head(report.summary, 1500),
    learnings: report?.learnings?.slice(0, 10).map((text) => oneLine(text, 400)),
    ...verdict.record,
    flags: flags.length > 0 ? flags : undefined,
    patch: patches.saved && true,
    worked: (verdict.record.result === 'interrupted' && attempt.hasWorked) || undefined,
  };
}
