import { describe, expect, test } from 'vitest';
import { readPlan } from '../../src/plan/read.ts';
import { brief, doubtsOf, remarksOn } from './cases.js';

const read = (text) => readPlan(text, 'plan.md');
const titles = (text) => read(text).tasks.map(({ title }) => title);
const boxes = (count) => Array.from({ length: count }, (_, index) => `- [ ] S${index}\n`).join('');

describe('a heading that looks like a task', () => {
  test.each([
    '# Task 7: Kites\n- [ ] A\n- [ ] B',
    '# KITE-12: Kites\n## Frame\n- [ ] A\n## Sail\n- [ ] B\n# Appendix',
    '**Story 1.2: Kites**\n\n**Tasks**\n- [ ] A\n- [ ] B',
    '# [ ] Kites\n- [ ] A\n- [ ] B',
    'Story 1.2: Kites\n===\n**Definition of done**\n- [ ] C\n\n**Work**\n- [ ] A\n- [ ] B',
    '## Story 1.2: Kites\n### Frame\n- [ ] A\n### Sail\n- [ ] B',
    '# Shop\n## US-1: Kites\n### Acceptance criteria\n- [ ] C\n### Tasks / Subtasks\n- [ ] A\n- [ ] B',
    '# Shop\n## Task 1: Kites\n### Phase 1\n- [ ] A\n### Phase 2\n- [ ] B',
    '# Shop\n## Story 1: Kites\n### Backend tasks\n- [ ] A\n### Frontend tasks\n- [ ] B',
    '# Shop\n## Story 1: Kites\n**Tasks:**\n- [ ] A\n- [ ] B',
  ])('is a group in %j', (text) => expect(titles(text)).toEqual(['A', 'B']));

  test.each([
    '## Task 1: A\n### Steps\n- [ ] a\n### Subtasks\n- [ ] b',
    '# Shop\n## Task 1: A\n**Tasks:**\n- [ ] a\n### Step 2\n- [ ] b',
    '# Task 1: A\n## Acceptance criteria\n- [ ] a',
    `## Task 1: A\n${boxes(20)}`,
    `## Task 1: A\n### Acceptance criteria\n${boxes(30)}`,
  ])('is one task in %j', (text) => expect(titles(text)).toEqual(['Task 1: A']));

  test('is a group with more than 20 steps, and a list item gets a warning', () => {
    expect(titles(`# Shop\n## Task 1: A\n${boxes(21)}## Task 2: B\n- [ ] b`)).toHaveLength(22);
    expect(read(`- [ ] A\n${boxes(21).replace(/^-/gm, '  -')}`).warnings.join()).toContain('has 21 steps');
  });

  test('holds the tasks under it, whatever else it has', () => {
    const text =
      '# Shop\n## US-1: Kites\n**Acceptance criteria**\n- [ ] C\n### Task 1: A\n- [ ] a\n### Task 2: B\n- [ ] b';
    expect(read(text)).toMatchObject({ tasks: [{ title: 'Task 1: A' }, { title: 'Task 2: B' }], criteria: ['C'] });
    expect(brief('# Shop\n## ~~US-1: Kites~~\n### Tasks\n- [ ] A')).toEqual(['skipped A']);
  });
});

describe('the name of a section', () => {
  const under = (heading) => read(`- [ ] A\n\n## ${heading}\n\n- [ ] B\n`);

  test.each([
    'Appendix B - Definition of Done',
    'Phase 1 Success Criteria',
    '✅ Acceptance criteria for the first release',
    'Exit criteria — all must hold',
    '验收标准 Acceptance Criteria',
    'Kryteria / Acceptance criteria',
    'Criterios de aceptación',
    '受け入れ基準',
    'Success criteria phase 1',
    'Acceptance criteria & testing',
    'Acceptance',
  ])('%s holds criteria', (heading) => expect(under(heading)).toMatchObject({ tasks: [{}], criteria: ['B'] }));

  test.each([
    'Deferred to v2',
    'Phase 4: Future enhancements',
    'Explicitly out of scope: ask first',
    'Future work / Backlog',
    'Post-MVP',
    'Deferred tasks that need a person',
    '以后再说 Deferred',
    'Fuera de alcance',
    'Later',
    'Not in this release',
    'Items deferred to v2',
    'Cancelled',
  ])('%s is deferred', (heading) => expect(under(heading).tasks[1].state).toBe('skipped'));

  test.each([
    'Phase 2: Deferred loading',
    'Future-proofing',
    'Acceptance criteria editor',
    'Import acceptance criteria',
    'Tasks & acceptance criteria',
    'Phase 1: Must-haves',
    'Phase 3: Work log',
    'Audit log',
    'Changelog',
    'Legend',
    'Backlog',
    'Orders: cancelled',
    'Phase 4 (Acceptance)',
  ])('%s is work', (heading) =>
    expect(under(heading)).toMatchObject({ tasks: [{}, { state: 'open' }], warnings: [], doubts: [] }),
  );

  test('says nothing when it is the title, a line of prose, or over another list', () => {
    for (const start of [
      '# Kites: future work',
      '# Progress log',
      'Out of scope: mobile',
      '**Out of scope**\n- Mobile\n\nWe build:',
    ])
      expect(brief(`${start}\n\n- [ ] A`)).toEqual(['open A']);
  });
});

