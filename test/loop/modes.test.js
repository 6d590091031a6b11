import { describe, expect, test } from 'vitest';
import { passed, play, rejected, TESTED } from '../referee/scenario.js';

const TDD = { base: TESTED, config: { mode: 'tdd' } };
const newTest = (assertion) =>
  `echo "import assert from 'node:assert'; import * as m from '../sum.js'; ${assertion}" > test/new.test.js`;
const DOUBLE = `echo 'export const double = (a) => 2 * a;' >> sum.js`;
const SPEC_PLAN =
  '## Must-haves\n\n- [ ] It greets\n\n## Tasks\n\n- [ ] First\n  - Must-have: It waves\n  - Verify: `test -f First.txt`\n';
const REVIEWED = { 'review-rounds': 1 };
const answers = (...texts) => JSON.stringify({ mustHaves: texts.map((text) => ({ text, met: true })) });

const ROWS = {
  tdd: [
    {
      name: 'accepts a test that fails on the old code',
      ...TDD,
      build: `${DOUBLE}; ${newTest('assert.equal(m.double(2), 4)')}`,
      ...passed,
      flags: [],
    },
    {
      name: 'rejects a test that passes there',
      ...TDD,
      build: `${DOUBLE}; ${newTest('assert.equal(m.sum(2, 2), 4)')}`,
      ...rejected,
      says: /pass on the old code too/,
    },
    { name: 'rejects work with no test', ...TDD, build: DOUBLE, ...rejected, says: /has no test/ },
    {
      name: 'proves work in which the agent left a report of its test run',
      base: TESTED,
      config: { mode: 'tdd', gates: { test: `echo $RANDOM > junit.xml; ${TESTED.config.gates.test}` } },
      build: `echo mine > junit.xml; ${DOUBLE}; ${newTest('assert.equal(m.double(2), 4)')}`,
      ...passed,
      flags: [],
    },
    {
      name: 'only flags a test that a review asked for',
      base: TESTED,
      config: { mode: 'tdd', ...REVIEWED },
      agent: { review: `report '{"newTasks":["Test negative numbers"]}'` },
      build: `[ $CALL = 1 ] && echo hi > README.md || ${newTest('assert.equal(m.sum(-1, -1), -2)')}`,
      results: ['passed', 'reviewed', 'passed'],
      outcome: 'done',
      flags: ['unproven'],
    },
    {
      name: "only flags Rust's tests inside source files",
      config: { mode: 'tdd' },
      build: `printf '#[cfg(test)]\\n#[test]\\nfn adds() {}\\n' > lib.rs`,
      ...passed,
      flags: ['unproven'],
    },
    { name: 'exempts docs', ...TDD, build: 'echo hi > README.md', ...passed },
    {
      name: 'says that a gate which was red proves nothing',
      files: { broken: '' },
      config: { mode: 'tdd' },
      build: 'rm broken; touch a.test.js',
      ...passed,
      flags: ['unproven'],
    },
  ],
  fix: [
    {
      name: 'rejects a gate that passes only three times',
      config: {
        mode: 'fix',
        'gate-retries': 1,
        gates: { test: '! test -f First.txt || { echo >> ~/runs; [ $(wc -l < ~/runs) -ne 4 ]; }' },
      },
      ...rejected,
      says: /on run 4 of 5/,
    },
    {
      name: 'accepts five in a row',
      config: { mode: 'fix', gates: { test: '! test -f First.txt || echo >> ~/runs' } },
      ...passed,
      check: (project) => expect(project.sh('wc -l < ~/runs').trim()).toBe('5'),
    },
  ],
  explore: [
    { name: 'accepts documentation', config: { mode: 'explore' }, build: 'mkdir docs; echo hi > docs/a.md', ...passed },
    {
      name: 'rejects code',
      config: { mode: 'explore' },
      build: 'mkdir docs; touch docs/a.md docs/conf.py',
      ...rejected,
      says: /Put back: docs\/conf.py/,
    },
  ],
  spec: [
    {
      name: 'has the planner add a missing Verify',
      config: { mode: 'spec', 'max-attempts': 2 },
      agent: { plan: `[ $CALL = 1 ] || echo '  - Verify: \`true\`' >> $RALPH_PLAN` },
      results: ['rejected', 'planned', 'passed'],
      outcome: 'done',
      says: /missing under "First"/,
    },
    {
      name: 'does not let that planner drop a task',
      plan: '- [ ] Easy\n- [ ] Hard\n',
      config: { mode: 'spec' },
      agent: { plan: `printf -- '- [ ] Easy\\n  - Verify: \`true\`\\n' > $RALPH_PLAN` },
      ...rejected,
      says: /Keep the open tasks.*"Hard"/,
    },
    {
      name: 'needs the review to answer each must-have',
      plan: SPEC_PLAN,
      config: { mode: 'spec', 'max-attempts': 2, ...REVIEWED },
      agent: {
        review: `[ $CALL = 2 ] && report '${answers('It greets')}' || report '${answers('It greets', 'it waves.')}'`,
      },
      results: ['passed', 'rejected', 'reviewed'],
      outcome: 'done',
      says: /did not answer these in "mustHaves": "It waves"/,
    },
  ],
  'the review': [
    {
      name: 'turns findings into tasks for at most its rounds, and changes nothing',
      config: { 'review-rounds': 2 },
      agent: { review: `touch sneaky; report "{\\"newTasks\\":[\\"Finding $CALL\\"]}"` },
      results: ['passed', 'reviewed', 'passed', 'reviewed', 'passed'],
      outcome: 'done',
      check: (project) =>
        expect([project.read('sneaky'), project.read('PLAN.md')]).toEqual([
          undefined,
          '- [x] First\n- [x] Finding 2\n- [x] Finding 4\n',
        ]),
    },
    {
      name: 'may exceed max-iterations by one, and is shown flagged test changes and the diff',
      base: TESTED,
      config: { ...REVIEWED, 'max-iterations': 1 },
      build: `rm test/sum.test.js; report '{"testChanges":[{"file":"test","reason":"obsolete"}]}'`,
      results: ['passed', 'reviewed'],
      outcome: 'done',
      check(project) {
        expect(project.agent.prompt(2)).toContain('was deleted. Reason: obsolete');
        expect(project.sh(/`(git diff .*)`/.exec(project.agent.prompt(2))[1])).toContain("-test('adds'");
      },
    },
    {
      name: 'that writes no report is not clean',
      config: REVIEWED,
      agent: { review: 'echo Looks good' },
      results: ['passed', 'rejected'],
      outcome: 'stalled',
      says: /wrote no report/,
    },
    {
      name: 'that crashes is not clean',
      config: REVIEWED,
      agent: { review: `report '{}'; exit 1` },
      results: ['passed', 'failed'],
      outcome: 'stalled',
    },
  ],
  'an agent that discovers tasks': [
    {
      name: 'adds them once each, within a cap',
      config: { 'max-iterations': 1 },
      build: `work; report '{"newTasks":["first!","A","a.","B\\n  - Gates: later","C","D","E","F"]}'`,
      results: ['passed'],
      outcome: 'limit',
      says: /Not added: "F"/,
      check: (project) =>
        expect(project.read('PLAN.md')).toBe(
          '- [x] First\n- [ ] A\n- [ ] B - Gates: later\n- [ ] C\n- [ ] D\n- [ ] E\n',
        ),
    },
  ],
};

for (const [subject, rows] of Object.entries(ROWS)) {
  describe.concurrent(subject, () => {
    for (const row of rows) test(row.name, (context) => play(row, context));
  });
}
