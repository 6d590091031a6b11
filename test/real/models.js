// What the real CLIs talk to, and the settings that aim each one at it and keep it from calling home.
import { localProject } from '../support/local.js';
import { writeFiles } from '../support/machine.js';
import { startModelServer } from '../support/model-server.js';
import { GOOGLE } from '../support/model-server-google.js';
import { OPENAI } from '../support/model-server-openai.js';
import { toolPath } from './tools.js';

export const KEY = 'dummy-key-that-is-not-real';
export const LOGIN = 'dummy-login-that-is-not-real';
export const DONE = { text: 'Done.' };

/** The path that the prompt gives for the `plan` or the `report`. */
export const fileIn = (prompt, what) => prompt.match(new RegExp(`Write (?:the|your) ${what} to: \`(.+)\``))[1];

export async function serveModel({ onTestFinished }, reply, api) {
  const server = await startModelServer(reply, api);
  onTestFinished(server.stop);
  return server;
}

export const claudeEnv = ({ url }) => ({
  ANTHROPIC_API_KEY: KEY,
  ANTHROPIC_BASE_URL: url,
  DISABLE_TELEMETRY: '1',
  DISABLE_AUTOUPDATER: '1',
  DISABLE_ERROR_REPORTING: '1',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
});

const codexSettings = ({ url }) => `openai_base_url = "${url}/v1"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features.plugins = false
otel.metrics_exporter = "none"
`;

const GEMINI_SETTINGS = {
  security: { auth: { selectedType: 'gemini-api-key' } },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  // Its usual ten attempts take four minutes.
  general: { enableAutoUpdate: false, maxAttempts: 2 },
};

/** For each CLI: its service, a model, how that model calls its tools, and its variables and files under HOME. */
export const AGENTS = {
  claude: {
    model: 'claude-sonnet-4-6',
    shell: (command) => ({ tool: 'Bash', input: { command } }),
    write: (path, content) => ({ tool: 'Write', input: { file_path: path, content } }),
    // Its usual ten retries take three minutes.
    env: (server) => ({ ...claudeEnv(server), CLAUDE_CODE_MAX_RETRIES: '1' }),
    login: {
      file: '.claude/.credentials.json',
      text: JSON.stringify({ claudeAiOauth: { accessToken: LOGIN, expiresAt: 4e12, scopes: ['user:inference'] } }),
      env: { ANTHROPIC_API_KEY: undefined },
    },
  },
  codex: {
    api: OPENAI,
    model: 'gpt-5.4',
    shell: (cmd) => ({ tool: 'exec_command', input: { cmd } }),
    write: (path, content) =>
      AGENTS.codex.shell(
        `apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: ${path}\n+${content}\n*** End Patch\nEOF`,
      ),
    env: () => ({ CODEX_API_KEY: KEY }),
    login: {
      file: '.codex/auth.json',
      text: JSON.stringify({ OPENAI_API_KEY: LOGIN }),
      env: { CODEX_API_KEY: undefined },
    },
    home: (server) => ({ '.codex/config.toml': codexSettings(server) }),
  },
  gemini: {
    api: GOOGLE,
    model: 'gemini-2.5-pro',
    shell: (command) => ({ tool: 'run_shell_command', input: { command } }),
    write: (path, content) => ({ tool: 'write_file', input: { file_path: path, content } }),
    env: ({ url }) => ({ GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: url }),
    login: { file: '.gemini/.env', text: `GEMINI_API_KEY=${LOGIN}\n`, env: { GEMINI_API_KEY: undefined } },
    home: () => ({ '.gemini/settings.json': JSON.stringify(GEMINI_SETTINGS) }),
  },
  opencode: {
    model: 'anthropic/claude-sonnet-4-6',
    shell: (command) => ({ tool: 'bash', input: { command, description: 'Run' } }),
    write: (filePath, content) => ({ tool: 'write', input: { filePath, content } }),
    env: ({ url }) => ({
      ANTHROPIC_API_KEY: KEY,
      OPENCODE_CONFIG_CONTENT: JSON.stringify({ provider: { anthropic: { options: { baseURL: `${url}/v1` } } } }),
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
      npm_config_offline: 'true',
    }),
    login: {
      file: '.local/share/opencode/auth.json',
      text: JSON.stringify({ anthropic: { type: 'api', key: LOGIN } }),
      env: { ANTHROPIC_API_KEY: undefined },
    },
  },
};

/** Runs `ralph build` with one real CLI, whose model is `reply`. `prepare(project, server)` runs just before it. */
export async function buildWith(context, agent, reply, { plan, config, env, prepare } = {}) {
  const setUp = AGENTS[agent];
  const server = await serveModel(context, reply, setUp.api);
  const settings = { agent, 'agent-command': null, 'agent-path': toolPath(agent), model: setUp.model };
  const project = localProject(context, { plan, config: { ...settings, ...config } });
  writeFiles(project.machine.home, setUp.home?.(server) ?? {});
  await prepare?.(project, server);
  const run = await project.build([], { ...setUp.env(server), ...env });
  return { ...run, project, server, records: project.journal().filter(({ type }) => type === 'iteration') };
}
