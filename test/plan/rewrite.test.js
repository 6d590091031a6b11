import { expect, test } from 'vitest';
import { readPlan } from '../../src/plan/read.ts';
import { droppedLines, faultInRewrite } from '../../src/plan/rewrite.ts';

function original(text, name) {
  const plan = readPlan(text, name);
  return { ...plan, boxes: plan.boxes() };
}
const faultIn = (old, text, { name = 'plan.md', hasGuidance = false } = {}) =>
  faultInRewrite(original(old, name), readPlan(text, name), hasGuidance);

const OLD = `## Phase 1
- Cut the spars
## Checks
- [x] Buy ash
- [ ] Test
- [ ] Test the frame
  - [ ] In wind
## Acceptance criteria
- [ ] It flies
## Deferred
- [ ] Paint it
`;
const GOOD = OLD.replace('- Cut', '- [ ] Cut');

test.each([
  GOOD,
  GOOD.replace('- [ ] Test\n', '  - [ ] **Test.**\n').replace('- [x] Buy ash\n', '- [x] Buy ash\n- [ ] Try it\n'),
  GOOD.replace('- [ ] Test\n', '').replace('- [ ] It flies', '- [ ] It flies\n- [ ] Test'),
])('a rewrite may move boxes and add tasks: %#', (text) => expect(faultIn(OLD, text)).toBeUndefined());

test.each([
  ['- [ ] Test\n', '', /not accounted for.*"Test"\.$/],
  ['  - [ ] In wind\n', '', /not accounted for.*"In wind"/],
  ['- [ ] It flies\n', '', /not accounted for.*"It flies"/],
  ['- [ ] Paint it\n', '', /not accounted for.*"Paint it"/],
  ['- [ ] Test\n', '- [ ] ~~Test~~\n', /Keep these as open tasks.*"Test"/],
  ['- [ ] Test\n', '<!--\n- [ ] Test\n-->\n', /Keep these as open tasks.*"Test"/],
  ['[ ] In wind', '[x] In wind', /Only the loop ticks.*"In wind"/],
  ['[ ] Cut', '[x] Cut', /Only the loop ticks.*"Cut the spars"/],
  ['[x] Buy', '[ ] Buy', /Keep these boxes ticked.*"Buy ash"/],
  ['## Deferred', '## More', /must stay so.*"Paint it"/],
  ['## Phase 1\n- [ ] Cut the spars\n', '', /deleting work.*"Cut the spars"/],
])('a rewrite with %j changed to %j is refused', (from, to, fault) => {
  expect(faultIn(OLD, GOOD.replace(from, to))).toMatch(fault);
});

test('with guidance a task may be struck through, and still not be left out', () => {
  const hasGuidance = true;
  expect(faultIn(OLD, GOOD.replace('Test\n', '~~Test~~\n'), { hasGuidance })).toBeUndefined();
  expect(faultIn(OLD, GOOD.replace('- [ ] Test\n', ''), { hasGuidance })).toMatch(/not accounted for/);
});

test('a box that was doubted to be work may become prose', () => {
  const old = '- [ ] Phase 1: Frame\n\n## Phase 1: Frame\n- [ ] Cut it\n';
  expect(faultIn(old, old.replace('- [ ] Phase', 'First, Phase'))).toBeUndefined();
});

test('reworded steps that had no box are named', () => {
  const plan = readPlan(GOOD.replace('Cut the spars', 'Make the frame'), 'plan.md');
  expect(droppedLines(original(OLD, 'plan.md'), plan)).toEqual(['Cut the spars']);
});

test('in JSON, subtasks and the tasks of a list that was not read count too', () => {
  const a = { title: 'Cut "ash"', passes: false, subtasks: [{ title: 'Mark it', passes: false }] };
  const b = { title: 'Sew', passes: false };
  const faultWith = (...tasks) =>
    faultIn(JSON.stringify({ tasks: [a], bugs: [b] }), JSON.stringify({ tasks }, null, 2), { name: 'prd.json' });
  expect(faultWith(b, a)).toBeUndefined();
  expect(faultWith(a)).toMatch(/not accounted for.*"Sew"/);
  expect(faultWith({ ...a, subtasks: [] }, b)).toMatch(/not accounted for.*"Mark it"/);
  expect(faultWith(a, { ...b, passes: true })).toMatch(/Only the loop ticks/);
});

test('a rewrite keeps what the work is checked by', () => {
  const old = '## Phase 1\n- Cut\n## Tasks\n- [ ] Sew\n  - Verify: `make sew`\n## Acceptance criteria\n- It flies\n';
  const good = old.replace('- Cut', '- [ ] Cut');
  expect(faultIn(old, good)).toBeUndefined();
  expect(faultIn(old, good.replace('  - Verify: `make sew`\n', ''))).toMatch(/checked by: "make sew"/);
  expect(faultIn(old, good.replace('- It flies\n', ''))).toMatch(/checked by: "It flies"/);
});

test('work that a rewrite turns into notes is named', () => {
  const notes = readPlan(OLD.replace('## Phase 1', '## Notes'), 'plan.md');
  expect(droppedLines(original(OLD, 'plan.md'), notes)).toEqual(['Cut the spars']);
});
