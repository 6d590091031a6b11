import { findExecutable } from '../../exec/process.ts';
import type { AgentCli } from '../agent.ts';
import { hideKeysFromBash } from '../hide-keys.ts';
import { OpencodeReader } from './output.ts';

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
