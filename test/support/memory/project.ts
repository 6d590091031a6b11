import { cliOf } from '../../../src/agents/choose.ts';
import { type Config, configSchema } from '../../../src/config/schema.ts';
import type { Publisher } from '../../../src/git/publisher.ts';
import type { LoopEvent, StoppedEvent } from '../../../src/journal/events.ts';
import { recordsOf } from '../../../src/journal/history.ts';
import type { Inbox, Request } from '../../../src/journal/inbox.ts';
import type { Allowance } from '../../../src/journal/outside.ts';
import { LOG, statePaths } from '../../../src/journal/paths.ts';
import { type IterationRecord, type Journal, parseJournal } from '../../../src/journal/records.ts';
import { isResumable, resumesUsed, spentRequests } from '../../../src/journal/runs.ts';
import type { Clock, Crew, Run, Store } from '../../../src/loop/context.ts';
import { type Contents, isInFolder, parseFiles, textOf } from '../../../src/loop/files.ts';
import { loadTemplates } from '../../../src/loop/prompt/templates.ts';
import { drive } from '../../../src/loop/run.ts';
import { readBaseline } from '../../../src/loop/stored.ts';
import { Secrets } from '../../../src/text/secrets.ts';
import { type Answer, type Execute, memoryGates } from './gates.ts';
import { type Changes, type Files, MemoryTrees } from './trees.ts';
import { type Call, type Moves, scriptedAttempts } from './worker.ts';

export const PATHS = statePaths('work');

/** It returns whether it passes, or the output of its failure. */
type Command = (
  ...args: [files: Files, place: { isClean: boolean }]
) => boolean | string | Answer | Promise<boolean | string | Answer>;
const COMMANDS: Record<string, Command> = { test: (files) => files.broken ?? true };

export interface Options extends Pick<Run, 'pollChecks'> {
  allowance?: Allowance;
  plan?: string | null;
  files?: Files;
  config?: object;
  agent?: Moves;
  commands?: Record<string, Command>;
}

/** The commits that one push brings. */
export interface Pushed {
  commit?: string;
  log?: string;
}

export interface MemoryProject {
  trees: MemoryTrees;
  config: Config;
  /** The log is one of them. */
  branches: Record<string, string | undefined>;
  calls: Call[];
  /** The gates' commands, as they ran. */
  ran: string[];
  notices: string[];
  rescued: string[];
  beforeCommit?(): void;
  beforePush?(pushed: Pushed): unknown;
  afterPush?(pushed: Pushed): unknown;
  files(branch?: string): Files;
  log(): Files;
  /** The plan as the next agent would get it. */
  plan(): string | undefined;
  journal(): Journal;
  iterations(): IterationRecord[];
  results(): string[];
  titles(): string[];
  /** A person's push. */
  push(change: Changes, branch?: string): string;
  ask(kind: Request['kind'], more?: Partial<Request>): number;
  /** Runs a job on what has been asked. `clock` can be changed while it runs. */
  job(clock?: Partial<Clock>): Promise<StoppedEvent | undefined>;
  run(kind?: Request['kind'], more?: Partial<Request>): Promise<StoppedEvent | undefined>;
  /** Whether a night has anything to do: what has been asked already, or a request of its own. */
  askForNight(): boolean;
  night(): Promise<StoppedEvent | undefined>;
}

/** A pull request's branch and log in memory, on which the real loop runs. Its gate fails while a file `broken` exists. */
export function memoryProject(options: Options = {}): MemoryProject {
  const { plan = '- [ ] First\n', files } = options;
  const trees = new MemoryTrees();
  const config = configSchema.parse({
    gates: { test: 'test' },
    'review-rounds': 0,
    'gate-retries': 0,
    ...options.config,
  });
  const main = trees.commitNow(trees.add({ 'README.md': 'Demo\n', ...files }), [], 'Start');
  const work = trees.commitNow(trees.change(main, { [PATHS.plan]: plan }), [main], 'Add the plan');
  const branches: MemoryProject['branches'] = { main, work };
  const requests: Request[] = [];
  const inbox: Inbox = async (journal) => ({
    requests: requests.filter(({ id }) => !spentRequests(journal).has(id)),
    tasks: [],
    head: branches.work,
    baseBranch: 'main',
  });
  const project: MemoryProject = {
    trees,
    config,
    branches,
    calls: [],
    ran: [],
    notices: [],
    rescued: [],
    files: (branch = 'work') => trees.files(branches[branch] ?? branch),
    log: () => (branches.log ? trees.files(branches.log) : {}),
    plan: () =>
      textOf(parseFiles(PATHS, stateFolderOf(project.files()), toContents(project.log())).planFile) || undefined,
    journal: () => parseJournal(project.log()[LOG.journal] ?? '', 'journal'),
    iterations: () => recordsOf(project.journal(), 'iteration'),
    results: () => project.iterations().map(({ result }) => result),
    titles: () => project.calls.map(({ title }) => title),
    push(change, branch = 'work') {
      const parent = String(branches[branch]);
      branches[branch] = trees.commitNow(trees.change(parent, change), [parent], 'Theirs');
      return branches[branch];
    },
    ask: (kind, more) =>
      requests.push({ id: `comment:${requests.length}`, kind, via: 'comment', by: 'alice', ...more }),
    job: async (clock = {}) => drive(await openRun(project, options, inbox, clock)),
    run(kind = 'continue', more = {}) {
      project.ask(kind, more);
      return project.job();
    },
    askForNight() {
      const journal = project.journal();
      if (requests.some(({ id }) => !spentRequests(journal).has(id))) return true;
      const isDue = isResumable(journal, Date.now()) && resumesUsed(journal) < config['max-resumes'];
      return isDue && project.ask('schedule', { by: undefined, via: undefined }) > 0;
    },
    night: async () => (project.askForNight() ? project.job() : undefined),
  };
  return project;
}

