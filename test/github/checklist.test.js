import { expect, test } from 'vitest';
import { parseCommand } from '../../src/github/commands.ts';
import { withChecklist } from '../../src/github/views/body.ts';
import { renderChecklist } from '../../src/github/views/checklist.ts';
import { statePaths } from '../../src/journal/paths.ts';

const links = { webUrl: 'https://host/a/b', branch: 'ralph/issue-1', paths: statePaths('issue-1') };
const tick = (n, task, more) => ({
  type: 'iteration',
  n,
  phase: 'build',
  task,
  taskId: n,
  attempt: 1,
  result: 'passed',
  seconds: 61,
  cost: 0.25,
  gates: [{ name: 'test', kind: 'project', status: 'passed' }],
  ...more,
});
const render = (tasks, journal, body = '') =>
  withChecklist(body, (room) =>
    renderChecklist(
      { tasks, journal: [{ type: 'started' }, ...journal], warnings: [], redGates: [], commits: new Map() },
      links,
      room,
    ),
  );

test('a plan of 2,000 tasks folds into a valid body that accounts for every task, and keeps flags and the current task in view', () => {
  const tasks = Array.from({ length: 2000 }, (_, index) => ({
    title: `Task ${index} ${'long '.repeat(40)}`.trim(),
    state: index < 1500 ? 'done' : 'open',
  }));
  const journal = tasks
    .slice(0, 1500)
    .map(({ title }, n) => tick(n + 1, title, n === 3 ? { flags: [{ kind: 'test-change', text: 'Look here' }] } : {}));
  const words = 'Their words. '.repeat(1000);
  const body = render(tasks, journal, words);

  expect(body.length).toBeLessThanOrEqual(65_536);
  expect([body.startsWith(words), body.endsWith('</details>\n\n<!-- ralph:end -->')]).toEqual([true, true]);
  expect(body).toMatch(/Look here[\s\S]*\*\*Task 1500 /);
  const folded = [...body.matchAll(/^- … \[Tasks (\d+) to (\d+)\]/gm)].reduce(
    (sum, [, from, to]) => sum + (to - from + 1),
    0,
  );
  expect(folded + body.match(/^- \[[ x]\]/gm).length).toBe(2000);
});

test('a tick that the loop did not earn is marked, until a later green one vouches for it', () => {
  const tasks = ['By hand', 'Upgrade', 'Adapt'].map((title) => ({ title, state: 'done' }));
  const upgrade = tick(1, 'Upgrade', {
    gates: [{ name: 'test', kind: 'project', status: 'failed' }],
    flags: [{ kind: 'unverified', text: 'Left red.' }],
  });
  expect(render(tasks.slice(0, 2), [upgrade]).match(/Unverified:\*\* .*/g)).toEqual([
    'Unverified:** Ticked by a person, not by the loop.',
    'Unverified:** Left red.',
  ]);
  expect(render(tasks, [upgrade, tick(2, 'Adapt')])).not.toContain('Left red.');
});

test('flagged lines stand above the tasks, each linked into its own commit, and a tick says what it rests on', () => {
  const stub = { kind: 'stub', file: 'src/a b.js', line: 7, text: 'It returns `0` for every input.' };
  const journal = [
    tick(1, 'Parse', { evidence: 'proven', tests: { passed: 12, failed: 0, skipped: 1, added: 2 }, flags: [stub] }),
    tick(2, 'Print', { evidence: 'checked', tests: null }),
  ];
  const tasks = ['Parse', 'Print'].map((title) => ({ title, state: 'done' }));
  const snapshot = { tasks, journal, warnings: [], redGates: [], commits: new Map([[1, 'c0ffee1']]) };
  const body = renderChecklist(snapshot, links, 65_536);

  expect(body.slice(0, body.indexOf('- [x] Parse'))).toContain(
    '- **Stub**, [src/a b.js:7](https://host/a/b/blob/c0ffee1/src/a%20b.js#L7): It returns `0` for every input.',
  );
  expect(body).toMatch(/Parse.* · proven, 12 tests passed, 1 skipped, 2 added · /);
  expect(body).toMatch(/Print.* · checked, by exit codes \(no test report\) · /);
  expect(body.match(/every input/g)).toHaveLength(1);
});

