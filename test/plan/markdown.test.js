import { describe, expect, test } from 'vitest';
import { readPlan, tasksOfIssue } from '../../src/plan/read.ts';
import { toDocument } from '../../src/text/document.ts';
import { brief, doubtsOf, remarksOn } from './cases.js';

const read = (text) => readPlan(text, 'plan.md');

test.each([
  ['- [] A', '- [x] A'],
  ['- [  ] A', '- [x] A'],
  ['-[ ] A', '-[x] A'],
  ['- [ ]A', '- [x]A'],
  ['-\t[\u00a0]\tA', '-\t[x]\tA'],
  ['-      [ ] A', '-      [x] A'],
  ['• [ ] A', '• [x] A'],
  ['[ ] A', '[x] A'],
  ['7) [ ] A', '7) [x] A'],
  ['- ［\u3000］ A', '- ［x］ A'],
  ['- \\[ \\] A', '- \\[x\\] A'],
  ['\x1b[31m- [ ] A\x1b[0m', '\x1b[31m- [x] A\x1b[0m'],
  ['\x1b[31m## [ ] A\x1b[0m', '\x1b[31m## [x] A\x1b[0m'],
  ['☐ A', '☑ A'],
  ['## A [ ]', '## A [x]'],
  ['##[ ] A ##', '##[x] A ##'],
  ['| Code | Tests | Title |\n|-|-|-|\n| [ ] | [] | A |', '| Code | Tests | Title |\n|-|-|-|\n| [x] | [x] | A |'],
  [
    '- [ ] A\n        - [ ] deep\n  - [X] old\n  - [ ]* extra',
    '- [x] A\n        - [x] deep\n  - [X] old\n  - [ ]* extra',
  ],
  ['1. [ ] A\n  - [ ] step\n  ```\n  - [ ] code\n  ```', '1. [x] A\n  - [x] step\n  ```\n  - [ ] code\n  ```'],
])('%j is an open task, ticked in its own form', (text, ticked) => {
  expect(brief(text)).toEqual(['open A']);
  expect(read(text).mark(0, 'done')).toBe(ticked);
  expect(brief(ticked)).toEqual(['done A']);
  expect(brief(read(text).mark(0, 'blocked'))).toEqual(['blocked A']);
  expect(brief(read(text).mark(0, 'skipped'))).toEqual(['skipped A']);
});

test.each(['[ x]', '[x ]', '[ X ]', '[✓]', '[✔️]', '[✅]', '［ｘ］', '☒'])('%s is done', (box) => {
  expect(brief(`- ${box} A`)).toEqual(['done A']);
});

test.each([
  ['<details>\n<summary>More</summary>\n- [ ] A\n</details>\n- [ ] B', ['open A', 'open B']],
  ['<details><summary>Deferred</summary>\n\n- [ ] A\n</details>\n\n- [ ] B', ['skipped A', 'open B']],
  ['Out of scope\n---\n- [ ] A\n\nNow\n---\n- [ ] B', ['skipped A', 'open B']],
  ['- [ ] A\n**Future work**\n- [ ] B\n\n**Core**\n- [ ] C', ['open A', 'skipped B', 'open C']],
  ['Acceptance criteria:\n- [ ] A\n\nAnd then do:\n- [ ] B', ['open B']],
  ['## 3. 🔮 Future\n- [ ] A\n## Must have\n- [ ] B', ['skipped A', 'open B']],
  ['- Backend\n  - [ ] A\n- Deferred\n  - [ ] B\n- [ ] C', ['open A', 'skipped B', 'open C']],
  ['**Task 1: A**\n**Files:**\n- [x] a\n\n**Task 2: B**\n- [ ] b', ['done Task 1: A', 'open Task 2: B']],
  [
    '## Task 1: A (Future)\n- [ ] a\n## Task 2: B\n- [x] b\n### Out of scope\n- [ ] c',
    ['open Task 1: A (Future)', 'done Task 2: B'],
  ],
  ['# APP-12: Export\n## Tasks\n- [ ] A\n- [ ] B', ['open A', 'open B']],
  [
    '- [ ] ~~A~~ (dropped)\n- ~~[ ] B~~\n- [ ] 3. ~~C~~\n- [ ] ~~Old~~ New',
    ['skipped A (dropped)', 'skipped B', 'skipped 3. C', 'open ~~Old~~ New'],
  ],
  ['- [ ] 1. A\n- [ ] 1.1 a\n- [ ] 11.1 B\n- [ ] 11.2 C', ['open 1. A', 'open 11.1 B', 'open 11.2 C']],
  ['---\n- [ ] A\n---\n<!--\n- [ ] B\n-->\n<pre>\n- [ ] C\n</pre>', ['open A']],
  [toDocument('---\ntitle: Future\nsample: |\n  - [ ] B\n---\n- [ ] A'), ['open A']],
])('%j', (text, tasks) => {
  expect(brief(text)).toEqual(tasks);
});

test.each([
  ['- **[ ] A**', 'A'],
  ['1. __[ ]__ A', 'A'],
  ['- **[ ] A**: **b**', 'A: **b**'],
  ['### **[ ] A**', 'A'],
])('the box in bold text %j is read, ticked and skipped in place', (text, title) => {
  const plan = read(text);
  expect(plan).toMatchObject({ tasks: [{ title, state: 'open' }], warnings: [] });
  expect(plan.mark(0, 'done')).toBe(text.replace('[ ]', '[x]'));
  expect(brief(plan.mark(0, 'skipped'))).toEqual([`skipped ${title}`]);
});

