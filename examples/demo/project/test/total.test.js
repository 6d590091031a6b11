import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from '../src/total.js';

test('adds up the items', () => assert.equal(total([{ cents: 450 }, { cents: 1200 }]), 1650));
