// How often a run has the project's whole test suite run.
import assert from 'node:assert/strict';
import { localProject } from '../test/support/local.js';
import { withContext } from './measuring.js';

const HEAD = "const assert = require('node:assert');\nconst { test } = require('node:test');\n";
// Only a run of the whole suite reaches this file.
const BYSTANDER = `${HEAD}test('bystander', () => require('node:fs').appendFileSync(process.env.HOME + '/whole', '.'));\n`;
const AGENT = `echo "exports.f$CALL = () => $CALL;" >> lib.js
  echo "test('f$CALL', () => assert.equal(lib.f$CALL(), $CALL));" >> test/lib.test.js`;

export default function measure() {
  return withContext(async (context) => {
    const project = localProject(context, {
      plan: '- [ ] One\n- [ ] Two\n- [ ] Three\n- [ ] Four\n',
      files: {
        'lib.js': 'exports.f0 = () => 0;\n',
        'test/lib.test.js': `${HEAD}const lib = require('../lib.js');\ntest('f0', () => assert.equal(lib.f0(), 0));\n`,
        'test/bystander.test.js': BYSTANDER,
      },
      config: { gates: { test: 'node --test' }, 'review-rounds': 1 },
      agent: { build: AGENT },
    });
    const { committed, events, stop } = await project.build();
    assert.deepEqual(
      [stop.outcome, ...committed.map(({ evidence, result }) => evidence ?? result)],
      ['done', ...Array(4).fill('proven'), 'reviewed'],
    );
    const whole = project.sh('cat ~/whole').length;
    return [
      { name: 'Four tasks and a review: runs of the whole suite', value: whole, unit: 'runs', atMost: 6 },
      {
        name: 'Runs of only the test files concerned',
        value: events.filter(({ type }) => type === 'gate').length - whole,
        unit: 'runs',
      },
    ];
  });
}
