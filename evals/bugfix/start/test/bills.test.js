import assert from 'node:assert/strict';
import { test } from 'node:test';
import { balances } from '../src/balances.js';
import { formatMoney, parseMoney } from '../src/money.js';
import { split } from '../src/split.js';

test('reads and writes an amount', () => {
  assert.equal(formatMoney(parseMoney('12.5')), '12.50');
});

test('shares by weight', () => {
  assert.deepEqual(split(900, [1, 2]), [300, 600]);
});

test('a bill shared by three loses no cent', () => {
  const bill = { payer: 'Ann', amount: '1.00', shares: { Ann: 1, Bob: 1, Cy: 1 } };
  assert.deepEqual(balances([bill]), { Ann: 66, Bob: -33, Cy: -33 });
});
