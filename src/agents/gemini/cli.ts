import { join } from 'node:path';
import { isOn } from '../../exec/credentials.ts';
import type { AgentCli } from '../agent.ts';
import { hideKeysFromBash } from '../hide-keys.ts';
import { GeminiReader } from './output.ts';
import { confined, homeOf, LOGIN, SETTINGS } from './settings.ts';

export const gemini: AgentCli = {
  title: 'Gemini CLI',
  executable: 'gemini',
  npm: { name: '@google/gemini-cli', version: '0.72.0' },
  credentials: ['GOOGLE_GENAI_USE_VERTEXAI', 'GEMINI_API_KEY'],
  services: ({ env }) => (isOn(env.GOOGLE_GENAI_USE_VERTEXAI) ? [] : ['google']),
  login: (env) => ({
    file: join(homeOf(env), LOGIN.file),
    others: LOGIN.others.map((name) => join(homeOf(env), name)),
    hosts: [
      'cloudcode-pa.googleapis.com',
      'oauth2.googleapis.com',
      'www.googleapis.com',
      'generativelanguage.googleapis.com',
    ],
  }),
  settings: (env) => SETTINGS.map((name) => join(homeOf(env), name)),
  readsItself: () => [],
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
