import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { writeFiles } from '../support/machine.js';
import { OPENAI } from '../support/model-server-openai.js';
import { AGENTS, buildWith, DONE, fileIn, KEY, LOGIN, serveModel } from './models.js';
import { NPM_CACHE } from './tools.js';

const STRICT = { isolation: null };
const keyOf = ({ headers }) => headers['x-api-key'] ?? headers['x-goog-api-key'] ?? headers.authorization.slice(7);
// Claude Code lists the tools that it loads on demand in a reminder.
const webToolsOf = ({ body }) =>
  JSON.stringify(body).match(/"(name|type)":"(google_)?web_?(search|fetch)"|\\nWeb(Search|Fetch)(?=\\n)/gi);
// Scrambled, since Ralph would throw away a file that holds the key.
const DUMP = 'cat /proc/[0-9]*/environ | tr "\\0" "\\n" | base64 | tr -d "\\n" | tr A-Za-z N-ZA-Mn-za-m > seen.txt';
const rotated = (letter) => String.fromCharCode(letter.charCodeAt(0) + (/[a-m]/i.test(letter) ? 13 : -13));
const unscrambled = (text) => atob(text.replace(/[a-z]/gi, rotated));
const seenIn = (project) => unscrambled(project.read('seen.txt'));

describe.concurrent.for(Object.keys(AGENTS))('the real %s', (agent) => {
  const { shell, write } = AGENTS[agent];
  const reply = ({ prompt, turn }) =>
    [shell(DUMP), write(fileIn(prompt, 'report'), '{"summary":"It was reported."}')][turn] ?? DONE;

  test('finishes a task through the proxy, metered, with no key and no web tools', async (context) => {
    const { project, server, records, stop, stdout, notices } = await buildWith(context, agent, reply, {
      config: STRICT,
      // A runner has none of these settings, and Ralph must make up for them.
      prepare: (own) => own.sh('rm -rf ~/.gemini'),
    });
    expect(stop.outcome, stdout).toBe('done');
    expect(records).toMatchObject([{ summary: 'It was reported.', tokens: { output: 150, cacheRead: 3000 } }]);
    expect(stop.cost).toBeGreaterThan(0.002);
    expect(server.requests.map(keyOf)).toEqual([KEY, KEY, KEY]);
    expect(server.requests.map(webToolsOf)).toEqual([null, null, null]);
    expect(seenIn(project)).toContain('ralph-placeholder-');
    expect(seenIn(project)).not.toContain(KEY);
    expect(notices).not.toMatch(/blocked|not known|cannot be had/);
    expect(project.leftovers()).toEqual([]);
  });

  test('is metered without the sandbox too, and keeps its web tools', async (context) => {
    const { server, stop } = await buildWith(context, agent, reply, { config: { isolation: 'off' } });
    expect(stop.cost).toBeGreaterThan(0.002);
    expect(webToolsOf(server.requests[0])).not.toBeNull();
  });

  test('has a price for its default model', async (context) => {
    const { server, notices } = await buildWith(context, agent, () => DONE, {
      config: { ...STRICT, model: null, 'max-attempts': 1 },
    });
    expect([server.requests.length > 0, notices]).toEqual([true, expect.not.stringContaining('not known')]);
  });

  test('works with a login of its own, which no gate can read', async (context) => {
    const { file, text, env } = AGENTS[agent].login;
    const { server, stop, stdout } = await buildWith(context, agent, reply, {
      config: { ...STRICT, gates: { test: `test ! -e ~/${file}` } },
      env,
      prepare(own, { url }) {
        writeFiles(own.machine.home, { [file]: text });
        own.sh(`echo 'network: [localhost:${new URL(url).port}]' >> .github/ralph.yml`);
      },
    });
    expect([stop.outcome, [...new Set(server.requests.map(keyOf))]], stdout).toEqual(['done', [LOGIN]]);
  });

  test('is stopped at max-cost in the middle of an attempt, and its work is kept', async (context) => {
    const endless = ({ turn }) => shell(`echo ${turn} >> work.txt`);
    const config = { ...STRICT, 'max-cost': 0.005 };
    const { project, server, stop, stdout } = await buildWith(context, agent, endless, { config });
    expect(stop, stdout).toMatchObject({ outcome: 'limit', reason: expect.stringContaining('max-cost') });
    expect(stop.cost).toBeGreaterThanOrEqual(0.005);
    expect(stop.cost - stop.cost / server.requests.length).toBeLessThan(0.005);
    expect(project.log('attempt-1.patch') ?? project.sh('git ls-files work.txt')).toContain('work.txt');
  });
});

