import { describe, test } from 'vitest';
import { localProject } from '../support/direct.js';
import { hostedProject } from '../support/hosted.js';

const PLANS = `printf -- '- [ ] Store notes\\n' > "$RALPH_PLAN"`;
const asksUntil = (word) =>
  `if grep -q ${word} $OUTSIDE/prompt-$CALL; then ${PLANS}; else report '{"status":"blocked","question":"Which database?"}'; fi`;

describe.concurrent('plan', () => {
  test('takes a new goal under a name whose earlier work is cleaned up', async ({ expect, onTestFinished }) => {
    const project = localProject({ onTestFinished }, { plan: null, config: { cleanup: true }, agent: { plan: PLANS } });
    project.write({ 'idea.md': 'Apples' });
    await project.ralph(['plan', 'idea.md']);
    await project.ralph(['build']);
    project.write({ 'idea.md': 'Bananas' });
    expect((await project.ralph(['plan', 'idea.md'])).stdout).toContain('ralph build .ralph/idea-2/plan.md');
    expect(project.agent.prompt(3)).toContain('Bananas');
  });

  test('a question with no answer waits, and another idea gets another folder', async ({ expect, onTestFinished }) => {
    const project = localProject({ onTestFinished }, { plan: null, agent: { plan: asksUntil('SQLite') } });
    const asked = await project.ralph(['plan', 'Keep notes', '--adaptive']);
    expect(asked.exitCode).toBe(4);
    expect(asked.stdout).toContain('ralph plan .ralph/keep-notes/spec.md --guidance');
    expect((await project.ralph(['status'])).stdout).toMatch(/no plan yet.*Which database\?.*--guidance/s);
    expect((await project.ralph(['plan', '.ralph/keep-notes/spec.md', '--guidance', 'SQLite'])).exitCode).toBe(0);

    await project.ralph(['plan', 'Keep notes!', '--guidance', 'SQLite']);
    expect(project.read('.ralph/keep-notes-2/spec.md')).toContain('Keep notes!');
  });
});

test('on GitHub a plan in doubt costs nothing, by day or night, until it is rewritten', async (context) => {
  const { expect } = context;
  const plan = `sed -i 's/^- Cut/- [ ] Cut/' "$RALPH_PLAN"`;
  const project = await hostedProject(context, { agent: { plan } });
  await project.begin('## Tasks\n\n### Phase 1 for @octocat\n\n- Cut\n\n### Phase 2\n\n- [ ] Fly\n');
  await project.night();
  expect(project.agent.calls()).toEqual([]);
  const [reply] = await project.replies(2);
  expect(reply).toMatch(/```text\nRalph reads 1 task.*\[ \] Fly.*"Phase 1 for @octocat".*```.*`\/ralph replan`/s);

  await project.say(2, '/ralph replan');
  expect(await project.results(2)).toEqual(['planned', 'passed', 'passed']);
});
