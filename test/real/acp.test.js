import { describe, test } from 'vitest';
import { localProject } from '../support/local.js';
import { AGENTS, claudeEnv, DONE, fileIn, KEY, serveModel } from './models.js';
import { toolPath } from './tools.js';

// The recipes of the manual.
const RECIPES = {
  gemini: { ...AGENTS.gemini, command: 'PROGRAM --acp --skip-trust --model "$RALPH_MODEL"' },
  opencode: {
    ...AGENTS.opencode,
    command: 'ANTHROPIC_BASE_URL=$ANTHROPIC_BASE_URL/v1 PROGRAM acp',
    env: (server) => ({
      ...AGENTS.opencode.env(server),
      OPENCODE_CONFIG_CONTENT: undefined,
      ANTHROPIC_BASE_URL: server.url,
    }),
  },
  copilot: {
    model: 'claude-sonnet-4-6',
    shell: (command) => ({ tool: 'bash', input: { command, description: 'Run' } }),
    command: [
      'COPILOT_OFFLINE=true COPILOT_MODEL=$RALPH_MODEL COPILOT_PROVIDER_TYPE=anthropic',
      'COPILOT_PROVIDER_BASE_URL=$ANTHROPIC_BASE_URL COPILOT_PROVIDER_API_KEY=$ANTHROPIC_API_KEY PROGRAM --acp',
    ].join(' '),
    env: claudeEnv,
  },
};

async function build(context, name, reply, { hasKey = true } = {}) {
  const { api, model, command, env } = RECIPES[name];
  const server = await serveModel(context, reply, api);
  const config = { isolation: null, agent: 'acp', 'agent-command': command.replace('PROGRAM', toolPath(name)), model };
  const project = localProject(context, { plan: '- [ ] One\n- [ ] Two\n', config });
  return { ...(await project.build([], hasKey ? env(server) : {})), project, server };
}

describe.concurrent.for(Object.keys(RECIPES))('through ACP, the real %s', (name) => {
  const { shell } = RECIPES[name];

  test('finishes a plan in the sandbox, metered and with no key', async (context) => {
    const reply = ({ prompt, turn }) => {
      if (!prompt.includes('Write your report to') || turn > 0) return DONE;
      return shell(`env > "$RALPH_TASK.txt"; echo '{"summary":"Reported."}' > ${fileIn(prompt, 'report')}`);
    };
    const { project, results, stop, events, stdout } = await build(context, name, reply);
    context.expect([results, stop.outcome], stdout).toEqual([['passed', 'passed'], 'done']);
    context
      .expect([stop.cost > 0.002, project.read('Two.txt').includes(KEY), project.leftovers()])
      .toEqual([true, false, []]);
    context.expect(project.journal().findLast(({ type }) => type === 'iteration').summary).toBe('Reported.');
    context
      .expect(events)
      .toContainEqual(
        context.expect.objectContaining({ kind: 'tool', text: context.expect.stringContaining('env >') }),
      );
  });

  test('ends the run at a bad key', async (context) => {
    const { stop, stdout } = await build(context, name, () => ({
      status: 401,
      type: 'authentication_error',
      message: 'No.',
    }));
    context
      .expect(stop, stdout)
      .toMatchObject({ outcome: 'error', cost: 0, reason: context.expect.stringContaining('no valid key') });
  });
});

test('through ACP, the real gemini with no key ends the run before it spends', async (context) => {
  const { stop, server, stdout } = await build(context, 'gemini', () => DONE, { hasKey: false });
  context
    .expect(stop, stdout)
    .toMatchObject({ outcome: 'error', cost: 0, reason: context.expect.stringContaining('wants a login') });
  context.expect(server.requests).toEqual([]);
});
