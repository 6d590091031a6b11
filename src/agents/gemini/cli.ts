import { join } from 'node:path';
import { writeFile } from '../../git/files.ts';
import type { AgentCli, AgentRequest } from '../agent.ts';
import { hideKeysFromBash } from '../hide-keys.ts';
import { GeminiReader } from './output.ts';

export const gemini: AgentCli = {
  title: 'Gemini CLI',
  executable: 'gemini',
  npm: { name: '@google/gemini-cli', version: '0.72.0' },
  credentials: ['GOOGLE_GENAI_USE_VERTEXAI', 'GEMINI_API_KEY'],
  services: () => ['google'],
  login: ({ GEMINI_CLI_HOME, HOME = '/' }) => ({
    file: join(GEMINI_CLI_HOME || HOME, '.gemini/oauth_creds.json'),
    hosts: ['cloudcode-pa.googleapis.com', 'oauth2.googleapis.com'],
  }),
  reportsCost: false,
  takesEffort: false,

  invocation: (request, extra) => ({
    args: [
      ...['--output-format', 'stream-json', '--approval-mode', 'yolo', '--skip-trust'],
      ...['--include-directories', request.scratch],
      ...(request.model ? ['--model', request.model] : []),
      ...extra,
    ],
    // When it sees either of these, it hides nearly all of the job's variables from its shell.
    env: { ...hideKeysFromBash(request, ['GITHUB_SHA', 'SURFACE']), ...confined(request) },
  }),

  reader: () => new GeminiReader(),
};

function confined({ sandbox, scratch }: AgentRequest): NodeJS.ProcessEnv {
  if (!sandbox) return {};
  const settings = {
    // Only with this does it send a key to another base URL.
    ...(sandbox.gateways.length > 0 && { security: { auth: { selectedType: 'gemini-api-key' } } }),
    ...(!sandbox.allowsWeb && { tools: { exclude: ['google_web_search', 'web_fetch'] } }),
    ...{ privacy: { usageStatisticsEnabled: false }, general: { enableAutoUpdate: false } },
  };
  const file = join(scratch, 'gemini-settings.json');
  writeFile(file, JSON.stringify(settings));
  return { GEMINI_CLI_SYSTEM_SETTINGS_PATH: file };
}
