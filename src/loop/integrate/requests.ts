import { recordsOf } from '../../journal/history.ts';
import { isClosed } from '../../journal/identity.ts';
import type { Incoming, IncomingTask, Request } from '../../journal/inbox.ts';
import { lastRunOf } from '../../journal/runs.ts';
import { currentTask, type TrackedTask } from '../../journal/tasks.ts';
import { toDocument } from '../../text/document.ts';
import { oneLine } from '../../text/visible.ts';
import type { StateFiles } from '../files.ts';
import { isReplanAsked } from '../next-work.ts';
import type { State } from '../state.ts';
import { bookkeepingMessage } from './commit-message.ts';
import { withFile, withMark, withRecord, withTasks } from './edits.ts';
import type { Update } from './integrate.ts';
import { taskToSkip } from './skip.ts';

const LONGEST_TITLE = 200;

/** Spends requests by recording them, with the tasks that came along. */
export function requestsUpdate(
  state: State,
  { requests, tasks }: Incoming,
  { goal, url, isRemote, parallel = 1 }: { goal?: string; url?: string; isRemote: boolean; parallel?: number },
): Update {
  let { files } = state;
  const isNewGoal = goal !== undefined && !files.contents.has(files.paths.spec);
  if (isNewGoal) files = withFile(files, files.paths.spec, toDocument(goal));

  const warnings: string[] = [];
  for (const request of requests) {
    const { task: meant, answer } = request.kind === 'skip' ? taskToSkip(request, state, parallel) : {};
    const task = files.tasks.find(({ id }) => id === meant?.id);
    const isTooLate = task && isClosed(task.state);
    if (isTooLate) warnings.push(`"${task.title}" was ${task.state} before it could be skipped, so no task was.`);
    if (answer) warnings.push(answer);
    files = withRequest(files, { ...request, answer }, isTooLate ? undefined : task);
  }

  const { id, kind, by, iterations } = requests.at(-1) as Request;
  if (kind !== 'stop') {
    const isUnplanned = !files.plan;
    if (kind !== 'schedule') files = withoutBlockedChecks(files, id);
    files = withTasks(files, unseen(files, tasks));
    // Feedback alone is not a plan: the planner still gets the goal and the guidance.
    if (isUnplanned && files.plan)
      files = withRecord(files, { type: 'request', id: `${requests[0]?.id}:plan`, kind: 'replan' });
  }
  if (!state.request) files = withRecord(files, { type: 'started', base: state.base, url });

  const mayBeIdle = isRemote && kind !== 'stop' && !isNewGoal && files.plan && !currentTask(files.tasks);
  const isUnpublished = Boolean(
    mayBeIdle && (state.request?.isUnpublished ?? lastRunOf(state.files.journal).state === 'stopped'),
  );
  const request = {
    from: state.iterations.length,
    iterations,
    stop: kind === 'stop' ? { by } : undefined,
    isUnpublished,
  };
  // While CI runs on the last commit, another would only start it again.
  const isWaiting = mayBeIdle && state.handedIn === state.head && !isReplanAsked(files.journal);
  const isFirst = !state.request || state.request.isUnpublished;
  return {
    next: { ...state, files, request, lastEnding: undefined, closed: undefined, isInboxRead: true },
    // With no one to race and nothing for the agent to read, the records ride on the next commit.
    message:
      (isRemote && !isUnpublished && !isWaiting) || isNewGoal
        ? bookkeepingMessage(isFirst ? 'start a run' : 'take up a request')
        : undefined,
    warnings,
  };
}

function withRequest(
  files: StateFiles,
  { madeAt: _, position: __, ...request }: Request & { answer?: string },
  skipped: TrackedTask | undefined,
): StateFiles {
  const record = { type: 'request', ...request } as const;
  if (skipped) return withMark(files, { ...record, task: skipped.title, taskId: skipped.id }, skipped, 'skipped');
  const { kind, guidance } = request;
  const isFinished = files.plan && !currentTask(files.tasks) && (kind === 'continue' || kind === 'local');
  return withTasks(withRecord(files, record), isFinished && guidance ? [guidanceTask(guidance, request.id)] : []);
}

/** A check that an agent could not fix may pass by now. If it does not, it comes as a new task. */
function withoutBlockedChecks(start: StateFiles, requestId: string): StateFiles {
  let files = start;
  for (const { id, state, origin } of start.tasks) {
    const task = state === 'blocked' && origin?.origin === 'check' && files.tasks.find((one) => one.id === id);
    if (task) files = withRequest(files, { id: `${requestId}:skip:${id}`, kind: 'skip' }, task);
  }
  return files;
}

function guidanceTask(guidance: string, id: string): IncomingTask {
  const title = oneLine(guidance.split('\n')[0] ?? '', LONGEST_TITLE);
  const remarks = id.startsWith('comment:') ? [id] : undefined;
  return { title, origin: 'guidance', remarks, details: title === guidance ? undefined : guidance };
}

/** Without tasks that have been added before, or that are open already. */
function unseen({ journal, tasks }: StateFiles, incoming: readonly IncomingTask[]): IncomingTask[] {
  const sources = new Set(recordsOf(journal, 'task').map(({ source }) => source));
  const open = new Set(tasks.flatMap(({ state, title, origin }) => (state === 'open' ? [title, origin?.title] : [])));
  // Two threads may say the same thing, and each is owed its own reply.
  return incoming.filter(
    ({ source, title, remarks }) => !sources.has(source) && (remarks !== undefined || !open.has(title)),
  );
}
