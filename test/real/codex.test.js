import { describe, expect, test } from 'vitest';
import { AGENTS, buildWith, DONE, KEY } from './models.js';

describe.concurrent('the real Codex', () => {
  test('works with OPENAI_API_KEY alone, and takes agent-args', async (context) => {
    const reply = ({ turn }) => [AGENTS.codex.shell('env > env.txt')][turn] ?? DONE;
    const { stop, server, project } = await buildWith(context, 'codex', reply, {
      env: { CODEX_API_KEY: undefined, OPENAI_API_KEY: KEY },
      config: { 'agent-args': ['-c', 'model_reasoning_effort="xhigh"'] },
    });
    expect(stop.outcome).toBe('done');
    expect(server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
    expect(server.requests[0].body.reasoning.effort).toBe('xhigh');
    expect(project.read('env.txt')).not.toContain(KEY);
  });

  test('pauses until the reset of a usage limit', async (context) => {
    const reset = (Math.floor(Date.now() / 60_000) + 3 * 24 * 60) * 60;
    const refusal = { status: 429, type: 'usage_limit_reached', fields: { plan_type: 'plus', resets_at: reset } };
    const { stop } = await buildWith(context, 'codex', () => refusal);
    expect(stop).toMatchObject({ outcome: 'paused', resumeAt: new Date((reset + 60) * 1000).toISOString() });
  });

  test('gives up on a dead connection, and pauses', async (context) => {
    const { stop } = await buildWith(context, 'codex', () => DONE, { prepare: (_project, server) => server.stop() });
    expect(stop).toMatchObject({ outcome: 'paused', reason: expect.stringContaining('out of reach') });
  });
});
