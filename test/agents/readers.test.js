import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AGENT_CLIS } from '../../src/agents/choose.ts';
import { FOLDER, RECORDINGS, recording } from './recordings.js';

function read(agent, output) {
  const reader = AGENT_CLIS[agent].reader();
  const lines = output.split('\n').filter(Boolean);
  return { reader, activities: lines.flatMap((line) => reader.read(JSON.parse(line))) };
}

test('the table has every recording', () => {
  const files = readdirSync(FOLDER, { recursive: true }).filter((path) => path.endsWith('.jsonl'));
  expect(files.map((path) => path.replace('.jsonl', '')).sort()).toEqual(Object.keys(RECORDINGS).sort());
});

test.for(Object.entries(RECORDINGS))('%s gives its class, reset time, tokens and cost', ([name, expected]) => {
  const { code, fault, resumeAt, hopeless, replies, tokens, cost, estimated } = expected;
  const [agent] = name.split('/');
  const { reader } = read(agent, recording(name));
  const usage = reader.usage();
  // Only Anthropic's service counts what is written to the cache.
  const cacheWrite = ['claude', 'opencode'].includes(agent) ? 200 * replies : 0;
  const sum = { input: 100 * replies, output: 50 * replies, cacheRead: 1000 * replies, cacheWrite, ...tokens };

  expect(reader.fault(code)).toEqual(fault && { kind: fault[0], message: expect.stringMatching(fault[1]), resumeAt });
  expect(reader.hopeless()).toEqual(hopeless && reader.fault(code));
  expect(usage.tokens).toEqual(replies === undefined ? undefined : sum);
  expect(usage.cost).toEqual(cost === undefined ? undefined : expect.closeTo(cost, 6));
  expect(usage.estimated).toBe(estimated);
});

test.for(Object.keys(AGENT_CLIS))('%s shows its tools and words, and the words decide nothing', (agent) => {
  const words = 'unexpected status 401. API key not valid. You hit your usage limit: 429, credit balance is too low';
  const { reader, activities } = read(agent, recording(`${agent}/success`).replaceAll('Done.', words));
  expect(activities.filter(({ kind }) => kind !== 'usage')).toMatchObject([
    { kind: 'tool', text: '/repo/hello.txt' },
    { kind: 'tool-result', failed: false },
    { kind: 'tool', text: expect.stringContaining('cat hello.txt') },
    { kind: 'tool-result', text: expect.stringContaining('hello'), failed: false },
    { kind: 'message', text: words },
  ]);
  expect([reader.hopeless(), reader.fault(0), reader.fault(1).kind]).toEqual([undefined, undefined, 'failed']);
});

test("Codex's reset on another day is read with its date", () => {
  const { reader } = read('codex', recording('codex/usage-limit').replaceAll('6:11 AM', 'Jan 2nd, 2027 3:05 PM'));
  expect(reader.fault(1).resumeAt).toBe(new Date(2027, 0, 2, 15, 6).toISOString());
});

test("opencode's step that was cut short is counted at the mean of the others", () => {
  const { reader } = read('opencode', recording('opencode/success').trim().replace(/.*$/, ''));
  expect(reader.usage()).toMatchObject({ cost: expect.closeTo(0.0063, 6), estimated: true });
});

test.for([
  ['claude', 'overloaded', 'paused'],
  ['claude', 'account_on_hold', 'error'],
  ['claude', 'verification_required', 'error'],
  ['claude', 'oauth_org_not_allowed', 'error'],
  ['claude', 'cloud_credential_error', 'error'],
  ['codex', 'Error while reading the server response: connection reset', 'paused'],
  ['gemini', 'Your project has exceeded its monthly spending cap.', 'error'],
])("%s's failure %j is of the class %s", ([agent, said, kind]) => {
  const events = {
    claude: [
      { type: 'assistant', error: said },
      { type: 'result', subtype: 'success', is_error: true },
    ],
    codex: [{ type: 'turn.failed', error: { message: said } }],
    gemini: [{ type: 'result', status: 'error', error: { message: said } }],
  }[agent];
  const { reader } = read(agent, events.map((event) => JSON.stringify(event)).join('\n'));
  expect(reader.fault(agent === 'gemini' ? 173 : 1).kind).toBe(kind);
});
