import { join } from 'node:path';
import { modelKeysIn } from '../../exec/credentials.ts';
import { writeFile } from '../../git/files.ts';
import type { AgentCli } from '../agent.ts';
import { ClaudeReader } from './output.ts';

export const claude: AgentCli = {
  title: 'Claude Code',
  executable: 'claude',
  npm: { name: '@anthropic-ai/claude-code', version: '2.1.358', postinstall: 'install.cjs' },
  credentials: [
    'CLAUDE_CODE_USE_BEDROCK',
    'CLAUDE_CODE_USE_MANTLE',
    'CLAUDE_CODE_USE_VERTEX',
    'CLAUDE_CODE_USE_FOUNDRY',
    'ANTHROPIC_AUTH_TOKEN',
    'ANTHROPIC_API_KEY',
    'CLAUDE_CODE_OAUTH_TOKEN',
    'ANTHROPIC_FEDERATION_RULE_ID',
  ],
  services: () => ['anthropic'],
  login: ({ CLAUDE_CONFIG_DIR, HOME = '/' }) => ({
    file: join(CLAUDE_CONFIG_DIR || join(HOME, '.claude'), '.credentials.json'),
    others: [join(CLAUDE_CONFIG_DIR || HOME, '.claude.json')],
    hosts: ['api.anthropic.com', 'console.anthropic.com', 'platform.claude.com'],
  }),
  settings: ({ CLAUDE_CONFIG_DIR, HOME = '/' }) =>
    ['settings.json', 'CLAUDE.md', 'rules', 'agents', 'skills', 'commands'].map((name) =>
      join(CLAUDE_CONFIG_DIR || join(HOME, '.claude'), name),
    ),
  // AGENTS.md only where there is no CLAUDE.md.
  readsItself: (present) => present.slice(-1),
  reportsCost: true,
  takesEffort: true,

  invocation({ model, effort, budget, shellTimeout, scratch, env, proxy }, extra) {
    // Claude Code runs this before each shell command, which would otherwise see the key.
    const shellSetup = join(scratch, 'claude-env.sh');
    writeFile(shellSetup, `unset ${modelKeysIn(env).join(' ')}\n`);
    const permissions =
      process.getuid?.() === 0
        ? // It refuses to bypass permissions as root.
          ['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash,WebFetch,WebSearch', '--add-dir', scratch]
        : ['--permission-mode', 'bypassPermissions'];
    return {
      args: [
        ...['-p', '--output-format', 'stream-json', '--verbose', '--no-session-persistence'],
        ...permissions,
        ...(proxy && !proxy.allowsWeb ? ['--disallowedTools', 'WebFetch,WebSearch'] : []),
        ...['--settings', '{"disableAllHooks":true}', '--strict-mcp-config'],
        ...(model ? ['--model', model] : []),
        ...(effort ? ['--effort', effort] : []),
        ...(Number.isFinite(budget) ? ['--max-budget-usd', String(Number(budget.toFixed(6)))] : []),
        ...extra,
      ],
      env: {
        // A background command would hold the process for ten minutes after its result.
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
        CLAUDE_CODE_DISABLE_CRON: '1',
        CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
        ...(proxy?.isOffline && { CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' }),
        CLAUDE_ENV_FILE: shellSetup,
        BASH_DEFAULT_TIMEOUT_MS: String(shellTimeout),
        BASH_MAX_TIMEOUT_MS: String(shellTimeout),
      },
    };
  },

  reader: () => new ClaudeReader(),
};
