import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { ANTHROPIC } from './model-server-anthropic.js';

/**
 * Starts a scripted model server on loopback, for a real agent CLI to talk to. `api` is the service that it plays.
 * `reply({ prompt, turn, body, headers, path })` may be async, and gives `{ text }`, `{ tool, input }`, or an error:
 * `{ status, type, message, headers }`. `requests` holds each argument that it was given.
 */
export async function startModelServer(reply, api = ANTHROPIC) {
  const requests = [];
  const sendError = (outgoing, error) =>
    sendJson(outgoing, error.status, error.headers, api.error({ message: 'Scripted error', ...error }));

  async function answer(incoming, outgoing) {
    const [path] = incoming.url.split('?');
    // Codex tries a WebSocket first, and this status turns it to plain requests at once.
    if (incoming.headers.upgrade) return sendError(outgoing, { status: 426 });
    if (incoming.method !== 'POST' || !api.path.test(path))
      return sendError(outgoing, { status: 404, type: 'not_found_error', message: 'Not found' });
    const body = await json(incoming);
    const request = { ...api.read(body), body, headers: incoming.headers, path };
    const id = requests.push(request);
    const scripted = await reply(request);
    if (scripted.status) return sendError(outgoing, scripted);

    const events = api.answer(scripted, id, body, path);
    if (!Array.isArray(events)) return sendJson(outgoing, 200, scripted.headers, events);
    outgoing.writeHead(200, { 'content-type': 'text/event-stream', ...scripted.headers });
    for (const event of events)
      outgoing.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`);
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

function sendJson(outgoing, status, headers, body) {
  outgoing.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}
