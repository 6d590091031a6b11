import { expect, test } from 'vitest';
import { Meter, UsageScanner } from '../../src/agents/proxy/meter.ts';
import { dialectOf } from '../../src/agents/proxy/routes.ts';

const START = '{"message":{"usage":{"input_tokens":1000,"cache_read_input_tokens":10000,"output_tokens":1}}}';
const STREAM = `data: ${START}\n\ndata: {"text":"é \\"usage\\": {"}\n\ndata: {"usage":{"output_tokens":2000}}\n\n`;

function metered(path, model, text, { size = text.length, isComplete = true } = {}) {
  const [reply, unknown, bytes] = [new UsageScanner(), [], Buffer.from(text)];
  for (let at = 0; at < bytes.length; at += size) reply.add(bytes.subarray(at, at + size));
  const meter = new Meter((name) => unknown.push(name));
  meter.add({ dialect: dialectOf('POST', path), model, requestBytes: 4000, reply, isComplete });
  return { ...meter.usage, unknown };
}

test('a stream costs the same wherever it is cut into pieces', () => {
  for (let size = 1; size < STREAM.length; size++)
    expect(metered('/v1/messages', 'claude-sonnet-4-6', STREAM, { size })).toEqual({
      tokens: { input: 1000, output: 2000, cacheRead: 10_000, cacheWrite: 0 },
      cost: expect.closeTo(0.003 + 0.03 + 0.003, 9),
      unknown: [],
    });
});

test.for([
  [
    '/responses',
    'gpt-5',
    '{"usage":{"input_tokens":3000,"input_tokens_details":{"cached_tokens":2000},"output_tokens":1000}}',
  ],
  [
    '/v1/chat/completions',
    'gpt-5',
    '{"usage":{"prompt_tokens":3000,"prompt_tokens_details":{"cached_tokens":2000},"completion_tokens":1000}}',
  ],
  [
    '/v1beta/models/gemini-2.5-pro:generateContent',
    'gemini-2.5-pro',
    '{"usageMetadata":{"promptTokenCount":3000,"cachedContentTokenCount":2000,"candidatesTokenCount":400,"thoughtsTokenCount":600}}',
  ],
])('%s is priced with its cached and thinking tokens', ([path, model, text]) => {
  const { tokens, cost } = metered(path, model, text);
  expect(tokens).toEqual({ input: 1000, output: 1000, cacheRead: 2000, cacheWrite: 0 });
  expect(cost).toBeCloseTo(0.00125 + 0.00025 + 0.01, 9);
});

test('an unknown model, a reply that was cut off and one that tells nothing are never free', () => {
  expect(metered('/v1/messages', 'house', STREAM)).toMatchObject({ cost: 0.18, estimated: true, unknown: ['house'] });
  const cut = metered('/v1/messages', 'claude-sonnet-4-6', `${START}${' '.repeat(40_000)}`, { isComplete: false });
  expect(cut).toMatchObject({ tokens: { input: 1000, output: 1003 }, estimated: true });
  expect(metered('/chat/completions', 'gpt-5', '{}')).toMatchObject({
    tokens: { input: 1000, output: 1 },
    estimated: true,
  });
});

test('a usage that the model writes cannot lower the count', () => {
  const text = `${STREAM}{"input":{"usage":{"input_tokens":0,"output_tokens":"none"}}}`;
  expect(metered('/v1/messages', 'claude-sonnet-4-6', text).cost).toBeCloseTo(0.036, 9);
});

const TURN = { input_tokens: 1000, output_tokens: 1000 };
const costOf = (model, usage = {}, path = '/v1/messages', more = {}) =>
  metered(path, model, JSON.stringify({ ...more, usage: { ...TURN, ...usage } }));

test.for([
  ['claude-opus-5-6', 'claude-opus-5-5'],
  ['anthropic/claude-sonnet-9.1', 'claude-sonnet-5-5'],
  ['claude-fable-5-2-20261201[1m]', 'claude-fable-5-1'],
  ['gpt-6.3-astra', 'gpt-6-astra'],
  ['gemini-9-pro-preview', 'gemini-3.1-pro-preview'],
])('%s is priced as %s, the newest of its family', ([model, newest]) => {
  expect(costOf(model)).toMatchObject({ cost: costOf(newest).cost, estimated: true, unknown: [] });
});

test.for([
  ['fast mode', { speed: 'fast' }, 2],
  ['inference in the US', { inference_geo: 'us' }, 1.1],
  [
    'a compaction',
    {
      iterations: [
        { ...TURN, type: 'compaction' },
        { ...TURN, type: 'message' },
      ],
    },
    2,
  ],
])('%s is counted', ([, usage, factor]) => {
  expect(costOf('claude-opus-5-5', usage).cost).toBeCloseTo(0.024 * factor, 9);
});

test("OpenAI's priority tier is counted, where only the reply names it", () => {
  expect(costOf('gpt-5.5', {}, '/responses', { service_tier: 'priority' }).cost).toBeCloseTo(0.0875, 9);
});

test('a cost that the reply states is taken, and one that the model writes is not', () => {
  expect(costOf('acme/large', { cost: 6 })).toMatchObject({ cost: 6, estimated: undefined, unknown: [] });
  expect(costOf('claude-opus-5-5', {}, '/messages', { input: { usage: { cost: 0 } } }).cost).toBeCloseTo(0.024, 9);
});
