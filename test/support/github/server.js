import { STATUS_CODES } from 'node:http';
import { tokenOf } from './accounts.js';
import { serveGit } from './git/http.js';
import { serveGraphql } from './graphql/index.js';
import { recordToFile } from './recording.js';
import { notFound, Refusal } from './refusal.js';
import { serveLog } from './rest/actions.js';
import { isAttachmentPath, serveAttachment } from './rest/attachments.js';
import { serveRest } from './rest/index.js';

const GIT_PATH = /^\/[^/]+\/[^/]+\/(info\/refs|info\/lfs\/.*|git-upload-pack|git-receive-pack)$/;

/** The HTTP front: records each request, lets a test intercept it, and hands it to git, GraphQL or REST. */
export function createFront(world) {
  const requests = [];
  const interceptors = new Set();

  async function answer(record, request) {
    for (const interceptor of [...interceptors]) {
      const override = await interceptor(record);
      if (!override) continue;
      if (override.after) await serve(world, request);
      return { body: { message: STATUS_CODES[override.status] }, ...override };
    }
    return serve(world, request);
  }

  async function listener(incoming, outgoing) {
    let record = {};
    let response;
    try {
      const request = await read(incoming);
      const { method, url, path, query, body, token, kind } = request;
      record = { method, url, path, query, body, status: undefined, token, kind };
      requests.push(record);
      recordToFile(request);
      response = await answer(record, request);
    } catch (error) {
      // A fault in the rig or in an interceptor reaches the test through the client's error.
      response = error instanceof Refusal ? error : { status: 500, body: { message: error.stack } };
    }
    record.status = response.status ?? 200;
    send(outgoing, response);
  }

  function intercept(interceptor) {
    interceptors.add(interceptor);
    return () => void interceptors.delete(interceptor);
  }

  return { requests, intercept, listener };
}

async function serve(world, request) {
  try {
    if (request.kind === 'git') return await serveGit(world, request);
    if (request.path.startsWith('/_logs/')) return serveLog(world, request);
    if (isAttachmentPath(request.path)) return serveAttachment(world, request);
    if (world.switches.enterprise && !request.url.startsWith('/api/')) throw notFound();
    if (world.app.serves(request.path)) return await world.app.serve(request);
    const viewer = world.accounts.authenticate(request.token);
    return await (request.kind === 'graphql' ? serveGraphql : serveRest)(world, { ...request, viewer });
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** `path` is decoded and has no Enterprise prefix, so that a test matches it the same way for every client. */
async function read(incoming) {
  const chunks = [];
  for await (const chunk of incoming) chunks.push(chunk);
  const raw = Buffer.concat(chunks);
  const { method, url, headers } = incoming;
  const { pathname, searchParams } = new URL(url, 'http://127.0.0.1');
  const graphql = pathname === '/graphql' || pathname === '/api/graphql';
  const path = graphql ? '/graphql' : decodeURIComponent(pathname.replace(/^\/api\/v3(?=\/)/, ''));
  const kind = graphql ? 'graphql' : GIT_PATH.test(path) ? 'git' : 'rest';
  const query = Object.fromEntries(searchParams);
  const body = kind === 'git' || raw.length === 0 ? undefined : parseJson(raw);
  return { method, url, path, query, headers, raw, body, kind, token: tokenOf(headers.authorization) };
}

function parseJson(raw) {
  try {
    return JSON.parse(raw);
  } catch {
    throw new Refusal(400, 'Problems parsing JSON');
  }
}

function send(outgoing, { status = 200, headers = {}, body = '' }) {
  const plain = typeof body === 'string' || Buffer.isBuffer(body);
  outgoing.statusCode = status;
  outgoing.setHeader('content-type', `${plain ? 'text/plain' : 'application/json'}; charset=utf-8`);
  for (const [name, value] of Object.entries(headers)) outgoing.setHeader(name, value);
  outgoing.end(plain ? body : JSON.stringify(body));
}
