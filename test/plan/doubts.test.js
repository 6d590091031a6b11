import { describe, expect, test } from 'vitest';
import { readPlan } from '../../src/plan/read.ts';
import { roundsOf } from '../../src/plan/schedule.ts';
import { doubtsOf, remarksOn } from './cases.js';

const boxes = (count) => Array.from({ length: count }, (_, index) => `- [ ] S${index}\n`).join('');

describe('which tasks are open', () => {
  test.each([
    ['- [ ] A\n- B\n- [ ] C', 'unread 2'],
    ['- [x] A\n- B\n- [ ] C', 'unread 2'],
    ['- [ ] A\n\n## Next\n- ⬜ B', 'unread 4'],
    ['- [ ] A\n\n## Next\n- TODO: B', 'unread 4'],
    ['## Phase 1\n- [ ] A\n\nAlso:\n\n* ❌ B', 'unread 6'],
    ['- [ ] A\n## Rest\n| Task | Status |\n|-|-|\n| B | Pending |\n| C | Done |', 'unread 5'],
    ['- [ ] A\n## Task 2: B\nCut it.', 'boxless 2'],
    ['- [x] A\n## Phase 2 (not done)\n- Cut it', 'boxless 2'],
    ['- [x] A\n## Phase 2\n- ✅ Cut it\n- Sew it', 'boxless 2'],
    ['- [v] A', 'state 1'],
    ['# Kites\n```xml\n<task type="auto">\n<name>Cut</name>\n</task>\n```\n- [ ] It flies', 'task-tags 3'],
  ])('%j is in doubt: %s', (text, doubt) => expect(doubtsOf(text)).toEqual([doubt]));

  test.each([
    '## ✅ Phase 1: Frame (COMPLETE)\n- ✅ Cut it\n- ✅ Sew it',
    '## Phase 1\n- ✅ Cut it\n- Sew it (done)',
    '## Phase 1\n**Status:** Complete\n- Cut it',
    '## Completed\n### Phase 1\n- Cut it\n### Task 2: Sew it\nWith silk.',
    '## Task 1: Cut it ✅\nWith a saw.',
    '## So far\n- (x) Cut it\n\n> - [x] Sew it',
    '## So far\n| Task | Status |\n|-|-|\n| Cut it | ✅ |\n| Sew it | Done |',
    '## So far\n- [x] Cut it\n  - Verify: it looks right\n  - After: lunch\n  - Depends on: A',
    '## Deferred\n- ⬜ Paint it\n### Task 9: Sell it',
  ])('nothing is said of %j, which is not to be built', (text) => {
    expect(remarksOn(readPlan(`# Kites\n${text}\n\n## Now\n- [ ] A`, 'plan.md'))).toEqual([]);
  });

  test.each([
    '- [-] A\n- [~] B',
    '- [ ] A\n\n> - [ ] Quoted',
    '## Problems\n- ❌ It is slow\n## Tasks\n- [ ] A',
    '- [ ] A\n## Effort\n| Task | Hours |\n|-|-|\n| A | 2 |',
    '## FR-1: It flies\nIn any wind.\n## Tasks\n- [ ] A\n- [ ] B',
    '- [ ] Task 1: A\n## Task 1: A\nIn detail.',
    '- [ ] A\n## 2. Todo sync\nIt exists.',
    `## Phase 1\n${boxes(11)}## Calendar\n### Week 1\n- Phase 1 begins`,
  ])('%j is not in doubt', (text) => expect(doubtsOf(text)).toEqual([]));

  const story = (title, passes = false) => ({ title, passes });
  test.each([
    [{ userStories: [story('A')], bugs: [story('B')] }, ['unread 1']],
    [{ one: { tasks: [story('A')] }, two: { tasks: ['B'] } }, ['unread 1']],
    [{ tasks: [{ title: 'A', status: 'merged?' }] }, ['state 1']],
    [{ tasks: [{ title: 'A', status: 'done', passes: false }] }, ['state 1']],
    [{ userStories: [story('A')], earlier: [story('B', true)], outOfScope: [story('C')] }, []],
    [{ userStories: [story('A')], features: ['Fast'], risks: [{ name: 'Rain', status: 'open' }] }, []],
  ])('%j has the doubts %j', (data, doubts) => expect(doubtsOf(JSON.stringify(data), 'prd.json')).toEqual(doubts));
});