test.each([
  '**Success criteria:**\n- [ ] C\n\nThen build:\n- [ ] A',
  '**Success criteria** (all true):\n  1. C\n**Plans**: 1 plan\n- [ ] A',
  '**Success criteria**\n1. C\n- [ ] A',
  '**Success criteria**\n- C\n\n- [ ] A',
  'Success criteria:\n- [ ] C\n\n---\n\n- [ ] A',
  '**Success criteria**\n\nAll of these:\n\n- [ ] C\n\n<!-- note -->\n\nTo do:\n- [ ] A',
  '- [ ] A\n\n<success_criteria>\n- [ ] C\n\n</success_criteria>',
  '**AC:**\n- [ ] C\n\n* [ ] A',
  '***Success criteria:***\n  - [ ] C\n\n- [ ] A',
])('a criteria label ends with its list in %j', (text) => {
  expect(read(text)).toMatchObject({ tasks: [{ title: 'A' }], criteria: [expect.stringMatching(/^C/)] });
});

describe('a log', () => {
  test.each([
    '## Progress Log\n### Task 1: A\n- [x] B\n- ✅ More',
    '## 📝 Session log (newest first)\n- [x] B',
    '## Change Log\n- [x] 2031-04-05: B',
    '## History\n- [x] Added the kite',
    '## Changelog\n- [x] A',
    '## Log\n- [x] It flies',
    '## Status updates\n### Jan 5, 2031\n- [x] B',
  ])('%j has no tasks', (log) => {
    expect(read(`- [ ] A\n\n${log}`)).toMatchObject({ tasks: [{ title: 'A' }], warnings: [], doubts: [] });
  });

  test('is not made of a feature by one entry', () => {
    expect(titles('- [ ] A\n## History\n- [x] Shared links\n- [ ] A filter\n- [ ] Paging')).toHaveLength(4);
  });

  test('is in doubt for an open box, which is never ticked', () => {
    const plan = read('## Task 1: A\n- [ ] a\n### Iteration log\n- [ ] Try again');
    expect(plan.doubts).toMatchObject([{ kind: 'unread', subject: 'Try again' }]);
    expect(plan.mark(0, 'done')).toContain('- [ ] Try again');
  });
});

test.each([
  '## Legend\n- [ ] Not started\n- [~] In progress, by someone\n- [x] Done',
  '**Status key:**\n\n- `[ ]` open\n- `[x]` finished and tested',
  'Legend: [ ] todo, [x] done',
  '> `[ ]` pending · `[x]` complete',
  '> [ ] pending | [x] complete',
  '- ✅ Complete\n- 🔄 In progress\n- ⬜ Not started',
  '- [x] = merged\n- [ ] = waiting for a review',
  '| Mark | Meaning |\n|-|-|\n| [ ] | To do |\n| [x] | Done |',
  '- [P] tasks = different files\n- [P] Can run in parallel',
  '## Legend\n- [ ] Nobody has it\n- [x] On main',
  '## How to read this\n- [x] on main\n- [ ] nobody has it',
  '## Legend\n\n- [ ] Not started\n\n- [x] Done',
  '| Mark | Meaning |\n|-|-|\n| [x] | on main |\n| [ ] | nobody has it |',
  '- ✅ Done\n- ⬜ Todo',
  '- [P] Can be done at the same time',
])('the legend %j is no task and draws no warning', (legend) => {
  expect(read(`# Kites\n\n${legend}\n\n## Now\n- [ ] A`)).toMatchObject({
    tasks: [{ title: 'A' }],
    warnings: [],
    doubts: [],
  });
});

