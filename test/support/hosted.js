import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { startApp } from './app-server.js';
import { startGitHub } from './github/index.js';
import { createMachine, ROOT } from './machine.js';
import { dispatchEvent, runAction, runWorkflow, SCHEDULE, startAction } from './runner.js';
import { scriptedAgent } from './scripted-agent.js';

export const WORKFLOW = readFileSync(join(ROOT, 'examples/workflow.yml'), 'utf8');
export const checkboxes = (...titles) => titles.map((title) => `- [ ] ${title}\n`).join('');

/** A repository on the local GitHub that is set up for Ralph, with a scripted agent. Its gate fails while a file `broken` exists. */
export async function hostedProject({ onTestFinished }, { config = {}, files = {}, agent: scripts, ...switches } = {}) {
  const machine = createMachine();
  const agent = scriptedAgent(machine.dir, scripts);
  const settings = (more) =>
    stringify({
      agent: 'command',
      'agent-command': agent.command,
      gates: { test: '! cat broken 2>/dev/null' },
      'review-rounds': 0,
      ...config,
      // The scripted agent keeps its record outside the tree.
      ...(!('isolation' in config) && { isolation: 'off' }),
      ...more,
    });
  const allFiles = {
    'README.md': '# Demo\n',
    '.github/ralph.yml': settings(),
    '.github/workflows/ralph.yml': WORKFLOW,
    ...files,
  };
  const gh = await startGitHub({
    files: Object.fromEntries(Object.entries(allFiles).filter(([, text]) => text !== null)),
    ...switches,
  });
  const apps = [];
  onTestFinished(async () => {
    await Promise.all(apps.map((app) => app.stop()));
    await gh.stop();
    machine.remove();
  });

  const project = {
    gh,
    machine,
    agent,
    configure: (more) => gh.push('main', { '.github/ralph.yml': settings(more) }),
    workflow: (event, options) => runWorkflow(gh, machine, event, options),
    action: (event, inputs, options) => runAction(gh, machine, { event, inputs, ...options }),
    start: (event, inputs, options) => startAction(gh, machine, { event, inputs, ...options }),
    night: (options) => project.workflow(SCHEDULE, options),
    /** Runs the workflow as the App's last dispatch asked. */
    dispatched: (options) => project.workflow(dispatchEvent(gh.dispatches.at(-1).inputs), options),
    async app(env) {
      apps.push(await startApp(gh, machine, env));
      return apps.at(-1);
    },
    /** Opens an issue and labels it. Returns the webhook, which nothing has received yet. */
    async label(body, { title = 'Do the thing', by } = {}) {
      return gh.label(await gh.openIssue({ title, body }), 'ralph', by);
    },
    /** Takes an issue through its first run, in one job. */
    async begin(body, inputs, options) {
      const run = await project.action(await project.label(body), inputs, options);
      return { ...run, pr: JSON.parse(run.outputs.prs)[0] };
    },
    say: async (pr, body, { by, inputs, ...options } = {}) =>
      project.action(await gh.comment(pr, body, by), inputs, options),
    /** A file of the pull request's log. */
    async log(pr, name) {
      const { head } = await gh.pull(pr);
      const isOpened = /(issue-\d+(-\d+)?|routine-.*)$/.test(head);
      return gh.file(`refs/ralph/log/${isOpened ? head.replace(/^ralph\//, '') : `pr-${pr}`}`, name);
    },
    journal: async (pr) => (await project.log(pr, 'journal.jsonl')).trim().split('\n').map(JSON.parse),
    results: async (pr) =>
      (await project.journal(pr)).filter(({ type }) => type === 'iteration').map(({ result }) => result),
    /** What Ralph has posted on an issue or a pull request. */
    replies: async (number) =>
      (await gh.comments(number)).filter(({ body }) => body.startsWith('<!-- ralph:')).map(({ body }) => body),
  };
  return project;
}
