import type { Config } from '../../config/schema.ts';
import { recordsOf } from '../../journal/history.ts';
import { isClosed } from '../../journal/identity.ts';
import type { Incoming, IncomingTask, Request } from '../../journal/inbox.ts';
import { isQuestion, remarksOf } from '../../journal/replies.ts';
import { inheritedDoubts } from '../../journal/settled.ts';
import { currentTask, type TrackedTask } from '../../journal/tasks.ts';
import { totalsOf } from '../../journal/totals.ts';
import { toDocument } from '../../text/document.ts';
import { oneLine } from '../../text/visible.ts';
import type { Run } from '../context.ts';
import type { StateFiles } from '../files.ts';
import { withCodeChange } from '../load.ts';
import { mergeTask } from '../phases/merge.ts';
import { nextIteration } from '../spending.ts';
import type { Attempt, State } from '../state.ts';
import { storedAttempts } from '../stored.ts';
import { bookkeepingMessage } from './commit-message.ts';
import { isOnBranch, withMark, withRecord, withTasks } from './edits.ts';
import { followBranch } from './follow.ts';
import { integrate, type Update } from './integrate.ts';
import { taskToSkip } from './skip.ts';

const LONGEST_TITLE = 200;

/** Asks the inbox, and spends what it brings by publishing a record of it: no push, no spending. */
export async function readInbox(run: Run, before: State): Promise<State> {
  let incoming = await run.inbox(before.files.journal);
  const hasMoved = incoming.head && (incoming.head !== before.head || incoming.baseBranch !== before.target?.branch);
  const state = hasMoved ? await followBranch(run, before) : before;
  if (state.closed) return { ...state, isInboxRead: true };
  if (state.published.log !== before.published.log || state.head !== before.head)
    incoming = await run.inbox(state.files.journal);
  const { closed, deadRun, requests, tasks, rules = [] } = incoming;
  if (!closed && rules.length > 0) {
    const files = run.secrets.redactData(rules).reduce(withRecord, state.files);
    return integrate(run, state, { next: { ...state, files, isInboxRead: false }, subject: 'Note a rule' });
  }
  if (!closed && requests.length > 0) return takeRequests(run, state, incoming);

  const read = await withCodeChange(run.store.trees, { ...state, closed, deadRun, isInboxRead: true });
  if (closed || !read.request || read.request.stop || tasks.length === 0) return read;
  return addTasks(run, read, tasks);
}

export async function addTasks(run: Run, state: State, tasks: readonly IncomingTask[]): Promise<State> {
  const files = withFeedback(state, state.files, run.secrets.redactData(tasks));
  return files === state.files ? state : integrate(run, state, { next: { ...state, files }, subject: 'Add tasks' });
}

async function takeRequests(run: Run, state: State, incoming: Incoming): Promise<State> {
  const wantsWork = incoming.requests.at(-1)?.kind !== 'stop';
  if (wantsWork && !state.request) await run.publisher.checkSigning(state.head);
  const { notices = [], isCostUnknown } = wantsWork ? await run.crew.check() : {};
  const claimed = wantsWork ? await run.claimAllowance?.() : undefined;
  const allowance = claimed && { ...claimed, dollars: claimed.dollars + (totalsOf(state.paid).cost ?? 0) };
  const tasks = [...incoming.tasks, ...(wantsWork ? await mergeTask(run, state) : [])];
  const clean = run.secrets.redactData({ ...incoming, tasks });
  const held = clean.held ? ({ state: 'held', reason: clean.held } as const) : undefined;
  const attempts = state.request ? state.attempts : await earlierAttempts(run, state);
  const update = requestsUpdate({ ...state, checks: run.pollChecks ? state.checks : held }, clean, run);
  const next = await integrate(run, state, { ...update, next: { ...update.next, attempts, allowance, isCostUnknown } });
  if (next.request && !state.request) for (const message of notices) run.notice('info', message);
  return next;
}

/** What earlier runs have paid for and not judged: on the log, or on this machine after a kill. */
async function earlierAttempts(run: Run, state: State): Promise<Attempt[]> {
  const attempts = await storedAttempts(run.store, state);
  for (const found of await run.crew.recover(state))
    attempts.push({ ...found, n: Math.max(found.n, nextIteration({ ...state, attempts })), status: 'ready' });
  return attempts;
}

