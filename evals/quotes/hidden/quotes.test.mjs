import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';

const QUOTES = [
  { id: 1, text: 'Less is more', author: 'Mies', tags: [] },
  { id: 2, text: 'Say "no" (often)', author: 'Ada', tags: ['work', 'short'] },
  { id: 4, text: 'More is different', author: 'Adam', tags: ['work'] },
];
const LINES = {
  1: '#1 "Less is more" - Mies\n',
  2: '#2 "Say "no" (often)" - Ada [work, short]\n',
  4: '#4 "More is different" - Adam [work]\n',
};

/** A fresh folder to run the command in. Each test starts from a store of its own, so one fault fails few tests. */
function open(content, env = {}) {
  const cwd = mkdtempSync(resolve('hidden/run-'));
  const file = join(cwd, env.QUOTES_FILE ?? 'quotes.json');
  if (content) writeFileSync(file, content);
  const options = { cwd, env: { PATH: process.env.PATH, ...env }, encoding: 'utf8', timeout: 10_000 };
  const run = (args) => spawnSync(process.execPath, [resolve('src/cli.js'), ...args], options);
  return {
    stored: () => JSON.parse(readFileSync(file, 'utf8')),
    output(...args) {
      const { status, stdout, stderr } = run(args);
      assert.equal(status, 0, stderr);
      return stdout;
    },
    refuses(args, code, message) {
      const { status, stdout, stderr } = run(args);
      assert.deepEqual([status, stdout], [code, '']);
      assert.match(stderr, message);
      assert.equal(readFileSync(file, 'utf8'), content);
    },
  };
}

const filled = (quotes = QUOTES) => open(JSON.stringify({ nextId: 5, quotes }));

test('add starts a store', () => {
  const { output, stored } = open();
  assert.equal(output('add', '  Less is more ', '--author', 'Mies'), 'Added #1\n');
  assert.deepEqual(stored(), { nextId: 2, quotes: [QUOTES[0]] });
});

test('add keeps earlier quotes and takes the next id', () => {
  const { output, stored } = filled();
  assert.equal(output('add', 'New'), 'Added #5\n');
  assert.deepEqual(stored(), { nextId: 6, quotes: [...QUOTES, { id: 5, text: 'New', author: 'Unknown', tags: [] }] });
});

test('QUOTES_FILE names the store', () => {
  const { output, stored } = open(undefined, { QUOTES_FILE: 'not/yet/there.json' });
  output('add', 'New');
  assert.equal(stored().quotes[0].text, 'New');
});

test('tags are stored in lower case, once each', () => {
  const { output, stored } = open();
  output('add', '--tag', 'Work', 'New', '--tag', 'art', '--tag', 'WORK');
  assert.deepEqual(stored().quotes[0].tags, ['work', 'art']);
});

test('list prints a quote', () => assert.equal(filled([QUOTES[0]]).output('list'), LINES[1]));
test('list says when there is none', () => assert.equal(open().output('list'), 'No quotes.\n'));
test('list shows tags', () => assert.equal(filled().output('list'), LINES[1] + LINES[2] + LINES[4]));
test('list filters by the whole author', () => assert.equal(filled().output('list', '--author', 'ADA'), LINES[2]));
test('list filters by tag', () => assert.equal(filled().output('list', '--tag', 'Work'), LINES[2] + LINES[4]));
test('list prints JSON', () => assert.deepEqual(JSON.parse(filled().output('list', '--json')), QUOTES));

test('list needs both filters to match', () => {
  assert.deepEqual(JSON.parse(filled().output('list', '--author', 'Mies', '--tag', 'work', '--json')), []);
});

test('search looks in the text', () => assert.equal(filled().output('search', 'MORE'), LINES[1] + LINES[4]));
test('search looks in the author', () => assert.equal(filled().output('search', 'ada'), LINES[2] + LINES[4]));
test('search takes no pattern', () => assert.equal(filled().output('search', '.*'), 'No quotes.\n'));

test('remove does not free the id', () => {
  const { output, stored } = filled();
  assert.equal(output('remove', '4'), 'Removed #4\n');
  assert.deepEqual(stored(), { nextId: 5, quotes: QUOTES.slice(0, 2) });
});

test('remove reports an unknown id', () => filled().refuses(['remove', '3'], 1, /^No quote #3\n$/));

test('an unknown command or option is refused', () => {
  for (const args of [[], ['list', '--loud']]) filled().refuses(args, 2, /^Usage:/);
});

test('a bad argument is refused', () => {
  for (const args of [
    ['add', '  '],
    ['remove', '1x'],
  ])
    filled().refuses(args, 2, /^Usage:/);
});

test('a damaged store is left alone', () => open('{ "nextId": ').refuses(['add', 'New'], 1, /^Cannot read/));
