import { describe, expect, test } from 'vitest';
import { AGENTS, buildWith } from './models.js';

// One scripted reply, at Sonnet's list prices.
const REPLY_COST = 0.0021;

const repeat = (context, command, config) =>
  buildWith(context, 'claude', () => AGENTS.claude.shell(command), { config });

describe.concurrent('the real Claude Code', () => {
  test('stops by itself at what is left of max-cost', async (context) => {
    const { stop, results, server, project } = await repeat(context, 'echo more >> work.txt', { 'max-cost': 0.005 });
    expect(stop).toMatchObject({ outcome: 'limit', reason: expect.stringContaining('max-cost') });
    expect(results).toEqual(['interrupted']);
    expect(server.requests).toHaveLength(3);
    expect(stop.cost).toBeCloseTo(3 * REPLY_COST, 6);
    expect(project.log('attempt-1.patch')).toContain('+more');
  });

  test('still gives its cost when it times out, and leaves no process', async (context) => {
    // Without isolation, which would end the processes by itself.
    const config = { 'iteration-timeout': '10s', 'max-attempts': 1, isolation: 'off' };
    const command = 'echo begun > work.txt; setsid sleep 300 & tail -f /dev/null';
    const { records, project } = await repeat(context, command, config);
    expect(records).toMatchObject([{ result: 'timed-out', cost: expect.closeTo(REPLY_COST, 6) }]);
    expect(records[0].estimated).toBeUndefined();
    expect(project.log('attempt-1.patch')).toContain('+begun');
    expect(project.leftovers()).toEqual([]);
  });
});
