import { describe, expect, test } from 'vitest';
import { openGaps } from '../../src/journal/gaps.ts';
import { overviewOf } from '../../src/journal/overview.ts';
import { latestChecks } from '../../src/journal/review-checks.ts';
import { readPlan } from '../../src/plan/read.ts';
import { reports } from '../referee/judging.js';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { memoryProject } from '../support/memory/project.ts';

const CHECKS = [
  { requirement: 'It has a', run: 'has a' },
  { requirement: 'It has b', run: 'has b' },
];
const commands = { 'has a': (files) => 'a' in files, 'has b': (files) => 'b' in files || 'There is no b.' };
const reviewed = (build, config) =>
  memoryProject({
    config: { 'review-rounds': 1, ...config },
    commands,
    agent: { build: [{ change: { a: '' } }, ...build], review: { report: { checks: CHECKS } } },
  });
const outcomes = (checks) => checks.map(({ base, head }) => `${base} ${head}`);

describe("a review's check that fails", () => {
  test('becomes a task, which is ticked only once the check passes', async () => {
    const project = reviewed([{ change: { c: '' } }, { change: { b: '' } }]);
    expect((await project.run()).outcome).toBe('done');
    expect(project.results()).toEqual(['passed', 'reviewed', 'rejected', 'passed']);
    expect(outcomes(project.iterations()[1].checks)).toEqual(['failed passed', 'failed failed']);
    expect(project.calls[2].prompt).toMatch(/Meet the requirement: It has b.*has b.*There is no b\./s);
    expect(outcomes(latestChecks(project.journal()))).toEqual(['failed passed', 'failed passed']);
    expect(Object.values(project.files()).join()).not.toContain('has b\n```');
  });

  test('is disputed by a builder who changes nothing, and is not paid for again', async () => {
    const project = reviewed([{ report: { status: 'no-change', summary: 'The goal names no b.' } }]);
    expect((await project.run()).outcome).toBe('done');
    expect(project.results()).toEqual(['passed', 'reviewed', 'no-change']);
    expect(project.iterations()[2].flags).toMatchObject([{ kind: 'disputed' }]);
  });

  test('stalls the run after two tasks, when each fix breaks another check', async () => {
    const swap = ({ files }) => ({ change: 'a' in files ? { a: null, b: '' } : { a: '', b: null } });
    const project = reviewed([swap]);
    expect(await project.run()).toMatchObject({ outcome: 'stalled', reason: expect.stringContaining('"It has b"') });
    expect(project.titles().filter((title) => title.startsWith('Meet'))).toHaveLength(4);
    expect(outcomes(latestChecks(project.journal()))).toEqual(['failed passed', 'failed failed']);
  });

  test("is run again when a person's push has met it", async () => {
    const project = reviewed([{ report: { status: 'no-change' } }], { 'max-iterations': 1 });
    await project.run();
    project.push({ b: '' });
    expect((await project.run()).reason).toBe('2 tasks done.');
    expect(outcomes(latestChecks(project.journal()))).toEqual(['failed passed', 'failed passed']);
  });

  test('is not lost to another of the same words', async () => {
    const checks = [
      { requirement: 'n > 0', run: 'has b' },
      { requirement: 'n = 0', run: 'has a' },
      { requirement: 'n > 0', run: 'has a' },
    ];
    const agent = { build: [{ change: { a: '' } }, { change: { b: '' } }], review: { report: { checks } } };
    const project = memoryProject({ config: { 'review-rounds': 1 }, commands, agent });
    await project.run();
    expect(project.iterations()[1].checks.map(({ head }) => head)).toEqual(['failed', 'passed', 'passed']);
  });

  test('is shown to the next review, which may replace it', async () => {
    const replaced = { report: { checks: [{ requirement: 'it has B.', run: 'has a' }] } };
    const project = memoryProject({
      config: { 'review-rounds': 2 },
      commands,
      agent: {
        build: [{ change: { a: '' } }, { change: { b: '' } }],
        review: [{ report: { checks: CHECKS } }, replaced],
      },
    });
    await project.run();
    expect(project.calls.at(-1).prompt).toContain('It has b: `has b`. It passed when last run.');
    expect(latestChecks(project.journal()).map(({ run }) => run)).toEqual(['has a', 'has a']);
  });
});