async function openRun(project: MemoryProject, options: Options, inbox: Inbox, clock: Partial<Clock>): Promise<Run> {
  const { trees, config, notices } = project;
  const { commands, agent = {}, pollChecks, allowance } = options;
  const execute: Execute = async (command, files, place) => {
    project.ran.push(command);
    const answer = await ({ ...COMMANDS, ...commands }[command] as Command)(files, place);
    return typeof answer === 'object'
      ? answer
      : { code: answer === true ? 0 : 1, output: answer === true ? '' : answer || '' };
  };
  const emit = (event: LoopEvent): void => {
    if (event.type === 'notice') notices.push(event.message);
  };
  const store = memoryStore(project);
  const crew: Crew = {
    attempt: scriptedAttempts(
      { trees, store, config, emit, templates: await loadTemplates(config, async () => undefined) },
      agent,
      project.calls,
    ),
    referee: async () => ({ config, trees, gates: memoryGates({ trees, config, execute }) }),
    check: async () => ({ notices: [], isCostUnknown: !cliOf(config)?.reportsCost }),
    recover: async () => [],
    blocked: () => [],
    runOutside: async () => ({ code: 0, output: '', seconds: 0 }),
    async follow() {},
    release() {},
    async close() {},
  };
  const signal = Object.defineProperty(new AbortController().signal, 'aborted', {
    get: () => Boolean(clock.isCancelled || clock.isTimeUp),
  });
  return {
    config,
    signal,
    url: 'a job',
    paths: PATHS,
    store,
    crew,
    inbox,
    pollChecks,
    claimAllowance: allowance && (async () => allowance),
    publisher: memoryPublisher(project),
    secrets: new Secrets([]),
    clock: () => ({ isCancelled: false, isTimeUp: false, ...clock }),
    notice: (_, message) => notices.push(message),
    emit,
  };
}

function memoryStore(project: MemoryProject): Store {
  const { trees, config } = project;
  return {
    trees,
    patcher: trees.patcher,
    attributesFor: async () => [],
    commit(tree, parents, message) {
      project.beforeCommit?.();
      return trees.commit(tree, parents, message);
    },
    async commitLog({ parent, files, subject, head }) {
      const tree = trees.change(parent ?? trees.add({}), Object.fromEntries(files));
      return trees.commit(tree, parent ? [parent] : [], `${subject}\n\nRalph-Head: ${head}`);
    },
    async load({ head, log, target }, ownLog) {
      const onBranch = stateFolderOf(trees.files(head));
      const inLog = toContents(log ? trees.files(log) : {});
      const numberOf = (commit: string): number =>
        Number(/^Ralph-Iteration: (\d+)/m.exec(trees.commitOf(commit).message)?.[1]);
      const { tree } = trees.commitOf(head);
      return {
        head,
        tree,
        base: String(target?.base),
        target,
        commits: new Map(trees.history(head).map((commit) => [numberOf(commit), commit])),
        files: parseFiles(PATHS, onBranch, ownLog ?? inLog),
        published: { log, inLog, onBranch, outdated: [] },
        baseline: readBaseline(ownLog ?? inLog, tree, config),
      };
    },
  };
}

function memoryPublisher(project: MemoryProject): Publisher {
  const { trees, branches } = project;
  return {
    logRef: 'refs/ralph/log/work',
    async fetch() {
      const { work, main = '', log } = branches;
      return work
        ? { head: work, log, target: { branch: 'main', tip: main, base: trees.mergeBase(work, main) } }
        : undefined;
    },
    async publish({ from, commit, commitLog }) {
      const head = commit ?? from.head;
      const log = await commitLog(head);
      await project.beforePush?.({ commit, log });
      if (branches.log !== from.log || (commit && branches.work !== from.head)) return undefined;
      Object.assign(branches, { log }, commit && { work: commit });
      await project.afterPush?.({ commit, log });
      return { head, log };
    },
    async checkSigning() {},
    async tryOut() {},
    async rescue(commit) {
      project.rescued.push(commit);
      try {
        await project.beforePush?.({ commit });
        branches.rescued = commit;
        return { branch: 'rescued' };
      } catch {
        // With the server out of reach, the work is left on the runner.
        branches.artifact = commit;
        return { file: 'artifact' };
      }
    },
  };
}

function toContents(files: Files): Contents {
  return new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]));
}

function stateFolderOf(files: Files): Contents {
  return new Map([...toContents(files)].filter(([path]) => isInFolder(path, PATHS)));
}