test('what only resembles a legend is read', () => {
  expect(titles('- [ ] Blocked: no key yet\n- [ ] Open the port\n- [ ] Complete')).toHaveLength(3);
  expect(titles('## Columns\n- [ ] To do\n- [ ] In progress\n- [ ] Done')).toHaveLength(3);
  expect(titles('## Legend\n- [ ] Draw the swatches\n- [x] Hide a series')).toHaveLength(2);
  expect(read('## Legend\n- [x] Swatches\n- [ ] Tooltips')).toMatchObject({
    tasks: [{}, {}],
    doubts: [{ kind: 'not-work', line: 1, end: 3 }],
  });
  expect(titles('- [ ] = compares by value')).toHaveLength(1);
  expect(titles('## Key features\n- [ ] Open a file\n- [ ] Complete a word')).toHaveLength(2);
  expect(doubtsOf('- [ ] A\n\n## Next\n- [P] T002 Add it')).toEqual(['unread 4']);
});

describe('steps with no boxes', () => {
  const around = (text) => read(`# Kites\n${text}\n## Checks\n- [ ] A`);

  test.each([
    ['### Step 1 - Frame\n- Cut it', 'Step 1'],
    ['**Milestone B: Sail**\n1. Sew it', 'Milestone B'],
    ['## 第一阶段：骨架\n- 切割', '第一阶段'],
    ['## Implementation steps\n### 1. Frame\nCut it.', 'Implementation steps'],
    ['## Phase 1: Frame\nCut the spars.', 'Phase 1'],
    ['## Roadmap\n### 1. Frame\n- Cut it', '1. Frame'],
    ['**Tarefas / Subtarefas:**\n1. Cortar\n2. Coser', 'Tarefas'],
    ['## Phase 1\n- Cut it\n\n**Exit criteria**\n- It is cut', 'Phase 1'],
    [`## Frame\n${'1. Cut it\n'.repeat(6)}`, '6 numbered items'],
    ['## Chunk 1: Frame\n- Cut it', 'Chunk 1'],
    ['## Frame (Phase 1)\n- Cut it', 'Frame'],
    ['## 1. Build the frame\n- Cut it', 'Build the frame'],
    ['- Phase 1: Frame\n  - Cut it', 'Phase 1'],
    ['Phase 1: Frame\n- Cut it', 'Phase 1'],
    ['## Phase 1: Frame\n- Cut it\n## Phase 1 checks\n- [ ] It is cut', 'Phase 1: Frame'],
  ])('%j are a doubt', (text, named) =>
    expect(around(text).doubts).toMatchObject([{ kind: 'boxless', message: expect.stringContaining(named) }]),
  );

  test.each([
    '## Phase 1 ✅\n- Cut it',
    '## Overview\n### Phase 1\n- The frame\n## Phase 1: Frame\n- [ ] Cut it',
    '## Phase 1 (Completed - in May)\n- Cut it',
    '## Milestones\n- The frame',
    '## An example\n### Step 1\n- Cut it',
    '## Future\n### Phase 9\n- Fly it',
    '## Notes\n1. Use ash\n2. Use silk',
  ])('%j are none', (text) => expect(remarksOn(around(text))).toEqual([]));
});

test('a plan in <task> tags is in doubt, but not one that only mentions them', () => {
  for (const task of [
    '<task id="1">Cut it</task>',
    '<phase><task_1>Cut it</task_1></phase>',
    '  <task>\n<name>Cut</name>\n\n- [ ] It is cut\n</task>',
  ])
    expect(doubtsOf(`# Kites\n${task}\n\n- [ ] It flies`)).toEqual(['task-tags 2']);
  for (const text of ['- [ ] A\n```\n<task>B</task>\n```', '- [ ] A\n  <task>B</task>', '<task>\n- [ ] A\n</task>'])
    expect(read(text)).toMatchObject({ tasks: [{ title: 'A' }], doubts: [] });
});

test('a task knows the headings above it, with their prose and without other tasks', () => {
  const text =
    '# Kites\nFor children.\n## Frame\nUse ash.\n\n- [ ] A\n- [ ] B\n  b\n\nNo glue.\n## Sail\nSilk.\n- [ ] C';
  expect(read(text).tasks[0].sections).toEqual([
    { heading: 'Kites', prose: 'For children.' },
    { heading: 'Frame', prose: 'Use ash.\n\nNo glue.' },
  ]);
});

test("an overview's box for a phase that has tasks is a doubt", () => {
  const text = '## Phases\n- [ ] **Phase 1: Frame** - the spars\n- [ ] Phase 2: Sail\n## Phase 1: Frame\n- [ ] Cut it';
  expect(doubtsOf(text)).toEqual(['not-work 2']);
});
