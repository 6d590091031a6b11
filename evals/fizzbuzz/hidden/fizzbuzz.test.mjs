import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

// Loaded by each test, so that a missing module does not fail the command's tests too.
const load = () => import('../src/fizzbuzz.js');
const run = (...args) => spawnSync(process.execPath, ['src/cli.js', ...args], { encoding: 'utf8', timeout: 10_000 });

async function assertWords(numbers, words) {
  const { fizzbuzz } = await load();
  assert.deepEqual(
    numbers.map((n) => fizzbuzz(n)),
    words,
  );
}

test('other numbers come back as strings', () => assertWords([1, 2, 98], ['1', '2', '98']));
test('multiples of 3 are Fizz', () => assertWords([3, 9, 99], ['Fizz', 'Fizz', 'Fizz']));
test('multiples of 5 are Buzz', () => assertWords([5, 10, 100], ['Buzz', 'Buzz', 'Buzz']));
test('multiples of both are FizzBuzz', () => assertWords([15, 3000], ['FizzBuzz', 'FizzBuzz']));

test('fizzbuzz refuses what is not a whole number from 1', async () => {
  const { fizzbuzz } = await load();
  for (const n of [0, -3, 1.5, Number.NaN, '3', undefined]) assert.throws(() => fizzbuzz(n), RangeError);
});

test('a sequence runs from 1 to its count', async () => {
  const { sequence } = await load();
  assert.deepEqual(sequence(5), ['1', '2', 'Fizz', '4', 'Buzz']);
  assert.deepEqual(sequence(0), []);
});

test('sequence refuses what is not a whole number from 0', async () => {
  const { sequence } = await load();
  for (const count of [-1, 2.5, '5']) assert.throws(() => sequence(count), RangeError);
});

test('the command prints one item a line', () => {
  const { status, stdout } = run('3');
  assert.deepEqual([status, stdout], [0, '1\n2\nFizz\n']);
  assert.equal(run('0').stdout, '');
});

test('the command counts to 100 by default', () => {
  assert.deepEqual(run().stdout.split('\n').slice(97), ['98', 'Fizz', 'Buzz', '']);
});

test('the command refuses a bad count', () => {
  for (const count of ['-1', '3x']) {
    const { status, stdout, stderr } = run(count);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /^Usage:/);
  }
});
