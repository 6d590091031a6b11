import { describe, test } from 'vitest';
import { buildWith } from '../support/acp.js';

describe.concurrent('an agent that speaks ACP', () => {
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
