import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/machine.js';

export const FOLDER = join(ROOT, 'test/fixtures/agent-output');
export const recording = (name) => readFileSync(join(FOLDER, `${name}.jsonl`), 'utf8');

const BAD_KEY = ['error', /no valid key/];
const NO_CREDIT = ['error', /no credit/];
const LIMIT = ['paused', /limit/];
const OUTAGE = ['paused', /overloaded or out of reach/];
const TOO_LONG = ['failed', /outgrew/];
const CRASH = ['failed', /without success/];

/**
 * Each recording's exit `code`, and what it must be read as: the `fault`'s class and message, the number of scripted
 * `replies` that its tokens add up to, and its `cost`. A `hopeless` one is known for lost before the process ends.
 */
export const RECORDINGS = {
  'claude/success': { code: 0, replies: 3, cost: 0.0078 },
  'claude/tool-fails': { code: 0, replies: 2, cost: 0.0052 },
  'claude/subagent': { code: 0, replies: 3, cost: 0.0078 },
  'claude/oauth-success': { code: 0, replies: 1, cost: 0.0013 },
  'claude/background-tool-short': { code: 0, replies: 3, cost: 0.0078 },
  'claude/429-then-ok': { code: 0, replies: 1, cost: 0.0026 },
  'claude/usage-limit': { code: 1, fault: LIMIT, resumeAt: '2026-12-25T06:09:49.000Z', replies: 0, cost: 0 },
  'claude/400-spend-cap': { code: 1, fault: LIMIT, resumeAt: '2027-01-01T00:00:00.000Z', replies: 0, cost: 0 },
  'claude/429': { code: 1, fault: LIMIT, replies: 0, cost: 0 },
  'claude/529': { code: 1, fault: OUTAGE, replies: 0, cost: 0 },
  'claude/connection-refused': { code: 1, fault: OUTAGE, replies: 0, cost: 0 },
  'claude/401': { code: 1, fault: BAD_KEY, hopeless: true, replies: 0, cost: 0 },
  'claude/no-key': { code: 1, fault: BAD_KEY, replies: 0, cost: 0 },
  'claude/400-credit': { code: 1, fault: NO_CREDIT, replies: 0, cost: 0 },
  'claude/400-credit-mid-run': { code: 1, fault: NO_CREDIT, replies: 1, cost: 0.0026 },
  'claude/404-model': { code: 1, fault: ['error', /Set "model"/], replies: 0, cost: 0 },
  'claude/prompt-too-long': { code: 1, fault: TOO_LONG, replies: 0, cost: 0 },
  'claude/budget': { code: 1, fault: ['budget', /budget/], replies: 2, cost: 0.0052 },
  'claude/max-turns': { code: 1, fault: CRASH, replies: 2, cost: 0.0052 },
  'claude/perm-default': { code: 0, fault: ['failed', /denied every tool/], replies: 3, cost: 0.0078 },
  'claude/sigint': { code: 0, fault: CRASH, replies: 1, cost: 0.0026 },
  'claude/sigterm': { code: 143, fault: CRASH, replies: 1, tokens: { output: 1 }, cost: 0.002275, estimated: true },
  'claude/root': { code: 1, fault: CRASH },

  'codex/success': { code: 0, replies: 3 },
  'codex/429-then-ok': { code: 0, replies: 1 },
  'codex/perm-default': { code: 0, replies: 3 },
  // It names a time of today, by the machine's own clock.
  'codex/usage-limit': { code: 1, fault: LIMIT, resumeAt: new Date(new Date().setHours(6, 12, 0, 0)).toISOString() },
  'codex/429': { code: 1, fault: LIMIT },
  'codex/503-overloaded': { code: 1, fault: OUTAGE },
  'codex/connection-refused-bounded': { code: 1, fault: OUTAGE },
  'codex/401': { code: 1, fault: BAD_KEY, hopeless: true },
  'codex/quota': { code: 1, fault: NO_CREDIT },
  'codex/prompt-too-long': { code: 1, fault: TOO_LONG },
  'codex/sigint': { code: 1, fault: CRASH },

  'gemini/success': { code: 0, replies: 3 },
  'gemini/perm-default': { code: 0, replies: 3 },
  'gemini/429': { code: 173, fault: LIMIT, replies: 0 },
  'gemini/quota': { code: 173, fault: LIMIT, replies: 0 },
  'gemini/503-overloaded': { code: 247, fault: OUTAGE, replies: 0 },
  'gemini/401': { code: 145, fault: BAD_KEY, replies: 0 },

  'opencode/success': { code: 0, replies: 3, cost: 0.0063 },
  'opencode/429': { code: 1, fault: LIMIT },
  'opencode/401': { code: 1, fault: BAD_KEY, hopeless: true },
  'opencode/400-credit': { code: 1, fault: NO_CREDIT },
};