/** Spends requests by recording them, with the tasks that came along. */
export function requestsUpdate(
  state: State,
  { requests, tasks, spent = [] }: Incoming,
  { goal, url, config }: { goal?: string; url?: string; config: Config },
): Update {
  let { files } = state;
  let change: string | undefined;
  if (goal !== undefined && !files.spec) {
    files = { ...files, spec: Buffer.from(toDocument(goal)) };
    change = 'add the goal';
  }
  if (spent.length > 0) files = withRecord(files, { type: 'spent', ids: spent });

  const warnings: string[] = [];
  let last = requests[0] as Request;
  for (const request of requests) {
    const { task: meant, answer } = request.kind === 'skip' ? taskToSkip(request, state, config) : {};
    const earlier = recordsOf(files.journal, 'request').at(-1);
    // A skip that is refused lifts no stop, or the task that was meant would be built.
    last = answer && earlier?.kind === 'stop' ? { ...request, kind: 'stop', by: earlier.by } : request;
    const task = files.tasks.find(({ id }) => id === meant?.id);
    const isTooLate = task && isClosed(task.state);
    if (isTooLate) warnings.push(`"${task.title}" was ${task.state} before it could be skipped, so no task was.`);
    else if (task && isOnBranch(files, task)) change ??= 'skip a task';
    if (answer) warnings.push(answer);
    files = withRequest(files, { ...last, answer }, isTooLate ? undefined : task);
  }

  const { id, kind, by, iterations } = last;
  if (kind !== 'stop') {
    const isUnplanned = !files.plan;
    if (kind !== 'schedule' && blockedChecks(files).some((task) => isOnBranch(files, task))) change ??= 'skip a task';
    if (kind !== 'schedule') files = withoutBlockedChecks(files, id);
    files = withFeedback(state, files, unseen(files, tasks));
    // Feedback alone is not a plan: the planner still gets the goal and the guidance.
    if (isUnplanned && files.plan)
      files = withRecord(files, { type: 'request', id: `${requests[0]?.id}:plan`, kind: 'replan' });
  }
  if (!state.request)
    files = withRecord(files, { type: 'started', base: state.base, url, settled: inheritedDoubts(state.files) });

  const request = { from: state.paid.length, iterations, stop: kind === 'stop' ? { by } : undefined };
  return {
    next: { ...state, files, request, halt: undefined, isInboxRead: true },
    subject: state.request ? 'Take up a request' : 'Start a run',
    commit: change === undefined ? undefined : { message: bookkeepingMessage(change) },
    warnings,
  };
}

/** An edited remark goes to the task that is to answer it, unless an agent has begun on that. */
function withFeedback({ attempts }: State, start: StateFiles, incoming: readonly IncomingTask[]): StateFiles {
  const waiting = start.tasks.filter(
    ({ id, state }) => state === 'open' && !attempts.some(({ task }) => task?.id === id),
  );
  const unanswered = new Set(waiting.flatMap(({ origin }) => remarksOf(origin)));
  let files = start;
  const tasks: IncomingTask[] = [];
  for (const task of incoming) {
    const { replaces = '', about: [remark] = [], details = '' } = task;
    if (remark && unanswered.has(replaces)) files = withRecord(files, { type: 'reworded', replaces, remark, details });
    else tasks.push(task);
  }
  return withTasks(files, tasks);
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
  return withTasks(withRecord(files, record), isFinished && guidance ? [guidanceTask(request, guidance)] : []);
}

/** A check that an agent could not fix may pass by now. If it does not, it comes as a new task. */
function withoutBlockedChecks(start: StateFiles, requestId: string): StateFiles {
  let files = start;
  for (const { id } of blockedChecks(start))
    files = withRequest(
      files,
      { id: `${requestId}:skip:${id}`, kind: 'skip' },
      files.tasks.find((one) => one.id === id),
    );
  return files;
}

function blockedChecks({ tasks }: StateFiles): TrackedTask[] {
  return tasks.filter(({ state, origin }) => state === 'blocked' && origin?.origin === 'check');
}

function guidanceTask({ id, via }: Pick<Request, 'id' | 'via'>, guidance: string): IncomingTask {
  const title = oneLine(guidance.split('\n')[0] ?? '', LONGEST_TITLE);
  const remarks = via === 'comment' ? [id] : undefined;
  return {
    title,
    origin: 'guidance',
    remarks,
    details: title === guidance ? undefined : guidance,
    isQuestion: isQuestion(guidance) || undefined,
  };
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
