import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { createServer } from 'node:net';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { AGENT_CLIS, withoutOthersKeys } from '../../src/agents/choose.ts';
import { accessFor } from '../../src/agents/proxy/access.ts';
import { Meter } from '../../src/agents/proxy/meter.ts';
import { turnsOnWeb } from '../../src/agents/proxy/routes.ts';
import { ModelProxy } from '../../src/agents/proxy/server.ts';

const KEY = 'dummy-key-that-is-not-real';
const USAGE = '{"usage":{"input_tokens":0,"output_tokens":1000}}';

const ADDRESS = 'https://elsewhere.invalid/page';
const saying = (...content) => ({ body: { messages: [{ content }] } });

async function listen({ onTestFinished }, server) {
  const sockets = [];
  await once(server.on('connection', (socket) => sockets.push(socket)).listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

async function proxyTo(context, answer = (response) => response.end(USAGE), options = {}) {
  const seen = [];
  const service = createHttpServer((request, response) => {
    seen.push(request.resume());
    answer(response);
  });
  const upstreams = [{ name: 'anthropic', base: await listen(context, service), keys: new Map([['stand-in', KEY]]) }];
  const [meter, onMetered, onOverBudget] = [new Meter(() => {}), () => {}, () => {}];
  const proxy = new ModelProxy({ upstreams, meter, budget: 1, env: {}, onMetered, onOverBudget, ...options });
  const url = await listen(context, createServer(proxy.serve));
  const send = ({ path = '/v1/messages', key = 'stand-in', body, ...more } = {}) =>
    fetch(`${url}/anthropic${path}`, {
      ...{ method: 'POST', headers: { 'x-api-key': key }, ...more },
      body: JSON.stringify({ model: 'claude-sonnet-4-6', ...body }),
    });
  return { send, seen, meter, proxy };
}

describe('the proxy', () => {
  test('puts the key in, and passes each piece on as it comes', async (context) => {
    let reply;
    const { send, seen, meter } = await proxyTo(context, (response) => {
      reply = response;
      response.write('first');
    });
    const pieces = (await send({ path: '/v1/messages?beta=true' })).body
      .pipeThrough(new TextDecoderStream())
      .getReader();
    expect((await pieces.read()).value).toBe('first');
    reply.end(USAGE);
    while (!(await pieces.read()).done);
    expect(seen).toMatchObject([{ url: '/v1/messages?beta=true', headers: { 'x-api-key': KEY } }]);
    expect(meter.cost).toBeCloseTo(0.015);
  });

  test('passes an error and its headers through, at no cost', async (context) => {
    const { send, meter } = await proxyTo(context, (response) =>
      response.writeHead(429, { 'retry-after': '7' }).end('Slow'),
    );
    const reply = await send();
    expect([reply.status, reply.headers.get('retry-after'), await reply.text(), meter.cost]).toEqual([
      429,
      '7',
      'Slow',
      0,
    ]);
  });

  test('meters a reply that is compressed', async (context) => {
    const { send, meter } = await proxyTo(context, (response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(USAGE)),
    );
    expect(await (await send()).text()).toBe(USAGE);
    expect(meter.cost).toBeCloseTo(0.015);
  });

  test('counts what a killed agent had under way', async (context) => {
    const { send, meter, proxy } = await proxyTo(context, (response) => response.write(USAGE));
    const killed = new AbortController();
    await (await send({ signal: killed.signal })).body.getReader().read();
    killed.abort();
    await proxy.close();
    expect(meter.usage).toMatchObject({ cost: expect.closeTo(0.015), estimated: true });
  });

  test('counts a request that was given up before its reply at the most that it allowed', async (context) => {
    const killed = new AbortController();
    const { send, meter, proxy } = await proxyTo(context, (response) => {
      response.on('close', () => ended());
      killed.abort();
    });
    let ended;
    const closed = new Promise((resolve) => {
      ended = resolve;
    });
    await expect(send({ signal: killed.signal, body: { max_tokens: 2000 } })).rejects.toThrow('aborted');
    await closed.then(() => proxy.close());
    expect(meter.tokens.output).toBe(2000);
  });

  test.for([
    ['an upload', { path: '/v1/files' }, 403],
    ['a batch', { path: '/v1/messages/batches' }, 403],
    ['a path that climbs', { path: '/v1/messages/%2e%2e/files' }, 403],
    ['another method', { method: 'DELETE' }, 403],
    ["someone else's key", { key: 'another-key' }, 401],
    ['web search', { body: { tools: [{ type: 'web_search_20250305' }] } }, 403],
    ["Google's search", { body: { tools: [{ googleSearch: {} }] } }, 403],
    ['a request in the background', { body: { background: true } }, 403],
    ['a remote MCP server', { body: { mcp_servers: [] } }, 403],
    ['a tool that comes later', saying({ type: 'additional_tools', tools: [{ type: 'web_search' }] }), 403],
    ['a document by its address', saying({ type: 'document', source: { type: 'url', url: ADDRESS } }), 403],
    ['a file by its address', saying({ type: 'input_file', file_url: ADDRESS }), 403],
    ['a picture by its address', saying({ type: 'tool_result', content: [{ image_url: { url: ADDRESS } }] }), 403],
    ["Google's file by its address", saying({ fileData: { fileUri: ADDRESS } }), 403],
  ])('refuses %s', async ([, request, status], context) => {
    const { send, seen } = await proxyTo(context);
    expect([(await send(request)).status, seen.length]).toEqual([status, 0]);
  });

  test("passes an address that is only text or a tool's argument, and a picture that is in the request", async (context) => {
    const { send } = await proxyTo(context);
    const parts = [
      { text: ADDRESS },
      { type: 'tool_use', input: { url: ADDRESS } },
      { image_url: 'data:image/png;base64,AA' },
    ];
    expect((await send(saying(...parts))).status).toBe(200);
  });

  test('lets as many requests go at once as the budget would cover', async (context) => {
    let [open, most] = [0, 0];
    const answer = (response) => {
      most = Math.max(most, ++open);
      setTimeout(() => response.end(USAGE, () => open--), 30);
    };
    const { send, seen, meter } = await proxyTo(context, answer, { budget: 0.05 });
    await Promise.all(
      Array.from({ length: 20 }, () => send({ body: { max_tokens: 1000 } }).then((reply) => reply.text())),
    );
    expect([seen.length, meter.cost, most <= 3]).toEqual([4, expect.closeTo(0.06), true]);
  });

  test('lets web search through when agent-args turns it on', async (context) => {
    const on = [['--allowedTools', 'WebSearch'], ['--search'], ['-c', 'web_search="live"']];
    const off = [[], ['--disallowedTools', 'WebFetch'], ['-c', 'web_search="disabled"']];
    expect([...on, ...off].filter(turnsOnWeb)).toEqual(on);
    const { send } = await proxyTo(context, undefined, { allowsWeb: true });
    expect((await send({ body: { tools: [{ type: 'web_search' }] } })).status).toBe(200);
  });

  test('refuses the request after the one that reaches the budget', async (context) => {
    let calls = 0;
    const { send, seen } = await proxyTo(context, undefined, { budget: 0.02, onOverBudget: () => calls++ });
    for (let turn = 0; turn < 3; turn++) await (await send()).text();
    expect([seen.length, calls]).toEqual([2, 1]);
  });
});

describe("an agent's access", () => {
  const accessOf = (agent, given, model) => {
    const env = { HOME: '/none', ...given };
    const access = accessFor(AGENT_CLIS[agent], { env, model }, []);
    return { ...access, env: { ...env, ...access.through('http://proxy').env } };
  };

  test.for([
    ['claude', 'ANTHROPIC_API_KEY', 'https://api.anthropic.com'],
    ['claude', 'CLAUDE_CODE_OAUTH_TOKEN', 'https://api.anthropic.com'],
    ['codex', 'OPENAI_API_KEY', 'https://api.openai.com/v1'],
    ['gemini', 'GEMINI_API_KEY', 'https://generativelanguage.googleapis.com'],
    ['opencode', 'OPENROUTER_API_KEY', 'https://openrouter.ai/api/v1'],
    ['command', 'ANTHROPIC_API_KEY', 'https://api.anthropic.com'],
  ])('%s gets a placeholder for %s, also where the key was copied', ([agent, variable, base]) => {
    const { env, upstreams, direct } = accessOf(agent, { [variable]: `${KEY}\n`, COPY: `Bearer ${KEY}` });
    expect(JSON.stringify(env)).not.toContain(KEY);
    expect(upstreams).toMatchObject([{ base, keys: new Map([[env[variable], KEY]]) }]);
    expect(direct).toBeUndefined();
  });

  test("has no way to another vendor's key", () => {
    const { env, upstreams } = accessOf('claude', {
      ANTHROPIC_API_KEY: KEY,
      OPENAI_API_KEY: 'the-other-key',
      COPY: 'the-other-key',
    });
    expect(upstreams.map(({ name }) => name)).toEqual(['anthropic']);
    expect(JSON.stringify(env)).not.toContain('the-other-key');
    const [builder, reviewer] = [{ agent: 'claude' }, { agent: 'codex' }];
    const keys = { HOME: '/none', ANTHROPIC_API_KEY: KEY, CODEX_API_KEY: KEY };
    const taken = (own, all) => Object.keys(withoutOthersKeys(own, all, keys));
    expect([builder, reviewer].map((own) => taken(own, [builder, reviewer]))).toEqual([
      ['CODEX_API_KEY'],
      ['ANTHROPIC_API_KEY'],
    ]);
    expect(taken(builder, [builder])).toEqual([]);
  });

  test('on a cloud, it keeps its credentials and gets the hosts of its region', () => {
    const { env, direct } = accessOf('claude', {
      CLAUDE_CODE_USE_BEDROCK: '1',
      AWS_REGION: 'eu-west-1',
      AWS_SECRET_ACCESS_KEY: KEY,
    });
    expect(env.AWS_SECRET_ACCESS_KEY).toBe(KEY);
    expect(direct).toMatchObject({ files: ['/none/.aws'] });
    expect(direct.hosts).toContain('bedrock-runtime.eu-west-1.amazonaws.com');
  });

  test("a provider of opencode's that has no address is an error", () => {
    const env = { OPENCODE_CONFIG_CONTENT: JSON.stringify({ provider: { groq: { options: { apiKey: KEY } } } }) };
    expect(() => accessOf('opencode', env, 'groq/llama')).toThrow('Give it a "baseURL"');
    expect(accessOf('opencode', env, 'anthropic/claude').upstreams).toEqual([]);
  });

  test('with no key, it gets its own login', () => {
    expect(accessOf('codex', {}).direct).toMatchObject({ files: ['/none/.codex/auth.json'] });
  });
});