test.each([
  '- [ B',
  '- ( ) B',
  '- `[ ]` B',
  '- B [ ]',
  '- T001 [ ] B',
  '- ⬜ B',
  '- [TODO] B',
  '- [ ]',
  '<li><input type="checkbox"> B</li>',
  '<li>[ ] B</li>',
  '    - [ ] B',
  '> - [ ] B',
  '### Task 2: B',
  '- Verify: `npm test`',
  '- [?] B',
])('%j is not passed over in silence', (line) => {
  expect(remarksOn(read(`- [ ] A\n\n## Next\n\n${line}\n`))).toEqual([expect.stringContaining('plan.md, line 5: ')]);
});

test('a fence that is never closed is a doubt', () => {
  expect(doubtsOf('- [ ] A\n```\n- [ ] B')).toEqual(['unread 3']);
});

test.each(
  [
    ['- [ ] A\n- [x?] B', /line 2: .*done or not done/],
    ['- [ ]\n  A', /line 1: .*no title/],
    ['- [ ] A\n  - Verify:\n    ```\n    npm test\n    ```', /line 2: .*no command/],
    ['- [ ] A\n  - Verify: `npm test', /line 2: .*unclosed/],
    ['- [ ] A\n-\0 \0[\0', /line 2: .*encodings/],
    ['> - [ ] A', /no task.*line 1: .*quote/],
    ['- [ ] A\n'.repeat(2001), /2,000 tasks/],
    [`- [ ] ${'a'.repeat(2 ** 20)}`, /1 MiB/],
    [`- [ ] A\n${'>'.repeat(5000)}`, /line 2: .*50 levels/],
  ].map(([text, message]) => [message, text]),
)('refuses with %s', (message, text) => {
  expect(() => read(text)).toThrow(message);
});

test('reads up to the limits', () => {
  const nested = (depth) => Array.from({ length: depth }, (_, level) => `${'  '.repeat(level)}- [ ] A\n`).join('');
  expect(read(nested(50)).mark(0, 'done')).not.toContain('[ ]');
  expect(() => read(nested(51))).toThrow(/line 51: .*50 levels/);
  expect(read('- [ ] A\n'.repeat(2000)).tasks).toHaveLength(2000);
});

describe('the lines under a task', () => {
  test.each([
    ['- Verify: `npm test`', ['npm test']],
    ['- **Verify:** `npm test` passes', ['npm test']],
    ['* **VERIFY**: ``echo `date` ``', ['echo `date`']],
    ['**Verify: `make`**', ['make']],
    ['verify: npm test -- a_b', ['npm test -- a_b']],
    ['- [ ] Verify: run `make a` and `make b`', ['make a', 'make b']],
    ['- Verify: `node a.js` prints `ok`', ['node a.js']],
    ['- Verify:\n    - `make a`\n    - `make b`', ['make a', 'make b']],
    ['```\n  Verify: `make`\n  ```', []],
    ['<!--\n  Verify: `make`\n  -->', []],
  ])('%j', (line, verify) => {
    expect(read(`- [ ] A\n  ${line}\n`)).toMatchObject({ tasks: [{ verify }], warnings: [] });
  });

  test.each(['the page loads', 'Open it and look', '`parse()` returns a list'])('"Verify: %s" is not run', (prose) => {
    expect(read(`- [ ] A\n  - Verify: ${prose}`)).toMatchObject({
      tasks: [{ verify: [] }],
      warnings: [expect.stringMatching(/line 2: .*not run/)],
    });
  });

  test('gates, must-haves, details and criteria', () => {
    const under = '- **Gates:** Later (mid-upgrade)\n- must have: It is quick';
    const plan = read(`## Must-haves\n- [ ] One\n  wrapped\n- Two\n## Task 1: A\n\n${under}\n- [ ] a\n`);
    expect(plan.criteria).toEqual(['One wrapped', 'Two']);
    expect(plan.tasks).toMatchObject([{ gatesLater: true, mustHaves: ['It is quick'], details: `${under}\n- [ ] a` }]);
  });
});

test('a heading with no box is blocked at its first open step', () => {
  expect(read('## Task 1: A\n- [x] a\n- [ ] b\n- [ ] c').mark(0, 'blocked')).toBe(
    '## Task 1: A\n- [x] a\n- [!] b\n- [ ] c',
  );
});

test.each([
  ['Words.\r\n\r\n- [ ] A\r\n  - Verify: `make`\r\n\r\nThanks', '- [ ] A\n  - Verify: `make`'],
  [
    '## To-do\n### Task 1: A\n- [ ] a\n### Deferred\n- [ ] B\n## Terms\n- [x] I agree',
    '### Task 1: A\n- [ ] a\n### Deferred\n- [ ] B',
  ],
  ['**Checks**\n- [x] Searched\n\n**Tasks**\n- [ ] A', '- [ ] A'],
  ['Plan\n====\n\n- [ ] A', '- [ ] A'],
  ['## Steps to reproduce\n- [ ] Open it', undefined],
  ['Acceptance criteria:\n- [ ] It works', undefined],
  ['## Future\n### Tasks\n- [ ] A', undefined],
])('the issue %j', (body, adopted) => {
  expect(tasksOfIssue(body)).toBe(adopted);
});

test.each([
  ['- [x] A\n- a note', /line 2.*has no box/i],
  ['- [ ] A. Verify: `npm test`', /line 1.*in a title is not run/i],
  ['- [ ] A\n  - a note\n\nNotes\n\n- another', /^$/],
])('%j is read with the warning %s', (text, warning) => expect(read(text).warnings.join()).toMatch(warning));