describe('an order under a key or in a note that Ralph does not read', () => {
  const stories = (first, second, more) =>
    JSON.stringify({
      userStories: [
        { id: 'US-1', title: 'Use the parser', priority: 1, passes: false, ...first },
        { id: 'US-2', title: 'Add the parser', priority: 2, passes: false, ...second },
      ],
      ...more,
    });

  test.each([
    { requires: ['US-2'] },
    { voraussetzungen: 'US-2' },
    { links: [{ type: 'hard', to: 'US-2' }] },
    { upstream: [2] },
    { unlockedBy: ['US-2'] },
    { needs: 'Add the parser' },
    { notes: 'It depends on US-2 being merged.' },
    { dependsOn: [], blockedBy: ['US-2'] },
  ])('%j is a doubt while the other is open and later', (key) => {
    expect(doubtsOf(stories(key), 'prd.json')).toEqual(['order 1']);
    expect(doubtsOf(stories(key, { passes: true }), 'prd.json')).toEqual([]);
    expect(doubtsOf(stories(key, { priority: 0, dependsOn: [] }), 'prd.json')).toEqual([]);
  });

  test.each([
    [{}, { blocks: ['US-1'] }, {}, ['order 1']],
    [{}, { requiredBy: 'US-1' }, {}, ['order 1']],
    [{ order: 2 }, { order: 1 }, {}, ['order 1']],
    [{}, {}, { executionOrder: ['US-2', 'US-1'] }, ['order 1']],
    [{ blocks: ['US-2'], order: 1 }, { requires: ['US-1'], order: 2 }, { executionOrder: ['US-1', 'US-2'] }, []],
    [{ storyPoints: 2, related: ['US-2'], requires: ['Node 20'] }, {}, {}, []],
    [{}, {}, { dependencies: { 'US-1': ['US-2'] } }, ['order 1']],
    [{}, {}, { dependencies: [{ from: 'US-2', to: 'US-1' }] }, ['order 1']],
    [{}, {}, { notes: [{ by: { name: 'Ann' }, tags: [{}] }, null, [1]] }, []],
    [{ phase: 2 }, { phase: 1 }, {}, ['order 1']],
    [{ phase: 1 }, { phase: 1 }, { dependencies: { 'US-2': ['US-1'], npm: ['zod'] } }, []],
    [{ weight: 2 }, { weight: 1 }, {}, []],
    [{ notes: 'US-2 will reuse this' }, {}, {}, []],
  ])('%j, %j and %j have the doubts %j', (first, second, more, doubts) => {
    expect(doubtsOf(stories(first, second, more), 'prd.json')).toEqual(doubts);
  });

  test.each([
    ['- [ ] A\n  - Depends on: 2\n- [ ] B', 2],
    ['- [ ] A\n  - **Braucht:** #2\n- [ ] B', 2],
    ['- [ ] A\n  - Prerequisites:\n    - Node 20\n    - Add B\n- [ ] Add B', 2],
    ['- [ ] A\n  - Needs task 2 to be merged\n- [ ] B', 2],
    ['- [ ] T1 A (after T2)\n- [ ] T2 B', 1],
    ['- [ ] A\n- [ ] B\n  - Blocks: 1', 3],
    ['- [ ] T1: A [deps: T2]\n- [ ] T2: B', 1],
    ['- [ ] A\n  - Do task 2 first\n- [ ] B', 2],
    ['## Plan 01-01\n**Dependencies:** 01-02\n\n- [ ] A\n## Plan 01-02\n- [ ] B', 2],
    ['- [ ] T1 A\n- [ ] T2 B\n## Matrix\n| Id | Depends on |\n|-|-|\n| T1 | T2 |', 6],
    ['- [ ] T1 A\n- [ ] T2 B\n## Dependencies\n- T1: T2', 4],
    ['- [ ] T1 A\n- [ ] T2 B\n## Order\nT2 → T1', 4],
    ['| Done | Task | Needs |\n|-|-|-|\n| [ ] | Use it | 2 |\n| [ ] | Add it | |', 3],
    ['## Task 1: A\n**Dependencies:** the table of Task 2\n- [ ] a\n## Task 2: B\n- [ ] b', 2],
    ['## Phase 1\nDepends on: Phase 2\n\n- [ ] A\n## Phase 2\n- [ ] B', 2],
    ['- [ ] T1 A\n- [ ] T2 B\n## Notes\n- T1 depends on T2', 4],
    ['- [ ] T1 A\n- [ ] T2 B\n## Notes\nBuild order: T2 → T1', 4],
  ])('%j is a doubt on line %i', (text, line) => expect(doubtsOf(text)).toEqual([`order ${line}`]));

  test.each([
    '- [ ] A\n  - Blocks: 2\n- [ ] B\n  - Depends on: 1',
    '- [ ] A\n- [ ] B\n  - Before: 1\n  - After: 3\n- [ ] C',
    '- [ ] T1 A\n- [ ] T2 B\n## Dependencies\n- T2: T1\n- T1: blocks T2\n- T1 → T2',
    '- [ ] A\n  - Estimate: 2\n  - _Requirements: 2_\n- [ ] B',
    '- [ ] A\n  - Depends on: none (task 2 uses it)\n- [ ] B',
    '- [ ] Retry after 2 seconds\n  - Task 2 removes this stub\n- [ ] B',
    '- [ ] A\n  ```\n  needs: 2\n  ```\n- [ ] B',
    '- [ ] T1 A\n- [ ] T2 B\n## Notes\n- T1 blocks T2\n- T1 before T2\n- T2 depends on T1',
  ])('%j is no doubt', (text) => expect(doubtsOf(text)).toEqual([]));

  test.each(['- [ ] [P] A\n- [ ] [P] B\n  - Requires: 1', '- [ ] A\n- [ ] B\n  - After: none\n  - Requires: 1'])(
    'in %j the two do not run together',
    (text) => {
      const { tasks, doubts } = readPlan(text, 'plan.md');
      expect([roundsOf(tasks), doubts]).toEqual([[], []]);
    },
  );
});
