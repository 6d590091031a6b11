import { describe, expect, test } from 'vitest';
import { AGENTS, buildWith, fileIn, KEY } from './models.js';

const ANTHROPIC_ERRORS = {
  badKey: { status: 401, type: 'authentication_error', message: 'invalid x-api-key' },
  rateLimit: { status: 429, type: 'rate_limit_error', message: 'Slow down.', headers: { 'retry-after': '1' } },
};
const anthropicRequest = ({ body, headers }) => [body.model, body.output_config?.effort, headers['x-api-key']];

// Gemini CLI hides nearly all variables from its shell when it sees the first of these.
const RUNNER = { GITHUB_SHA: '0123abc', DATABASE_URL: 'postgres://user:word@localhost/db' };

// `asked` is the model, effort and key that a request shows. `cost` is of three replies, at list prices.
const CASES = {
  claude: { ...ANTHROPIC_ERRORS, read: anthropicRequest, asked: ['claude-sonnet-4-6', 'low', KEY], cost: 0.0063 },
  codex: {
    cost: 0.00375,
    badKey: { status: 401, type: 'invalid_api_key', message: 'Incorrect API key provided.' },
    rateLimit: { status: 429, type: 'rate_limit_exceeded', message: 'Slow down.' },
    read: ({ body, headers }) => [body.model, body.reasoning.effort, headers.authorization],
    asked: ['gpt-5.4', 'low', `Bearer ${KEY}`],
  },
  gemini: {
    cost: 0.00225,
    badKey: { status: 400, type: 'INVALID_ARGUMENT', message: 'API key not valid. Please pass a valid API key.' },
    rateLimit: { status: 429, type: 'RESOURCE_EXHAUSTED', message: 'Resource exhausted. Please retry in 1s.' },
    read: ({ path, headers }) => [path.match(/models\/(.+):/)[1], headers['x-goog-api-key']],
    asked: ['gemini-2.5-pro', KEY],
  },
  opencode: { ...ANTHROPIC_ERRORS, read: anthropicRequest, asked: ['claude-sonnet-4-6', 'low', KEY], cost: 0.0063 },
};

describe.concurrent.for(Object.keys(AGENTS))('the real %s', (agent) => {
  const { shell, write } = AGENTS[agent];
  const { badKey, rateLimit, read, asked, cost } = CASES[agent];

  test("finishes a plan of two tasks, with a report, and its shell sees the job's variables but never the key", async (context) => {
    const reply = ({ prompt, turn }) =>
      [shell('env > "$RALPH_TASK.txt"'), write(fileIn(prompt, 'report'), '{"summary":"It was reported."}')][turn] ?? {
        text: 'I met a 429 rate limit and a 401 with an invalid API key.',
      };
    const plan = '- [ ] One\n- [ ] Two\n';
    const run = await buildWith(context, agent, reply, { plan, config: { effort: 'low' }, env: RUNNER });
    const { project, server, records, events, stop } = run;

    expect(run.results, run.stdout).toEqual(['passed', 'passed']);
    expect({ exitCode: run.exitCode, outcome: stop.outcome }).toEqual({ exitCode: 0, outcome: 'done' });
    expect(project.read('PLAN.md')).toBe('- [x] One\n- [x] Two\n');
    expect(project.sh('git diff --name-only $(git rev-list --max-parents=0 HEAD) -- . :!.ralph')).toBe(
      'One.txt\nPLAN.md\nTwo.txt',
    );
    for (const [name, value] of Object.entries({ ...RUNNER, RALPH_PHASE: 'build' }))
      expect(project.read('Two.txt')).toContain(`${name}=${value}\n`);
    expect(project.read('Two.txt')).not.toContain(KEY);
    expect(server.requests.map(read)).toEqual(Array(6).fill(asked));

    expect(records[1]).toMatchObject({
      summary: 'It was reported.',
      tokens: { input: 300, output: 150, cacheRead: 3000 },
    });
    expect(stop.cost).toBeCloseTo(2 * cost, 6);
    expect(events).toContainEqual(expect.objectContaining({ kind: 'tool', text: expect.stringContaining('env > ') }));
    expect(events).toContainEqual(expect.objectContaining({ kind: 'message', text: expect.stringMatching(/^I met/) }));
    expect(project.leftovers()).toEqual([]);
  });

  test.for(['AGENTS.md', 'CLAUDE.md', 'AGENTS.md and CLAUDE.md'])('gets %s once', async (files, context) => {
    const names = files.split(' and ');
    const prepare = (project) =>
      project.sh(`${names.map((name) => `echo MARK-${name} > ${name}`).join('; ')}; git add .; git commit -m notes`);
    const reply = ({ turn }) => [shell('touch work')][turn] ?? { text: 'Done.' };
    const { server, stdout } = await buildWith(context, agent, reply, { plan: '- [ ] One\n', prepare });
    const sent = JSON.stringify(server.requests[0]?.body);
    expect(
      names.map((name) => sent.split(`MARK-${name}`).length - 1),
      stdout,
    ).toEqual(names.map(() => 1));
  });

  test('ends the run at a bad key, without its retries', async (context) => {
    const { exitCode, stop, results, server, stdout } = await buildWith(context, agent, () => badKey);
    expect(stop, stdout).toMatchObject({ outcome: 'error', reason: expect.stringMatching(/no valid key.*_API_KEY/) });
    expect({ exitCode, results }).toEqual({ exitCode: 1, results: ['interrupted'] });
    expect(server.requests.length).toBeLessThan(4);
  });

  test('pauses the run at a rate limit', async (context) => {
    const { exitCode, stop, results, stdout } = await buildWith(context, agent, () => rateLimit);
    expect(stop, stdout).toMatchObject({ outcome: 'paused', reason: expect.stringMatching(/rate.* limit/) });
    expect({ exitCode, results }).toEqual({ exitCode: 3, results: ['interrupted'] });
  });
});
