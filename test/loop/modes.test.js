import { describe, expect, test } from 'vitest';
import { passed, play, TESTED } from '../referee/scenario.js';

const ROWS = [
  {
    name: 'tdd proves work in which the agent left a report of its test run',
    base: TESTED,
    config: { mode: 'tdd', gates: { test: `echo $RANDOM > junit.xml; ${TESTED.config.gates.test}` } },
    build: `echo mine > junit.xml; echo 'export const double = (a) => 2 * a;' >> sum.js
      echo "import assert from 'node:assert'; import * as m from '../sum.js'; assert.equal(m.double(2), 4)" > test/new.test.js`,
    ...passed,
    flags: [],
  },
  {
    name: 'the review changes nothing, may exceed max-iterations by one, and is shown flagged test changes and the diff',
    base: TESTED,
    config: { 'review-rounds': 1, 'max-iterations': 1 },
    build: `rm test/sum.test.js; report '{"testChanges":[{"file":"test","reason":"obsolete"}]}'`,
    agent: { review: `touch sneaky; report '{}'` },
    results: ['passed', 'reviewed'],
    outcome: 'done',
    check(project) {
      expect(project.read('sneaky')).toBeUndefined();
      expect(project.agent.prompt(2)).toContain('was deleted. Reason: obsolete');
      expect(project.sh(/`(git diff .*)`/.exec(project.agent.prompt(2))[1])).toContain("-test('adds'");
    },
  },
];

describe.concurrent('in a real checkout', () => {
  for (const row of ROWS) test(row.name, (context) => play(row, context));
});