describe('a gap', () => {
  const CODE = { 'sign.js': 'export function sign(n) {\n  if (n < 0) {\n    return -1;\n  }\n  return 1;\n}\n' };
  const tested = (...numbers) => ({
    'sign.test.js': `import { sign } from './sign.js';\n${numbers.map((n) => `test('${n}', () => assert.equal(sign(${n}), ${Math.sign(n)}));`).join('\n')}`,
  });
  const withGap = (config, more, plan) =>
    memoryProject({
      plan,
      config,
      files: { 'old.test.js': "test('old', () => {});" },
      commands: { test: reports() },
      agent: { build: [{ change: { ...CODE, ...tested(5) } }, more] },
    });

  test('goes back to the builder once in tdd mode', async () => {
    const project = withGap({ mode: 'tdd' }, { change: tested(5, -5) });
    await project.run();
    expect(project.iterations()).toMatchObject([{ objection: 'gaps' }, { result: 'passed', evidence: 'proven' }]);
    expect(project.calls[1].prompt).toContain('sign.js:3: No test runs this line');
  });

  test.for([
    ['if the builder leaves it', {}, ['interrupted', 'passed']],
    ['on the last iteration', { 'max-iterations': 1 }, ['passed']],
  ])('costs no tick %s', async ([, config, results]) => {
    const project = withGap({ mode: 'tdd', ...config }, {});
    expect([(await project.run()).outcome, project.results()]).toEqual(['done', results]);
  });

  test.for([
    ['is closed by a later task', tested(5, -5), []],
    ['stays where a later task leaves it', { 'other.js': '// More.\n' }, [3]],
  ])('%s', async ([, change, lines]) => {
    const project = withGap({ 'review-rounds': 1 }, { change }, '- [ ] A\n- [ ] B\n');
    await project.run();
    expect(openGaps(project.journal()).map(({ flag }) => flag.line)).toEqual(lines);
    expect(project.calls.at(-1).prompt.includes('sign.js:3')).toBe(lines.length > 0);
    expect(overviewOf(readPlan(project.plan(), 'plan.md').tasks, project.journal()).tasks[0].flags).toEqual([]);
  });
});

test('the pull request shows each check before and after, with real pictures only', async (context) => {
  const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
  const script = `echo ${PNG} | base64 -d > $RALPH_SHOW/page.png; ls >> $RALPH_SHOW/page.png
    echo '<svg/>' > $RALPH_SHOW/fake.png; ln -s page.png $RALPH_SHOW/link.png
    echo mine > README.md; echo "looked at @alice"; test -e One.txt`;
  const review = `mkdir $RALPH_CHECKS/ui; cat > $RALPH_CHECKS/ui/look.sh <<'END'\n${script}\nEND
    report '{"checks":[{"requirement":"Shows a | b","run":"sh $RALPH_CHECKS/ui/look.sh"}]}'`;
  const agent = { build: 'work; echo "I hard-coded it."', review };
  const project = await hostedProject(context, { config: { 'review-rounds': 1 }, agent });
  const { pr, outputs } = await project.begin(checkboxes('One'));
  const { body, head } = await project.gh.pull(pr);

  expect(outputs.outcome).toBe('done');
  expect(project.agent.prompt(2)).toContain('On "One": I hard-coded it.');
  expect(body).toContain('| Shows a \\| b | ❌ fails | ✅ passes |');
  const pictures = [...body.matchAll(/!\[\w+\]\(\S+\/(picture-\w+\.png)\?raw=true\)/g)].map(([, name]) => name);
  expect(new Set(pictures).size).toBe(2);
  expect(await project.log(pr, pictures[0])).toContain('PNG');
  expect(await project.log(pr, 'check-ui%2Flook.sh')).toContain('test -e One.txt');
  expect(await project.gh.file(head, 'README.md')).toBe('# Demo\n');
  expect(body).not.toMatch(/█|1 task done/);
});
