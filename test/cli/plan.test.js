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

  test('--adaptive asks until the planner has its answers', async ({ expect, onTestFinished }) => {
    const project = localProject({ onTestFinished }, { plan: null, agent: { plan: asksUntil('SQLite') } });
    const input = 'No idea\n\nUse\nSQLite\n\n';
    const { exitCode, stdout } = await ralphIn(project, '.', ['plan', 'Keep notes', '--adaptive'], { input });
    expect(stdout).toMatch(/Which database\?.*Type your answers/s);
    expect(exitCode).toBe(0);
    expect(project.agent.prompt(3)).toMatch(/No idea.*Which database\?.*Use\nSQLite/s);
  });
});
