import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { modelKeysIn } from '../../exec/credentials.ts';
import type { AgentCli } from '../agent.ts';
import { CodexReader } from './output.ts';

export const codex: AgentCli = {
  title: 'Codex',
  executable: 'codex',
  npm: { name: '@openai/codex', version: '0.177.3' },
  credentials: ['CODEX_API_KEY', 'OPENAI_API_KEY'],
  reportsCost: false,
  takesEffort: true,

  invocation({ model, effort, env }, extra) {
    const settings = {
      approval_policy: 'never',
      // It would retry a dead connection for ever. Unlike `--disable`, this is accepted by versions that lack it.
      'features.unbounded_connection_retries': false,
      'shell_environment_policy.exclude': modelKeysIn(env),
      ...(effort ? { model_reasoning_effort: effort } : {}),
    };
    return {
      args: [
        ...['exec', '--json', '--ephemeral', '--sandbox', 'danger-full-access'],
        ...Object.entries(settings).flatMap(([key, value]) => ['-c', `${key}=${JSON.stringify(value)}`]),
        ...(model ? ['--model', model] : []),
        ...extra,
        '-',
      ],
      env: needsOpenAiKey(env) ? { CODEX_API_KEY: env.OPENAI_API_KEY } : {},
    };
  },

  reader: () => new CodexReader(),
};

/** Codex ignores OPENAI_API_KEY. It is passed on, unless that would move someone who is logged in to paying by the token. */
function needsOpenAiKey({ CODEX_API_KEY, OPENAI_API_KEY, CODEX_HOME, HOME = '/' }: NodeJS.ProcessEnv): boolean {
  if (CODEX_API_KEY || !OPENAI_API_KEY) return false;
  return !existsSync(join(CODEX_HOME || join(HOME, '.codex'), 'auth.json'));
}