test('a task keeps its history when titles are reordered, inserted or repeated', () => {
  const journal = [
    tick(1, 'Test', { cost: 1 }),
    tick(2, 'Build', { cost: 2 }),
    tick(3, 'Test', { cost: 3, result: 'rejected' }),
  ];
  const tasks = [
    ['New', 'open'],
    ['Test', 'open'],
    ['Build', 'done'],
    ['Test', 'done'],
    ['Test', 'open'],
  ].map(([title, state]) => ({ title, state }));
  expect(
    render(tasks, journal)
      .match(/^- \[.*/gm)
      .map((line) => /\$\d/.exec(line)?.[0]),
  ).toEqual([undefined, '$3', '$2', '$1', undefined]);
});

test('a review that did not finish is not shown as clean', () => {
  expect(render([], [tick(1, 'Review', { phase: 'review', result: 'failed' })])).toContain(
    '**Review:** ⚠️ it did not finish (failed)',
  );
});

test("people's text stays when a marker has been deleted or quoted", () => {
  const once = withChecklist('Say `<!-- ralph:start -->`\n<!-- ralph:start -->\nMine', () => 'one');
  expect(withChecklist(once, () => 'two')).toBe(
    'Say `<!-- ralph:start -->`\n<!-- ralph:start -->\nMine\n\n<!-- ralph:start -->\n\ntwo\n\n<!-- ralph:end -->',
  );
});

test.for([
  ['/ralph continue', { name: 'continue' }],
  ['\r\n  /RALPH  Continue 5\r\nGo slowly\r\n', { name: 'continue', iterations: 5, guidance: 'Go slowly' }],
  ['/ralph continue 404 pages are wrong', { name: 'continue', guidance: '404 pages are wrong' }],
  ['/ralph continue\n5', { name: 'continue', guidance: '5' }],
  ['/ralph\u00A0stop.', { name: 'stop' }],
  ['/ralph', { name: 'help' }],
  ['/ralph skpi', { name: 'unknown', typed: '/ralph skpi', meant: 'skip' }],
  ['/raplh stop', { name: 'unknown', typed: '/raplh stop', meant: 'stop' }],
  ['/ralph dance', { name: 'unknown', typed: '/ralph dance' }],
  ['> /ralph stop', undefined],
  ['`/ralph stop`', undefined],
  ['Try /ralph stop', undefined],
  ['This is wrong.\n/ralph stop', { name: 'stop', guidance: 'This is wrong.' }],
  ['/ralph continue\nOr no:\n/ralph stop', { name: 'stop', guidance: '/ralph continue\nOr no:' }],
  ['Hello!\n\n/ralph add a test', { name: 'continue', guidance: 'add a test\n\nHello!', isFreeText: true }],
  ['Type this:\n```\n/ralph stop\n```', undefined],
  ['Type this:\n\n    /ralph stop', undefined],
  ['Type `this\n/ralph stop` there', undefined],
  ['<!-- ralph:end:1 -->\n/ralph continue', undefined],
  ['No, @Ralph please stop!', { name: 'stop', guidance: 'No,', isMention: true }],
  ['@ralph can you stop working on this?', { name: 'stop', isMention: true }],
  ['@bob should we let @ralph skip, or not?', undefined],
  ['@ralph help, this loop never ends', undefined],
  ['@ralph continue 3', { name: 'continue', iterations: 3, isMention: true }],
  ['@ralph stop logging the key', undefined],
  ['@ralph-bot stop', undefined],
  ['/ralph remember Use tabs.', { name: 'remember' }],
  ['/ralph remember Use tabs.\n/ralph continue', { name: 'continue' }],
  ['/ralph remember', { name: 'unknown', typed: '/ralph remember', meant: 'remember TEXT' }],
  ['/ralphie says hi', undefined],
  ['/ralph/src is a folder', undefined],
  ['/ralph rename it to total', { name: 'continue', guidance: 'rename it to total', isFreeText: true }],
  ['/ralph\nWhy a map?', { name: 'continue', guidance: 'Why a map?', isFreeText: true }],
  ['/ralph skip the header row', { name: 'unknown', typed: '/ralph skip the header row', meant: 'skip' }],
  ['/ralph skip it is not needed', { name: 'skip', guidance: 'it is not needed' }],
  ['/ralph cancel this, wrong issue', { name: 'unknown', typed: '/ralph cancel', meant: 'stop' }],
  ['/ralph skip #3.', { name: 'skip', position: 3 }],
  ['/ralph skip task 3: we do not need it', { name: 'skip', position: 3, guidance: 'we do not need it' }],
  ['/ralph skip 2, 3', { name: 'unknown', typed: '/ralph skip 2, 3', meant: 'skip 2' }],
  ['/ralph skip 2 flaky tests', { name: 'unknown', typed: '/ralph skip 2 flaky tests', meant: 'skip 2' }],
])('the comment %j is %j', ([comment, command]) => expect(parseCommand(comment)).toEqual(command));
