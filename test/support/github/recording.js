import { appendFileSync } from 'node:fs';
import { relative } from 'node:path';
import { ROOT } from '../machine.js';

const FILE = process.env.GITHUB_REQUESTS_FILE;
// The demo has a local GitHub too, and no vitest.
const vitest = FILE && process.env.VITEST ? await import('vitest') : undefined;

/** Appends an API request to the file that GITHUB_REQUESTS_FILE names: without its token, and with its test file. */
export function recordToFile({ kind, method, url, path, body }) {
  // A job's log and an upload come from storage that is no part of the API.
  if (!vitest || kind === 'git' || /^\/(_logs|user-attachments|storage)\//.test(path)) return;
  const test = relative(ROOT, vitest.expect.getState().testPath);
  appendFileSync(FILE, `${JSON.stringify({ test, kind, method, url, body })}\n`);
}
