import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'vitest';
import { localProject } from '../support/local.js';
import { toolPath } from './tools.js';

const PLAN = '- [ ] One\n- [ ] Two\n';

/** A colocated checkout, whose working copy holds a plan that no commit has yet. */
function checkout(context, options) {
  const project = localProject(context, { plan: null, ...options });
  symlinkSync(toolPath('jj'), join(project.machine.bin, 'jj'));
  project.sh('jj config set --user user.name T; jj config set --user user.email t@example.com; jj git init --colocate');
  project.write({ 'PLAN.md': PLAN });
  project.sh('jj status');
  const subjects = (revisions) =>
    project.sh(`jj log --no-graph --reversed -r '${revisions} ~ root()' -T 'description.first_line() ++ "|"'`);
  return { ...project, subjects };
}

describe.concurrent('in a checkout of Jujutsu', () => {
  test.for(['off', null])('a plan is built under the working copy, with isolation %s', async (isolation, context) => {
    const project = checkout(context, { config: { isolation, 'agent-command': 'touch "$RALPH_TASK.txt"' } });
    const { stop, stdout } = await project.build();
    context.expect(stop.outcome, stdout).toBe('done');
    const all = 'Start|chore(ralph): take in the plan and set-up|feat: one|feat: two||';
    context.expect([project.subjects('all()'), project.subjects('::@')]).toEqual([all, all]);
    context
      .expect([project.sh('jj diff --summary; jj bookmark list -T name'), project.read('Two.txt')])
      .toEqual(['main', '']);
    context.expect((await project.ralph(['status'])).stdout).toMatch(/2 of 2/);
  });

  test.for([
    ['an edit beside the work stays in the working copy', 'echo mine > notes.txt', false],
    ['an edit in its way wins, and the work waits at a bookmark', 'echo mine > One.txt', true],
    ['the work does not follow the working copy elsewhere', 'jj new main', true],
  ])('%s', async ([, meanwhile, waits], context) => {
    const project = checkout(context, { agent: { build: 'work; [ $CALL = 1 ] && pause; true' } });
    const build = project.startBuild();
    await project.agent.paused(1);
    project.sh(meanwhile);
    project.agent.resume(1);
    const { stop, notices } = await build.finished;
    context
      .expect([stop.outcome, project.subjects('::@').includes('feat'), project.subjects('conflicts()')])
      .toEqual(['done', !waits, '']);
    if (meanwhile.startsWith('echo')) context.expect(project.read(meanwhile.split(' ').at(-1))).toBe('mine\n');
    if (waits) project.sh(/To get it, run "(.*?)"/.exec(notices)[1]);
    context.expect(project.subjects('::@')).toMatch(/feat: one\|feat: two\|\|$/);
  });

  test('another change that is taken up meanwhile is not rebased', async (context) => {
    const project = checkout(context, { agent: { build: 'work; [ $CALL = 1 ] && pause; true' } });
    const build = project.startBuild();
    await project.agent.paused(1);
    project.sh('jj new @- -m side');
    project.agent.resume(1);
    context.expect((await build.finished).notices).toContain('it has moved to other work');
    context.expect(project.subjects('::@')).not.toContain('feat');
  });

  test("another line of work does not get this one's refused work", async (context) => {
    const project = checkout(context, { config: { 'max-attempts': 1 }, agent: { build: 'touch broken a.txt' } });
    await project.build();
    project.sh('jj new main');
    project.write({ 'PLAN.md': `# Other\n\n${PLAN}` });
    project.agent.script({});
    context.expect([(await project.build()).results, project.read('a.txt')]).toEqual([['passed', 'passed'], undefined]);
  });

  test('a parent with conflicts is refused', async (context) => {
    const project = checkout(context);
    project.sh('jj describe -m a; jj bookmark create a; jj new main; echo b > PLAN.md; jj new @ a; jj new');
    for (const command of ['build', 'check'])
      context.expect((await project.ralph([command])).stderr).toContain('has conflicts');
  });

  test('with no .git, the way on is its own', async (context) => {
    const project = checkout(context);
    project.sh('jj git colocation disable');
    for (const command of ['build', 'init'])
      context
        .expect((await project.ralph([command, '--agent', 'command'])).stderr)
        .toMatch(/Jujutsu.*"jj git colocation enable"/);
    project.sh('jj git colocation enable');
    context.expect((await project.build()).stop.outcome).toBe('done');
  });
});
