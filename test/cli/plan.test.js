import { describe, test } from 'vitest';
import { localProject } from '../support/direct.js';
import { ralphIn } from './support.js';

const PLANS = `printf -- '- [ ] Store notes\\n' > "$RALPH_PLAN"`;
const asksUntil = (word) =>
  `if grep -q ${word} $OUTSIDE/prompt-$CALL; then ${PLANS}; else report '{"status":"blocked","question":"Which database?"}'; fi`;

describe.concurrent('plan', () => {
  test('writes a plan from an uncommitted file, which build then finds', async ({ expect, onTestFinished }) => {
    const project = localProject({ onTestFinished }, { plan: null, agent: { plan: PLANS } });
    project.write({ 'Notes app.md': 'Keep my notes.<!-- unseen -->\nStart with <!DOCTYPE html>.\n' });
    const { exitCode, stdout } = await project.ralph(['plan', 'Notes app.md']);
    expect(exitCode).toBe(0);
    expect(stdout).toContain('ralph build .ralph/notes-app/plan.md');
    expect(project.agent.calls()).toHaveLength(1);
    expect(project.agent.prompt(1)).toContain('Keep my notes.\nStart with <!DOCTYPE html>.');
    expect(project.agent.prompt(1)).not.toContain('unseen');

    expect((await project.ralph(['build'])).exitCode).toBe(0);
    expect(project.read('.ralph/notes-app/plan.md')).toContain('[x] Store notes');
  });

  test('takes a new goal under a name whose earlier work is cleaned up', async ({ expect, onTestFinished }) => {
    const project = localProject({ onTestFinished }, { plan: null, config: { cleanup: true }, agent: { plan: PLANS } });
    project.write({ 'idea.md': 'Apples' });
    await project.ralph(['plan', 'idea.md']);
    await project.ralph(['build']);
    project.write({ 'idea.md': 'Bananas' });
    expect((await project.ralph(['plan', 'idea.md'])).stdout).toContain('ralph build .ralph/idea-2/plan.md');
    expect(project.agent.prompt(3)).toContain('Bananas');
  });

  test('--adaptive asks until the planner has its answers', async ({ expect, onTestFinished }) => {
    const project = localProject({ onTestFinished }, { plan: null, agent: { plan: asksUntil('SQLite') } });
    const input = 'No idea\n\nUse\nSQLite\n\n';
    const { exitCode, stdout } = await ralphIn(project, '.', ['plan', 'Keep notes', '--adaptive'], { input });
    expect(stdout).toMatch(/Which database\?.*Type your answers/s);
    expect(exitCode).toBe(0);
    expect(project.agent.prompt(3)).toMatch(/No idea.*Which database\?.*Use\nSQLite/s);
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
