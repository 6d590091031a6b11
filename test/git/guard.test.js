import { expect, test } from 'vitest';
import { everydaySettings } from '../../src/git/checkout/guard.ts';

test.for([
  ['remote.upstream.url', true],
  ['branch.other.remote', true],
  ['remote.origin.url', false],
  ['remote.https://github.com/a/b.git.url', false],
  ['branch.main.remote', false],
  ['core.fsmonitor', false],
])('while a run is on main, a change to %s may stay: %s', ([key, mayChange]) => {
  expect(everydaySettings('main')(key, ['remote.origin.url'])).toBe(mayChange);
});
