// What the sandbox and the key proxy add to a process's start and to a model's reply.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { localProject } from '../test/support/local.js';
import { median, memoryProbe, timed, withContext } from './measuring.js';

const GATES = 40;
const AGENTS = 20;
const USAGE = 'data: {"usage":{"input_tokens":1,"output_tokens":1}}\n\n';
const EVENT = `data: {"text":"${'x'.repeat(9982)}"}\n\n`;
// It takes its time over each piece, as an agent does, so that the proxy has to hold the service back.
const ASKS = `import { writeFileSync } from 'node:fs';
const { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key = 'none' } = process.env;
const [requests, events] = process.argv.slice(2).map(Number);
const body = JSON.stringify({ model: 'claude-sonnet-4-6', events, prompt: 'x'.repeat(100_000) });
const times = [];
let bytes = 0;
while (times.length < requests) {
  const startedAt = performance.now();
  const reply = await fetch(url + '/v1/messages', { method: 'POST', headers: { 'x-api-key': key }, body });
  let first;
  for await (const chunk of reply.body) {
    first ??= performance.now() - startedAt;
    bytes += chunk.length;
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
  times.push(first);
}
writeFileSync('seen.json', JSON.stringify({ times, bytes }));
`;

async function build(project, env) {
  const run = await project.build([], env);
  assert.equal(run.stop.outcome, 'done');
  return run;
}

function startOfProcess(isolation) {
  return withContext(async (context) => {
    const gates = Object.fromEntries(Array.from({ length: GATES }, (_, index) => [`gate-${index}`, `true ${index}`]));
    const { events } = await build(localProject(context, { config: { isolation, gates, 'agent-command': 'touch x' } }));
    return 1000 * median(events.filter(({ type }) => type === 'gate').map(({ seconds }) => seconds));
  });
}

function ask(isolation, requests, events) {
  return withContext(async (context) => {
    const server = createServer((request, response) =>
      request.resume().on('end', () => Readable.from([...Array(events).fill(EVENT), USAGE]).pipe(response)),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    context.onTestFinished(() => server.close());
    const config = { isolation, 'agent-command': `node asks.mjs ${requests} ${events}` };
    const project = localProject(context, { config, files: { 'asks.mjs': ASKS } });
    const probe = memoryProbe(project.machine);
    const url = `http://127.0.0.1:${server.address().port}`;
    // With no key there is no proxy.
    const key = isolation === 'off' ? undefined : 'dummy-key-that-is-not-real';
    await build(project, { ...probe.env, ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: url });
    const { times, bytes } = JSON.parse(project.read('seen.json'));
    assert.equal(bytes, requests * (events * EVENT.length + USAGE.length));
    return { firstByte: median(times), memory: probe.peak() };
  });
}

/** An agent also gets a layer of its own over the home folder and the tools. */
function startOfAgent(isolation) {
  return withContext(async (context) => {
    const plan = Array.from({ length: AGENTS }, (_, index) => `- [ ] task-${index}\n`).join('');
    const config = { isolation, gates: {}, 'agent-command': 'touch "$RALPH_TASK"' };
    const project = localProject(context, { plan, config });
    project.sh('mkdir -p ~/.nvm/bin ~/.npm/_cacache ~/.cache/{pip,uv,go-build} ~/.cargo/{bin,registry} ~/.rustup');
    return (await timed(() => build(project))).milliseconds / AGENTS;
  });
}

export default async function measure() {
  const ofAgent = (await startOfAgent('strict')) - (await startOfAgent('off'));
  const start = (await startOfProcess('strict')) - (await startOfProcess('off'));
  const [plain, proxied, large] = [
    await ask('off', 200, 1),
    await ask('strict', 200, 1),
    await ask('strict', 1, 10_000),
  ];
  return [
    { name: 'More for each process started', value: start, unit: 'ms', atMost: 150 },
    { name: 'More for each agent, with eight tool folders at home', value: ofAgent, unit: 'ms', atMost: 150 },
    { name: "More to a reply's first byte", value: proxied.firstByte - plain.firstByte, unit: 'ms', atMost: 5 },
    { name: 'Peak memory while a reply of 100 MB passes', value: large.memory, unit: 'MB', atMost: 200 },
  ];
}
