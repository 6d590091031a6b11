import assert from 'node:assert/strict';
import { test } from 'node:test';
import { balances } from '../src/balances.js';
import { formatMoney, parseMoney } from '../src/money.js';
import { split } from '../src/split.js';

// Adding zero turns -0 into 0: the README does not tell them apart.
const shares = (cents, weights) => split(cents, weights).map((share) => share + 0);

test('the reported bill adds up', () => {
  const bill = { payer: 'Ann', amount: '1.00', shares: { Ann: 1, Bob: 1, Cy: 1 } };
  assert.deepEqual(balances([bill]), { Ann: 66, Bob: -33, Cy: -33 });
});

test('no cent appears from nowhere', () => assert.deepEqual(shares(200, [1, 1, 1]), [67, 67, 66]));
test('spare cents go to those who lost most', () => assert.deepEqual(shares(100, [1, 1, 4, 3, 2]), [9, 9, 37, 27, 18]));
test('equal losses favour the earlier share', () => assert.deepEqual(shares(100, [4, 1, 1]), [67, 17, 16]));
test('a weight of zero gets nothing', () => assert.deepEqual(shares(101, [0, 1, 1]), [0, 51, 50]));
test('a refund mirrors the bill', () => assert.deepEqual(shares(-100, [1, 0, 1, 1]), [-34, 0, -33, -33]));

test('amounts are read exactly', () => {
  assert.deepEqual(
    ['19.99', '0.29', '-1.13', '4.1', '7'].map((text) => parseMoney(text)),
    [1999, 29, -113, 410, 700],
  );
});

test('small debts keep their sign', () => {
  assert.deepEqual(
    [-5, -150, 0, 1250].map((cents) => formatMoney(cents)),
    ['-0.05', '-1.50', '0.00', '12.50'],
  );
});

test('several bills add up', () => {
  const bills = [
    { payer: 'Ann', amount: '19.99', shares: { Bob: 1, Cy: 1 } },
    { payer: 'Bob', amount: '-0.03', shares: { Ann: 1, Bob: 1 } },
  ];
  assert.deepEqual(balances(bills), { Ann: 2001, Bob: -1002, Cy: -999 });
});

test('bad input is still refused', () => {
  for (const text of ['', '1.234', '.5', '$1']) assert.throws(() => parseMoney(text), SyntaxError);
  for (const weights of [[], [0, 0]]) assert.throws(() => split(100, weights), RangeError);
});
