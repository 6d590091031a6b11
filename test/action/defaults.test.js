import { test } from 'vitest';
import { loadSettings } from '../../src/github/api/settings.ts';
import { describeOtherDefaults, withDefaultsMark } from '../../src/github/triggers/dispatch.ts';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { writeFiles } from '../support/machine.js';
import { contextOf } from '../support/routing.js';

test.concurrent("RALPH_DEFAULTS lies under the repository's file, and a person's file is not read", async (context) => {
  const project = await hostedProject(context, { config: { 'max-iterations': 2 } });
  writeFiles(project.machine.env.HOME, { '.config/ralph/config.yml': 'approve-plan: true' });
  const env = { RALPH_DEFAULTS: 'branch-prefix: bot/\r\nmax-iterations: 1\r\n' };
  const { pr, outputs } = await project.begin(checkboxes('A', 'B', 'C'), {}, { env });
  context.expect(outputs).toMatchObject({ outcome: 'limit', iterations: '2' });
  context.expect((await project.gh.pull(pr)).head).toMatch(/^bot\//);
});

test.concurrent('a fault in RALPH_DEFAULTS is answered with its line', async (context) => {
  const project = await hostedProject(context);
  const event = await project.label(checkboxes('A'));
  await project.action(event, {}, { env: { RALPH_DEFAULTS: 'mode: tdd\nmax-costs: 5' } });
  const [reply] = await project.replies(event.payload.issue.number);
  context.expect(reply).toMatch(/RALPH.?_DEFAULTS, line 2/);
});

test.concurrent.for([
  ['label: robot', 'gates: ['],
  ['gates: [', 'label: robot'],
])('with the defaults %j and the file %j, the label is known', async ([defaults, file], context) => {
  const { gh } = await hostedProject(context, { files: { '.github/ralph.yml': file } });
  const repo = contextOf(gh);
  context
    .expect(await loadSettings(repo.github, { ...repo, defaults }))
    .toMatchObject({ label: 'robot', fault: context.expect.stringContaining('not valid YAML') });
});

test.for([
  ['label: a\nbase: b', 'base: "b"\r\nlabel: a # ours\r\n', 0],
  [undefined, '', 0],
  [undefined, 'label: a', 1],
])("the App's defaults %j and the job's %j make %i warnings", ([ofApp, ofJob, count], { expect }) => {
  expect(describeOtherDefaults(withDefaultsMark('abc', ofApp), ofJob)).toHaveLength(count);
});
