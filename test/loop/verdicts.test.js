import { describe, expect, test } from 'vitest';
import { work } from '../support/memory/worker.ts';
import { passed, rejected, says, simulate, workAnd } from './scenario.js';

const has = (path) => (files) => path in files;
const answers = (...texts) => ({ report: { mustHaves: texts.map((text) => ({ text, met: true })) } });
const REVIEWED = { 'review-rounds': 1 };

const ROWS = {
  'an agent that claims work that it has not done': [
    {
      name: 'does nothing, three times',
      config: { 'max-attempts': 3 },
      build: {},
      results: ['rejected', 'rejected', 'rejected'],
      outcome: 'stalled',
      says: /failed 3 times. The agent changed nothing/,
    },
    {
      name: 'says no-change to every task',
      plan: '- [ ] A\n- [ ] B\n',
      build: says('no-change'),
      results: ['no-change', 'no-change'],
      outcome: 'waiting',
      says: /nothing has changed/,
    },
    {
      name: 'says no-change while its Verify fails',
      plan: '- [ ] A\n  - Verify: `has a`\n',
      commands: { 'has a': has('a') },
      build: says('no-change'),
      ...rejected,
      says: /"verify" failed/,
    },
    {
      name: 'works on a red base without fixing it',
      files: { broken: 'old failure' },
      ...rejected,
      says: /was red before too/,
      check: ({ calls }) => expect(calls[0].prompt).toMatch(/Already red[\s\S]*old failure/),
    },
    {
      name: 'reports progress and turns a gate red',
      build: { change: { broken: 'x' }, ...says('progress') },
      ...rejected,
    },
    {
      name: 'reports progress for ever',
      config: { 'max-iterations': 2 },
      build: workAnd(says('progress')),
      results: ['progress', 'progress'],
      outcome: 'limit',
    },
  ],
  'a healthy run is not stopped by': [
    {
      name: 'a red base fixed over several progress steps',
      files: { 'bad-1': '', 'bad-2': '', 'bad-3': '' },
      commands: { test: (files) => !Object.keys(files).some((path) => path.startsWith('bad-')) },
      build: ({ call }) => ({ change: { [`bad-${call}`]: null }, ...(call < 3 && says('progress')) }),
      results: ['progress', 'progress', 'passed'],
      outcome: 'done',
    },
    {
      name: 'a finished plan on a red base, which gets a repair task',
      plan: '- [x] Old\n',
      files: { broken: 'x' },
      build: { change: { broken: null } },
      ...passed,
      check: ({ titles }) => expect(titles()).toEqual(['Fix the failing gates']),
    },
    {
      name: 'an upgrade with Gates: later',
      plan: '- [ ] Upgrade\n  - Gates: later\n- [ ] Adapt\n',
      build: [{ change: { broken: 'x' } }, workAnd({ change: { broken: null } })],
      results: ['passed', 'passed'],
      outcome: 'done',
      flags: ['unverified'],
    },
    {
      name: 'a task that only verifies',
      plan: '- [ ] First\n- [ ] Check it\n  - Verify: `has first`\n',
      commands: { 'has first': has('First.txt') },
      build: [work, says('no-change')],
      results: ['passed', 'no-change'],
      outcome: 'done',
    },
    {
      name: 'a gate of several lines in which && hides a failure, though it is warned of',
      config: { gates: { test: 'make && make test\necho ok' } },
      commands: { 'make && make test\necho ok': () => true },
      ...passed,
      says: /left side of && fails/,
    },
    {
      name: 'a large task done in progress steps, finishing on the last allowed iteration',
      plan: '- [ ] Large\n  - Verify: `third`\n',
      config: { 'max-iterations': 3 },
      commands: { third: (files) => files['Large.txt'] === 'call 3\n' },
      build: [workAnd(says('progress')), workAnd(says('progress')), work],
      results: ['progress', 'progress', 'passed'],
      outcome: 'done',
    },
    {
      name: "a gate that objects to a word never meets it in Ralph's notes",
      config: { 'max-attempts': 3 },
      commands: {
        test: (files) =>
          Object.entries(files)
            .filter(([, text]) => text.includes('recieve'))
            .map(([path]) => `${path}: recieve`)[0] ?? true,
      },
      build: [{ change: { a: 'recieve' } }, { change: { a: 'receive' } }],
      results: ['rejected', 'passed'],
      outcome: 'done',
    },
  ],
  'tdd mode': [
    {
      name: 'only flags a test that a review asked for',
      config: { mode: 'tdd', ...REVIEWED },
      agent: { review: { report: { newTasks: ['Test negative numbers'] } } },
      build: [{ change: { 'README.md': 'hi' } }, { change: { 'a.test.js': '' } }],
      results: ['passed', 'reviewed', 'passed'],
      outcome: 'done',
      flags: ['unproven'],
    },
  ],
  'spec mode': [
    {
      name: 'has the planner add a missing Verify',
      config: { mode: 'spec', 'max-attempts': 2 },
      agent: { plan: [{ plan: '- [ ] First\n' }, { plan: '- [ ] First\n  - Verify: `test`\n' }] },
      results: ['rejected', 'planned', 'passed'],
      outcome: 'done',
      says: /missing under "First"/,
    },
    {
      name: 'does not let that planner drop a task',
      plan: '- [ ] Easy\n- [ ] Hard\n',
      config: { mode: 'spec' },
      agent: { plan: { plan: '- [ ] Easy\n  - Verify: `test`\n' } },
      ...rejected,
      says: /Keep the open tasks.*"Hard"/,
    },
    {
      name: 'needs the review to answer each must-have',
      plan: '## Must-haves\n\n- [ ] It greets\n\n## Tasks\n\n- [ ] First\n  - Must-have: It waves\n  - Verify: `test`\n',
      config: { mode: 'spec', 'max-attempts': 2, ...REVIEWED },
      agent: { review: [answers('It greets'), answers('It greets', 'it waves.')] },
      results: ['passed', 'rejected', 'reviewed'],
      outcome: 'done',
      says: /did not answer these in "mustHaves": "It waves"/,
    },
  ],
  'the planner': [
    {
      name: 'is told of a red gate, and an invalid or pre-ticked plan is sent back with the reason',
      plan: null,
      files: { broken: 'old failure' },
      config: { 'max-attempts': 3 },
      agent: { plan: [{ plan: 'Just prose' }, { plan: '- [x] Free tick\n- [ ] Fix\n' }, { plan: '- [ ] Fix\n' }] },
      build: workAnd({ change: { broken: null } }),
      results: ['rejected', 'rejected', 'planned', 'passed'],
      outcome: 'done',
      check({ calls: [first, second, third] }) {
        expect(first.prompt).toMatch(/Already red[\s\S]*old failure/);
        expect(second.prompt).toMatch(/sent back.*checkbox/);
        expect(third.prompt).toContain('leave these open: "Free tick"');
      },
    },
  ],
  'the review': [
    {
      name: 'turns findings into tasks for at most its rounds',
      config: { 'review-rounds': 2 },
      agent: { review: ({ call }) => ({ report: { newTasks: [`Finding ${call}`] } }) },
      results: ['passed', 'reviewed', 'passed', 'reviewed', 'passed'],
      outcome: 'done',
      check: ({ plan }) => expect(plan()).toBe('- [x] First\n- [x] Finding 2\n- [x] Finding 4\n'),
    },
    {
      name: 'that writes no report is not clean',
      config: REVIEWED,
      agent: { review: {} },
      results: ['passed', 'rejected'],
      outcome: 'stalled',
      says: /wrote no report/,
    },
    {
      name: 'that crashes is not clean',
      config: REVIEWED,
      agent: { review: { report: {}, ending: { kind: 'failed', reason: 'It crashed.' } } },
      results: ['passed', 'failed'],
      outcome: 'stalled',
    },
  ],
  'an agent': [
    {
      name: 'that discovers tasks adds them once each, within a cap',
      config: { 'max-iterations': 1 },
      build: workAnd({ report: { newTasks: ['first!', 'A', 'a.', 'B\n  - Gates: later', 'C', 'D', 'E', 'F'] } }),
      results: ['passed'],
      outcome: 'limit',
      says: /Not added: "F"/,
      check: ({ plan }) =>
        expect(plan()).toBe('- [x] First\n- [ ] A\n- [ ] B - Gates: later\n- [ ] C\n- [ ] D\n- [ ] E\n'),
    },
    {
      name: 'that asks a question keeps its task open, and its work saved',
      build: workAnd({ ending: { kind: 'question', question: 'Which currency?' } }),
      results: ['blocked'],
      outcome: 'waiting',
      says: /Which currency\?/,
      check: ({ plan, log }) =>
        expect([plan(), log()['attempt-1.patch']]).toEqual(['- [ ] First\n', expect.stringContaining('First.txt')]),
    },
  ],
};

for (const [subject, rows] of Object.entries(ROWS)) {
  describe(subject, () => {
    for (const row of rows) test(row.name, () => simulate(row));
  });
}
