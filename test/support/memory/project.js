import { configSchema } from '../../../src/config/schema.ts';
import { statePaths } from '../../../src/journal/paths.ts';
import { parseJournal } from '../../../src/journal/records.ts';
import { isResumable, resumesUsed, spentRequests } from '../../../src/journal/runs.ts';
import { parseFiles } from '../../../src/loop/files.ts';
import { loadTemplates } from '../../../src/loop/prompt/templates.ts';
import { drive } from '../../../src/loop/run.ts';
import { Secrets } from '../../../src/text/secrets.ts';
import { memoryGates } from './gates.js';
import { MemoryTrees } from './trees.js';
import { scriptedWorker } from './worker.js';

export const PATHS = statePaths('work');

/** Commands by their text. Each gets the files, and returns whether it passes, or the output of its failure. */
const COMMANDS = { test: (files) => files.broken ?? true };

/**
 * A pull request's branch in memory, on which the real loop runs with no process and no file. Its gate fails while a
 * file `broken` exists. `agent` holds the moves of a `scriptedWorker`.
 */
export function memoryProject({
  plan = '- [ ] First\n',
  files,
  config: settings,
  agent = {},
  commands,
  pollChecks,
  allowance,
} = {}) {
  const trees = new MemoryTrees();
  const config = configSchema.parse({ gates: { test: 'test' }, 'review-rounds': 0, 'gate-retries': 0, ...settings });
  const main = trees.commit(trees.add({ 'README.md': 'Demo\n', ...files }), [], 'Start');
  const branches = { main, work: trees.commit(trees.change(main, { [PATHS.plan]: plan }), [main], 'Add the plan') };
  const requests = [];
  const project = {
    ...{ trees, config, branches, calls: [], notices: [], rescued: [] },
    /** Hooks that run before each commit, and around each push. */
    beforeCommit: undefined,
    beforePush: undefined,
    afterPush: undefined,
    files: (branch = 'work') => trees.files(branches[branch] ?? branch),
    plan: () => project.files()[PATHS.plan],
    journal: () => parseJournal(project.files()[PATHS.journal] ?? '', 'journal'),
    iterations: () => project.journal().filter(({ type }) => type === 'iteration'),
    results: () => project.iterations().map(({ result }) => result),
    titles: () => project.calls.map(({ title }) => title),
    /** A person's push. */
    push(change, branch = 'work') {
      branches[branch] = trees.commit(trees.change(branches[branch], change), [branches[branch]], 'Theirs');
      return branches[branch];
    },
    ask: (kind, more) => requests.push({ id: `comment:${requests.length}`, kind, by: 'alice', ...more }),
    /** Runs a job on what has been asked. `clock` can be changed while it runs. */
    async job(clock = {}) {
      return drive(
        { ...(await openRun(project, requests, clock, commands)), pollChecks, allowance },
        scriptedWorker(trees, agent, project.calls),
      );
    },
    run(kind = 'continue', more = {}) {
      project.ask(kind, more);
      return project.job();
    },
    /** Whether a night has anything to do: what has been asked already, or a request of its own. */
    askForNight() {
      const journal = project.journal();
      if (requests.some(({ id }) => !spentRequests(journal).has(id))) return true;
      const isDue = isResumable(journal, Date.now()) && resumesUsed(journal) < config['max-resumes'];
      return isDue && project.ask('schedule', { by: undefined });
    },
    night: async () => (project.askForNight() ? project.job() : undefined),
  };
  return project;
}

async function openRun(project, requests, clock, commands) {
  const { trees, config, branches, notices } = project;
  const execute = async (command, files, place) => {
    const answer = await { ...COMMANDS, ...commands }[command](files, place);
    return typeof answer === 'object' ? answer : { code: answer === true ? 0 : 1, output: `${answer || ''}` };
  };
  const signal = {
    get aborted() {
      return Boolean(clock.isCancelled || clock.isTimeUp);
    },
  };
  return {
    ...{ config, signal, url: 'a job', paths: PATHS, templates: await loadTemplates(config), patcher: trees.patcher },
    workspace: {
      ...{
        checkout: memoryCheckout(project),
        uncommitted: [],
        onRunner: true,
        checkpoint() {},
        async handBack() {},
        async allowRegistries() {},
      },
      environments: { secrets: new Secrets([]) },
    },
    referee: { config, trees, gates: memoryGates({ trees, config, execute }) },
    publisher: memoryPublisher(project),
    load: async (position) => load(trees, position),
    async inbox(journal) {
      const open = requests.filter(({ id }) => !spentRequests(journal).has(id));
      return { requests: open, tasks: [], head: branches.work, baseBranch: 'main' };
    },
    findAgent: async () => ({}),
    clock: () => ({ isCancelled: false, isTimeUp: false, ...clock }),
    notice: (_, message) => notices.push(message),
    emit() {},
  };
}

function memoryCheckout(project) {
  const { trees, branches } = project;
  return {
    ...{ trees, head: branches.main, branch: 'work' },
    async moveTo(commit) {
      Object.assign(this, { head: commit, tree: trees.commits.get(commit).tree });
    },
    async commit({ tree, files = [], message, merged }) {
      project.beforeCommit?.();
      const parents = merged ? [this.head, merged] : [this.head];
      await this.moveTo(trees.commit(trees.change(tree, Object.fromEntries(files)), parents, message));
    },
  };
}

function memoryPublisher(project) {
  const { trees, branches } = project;
  return {
    isRemote: true,
    fetch: async () =>
      branches.work && {
        head: branches.work,
        target: { branch: 'main', tip: branches.main, base: trees.mergeBase(branches.work, branches.main) },
      },
    async publish(commit, expected) {
      await project.beforePush?.(commit);
      if (branches.work !== expected) return undefined;
      branches.work = commit;
      await project.afterPush?.(commit);
      return commit;
    },
    async tryOut() {},
    async rescue(commit) {
      // With the server out of reach, the work is left on the runner.
      const place = await Promise.resolve()
        .then(() => project.beforePush?.(commit))
        .then(
          () => 'rescued',
          () => 'artifact',
        );
      branches[place] = commit;
      project.rescued.push(commit);
      return place === 'rescued' ? { branch: place } : { file: place };
    },
  };
}

function load(trees, { head, target }) {
  const own = Object.entries(trees.files(head)).filter(([path]) => path.startsWith(`${PATHS.folder}/`));
  const files = parseFiles(PATHS, new Map(own.map(([path, text]) => [path, Buffer.from(text)])));
  const numberOf = (commit) => Number(/^Ralph-Iteration: (\d+)/m.exec(trees.commits.get(commit).message)?.[1]);
  const commits = new Map(trees.history(head).map((commit) => [numberOf(commit), commit]));
  const { tree } = trees.commits.get(head);
  return {
    head,
    tree,
    base: target.base,
    baseBranch: 'main',
    baseTip: target.tip,
    commits,
    files,
    committed: files.contents,
  };
}
