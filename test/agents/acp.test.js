import { join } from 'node:path';
import { describe, test } from 'vitest';
import { localProject } from '../support/local.js';
import { ROOT } from '../support/machine.js';

async function buildWith(context, habit, config, env) {
  const command = `node ${join(ROOT, 'test/support/acp-agent.js')} ${habit} $HOME`;
  const project = localProject(context, {
    config: { agent: 'acp', 'agent-command': command, 'max-attempts': 1, ...config },
  });
  return { ...(await project.build([], env)), project };
}

describe.concurrent('an agent that speaks ACP', () => {
  test('gets its model and leave to work, is shown as it goes, and is ended', async (context) => {
    const { project, stop, events, stdout } = await buildWith(context, 'works', { model: 'large' });
    context.expect(stop, stdout).toMatchObject({ outcome: 'done', cost: 0.25 });
    context.expect([project.read('work.txt'), project.leftovers()]).toEqual(['allow_once large', []]);
    const shown = events.filter(({ kind }) => kind === 'message' || kind === 'tool').map(({ text }) => text);
    context.expect(shown).toEqual(['I will write it.', 'work.txt']);
  });

  test('has a secret masked that it says in pieces', async (context) => {
    const { stdout } = await buildWith(context, 'works', {}, { MY_TOKEN: 'k3y8812-9f8a7b6c5d4e' });
    context.expect([stdout.includes('I will'), stdout.includes('9f8a7b6c5d4e')]).toEqual([true, false]);
  });

  test('is cancelled at max-cost, and its work is kept', async (context) => {
    const { project, stop } = await buildWith(context, 'lingers', { 'max-cost': 0.1 });
    context.expect([stop.outcome, project.sh('ls ~')]).toEqual(['limit', 'cancelled']);
    context.expect(project.log('attempt-1.patch')).toContain('work.txt');
  });

  test.for([
    ['wants-login', {}, { outcome: 'error', cost: 0 }, /wants a login/],
    ['works', { model: 'huge' }, { outcome: 'error', cost: 0 }, /does not offer the model "huge".*small, large/],
    ['works', { 'agent-command': 'echo Usage' }, { outcome: 'error' }, /did not answer in the Agent Client Protocol/],
    ['is-deaf', { 'max-cost': 0.1 }, { outcome: 'limit' }, /max-cost/],
    ['mumbles', {}, { outcome: 'stalled' }, /ended its turn with "error"/],
    ['is-limited', {}, { outcome: 'paused' }, /rate or usage limit/],
    ['dies', {}, { outcome: 'stalled' }, /did not finish its turn/],
    ['lingers', { 'iteration-timeout': '1s' }, { outcome: 'stalled' }, /iteration-timeout/],
  ])('that %s, with %j, ends the run so', async ([habit, config, ending, reason], context) => {
    const { stop } = await buildWith(context, habit, config);
    context.expect(stop).toMatchObject({ ...ending, reason: context.expect.stringMatching(reason) });
  });
});
