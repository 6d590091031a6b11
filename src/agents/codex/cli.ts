import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { modelKeysIn } from '../../exec/credentials.ts';
import { readIfFile } from '../../git/files.ts';
import type { AgentCli } from '../agent.ts';
import { CodexReader } from './output.ts';

const BASE_SETTING = /^\s*(?:--config=|-c)?openai_base_url\s*=\s*["']?([^\s"']+)/m;

export const codex: AgentCli = {
  title: 'Codex',
  executable: 'codex',
  npm: { name: '@openai/codex', version: '0.177.3' },
  credentials: ['CODEX_API_KEY', 'OPENAI_API_KEY'],
  services: ({ env }) => (env.CODEX_API_KEY || needsOpenAiKey(env) ? ['openai'] : []),
  // It reads no variable for this.
  gateways({ env }, extra) {
    const settings = `${extra.join('\n')}\n${readIfFile(join(homeOf(env), 'config.toml')) ?? ''}`;
    return codex.services({ env, model: undefined }).map((name) => ({ name, url: BASE_SETTING.exec(settings)?.[1] }));
  },
  login: (env) => ({ file: loginFile(env), hosts: ['api.openai.com', 'chatgpt.com', 'auth.openai.com'] }),
  settings: (env) => ['config.toml', 'AGENTS.md', 'skills'].map((name) => join(homeOf(env), name)),
  readsItself: (present) => present.filter((name) => name === 'AGENTS.md'),
  reportsCost: false,
  takesEffort: true,

  invocation({ model, effort, env, proxy }, extra) {
    const settings = {
      approval_policy: 'never',
      // It would retry a dead connection for ever. Unlike `--disable`, this is accepted by versions that lack it.
      'features.unbounded_connection_retries': false,
      'shell_environment_policy.exclude': modelKeysIn(env),
      ...(effort ? { model_reasoning_effort: effort } : {}),
    };
    const url = proxy?.gateways[0]?.url;
    const confined = proxy && {
      ...(url && { openai_base_url: url, 'features.enable_request_compression': false }),
      ...(!proxy.allowsWeb && { web_search: 'disabled' }),
      ...(proxy.isOffline && {
        check_for_update_on_startup: false,
        'analytics.enabled': false,
        'features.plugins': false,
        'otel.metrics_exporter': 'none',
      }),
    };
    const flags = (values: object): string[] =>
      Object.entries(values).flatMap(([key, value]) => ['-c', `${key}=${JSON.stringify(value)}`]);
    return {
      args: [
        ...['exec', '--json', '--ephemeral', '--sandbox', 'danger-full-access'],
        ...flags(settings),
        ...(model ? ['--model', model] : []),
        ...extra,
        ...flags(confined ?? {}),
        '-',
      ],
      env: needsOpenAiKey(env) ? { CODEX_API_KEY: env.OPENAI_API_KEY } : {},
    };
  },

  reader: () => new CodexReader(),
};

/** Codex ignores OPENAI_API_KEY. It is passed on, unless that would move someone who is logged in to paying by the token. */
function needsOpenAiKey(env: NodeJS.ProcessEnv): boolean {
  return !env.CODEX_API_KEY && Boolean(env.OPENAI_API_KEY) && !existsSync(loginFile(env));
}

function homeOf({ CODEX_HOME, HOME = '/' }: NodeJS.ProcessEnv): string {
  return CODEX_HOME || join(HOME, '.codex');
}

function loginFile(env: NodeJS.ProcessEnv): string {
  return join(homeOf(env), 'auth.json');
}
