import { mergeWith } from '../git/patches.ts';
import { recordsOf } from '../journal/history.ts';
import type { Incoming, IncomingTask } from '../journal/inbox.ts';
import { ticks } from '../journal/result.ts';
import type { Task } from '../plan/plan.ts';
import { toDocument } from '../text/document.ts';
import { formatList } from '../text/format.ts';
import { oneLine } from '../text/visible.ts';
import { commitBooks, followRemote, keptMoving, MOST_RACES, publish } from './branch.ts';
import { bookkeepingMessage } from './commit-message.ts';
import { currentTask } from './decide.ts';
import type { Run } from './run-state.ts';

const LONGEST_TITLE = 200;

/** Asks the inbox, and spends what it brings by pushing a record of it: no push, no spending. */
export async function takeMail(run: Run): Promise<void> {
  const { workspace, inbox, remote } = run.options;
  for (let race = 0; race < MOST_RACES && !run.isBranchGone; race++) {
    let mail = await inbox(run.books.journal);
    if (mail.head && mail.head !== workspace.tree.head) {
      const { books } = run;
      await followRemote(run);
      if (run.books !== books) mail = await inbox(run.books.journal);
    }
    if (mail.closed) run.halt = { outcome: 'stopped', cause: 'closed', reason: mail.closed };
    if (mail.closed || run.isBranchGone || mail.requests.length === 0) return;

    const last = mail.requests.at(-1);
    if (last?.kind !== 'stop') run.agent ??= await run.options.findAgent();
    const isNewGoal = takeGoal(run);
    await record(run, JSON.parse(workspace.environments.secrets.redact(JSON.stringify(mail))));
    // With no one to race and nothing for the agent to read, the records ride on the next commit.
    if (remote || isNewGoal) {
      await commitBooks(run, bookkeepingMessage(run.hasStarted ? 'take up a request' : 'start a run'));
      if (!(await publish(run))) continue;
    }

    run.hasStarted = true;
    run.request = { from: run.iterations.length, iterations: last?.iterations };
    if (!run.isBranchGone)
      run.halt = last?.kind === 'stop' ? { outcome: 'stopped', reason: `${last.by} asked Ralph to stop.` } : undefined;
    run.showSnapshot();
    return;
  }
  if (!run.isBranchGone) throw keptMoving();
}

function takeGoal({ books, options: { goal } }: Run): boolean {
  if (!goal || books.get(books.paths.spec)) return false;
  books.put(books.paths.spec, toDocument(goal));
  return true;
}

async function record(run: Run, { requests, tasks }: Incoming): Promise<void> {
  const { books } = run;
  const firstSkip = requests.find(({ kind }) => kind === 'skip');
  for (const request of requests) {
    const current = books.plan && currentTask(books.plan.tasks, books.journal);
    const skipped = request.kind === 'skip' ? taskToSkip(run, request === firstSkip) : undefined;
    books.record({ type: 'request', ...request, task: skipped?.title });
    if (skipped) books.mark(skipped.title, 'skipped');
    const isFinished = books.plan && !current && (request.kind === 'continue' || request.kind === 'local');
    if (isFinished && request.guidance) books.addTasks([guidanceTask(request.guidance)]);
  }

  if (requests.at(-1)?.kind !== 'stop') {
    const isUnplanned = !books.plan;
    books.addTasks(unseen(run, [...tasks, ...(await mergeTask(run))]));
    // Feedback alone is not a plan: the planner still gets the goal and the guidance.
    if (isUnplanned && books.plan) books.record({ type: 'request', id: `${requests[0]?.id}:plan`, kind: 'replan' });
  }
  if (!run.hasStarted) books.record({ type: 'started', base: run.base, url: run.options.url });
}

/** The first skip that came during an iteration meant that iteration's task, and never the one after it. */
function taskToSkip(run: Run, isFirst: boolean): Task | undefined {
  const { plan, journal } = run.books;
  const tasks = plan?.tasks ?? [];
  const last = isFirst ? run.iterations.at(-1) : undefined;
  if (last?.phase !== 'build') return currentTask(tasks, journal) ?? tasks.find(({ state }) => state === 'blocked');
  if (!ticks(last.result)) return tasks.find(({ title, state }) => title === last.task && state !== 'done');
  run.notice('warning', `"${last.task}" was done before it could be skipped, so no task was.`);
  return undefined;
}

function guidanceTask(guidance: string): IncomingTask {
  const title = oneLine(guidance.split('\n')[0] ?? '', LONGEST_TITLE);
  return { title, origin: 'guidance', details: title === guidance ? undefined : guidance };
}

async function mergeTask({ options, baseTip, base }: Run): Promise<IncomingTask[]> {
  if (!baseTip || baseTip === base) return [];
  const { conflicts } = await mergeWith(options.workspace.tree, baseTip);
  if (conflicts.length === 0) return [];
  const details = `The loop has begun the merge. Resolve the conflicts in ${formatList(conflicts, 50)}, keeping what both sides meant. A binary or deleted file has no markers: compare it with ${baseTip}.`;
  return [{ title: 'Merge the base branch and resolve its conflicts', origin: 'merge', source: baseTip, details }];
}

/** Without tasks that have been added before, or that are open already. */
function unseen({ books }: Run, tasks: readonly IncomingTask[]): IncomingTask[] {
  const sources = new Set(recordsOf(books.journal, 'task').map(({ source }) => source));
  const open = new Set(books.plan?.tasks.filter(({ state }) => state === 'open').map(({ title }) => title));
  // Two threads may say the same thing, and each is owed its own reply.
  return tasks.filter(({ source, title, origin }) => !sources.has(source) && (origin === 'thread' || !open.has(title)));
}
