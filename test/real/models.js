// What the real CLIs talk to, and the settings that aim each one at it.
import { startModelServer } from '../support/model-server.js';

export const KEY = 'dummy-key-that-is-not-real';
export const DONE = { text: 'Done.' };

/** The path that the prompt gives for the `plan` or the `report`. */
export const fileIn = (prompt, what) => prompt.match(new RegExp(`Write (?:the|your) ${what} to: \`(.+)\``))[1];

export async function serveModel({ onTestFinished }, reply, start = startModelServer) {
  const server = await start(reply);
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
