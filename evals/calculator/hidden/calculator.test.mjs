import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

// Loaded by each test, so that a missing module does not fail the command's tests too.
const load = () => import('../src/calculator.js');
const run = (...args) => spawnSync(process.execPath, ['src/cli.js', ...args], { encoding: 'utf8', timeout: 10_000 });

async function gives(values) {
  const { evaluate } = await load();
  for (const [text, value] of Object.entries(values)) assert.equal(evaluate(text), value, text);
}

async function refuses(texts, error = SyntaxError) {
  const { evaluate } = await load();
  for (const text of texts) assert.throws(() => evaluate(text), error, text);
}

test('numbers', () => gives({ 7: 7, 3.25: 3.25, ' \t42 ': 42 }));
test('the four operations', () => gives({ '1+2': 3, '5 - 7': -2, '6 * 7': 42, '1 / 3': 1 / 3 }));
test('remainders', () => gives({ '7 % 4': 3, '-7 % 4': -3, '2 * 7 % 4': 2 }));
test('products bind tighter than sums', () => gives({ '2 + 3 * 4': 14, '20 - 6 / 2': 17 }));
test('equal operators group from the left', () => gives({ '10 - 3 - 2': 5, '24 / 4 / 2': 3, '8 / 2 * 4': 16 }));
test('brackets', () => gives({ '(2 + 3) * 4': 20, '((1 + (2)) * (3 - 1))': 6 }));
test('negation', () => gives({ '-3': -3, '--3': 3, '2 * -3': -6, '2--3': 5, '-(1 + 2)': -3 }));
test('powers group from the right', () => gives({ '2 ^ 3 ^ 2': 512, '2 * 3 ^ 2': 18 }));
test('powers bind tighter than negation', () => gives({ '-2 ^ 2': -4, '(-2) ^ 2': 4, '2 ^ -1': 0.5 }));
test('division by zero', () =>
  refuses(
    ['1 / 0', '1 % 0', '0 / (2 - 2)'],
    (error) => error instanceof RangeError && error.message === 'Division by zero',
  ));
test('unfinished expressions', () => refuses(['', '  ', '1 +', '* 2', '(1 + 2', '()']));
test('text after the expression', () => refuses(['1 2', '1 + 2)', '2(3)']));
test('what the grammar leaves out', () => refuses(['.5', '5.', '1e3', '1.2.3', '+1', '2 ** 3', 'Math.PI']));
test('bad syntax is found before division by zero', () => refuses(['1 / 0 +', '(1 % 0']));

test('the command prints the value', () => {
  const { status, stdout } = run('-1', '+', '2 * 1.75');
  assert.deepEqual([status, stdout], [0, '2.5\n']);
});

test('the command reports an error', () => {
  const { status, stdout, stderr } = run('1 / 0');
  assert.deepEqual([status, stdout, stderr], [1, '', 'Error: Division by zero\n']);
});
