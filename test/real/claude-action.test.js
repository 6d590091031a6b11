import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { claudeEnv, DONE, fileIn, KEY, serveModel } from './models.js';
import { NPM_CACHE, toolPath, toolVersion } from './tools.js';

const bash = (command) => ({ tool: 'Bash', input: { command } });
const write = (path, content) => ({ tool: 'Write', input: { file_path: path, content } });
const oneCommand = (command) => (request) => (request.turn === 0 ? bash(command) : DONE);

/** Takes an issue through the Action, with Claude Code on PATH unless `installed` is false. */
async function runIssue(context, reply, { body = checkboxes('One'), config, inputs, env, installed = true } = {}) {
  const server = await serveModel(context, reply);
  const project = await hostedProject(context, { config: { agent: 'claude', 'agent-command': undefined, ...config } });
  if (installed) symlinkSync(toolPath('claude'), join(project.machine.bin, 'claude'));
  const run = await project.begin(body, inputs, { env: { ...claudeEnv(server), ...env } });
  const journal = await project.journal(run.pr);
  const iterations = journal.filter(({ type }) => type === 'iteration');
  return { ...run, project, server, journal, iterations, pull: await project.gh.pull(run.pr) };
}

describe.concurrent('the real Claude Code, started by the Action', () => {
  test('takes an issue through planning, building and the review to a ready pull request', async (context) => {
    const reply = ({ prompt, turn }) => {
      const report = (fields) => write(fileIn(prompt, 'report'), JSON.stringify(fields));
      if (prompt.includes('You are planning'))
        return [write(fileIn(prompt, 'plan'), checkboxes('Greet', 'Wave'))][turn] ?? { text: 'Planned it.' };
      if (prompt.includes('You are reviewing')) return [report({ summary: 'Nothing to change.' })][turn] ?? DONE;
      return [bash('env > "$RALPH_TASK.txt"'), report({ title: 'feat: say it in a report' })][turn] ?? DONE;
    };
    const { exitCode, outputs, log, project, server, iterations, pull } = await runIssue(context, reply, {
      body: 'Please greet people, and wave.',
      config: { 'review-rounds': 1 },
      inputs: { model: 'claude-sonnet-4-6', effort: 'low' },
    });

    expect({ exitCode, outcome: outputs.outcome, draft: pull.draft }, log).toEqual({
      exitCode: 0,
      outcome: 'done',
      draft: false,
    });
    expect(iterations.map(({ result }) => result)).toEqual(['planned', 'passed', 'passed', 'reviewed']);
    expect(await project.gh.git('log', '--format=%s', pull.head)).toContain('feat: say it in a report');
    expect(log).toContain('Claude Code uses ANTHROPIC_API_KEY.');
    expect(log).toMatch(/\| Write: .*plan\.md\n {2}\| Planned it\.[\s\S]*\| Bash: env > /);
    expect(log).not.toContain('Installing');

    // Three replies, at Sonnet's list prices.
    expect(iterations[1].tokens).toEqual({ input: 300, output: 150, cacheRead: 3000, cacheWrite: 600 });
    expect(iterations[1].cost).toBeCloseTo(0.0063, 6);
    expect(Number(outputs.cost)).toBeCloseTo(0.021, 6);
    expect(pull.body).toMatch(/- \[x\] Greet<br>.*\$0\.0063/);
    expect(pull.body).toMatch(/\*\*Total:\*\* 4 iterations.*\$0\.02.*1K in, 500 out, 10K cache read, 2K cache write/);

    const asked = server.requests.map(({ body, headers }) => [
      body.model,
      body.output_config.effort,
      headers['x-api-key'],
    ]);
    expect(asked).toEqual(Array(10).fill(['claude-sonnet-4-6', 'low', KEY]));
    const shellEnvironment = await project.gh.file(pull.head, 'Greet.txt');
    expect(shellEnvironment).toContain('RALPH_PHASE=build');
    expect(shellEnvironment).not.toMatch(/ANTHROPIC_API_KEY|INPUT_TOKEN|RALPH_JOB_TOKEN/);
  });

  test.for([
    ['at the pinned version when none is on PATH', 'claude', false],
    ['at agent-version, even when another is on PATH', 'older-claude', true],
  ])('is installed outside the workspace %s', async ([, tool, installed], context) => {
    const version = toolVersion(tool);
    const { outputs, log, exported, workspace, project, server, pull } = await runIssue(
      context,
      oneCommand('echo "$PATH" > path.txt'),
      {
        installed,
        inputs: installed ? { 'agent-version': version } : {},
        env: {
          npm_config_offline: 'true',
          npm_config_cache: NPM_CACHE,
          npm_config_registry: process.env.CACHED_REGISTRY,
        },
      },
    );

    expect(outputs.outcome, log).toBe('done');
    expect(log).toContain(`Installing @anthropic-ai/claude-code@${version}.`);
    expect(server.requests[0].headers['user-agent']).toContain(`claude-cli/${version}`);
    expect(existsSync(join(workspace, `../temp/ralph-agents/claude-${version}/node_modules/.bin/claude`))).toBe(true);
    expect(readdirSync(workspace).sort()).toEqual(['.git', '.github', 'README.md']);
    expect(exported).toBe('');
    expect(await project.gh.file(pull.head, 'path.txt')).toBe(`${project.machine.bin}\n`);
  });

  test('with a bad key ends the run as an error, without waiting for its retries', async (context) => {
    const refuse = () => ({ status: 401, type: 'authentication_error', message: 'invalid x-api-key' });
    const { exitCode, outputs, project, pr, server, iterations } = await runIssue(context, refuse);

    expect({ exitCode, outcome: outputs.outcome }).toEqual({ exitCode: 1, outcome: 'error' });
    expect(iterations).toMatchObject([{ result: 'interrupted', cost: 0 }]);
    expect(server.requests.length).toBeLessThan(4);
    expect((await project.replies(pr))[0]).toMatch(/no valid key\. Set ANTHROPIC\\?_API\\?_KEY/);
  });

  test("at a subscription's limit pauses until the reset", async (context) => {
    const reset = Math.floor(Date.now() / 1000) + 7200;
    const headers = {
      'anthropic-ratelimit-unified-status': 'rejected',
      'anthropic-ratelimit-unified-reset': String(reset),
      'anthropic-ratelimit-unified-representative-claim': 'five_hour',
    };
    const { exitCode, outputs, log, journal, iterations } = await runIssue(
      context,
      () => ({ status: 429, type: 'rate_limit_error', headers }),
      { env: { ANTHROPIC_API_KEY: '', CLAUDE_CODE_OAUTH_TOKEN: KEY } },
    );

    expect({ exitCode, outcome: outputs.outcome }).toEqual({ exitCode: 0, outcome: 'paused' });
    expect(log).toContain('Claude Code uses CLAUDE_CODE_OAUTH_TOKEN.');
    expect(iterations).toMatchObject([{ result: 'interrupted' }]);
    expect(journal.at(-1)).toMatchObject({ outcome: 'paused', resumeAt: new Date(reset * 1000).toISOString() });
  });
});