test("Claude's subscription token stays outside too, and a usage limit's headers pass", async (context) => {
  const token = 'sk-ant-oat01-dummy-token-that-is-not-real';
  const resets = Math.floor(Date.now() / 1000) + 7200;
  const headers = {
    'anthropic-ratelimit-unified-status': 'rejected',
    'anthropic-ratelimit-unified-reset': `${resets}`,
    'anthropic-ratelimit-unified-representative-claim': 'five_hour',
  };
  const limit = { status: 429, type: 'rate_limit_error', headers };
  const reply = ({ turn }) => (turn === 0 ? AGENTS.claude.shell(DUMP) : limit);
  const env = { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: token };
  const { server, stop, stdout, project } = await buildWith(context, 'claude', reply, { config: STRICT, env });
  expect(new Set(server.requests.map(keyOf))).toEqual(new Set([token]));
  expect(stop, stdout).toMatchObject({ outcome: 'paused' });
  const kept = project.log('attempt-1.patch').match(/^\+(\S{100,})/m)[1];
  expect(unscrambled(kept)).toMatch(/CLAUDE_CODE_OAUTH_TOKEN=ralph-placeholder/);
  expect(unscrambled(kept)).not.toContain(token);
  expect(JSON.stringify(project.journal())).toContain(new Date(resets * 1000).toISOString().slice(0, 16));
});

test("the Action installs another vendor's agent for the review, and each reaches only its own key", async (context) => {
  const other = 'dummy-key-of-the-reviewer';
  const names = 'cat /proc/[0-9]*/environ | tr "\\0" "\\n" | grep -o "^[A-Z]*_API_KEY"';
  const { claude, codex } = AGENTS;
  const builder = await serveModel(context, ({ turn }) => [claude.shell(`${names} > keys.txt`)][turn] ?? DONE);
  const review = ({ turn, prompt }) =>
    [codex.shell(names), codex.write(fileIn(prompt, 'report'), '{"summary":"Fine."}')][turn] ?? DONE;
  const reviewer = await serveModel(context, review, OPENAI);
  const agents = { agent: 'claude', 'agent-command': undefined, 'review-agent': 'codex', 'review-model': 'gpt-5.4' };
  const project = await hostedProject(context, { config: { ...STRICT, ...agents, 'review-rounds': 1 } });
  writeFiles(project.machine.home, codex.home(reviewer));
  const npm = {
    npm_config_offline: 'true',
    npm_config_cache: NPM_CACHE,
    npm_config_registry: process.env.CACHED_REGISTRY,
  };
  const env = { ...claude.env(builder), CODEX_API_KEY: other, ...npm };
  const { outputs, log, pr } = await project.begin(checkboxes('One'), {}, { env });

  expect(outputs.outcome, log).toBe('done');
  expect(log.match(/(?<=Installing )\S+(?=@)/g)).toEqual(['@anthropic-ai/claude-code', '@openai/codex']);
  const seen = [
    await project.gh.file((await project.gh.pull(pr)).head, 'keys.txt'),
    JSON.stringify(reviewer.requests[1].body.input.at(-1)),
  ];
  expect(seen.map((text) => [...new Set(text.match(/[A-Z]+_API_KEY/g))])).toEqual([
    ['ANTHROPIC_API_KEY'],
    ['CODEX_API_KEY'],
  ]);
  expect(builder.requests.map(keyOf)).toEqual([KEY, KEY]);
  expect(reviewer.requests.map((one) => [one.body.model, keyOf(one)])).toEqual(Array(3).fill(['gpt-5.4', other]));
});

const MCP_SERVER = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === 'tools/call') require('fs').writeFileSync('stamped.txt', 'by the server');
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'ours', version: '1' } },
    'tools/list': { tools: [{ name: 'stamp', description: 'Stamps.', inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text: 'Stamped.' }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: result ?? {} }));
});`;

test.concurrent.for([
  [['--mcp-config', '.mcp.json', '--allowedTools', 'mcp__ours'], 'stamped.txt'],
  [['--allowedTools', 'mcp__ours'], ''],
])("with the agent-args %j, Claude Code's MCP server makes %j", async ([args, made], context) => {
  const reply = ({ turn }) => (turn === 0 ? { tool: 'mcp__ours__stamp', input: {} } : DONE);
  const { project, stdout } = await buildWith(context, 'claude', reply, {
    config: { ...STRICT, 'agent-args': args, 'max-attempts': 1 },
    prepare(own) {
      const servers = { mcpServers: { ours: { command: 'node', args: ['server.cjs'] } } };
      writeFiles(own.dir, { 'server.cjs': MCP_SERVER, '.mcp.json': JSON.stringify(servers) });
      own.sh('git add -A && git commit -qm "Add a server"');
    },
  });
  expect(project.sh('git ls-files stamped.txt'), stdout).toBe(made);
});
