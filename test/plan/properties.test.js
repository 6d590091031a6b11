import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPlan } from '../../src/plan/read.ts';
import { toDocument } from '../../src/text/document.ts';
import { PLANS, textOf, titlesAndStates } from './cases.js';

const RUNS = { seed: 7, numRuns: 150 };
const PIECES = [
  '~~',
  '~',
  'x',
  '1.1 ',
  '1. ',
  '[ ] ',
  '<!--',
  '-->',
  '<!-- --> ',
  '<del>',
  '</del>',
  '`',
  '```',
  '**',
  '|',
  '#',
  ' ',
  '\\',
  '"',
  ': ',
  '(a)',
  '温',
  '\u00a0',
  '\u2028',
  '- ',
  'Verify: `no`',
  'Gates: later',
];
const words = (...more) =>
  fc.array(fc.constantFrom(...PIECES, ...more), { maxLength: 6 }).map((parts) => parts.join(''));
const newTask = fc.record({
  title: words().map((text) => text.trim() || 'x'),
  details: words('\n', '\r', '\n- [ ] ', '\n```\n', '\n## Deferred\n', '\n<!-- prettier-ignore-end -->\n'),
});

const BLOCKS = [
  '- [ ] A',
  '* [ ] Use ~~this~~ or ~/that\n  - [ ] step\n  - [ ]* optional\n  - Verify: `make`',
  '1. [x] B\n   - [ ] step',
  '- [ ] 1. C\n- [ ] 1.1 step',
  '-[!]D',
  '## Task 1: E\n- [x] one\n- [ ] two',
  '# US-2: F\n**Acceptance criteria:**\n- [ ] one',
  '**Task 3: G**\n- [ ] one',
  '### [ ] H',
  '| Done | Task |\n|-|-|\n| [ ] | I |\n| [x] | J |',
  '<details>\n<summary>Future</summary>\n- [ ] K\n</details>',
  '## Deferred',
  '# Success criteria',
  '## Now',
  '```\n- [ ] code\n```',
  '> - [ ] quoted',
  'Prose.',
];
const markdown = fc
  .tuple(
    fc.array(fc.constantFrom(...BLOCKS), { maxLength: 6 }),
    fc.constantFrom('', '\n', '\n\n```\nopen', '\n\n<!-- open', '\n  ```\n  open'),
    fc.boolean(),
  )
  .map(([blocks, ending, isOwn]) => [
    'plan.md',
    (isOwn ? toDocument : String)(['- [ ] First', ...blocks].join('\n\n') + ending),
  ]);
const plans = fc
  .tuple(
    fc.oneof(markdown, fc.constantFrom(...PLANS.map(([name]) => [name, textOf(name)]))),
    fc.constantFrom('\n', '\r\n', '\r'),
  )
  .map(([[name, text], lineEnd]) => ({ name, text: text.replace(/\r?\n/g, lineEnd) }));

function expectMarksToReadBack(text, name) {
  const plan = readPlan(text, name);
  for (const [index, task] of plan.tasks.entries()) {
    if (task.state !== 'open' && task.state !== 'blocked') continue;
    for (const state of ['done', 'blocked', 'skipped']) {
      const expected = titlesAndStates(plan).with(index, { title: task.title, state });
      expect(titlesAndStates(readPlan(plan.mark(index, state), name))).toEqual(expected);
    }
  }
}

test('a mark changes the state of that task alone, and no title', () => {
  fc.assert(
    fc.property(plans, ({ name, text }) => expectMarksToReadBack(text, name)),
    RUNS,
  );
});

test('ticking changes only boxes, and none in code, quotes or optional steps', () => {
  const withoutMarks = (text) => text.replace(/\[[ x!]\](?!\*| code| quoted)/g, '[]');
  fc.assert(
    fc.property(markdown, fc.nat(), ([name, text], pick) => {
      const plan = readPlan(text, name);
      expect(withoutMarks(plan.mark(pick % plan.tasks.length, 'done'))).toBe(withoutMarks(text));
    }),
    RUNS,
  );
});

test('added tasks read back, last and open, whatever they say', () => {
  fc.assert(
    fc.property(plans, fc.array(newTask, { minLength: 1, maxLength: 3 }), ({ name, text }, added) => {
      const plan = readPlan(text, name);
      const result = plan.add(added);
      expect(readPlan(result, name).tasks).toMatchObject([
        ...titlesAndStates(plan),
        ...added.map(({ title }) => ({ title, state: 'open', verify: [], gatesLater: false, mustHaves: [] })),
      ]);
      expect(new Set(result.match(/\r\n|\r|\n/g)).size).toBe(1);
      if (text.includes('prettier-ignore-end')) expect(result).toMatch(/[\r\n]<!-- prettier-ignore-end -->\s+$/);
      expectMarksToReadBack(result, name);
    }),
    RUNS,
  );
});
