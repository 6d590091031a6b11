import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { PassThrough, type Transform } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { constants, createBrotliDecompress, createUnzip } from 'node:zlib';
import { Agent, type Dispatcher, EnvHttpProxyAgent, request as send } from 'undici';
import { messageOf } from '../../text/error.ts';
import { Admission } from './budget.ts';
import { type Meter, mostFor, UsageScanner } from './meter.ts';
import { asksForWeb, dialectOf, mostTokens, unseenTokens } from './routes.ts';

/** A service as one agent may use it, at `/NAME` on the proxy. */
export interface Upstream {
  name: string;
  base: string;
  /** The real key for each placeholder. */
  keys: ReadonlyMap<string, string>;
  headers?: Record<string, string>;
}

export interface ProxyOptions {
  upstreams: readonly Upstream[];
  meter: Meter;
  /** US dollars. It is passed by one request at most. */
  budget: number;
  allowsWeb: boolean;
  /** For an agent that has its real key in any case. Only a model's own routes are metered. */
  allowsAnyRoute?: boolean;
  /** Ralph's own, which may name a proxy that it must use in its turn. */
  env: NodeJS.ProcessEnv;
  onMetered(): void;
  onOverBudget(): void;
}

const LARGEST_REQUEST = 64 * 2 ** 20;
const OF_THE_CONNECTION = /^(host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;

class Refusal extends Error {
  readonly status: number;

  // A client would retry a 429.
  constructor(message: string, status = 403) {
    super(message);
    this.status = status;
  }
}

/** Stands between one agent and its model: it puts the key in, and counts what comes back. */
export class ModelProxy {
  /** Whether any request has been passed on. */
  wasUsed = false;
  /** The status with which the service has turned the latest request for a model away, if it has. */
  lastRefusal: number | undefined;
  readonly #options: ProxyOptions;
  readonly #dispatcher: Dispatcher;
  readonly #admission: Admission;
  readonly #underWay = new Set<Promise<unknown>>();
  readonly #server = createServer((request, response) => {
    const answer: Promise<unknown> = this.#answer(request, response)
      .catch((error: unknown) => refuse(response, error))
      .finally(() => this.#underWay.delete(answer));
    this.#underWay.add(answer);
  });

  constructor(options: ProxyOptions) {
    this.#options = options;
    this.#admission = new Admission(() => options.budget - options.meter.cost);
    const variable = (name: string): string => options.env[name] || options.env[name.toUpperCase()] || '';
    const proxies = {
      httpProxy: variable('http_proxy'),
      httpsProxy: variable('https_proxy'),
      noProxy: `localhost,127.0.0.1,${variable('no_proxy')}`,
    };
    // A model may think for many minutes, and the agent's own timeouts end that.
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    this.#dispatcher =
      proxies.httpProxy || proxies.httpsProxy ? new EnvHttpProxyAgent({ ...proxies, ...patient }) : new Agent(patient);
  }

  readonly serve = (socket: Socket): void => void this.#server.emit('connection', socket);

  /** Call once the agent's connections are closed. What it had under way is then counted. */
  async close(): Promise<void> {
    await this.#dispatcher.destroy();
    await Promise.all(this.#underWay);
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { upstreams, meter, allowsWeb, onMetered, onOverBudget } = this.#options;
    // This turns Codex from a WebSocket, which could not be metered, to plain requests.
    if (request.headers.upgrade) throw new Refusal('Use plain requests.', 426);
    const { pathname, search } = new URL(`${request.url}`, 'http://proxy');
    const [, name, path = ''] = /^\/([^/]+)(.*)/.exec(pathname) ?? [];
    const upstream = upstreams.find((one) => one.name === name);
    const known = dialectOf(request.method, path);
    const dialect = known ?? (this.#options.allowsAnyRoute ? 'free' : undefined);
    if (!upstream || !dialect)
      throw new Refusal(`Only a model's own routes are passed on, and not ${request.method} ${pathname}.`);
    const { headers, query } = withKey(request.headers, search, upstream);

    const bytes = await readBody(request);
    const body = known ? parse(bytes) : {};
    if (!allowsWeb && asksForWeb(body))
      throw new Refusal(
        'The provider\'s own web search and fetch are off, so it may follow no address. "agent-args" can turn them on.',
      );
    if (body.background) throw new Refusal('A request in the background could not be metered.');
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const model = String(/models\/(.+):/.exec(path)?.[1] ?? body.model);
    const most = mostFor(model, bytes.length, mostTokens(body), body);
    const leave = dialect === 'free' ? () => {} : await this.#admission.enter(most);
    if (gone.signal.aborted) return leave?.();
    if (!leave) {
      onOverBudget();
      throw new Refusal('The run has reached max-cost.');
    }

    const reply = new UsageScanner();
    let [isPaid, isComplete] = [false, false];
    let billed: number | undefined;
    this.wasUsed = true;
    try {
      const answer = await send(`${upstream.base.replace(/\/+$/, '')}${path}${query}`, {
        ...{ method: request.method as Dispatcher.HttpMethod, headers, body: bytes.length > 0 ? bytes : undefined },
        ...{ dispatcher: this.#dispatcher, signal: gone.signal },
      });
      isPaid = answer.statusCode < 300;
      if (dialect !== 'free') this.lastRefusal = isPaid ? undefined : answer.statusCode;
      billed = Number(answer.headers['x-litellm-response-cost']) || undefined;
      response.writeHead(answer.statusCode, forwarded(answer.headers)).flushHeaders();
      const decoded = decoderFor(`${answer.headers['content-encoding']}`).on('data', (chunk) => reply.add(chunk));
      const scanned = finished(decoded).catch(() => {});
      answer.body.on('data', (chunk) => decoded.write(chunk)).on('close', () => decoded.end());
      // It ends only once it is counted, so the agent's next request meets the new total.
      await pipeline(answer.body, response, { end: false }).finally(() => scanned);
      isComplete = true;
    } finally {
      // A request that the agent gave up on may be billed all the same.
      if (dialect !== 'free' && (isPaid || (gone.signal.aborted && !response.headersSent))) {
        meter.add({
          dialect,
          model,
          requestBytes: bytes.length,
          reply,
          isComplete,
          billed,
          terms: body,
          unseenTokens: unseenTokens(path, body),
        });
        onMetered();
      }
      leave();
    }
    response.end();
  }
}

function forwarded(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !OF_THE_CONNECTION.test(name)));
}

/** Only a header that carries keys gets one. A service may repeat any other in its answer. */
function withKey(
  given: IncomingHttpHeaders,
  search: string,
  { keys, headers: own }: Upstream,
): { headers: IncomingHttpHeaders; query: string } {
  const headers = { ...forwarded(given), 'accept-encoding': 'identity', ...own } as IncomingHttpHeaders;
  const query = new URLSearchParams(search);
  let hasKey = false;
  for (const name of ['authorization', 'x-api-key', 'x-goog-api-key', 'api-key']) {
    const [, scheme = '', placeholder = ''] =
      /^(Bearer )?(.*)/i.exec(`${given[name] ?? (name === 'x-goog-api-key' ? query.get('key') : '')}`) ?? [];
    const key = keys.get(placeholder);
    if (key) headers[name] = `${scheme}${key}`;
    // Another key would lead to another account, where a stranger could read what is sent.
    else if (!own?.[name]) delete headers[name];
    hasKey ||= key !== undefined;
  }
  if (!hasKey) throw new Refusal("This is not the placeholder that the agent was given for the model's key.", 401);
  query.delete('key');
  return { headers, query: query.size > 0 ? `?${query}` : '' };
}

async function readBody(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size > LARGEST_REQUEST) throw new Refusal('The request is too large.', 413);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function parse(bytes: Buffer): Record<string, unknown> {
  try {
    return { ...JSON.parse(bytes.length > 0 ? `${bytes}` : '{}') };
  } catch {
    throw new Refusal('The request must be JSON that is not compressed.', 400);
  }
}

/** A gateway may compress, though it was asked not to. */
function decoderFor(encoding: string): Transform {
  if (encoding === 'br') return createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH });
  return /gzip|deflate/.test(encoding) ? createUnzip({ finishFlush: constants.Z_SYNC_FLUSH }) : new PassThrough();
}

/** In a shape that all three services' clients can read. */
function refuse(response: ServerResponse, error: unknown): void {
  if (response.headersSent) return void response.destroy();
  const status = error instanceof Refusal ? error.status : 502;
  const message = `Ralph's proxy: ${error instanceof Refusal ? '' : "the model's service could not be reached. "}${messageOf(error)}`;
  const type = status === 502 ? 'api_error' : 'permission_error';
  response
    .writeHead(status, { 'content-type': 'application/json' })
    .end(JSON.stringify({ type: 'error', error: { type, code: status, message } }));
}
