import { once } from 'node:events';
import { createServer } from 'node:http';

const USAGE = { input_tokens: 100, cache_creation_input_tokens: 200, cache_read_input_tokens: 1000, output_tokens: 50 };

/**
 * Starts a scripted Anthropic Messages server on loopback, for a real agent CLI to talk to.
 * `reply({ prompt, turn, body, headers })` may be async, and gives `{ text }`, `{ tool, input }`, or an error:
 * `{ status, type, message, headers }`. `requests` holds each argument that it was given.
 */
export async function startModelServer(reply) {
  const requests = [];

  async function answer(incoming, outgoing) {
    const chunks = [];
    for await (const chunk of incoming) chunks.push(chunk);
    if (incoming.method !== 'POST' || incoming.url.split('?')[0] !== '/v1/messages') {
      return sendError(outgoing, { status: 404, type: 'not_found_error', message: 'Not found' });
    }
    const body = JSON.parse(Buffer.concat(chunks));
    const turn = body.messages.filter(({ role }) => role === 'assistant').length;
    const request = { prompt: promptOf(body), turn, body, headers: incoming.headers };
    const id = requests.push(request);
    const scripted = await reply(request);
    if (scripted.status) return sendError(outgoing, scripted);

    const message = messageOf(scripted, id, body.model);
    if (!body.stream) return sendJson(outgoing, 200, scripted.headers, message);
    outgoing.writeHead(200, { 'content-type': 'text/event-stream', ...scripted.headers });
    for (const event of eventsOf(message)) outgoing.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    outgoing.end();
  }

  const server = createServer((incoming, outgoing) => {
    // A broken script is a 400, because a client would retry a 500 for minutes.
    answer(incoming, outgoing).catch((error) => {
      sendError(outgoing, { status: 400, type: 'invalid_request_error', message: `Script failed: ${error.stack}` });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  async function stop() {
    server.close();
    server.closeAllConnections();
  }

  return { url: `http://127.0.0.1:${server.address().port}`, requests, stop };
}

/** Claude Code puts reminders of its own before the prompt; they are left out here, and stay in `body`. */
function promptOf({ messages }) {
  const { content } = messages.find(({ role }) => role === 'user');
  if (typeof content === 'string') return content;
  const texts = content.filter(({ type }) => type === 'text').map(({ text }) => text);
  return texts.filter((text) => !text.startsWith('<system-reminder>')).join('\n');
}

function messageOf({ text = '', tool, input = {} }, id, model) {
  return {
    id: `msg_${id}`,
    type: 'message',
    role: 'assistant',
    model,
    content: [tool ? { type: 'tool_use', id: `toolu_${id}`, name: tool, input } : { type: 'text', text }],
    stop_reason: tool ? 'tool_use' : 'end_turn',
    stop_sequence: null,
    usage: USAGE,
  };
}

function eventsOf(message) {
  const { content, stop_reason, usage } = message;
  const [block] = content;
  const [empty, delta] =
    block.type === 'text'
      ? [{ text: '' }, { type: 'text_delta', text: block.text }]
      : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
  const opening = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  return [
    { type: 'message_start', message: opening },
    { type: 'content_block_start', index: 0, content_block: { ...block, ...empty } },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage },
    { type: 'message_stop' },
  ];
}

function sendError(outgoing, { status, type = 'api_error', message = 'Scripted error', headers }) {
  sendJson(outgoing, status, headers, { type: 'error', error: { type, message } });
}

function sendJson(outgoing, status, headers, body) {
  outgoing.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}
