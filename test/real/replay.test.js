import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RECORDINGS, recording } from '../agents/recordings.js';
import { localProject } from '../support/direct.js';
import { writeFiles } from '../support/machine.js';

const HANG = 'sleep 300';

/** Builds with a fake CLI that does some work, prints a recording, and then runs `ending`. */
async function replay(context, name, { edit = (text) => text, ending, plan, config, env, home = {} } = {}) {
  // With one attempt allowed, a spent one shows as `stalled`.
  const settings = { agent: name.split('/')[0], 'agent-command': null, 'max-attempts': 1, isolation: 'off', ...config };
  const project = localProject(context, { plan, config: settings });
  const { dir } = project.machine;
  writeFiles(project.machine.home, home);
  writeFiles(dir, {
    output: edit(recording(name)),
    cli: `#!/usr/bin/env bash
      cat > /dev/null; echo "$*" >> ${dir}/args; env > ${dir}/env; echo work >> work.txt
      cat ${dir}/output; ${ending ?? `exit ${RECORDINGS[name].code}`}\n`,
  });
  const run = await project.build(['--agent-path', join(dir, 'cli')], env);
  return { ...run, project, seen: (file) => readFileSync(join(dir, file), 'utf8') };
}

const firstLines = (count) => (text) => `${text.split('\n').slice(0, count).join('\n')}\n`;

describe.concurrent('a replayed agent', () => {
  test.for([
    ['claude/usage-limit', 'paused', 3, 'It resets at 2026-12-25 06:09 UTC.'],
    ['opencode/400-credit', 'error', 1, 'no credit'],
  ])('%s ends the run as %s, at no attempt', async ([name, outcome, code, reason], context) => {
    const { exitCode, stop, results } = await replay(context, name);
    expect(stop).toMatchObject({ outcome, reason: expect.stringContaining(reason) });
    expect({ exitCode, results }).toEqual({ exitCode: code, results: ['interrupted'] });
  });

  test.for(['claude/401', 'codex/401'])('%s is ended while it still retries', async (name, context) => {
    const { stop, results, project } = await replay(context, name, { edit: firstLines(3), ending: HANG });
    expect(stop).toMatchObject({ outcome: 'error', reason: expect.stringContaining('no valid key') });
    expect(results).toEqual(['interrupted']);
    expect(project.leftovers()).toEqual([]);
  });

  test('that falls silent meets idle-timeout, and its lost cost is estimated', async (context) => {
    const options = { edit: firstLines(1), ending: HANG, config: { 'idle-timeout': '1s' } };
    const { committed, stop, project } = await replay(context, 'claude/success', options);
    expect(committed).toMatchObject([{ result: 'timed-out', reason: expect.stringContaining('idle-timeout') }]);
    expect(project.journal().find(({ type }) => type === 'iteration').estimated).toBe(true);
    expect(stop.cost).toBeGreaterThan(0);
  });

  test('gets what is left of max-cost, which the loop enforces too, and gate-timeout for its shell', async (context) => {
    const options = { plan: '- [ ] A\n- [ ] B\n- [ ] C\n', config: { 'max-cost': 0.01, 'gate-timeout': '40m' } };
    const { stop, results, seen, notices } = await replay(context, 'claude/success', options);
    expect(seen('args').match(/(?<=--max-budget-usd )\S+/g)).toEqual(['0.01', '0.0022']);
    expect(results).toEqual(['passed', 'passed']);
    expect(stop).toMatchObject({ outcome: 'limit', cost: 0.0156 });
    expect(seen('env')).toContain('BASH_DEFAULT_TIMEOUT_MS=2400000\n');
    expect(notices).not.toMatch(/context|no cost/);
  });

  test('with no budget flag is ended when its running cost passes max-cost', async (context) => {
    const options = { ending: HANG, config: { 'max-cost': 0.003 } };
    const { stop, results } = await replay(context, 'opencode/success', options);
    expect(stop).toMatchObject({ outcome: 'limit', reason: expect.stringContaining('max-cost') });
    expect(results).toEqual(['interrupted']);
  });

  test('is warned about over half of the context, and not stopped for mentioning rate limits', async (context) => {
    const edit = (text) => text.replace('"contextWindow":1000000', '"contextWindow":2000').replaceAll('Done.', '429');
    const ending = 'echo "rate_limit: usage limit reached"; echo "API Error: 429 rate limit" >&2';
    const { notices, stop } = await replay(context, 'claude/success', { edit, ending });
    expect(notices).toContain("65% of the model's context");
    expect(stop.outcome).toBe('done');
  });

  test('with no cost and no effort says so before it starts', async (context) => {
    const { stdout, stop } = await replay(context, 'gemini/success', { config: { effort: 'high' } });
    expect(stdout).toMatch(
      /bounded by max-iterations \(20\) and max-time[\s\S]*"type":"iteration"[\s\S]*has no effort setting/,
    );
    expect(stop).toMatchObject({ outcome: 'done', cost: null });
  });

  test('Codex with a login is not moved to OPENAI_API_KEY', async (context) => {
    const options = { env: { OPENAI_API_KEY: 'dummy-key-1234' }, home: { '.codex/auth.json': '{}' } };
    const { seen } = await replay(context, 'codex/success', options);
    expect(seen('env').match(/^\w+_API_KEY/gm)).toEqual(['OPENAI_API_KEY']);
  });
});
