// The public surface. Names may be added to the product and to these lists, and never taken from either.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseCommand } from '../../src/github/commands.ts';
import { EXIT_BAD_INPUT, EXIT_CODES } from '../../src/journal/outcome.ts';
import { parseReport } from '../../src/journal/report.ts';
import { RESULTS } from '../../src/journal/result.ts';
import { VARIABLES } from '../../src/loop/prompt/templates.ts';
import { localProject } from '../support/direct.js';

const read = (path) => parse(readFileSync(path, 'utf8'));
const words = (text) => text.trim().split(/\s+/);
const expectAll = (names, text) => expect(words(text).filter((name) => !names.includes(name))).toEqual([]);

const FLAT_KEYS = `agent agent-command agent-path agent-args model effort mode setup max-iterations max-time max-cost
  max-attempts max-resumes max-nightly-prs gate-retries iteration-timeout idle-timeout gate-timeout review-rounds
  approve-plan tests test-changes protect isolation label base cleanup notify parallel max-monthly-cost network allow-docker
  allow-read allow-env
  review-agent review-model branch-prefix sign-commits sign-off wait-for-checks reviewers trusted-bots`;

test("the Action's inputs and outputs, the workflow's, and the package's entries", async () => {
  const { inputs, outputs, runs } = read('action.yml');
  const names =
    'step pr request token agent agent-version model effort mode max-iterations max-time max-cost working-directory';
  expectAll(Object.keys(inputs), names);
  expectAll(
    Object.keys(runs.steps[0].env),
    words(names)
      .map((name) => `INPUT_${name.toUpperCase()}`)
      .join(' '),
  );
  expectAll(Object.keys(outputs), 'prs outcome iterations cost');
  expectAll(Object.keys(read('examples/workflow.yml').on.workflow_dispatch.inputs), 'pr request');
  expect(read('package.json')).toMatchObject({
    name: 'ralph-pr',
    bin: { ralph: 'dist/cli.js' },
    exports: { './app': './dist/app.js' },
    scripts: { app: expect.any(String) },
  });
});

test('the configuration: its keys, choices and defaults', () => {
  const { properties } = read('ralph.schema.json');
  expectAll(Object.keys(properties), `${FLAT_KEYS} gates prompts routines`);
  expectAll(properties.agent.enum, 'claude codex gemini opencode command');
  expectAll(properties.mode.enum, 'basic spec tdd fix explore');
  expectAll(properties['test-changes'].enum, 'explain forbid allow');
  expectAll(properties.isolation.enum, 'auto required strict off');
  expectAll(Object.keys(properties.prompts.properties), 'plan build review');
  expectAll(
    Object.entries(properties).map(([key, { default: value }]) => `${key}=${value}`),
    `agent=claude mode=basic max-iterations=20 max-time=5h max-cost=25 max-attempts=3 max-resumes=3 max-nightly-prs=10 gate-retries=1
    iteration-timeout=30m idle-timeout=15m gate-timeout=15m review-rounds=1 approve-plan=false test-changes=explain isolation=strict label=ralph cleanup=false
    parallel=1 max-monthly-cost=off allow-docker=false branch-prefix=ralph/ sign-commits=false sign-off=false wait-for-checks=off`,
  );
});

test('commands, outcomes, results, prompt variables and the report', () => {
  const commands = words('continue stop skip replan status help');
  expect(commands.map((name) => parseCommand(`/ralph ${name}`).name)).toEqual(commands);
  expect({ ...EXIT_CODES, EXIT_BAD_INPUT }).toMatchObject({
    done: 0,
    error: 1,
    EXIT_BAD_INPUT: 2,
    limit: 3,
    paused: 3,
    waiting: 4,
    stalled: 4,
    stopped: 130,
  });
  expectAll(RESULTS, 'passed progress no-change rejected failed timed-out blocked interrupted planned reviewed');
  expectAll(
    VARIABLES,
    'mode goal criteria task details attempt gates failure guidance learnings flags base spec_file plan_file progress_file report_file',
  );
  for (const status of words('done progress no-change blocked')) {
    const report = {
      status,
      title: 'a',
      summary: 'b',
      learnings: ['c'],
      question: 'd',
      newTasks: ['e'],
      testChanges: [{ file: 'f', reason: 'g' }],
      mustHaves: [{ text: 'h', met: true }],
    };
    expect(parseReport(Buffer.from(JSON.stringify(report)), String)).toEqual(report);
  }
});

test.for([
  ['init', 'uses force upgrade github'],
  ['doctor', 'config github'],
  ['plan', 'adaptive guidance no-tui config'],
  ['build', `branch json once dry-run no-tui guidance config ${FLAT_KEYS}`],
  ['status', 'json'],
  ['eval', 'list trials modes efforts models agents jobs keep out'],
])('the flags of ralph %s', async ([command, flags], context) => {
  const { stdout } = await localProject(context).ralph([command, '--help']);
  expect(stdout).toContain(`Usage: ralph ${command}`);
  expectAll(stdout.match(/(?<=^ +--)[a-z-]+/gm), flags);
});

test("the stable events, and an agent's variables", async (context) => {
  const project = localProject(context, {
    config: { model: 'm', effort: 'e' },
    agent: { build: 'work; env > $OUTSIDE/env' },
  });
  const { committed, events } = await project.build();
  expect(committed).toMatchObject([
    { type: 'committed', iteration: 1, task: 'First', result: 'passed', commit: project.sh('git rev-parse HEAD') },
  ]);
  expect(events.at(-1)).toMatchObject({
    type: 'stopped',
    outcome: 'done',
    reason: expect.any(String),
    iterations: 1,
    cost: null,
  });
  expectAll(project.agent.read('env').match(/(?<=^RALPH_)\w+/gm), 'PHASE TASK ATTEMPT PLAN REPORT MODEL EFFORT');
});
