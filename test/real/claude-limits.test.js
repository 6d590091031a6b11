import { describe, expect, test } from 'vitest';
import { localProject } from '../support/local.js';
import { claudeEnv, serveModel } from './models.js';
import { toolPath } from './tools.js';

// One scripted reply, at Sonnet's list prices.
const REPLY_COST = 0.0021;

async function buildWith(context, command, args) {
  const server = await serveModel(context, () => ({ tool: 'Bash', input: { command } }));
  const config = {
    agent: 'claude',
    'agent-command': null,
    'agent-path': toolPath('claude'),
    model: 'claude-sonnet-4-6',
  };
  const project = localProject(context, { config });
  const run = await project.build(args, claudeEnv(server));
  return { ...run, project, server, record: project.journal().find(({ type }) => type === 'iteration') };
}

describe.concurrent('the real Claude Code', () => {
  test('stops by itself at what is left of max-cost', async (context) => {
    const { stop, results, server, project } = await buildWith(context, 'echo more >> work.txt', [
      '--max-cost',
      '0.005',
    ]);
    expect(stop).toMatchObject({ outcome: 'limit', reason: expect.stringContaining('max-cost') });
    expect(results).toEqual(['interrupted']);
    expect(server.requests).toHaveLength(3);
    expect(stop.cost).toBeCloseTo(3 * REPLY_COST, 6);
    expect(project.read('.ralph/plan/attempt.patch')).toContain('+more');
  });

  test('still gives its cost when it times out, and leaves no process', async (context) => {
    // Without isolation, which would end the processes by itself.
    const args = ['--iteration-timeout', '10s', '--max-attempts', '1', '--isolation', 'off'];
    const { results, record, project } = await buildWith(
      context,
      'echo begun > work.txt; setsid sleep 300 & tail -f /dev/null',
      args,
    );
    expect(results).toEqual(['timed-out']);
    expect(project.read('.ralph/plan/attempt.patch')).toContain('+begun');
    expect(record.cost).toBeCloseTo(REPLY_COST, 6);
    expect(record.estimated).toBeUndefined();
    expect(project.leftovers()).toEqual([]);
  });
});
