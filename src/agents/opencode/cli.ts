import { join } from 'node:path';
import { findExecutable } from '../../exec/process.ts';
import type { AgentCli } from '../agent.ts';
import { hideKeysFromBash } from '../hide-keys.ts';
import { SERVICES, type ServiceName } from '../proxy/services.ts';
import { OpencodeReader } from './output.ts';
import { confined, gatewaysIn } from './settings.ts';

export const opencode: AgentCli = {
  title: 'opencode',
  executable: 'opencode',
  npm: { name: 'opencode-ai', version: '1.19.5', postinstall: 'postinstall.mjs' },
  credentials: [
    'ANTHROPIC_API_KEY',
    'OPENAI_API_KEY',
    'GOOGLE_GENERATIVE_AI_API_KEY',
    'OPENROUTER_API_KEY',
    'OPENCODE_API_KEY',
    'AWS_BEARER_TOKEN_BEDROCK',
    // Any other provider is set up in here.
    'OPENCODE_CONFIG_CONTENT',
  ],
  services: ({ model }) => (Object.keys(SERVICES) as ServiceName[]).filter((name) => usesProvider(model, name)),
  gateways: ({ env, model }) => gatewaysIn(env).filter(({ name }) => usesProvider(model, name)),
  login: ({ XDG_DATA_HOME, HOME = '/' }) => ({
    file: join(XDG_DATA_HOME || join(HOME, '.local/share'), 'opencode/auth.json'),
    hosts: Object.values(SERVICES).map(({ usualBase }) => new URL(usualBase).host),
  }),
  settings: ({ XDG_CONFIG_HOME, HOME = '/' }) => [join(XDG_CONFIG_HOME || join(HOME, '.config'), 'opencode')],
  // CLAUDE.md only where there is no AGENTS.md.
  readsItself: (present) => present.slice(0, 1),
  reportsCost: true,
  takesEffort: true,

  invocation(request, extra) {
    const { model, effort, shellTimeout, scratch, env } = request;
    return {
      args: [
        // Without `--auto` it refuses to write outside the repository, where the report goes.
        ...['run', '--format', 'json', '--thinking', '--auto'],
        // Without a title it asks a model for one, and leaves that out of the cost.
        ...['--title', 'Ralph'],
        ...(model ? ['--model', model] : []),
        ...(effort ? ['--variant', effort] : []),
        ...extra,
      ],
      env: {
        ...hideKeysFromBash(request),
        ...(request.proxy && confined(request.proxy)),
        // It runs commands in the user's shell, and only bash can be made to drop the keys.
        SHELL: findExecutable('bash', env, scratch) ?? env.SHELL,
        // It takes this for its folder, and it is stale when Ralph was started below the repository's root.
        PWD: undefined,
        OPENCODE_EXPERIMENTAL_BASH_DEFAULT_TIMEOUT_MS: String(shellTimeout),
      },
    };
  },

  reader: () => new OpencodeReader(),
};

function usesProvider(model: string | undefined, name: string): boolean {
  return !model || model.startsWith(`${name}/`);
}
