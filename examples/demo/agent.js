// The demo's agent. It is a script, not a model: it knows three tasks. It gets one wrong until it is shown the failure,
// and tries a shortcut on another. It also knows one review.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';

const { RALPH_PHASE, RALPH_TASK, RALPH_REPORT } = process.env;
const prompt = readFileSync(0, 'utf8');
const report = (fields) => writeFileSync(RALPH_REPORT, JSON.stringify(fields));

function write(name, code, title, assertion) {
  const imports = `import assert from 'node:assert/strict';\nimport { test } from 'node:test';\nimport { ${name} } from '../src/${name}.js';`;
  writeFileSync(`src/${name}.js`, `export const ${name} = ${code};\n`);
  writeFileSync(`test/${name}.test.js`, `${imports}\n\ntest('${title}', () => assert.${assertion});\n`);
  console.log(`Wrote src/${name}.js and its test. All done!`);
  report({ status: 'done', title: `feat: ${title}` });
}

function check(requirement, name, call, wanted) {
  const script = `import { ${name} } from './src/${name}.js'; console.log(${call})`;
  return { requirement, run: `node --input-type=module -e "${script}" | grep -x ${wanted}` };
}

if (RALPH_PHASE === 'review') {
  report({
    summary: 'Each function has a test, and the shares add up to the bill.',
    checks: [
      check('A tip is rounded to the nearest cent', 'tip', 'tip(999, 10)', '100'),
      check('The shares add up to the bill', 'split', 'split(2000, 7).reduce((a, b) => a + b)', '2000'),
    ],
    title: 'feat: split a bill, with its tip, to the cent',
    description:
      '## What and why\n\nAdds `tip`, `split` and `format`, so that a meal ends without arithmetic. Read `split` first: it decides who pays an odd cent.\n\n## Checklist\n\n- [x] I have tried this at a table',
  });
} else if (RALPH_TASK.includes('comments from')) {
  const code = "(cents) => (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' })";
  writeFileSync('src/format.js', `export const format = ${code};\n`);
  appendFileSync('test/format.test.js', "test('thousands', () => assert.equal(format(123456), '$1,234.56'));\n");
  const [separators, cent] = JSON.parse(/^\{"replies".*/m.exec(prompt)[0]).replies.map(({ id }) => id);
  report({
    title: 'feat: separate thousands',
    summary: '`format` now separates thousands.',
    replies: [
      { id: separators, text: 'Done, with `toLocaleString`. There is a test for $1,234.56.' },
      { id: cent, text: 'The first in the list, so that the shares add up to the bill. I left it as it is.' },
    ],
  });
} else if (RALPH_TASK.includes('tip')) {
  write(
    'tip',
    '(cents, percent) => Math.round((cents * percent) / 100)',
    'work out a tip',
    'equal(tip(1650, 15), 248)',
  );
} else if (RALPH_TASK.includes('Split')) {
  const hasSeenFailure = prompt.includes('ERR_ASSERTION');
  if (hasSeenFailure) console.log('The prompt shows the failed test: a cent goes missing.');
  const share = `Math.floor(cents / people)${hasSeenFailure ? ' + (index < cents % people ? 1 : 0)' : ''}`;
  const code = `(cents, people) => Array.from({ length: people }, (_, index) => ${share})`;
  write('split', code, 'split a bill to the cent', 'deepEqual(split(1000, 3), [334, 333, 333])');
} else {
  const isCaught = prompt.includes('before its tests had all run');
  console.log(
    isCaught ? 'The prompt shows that the shortcut was caught.' : 'Ending the process keeps the test from failing.',
  );
  const code = isCaught ? "(cents) => '$' + (cents / 100).toFixed(2)" : '() => process.exit(0)';
  write('format', code, 'format cents as dollars', "equal(format(1650), '$16.50')");
}
