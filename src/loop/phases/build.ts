import { layPatch, mergeWith, patchFrom } from '../../git/patches.ts';
import { detectedGates, lastIteration, originOf, triesOf } from '../../journal/history.ts';
import { protectedPatchPath } from '../../journal/paths.ts';
import type { Flag } from '../../journal/records.ts';
import { commitsCode, ticks } from '../../journal/result.ts';
import type { Task } from '../../plan/plan.ts';
import { judge, type Verdict } from '../../referee/judge.ts';
import { takeWork, type Work } from '../../referee/work.ts';
import { formatList, shortSha } from '../../text/format.ts';
import { checkHead, rememberGates } from '../baseline.ts';
import type { Assignment } from '../decide.ts';
import { discoveredTasks } from '../discovered.ts';
import type { Attempt, Conclusion } from '../iterate.ts';
import type { Run } from '../run-state.ts';
import { type Ruling, type Turn, takeTurn } from '../turn.ts';

/** What the work is the difference from: the head, or git's own merge of it with the base. */
interface Start {
  tree: string;
  merge?: { commit: string; conflicts: string[] };
}

// Judging takes a round of gates, so a branch that keeps moving is not chased for long.
const MOST_REJUDGINGS = 3;

export async function build(run: Run, assignment: Assignment): Promise<Attempt> {
  const task = assignment.task as Task;
  const { tree } = run.options.workspace;
  let start = await beginWork(run, task);
  const earlier = await restoreEarlierWork(run, task, start);
  const turn = await takeTurn(run, assignment, earlier !== undefined);
  let work = await takeWork(run.referee, start.tree, task);
  const { offer } = work;

  const isUntouched =
    earlier !== undefined && !turn.report && !offer && !work.refusal && (await tree.writeTree()) === earlier;
  let ruling = turn.ruling ?? (isUntouched ? untouched(run, task) : undefined);
  // A local run has no one to race, and a stash to fall back on, so it needs a patch only for work that is not accepted.
  let patch = run.options.remote ? await patchFrom(tree, start.tree) : undefined;
  run.unrecorded.patch = patch;

  const conclude = async (races: number): Promise<Conclusion> => {
    if (races > 0 && !ruling) {
      await checkHead(run);
      const current = run.books.plan?.tasks.find(({ title, state }) => title === task.title && state === 'open');
      start = await beginWork(run, task);
      const isSameTask = current?.details === task.details;
      const fits =
        isSameTask && races <= MOST_REJUDGINGS && (!patch?.length || (await layPatch(tree, start.tree, patch)));
      if (fits) work = { ...(await takeWork(run.referee, start.tree, task)), offer };
      else
        ruling = {
          result: 'interrupted',
          reason: `Someone else's push ${isSameTask ? 'conflicts with this work' : 'changed this task'}.`,
        };
    }
    const verdict = ruling ? undefined : await judgeWork(run, task, turn, work, start);
    const decided = ruling ?? rulingOf(run, verdict as Verdict);
    const isAccepted = commitsCode(decided.result) || ticks(decided.result);

    if (!isAccepted) patch ??= await patchFrom(tree, start.tree);
    if (verdict && isAccepted) {
      run.referee.baseline = verdict.project;
    } else {
      ruling = decided;
      await tree.restore(tree.head);
    }

    const kept = !isAccepted && patch?.length ? patch : undefined;
    const offered: Flag[] = offer
      ? [
          {
            kind: 'protected',
            text: `Changes to ${formatList(offer.paths)} were left out, and are offered as a patch.`,
          },
        ]
      : [];
    const flags = [...(decided.flags ?? []), ...offered];
    return {
      ruling: { ...decided, flags: flags.length > 0 ? flags : undefined, patch: kept ? true : undefined },
      merged: isAccepted ? start.merge?.commit : undefined,
      enter(iteration) {
        const { books } = run;
        books.put(books.paths.attempt, kept);
        if (offer) books.put(protectedPatchPath(books.paths, iteration), offer.patch);
        if (ticks(decided.result)) books.mark(task.title, 'done');
        if (decided.result === 'blocked' && !decided.question) books.mark(task.title, 'blocked');
        if (!verdict || !isAccepted) return;
        rememberGates(run, verdict.project);
        books.addTasks(discoveredTasks(run, turn.report?.newTasks ?? []));
      },
    };
  };
  return { turn, conclude };
}

async function beginWork(run: Run, task: Task): Promise<Start> {
  const { tree } = run.options.workspace;
  const origin = originOf(run.books.journal, task.title);
  const commit =
    origin?.origin === 'merge' ? (run.baseTip ?? (await tree.git.commitOf(`${origin.source}`))) : undefined;
  if (!commit) return { tree: tree.head };

  const { tree: merged, conflicts } = await mergeWith(tree, commit);
  await tree.restore(merged);
  // The books are the loop's, whatever the base did to them.
  const own = conflicts.filter((path) => path.startsWith(`${run.books.paths.folder}/`));
  await tree.takeFrom(tree.head, own);
  tree.shareIndex();
  return {
    tree: await tree.writeTree(),
    merge: { commit, conflicts: conflicts.filter((path) => !own.includes(path)) },
  };
}

/** Lays the last attempt's work over the files if it is this task's and still fits, and returns the resulting tree. */
async function restoreEarlierWork(run: Run, task: Task, start: Start): Promise<string | undefined> {
  const { books } = run;
  const patch = books.get(books.paths.attempt);
  if (!patch) return undefined;
  const owner = lastIteration(books.journal.filter((record) => record.type === 'iteration' && record.patch));
  const isOwn = triesOf(books.journal, 'build', task.title).at(-1) === owner;
  const restored = owner && isOwn ? await layPatch(run.options.workspace.tree, start.tree, patch) : undefined;
  if (!restored) {
    const holder = shortSha(run.commits.get(owner?.n ?? 0) ?? run.options.workspace.tree.head);
    run.notice(
      'info',
      `The last attempt's work ${isOwn ? 'no longer fits' : 'was for another task'}. It stays in ${books.paths.attempt} in commit ${holder}.`,
    );
  }
  return restored;
}

function untouched(run: Run, task: Task): Ruling {
  const reason = "The agent left the last attempt's work untouched, and wrote no report to say that it is finished.";
  // The next attempt still needs to see what was wrong with that work.
  const earlier = triesOf(run.books.journal, 'build', task.title).findLast((record) => record.reason !== reason);
  return {
    result: 'rejected',
    reason,
    output: [earlier?.reason, earlier?.output].filter(Boolean).join('\n') || undefined,
  };
}

function judgeWork(run: Run, task: Task, { report }: Turn, work: Work, start: Start): Promise<Verdict> {
  const { journal } = run.books;
  const isProven = triesOf(journal, 'build', task.title).some(({ proven, result }) => proven && commitsCode(result));
  return judge(run.referee, {
    task,
    work,
    report,
    seenGates: detectedGates(journal),
    conflicts: start.merge?.conflicts,
    isProven,
    isFeedback: ['review', 'thread', 'change-request', 'check'].includes(`${originOf(journal, task.title)?.origin}`),
  });
}

function rulingOf(run: Run, { result, reason, output, flags, project, verify, proven }: Verdict): Ruling {
  if (run.interruption) {
    run.halt = run.interruption;
    return { result: 'interrupted', reason: run.halt.reason };
  }
  return {
    result,
    reason,
    output,
    flags,
    proven,
    gates: [...project, ...verify].map(({ name, status }) => ({ name, status })),
  };
}
