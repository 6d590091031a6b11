import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  asksForWeb,
  dialectOf,
  mostTokens,
  unseenTokens
} from "./chunk-K6DOHRBQ.js";
import {
  UsageScanner,
  mostFor
} from "./chunk-2YUF7LKC.js";
import "./chunk-TIUXONOO.js";
import {
  require_undici
} from "./chunk-I5AMC6ZI.js";
import {
  messageOf
} from "./chunk-4R6JIO5C.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/agents/proxy/server.ts
var import_undici = __toESM(require_undici(), 1);
import { createServer } from "node:http";
import { PassThrough } from "node:stream";
import { finished, pipeline } from "node:stream/promises";
import { constants, createBrotliDecompress, createUnzip } from "node:zlib";

// src/agents/proxy/budget.ts
var Admission = class {
  #left;
  #underWay = /* @__PURE__ */ new Set();
  constructor(left) {
    this.#left = left;
  }
  /** Waits for its turn. Returns what to call once it is counted, or undefined when the money is gone. */
  async enter(most) {
    while (this.#underWay.size > 0 && this.#promised() + most > this.#left())
      await Promise.race([...this.#underWay].map(({ ended }) => ended));
    if (this.#left() <= 0) return void 0;
    let end = () => {
    };
    const request = { most, ended: new Promise((resolve) => end = resolve) };
    this.#underWay.add(request);
    return () => {
      this.#underWay.delete(request);
      end();
    };
  }
  #promised() {
    return [...this.#underWay].reduce((sum, { most }) => sum + most, 0);
  }
};

// src/agents/proxy/server.ts
var LARGEST_REQUEST = 64 * 2 ** 20;
var OF_THE_CONNECTION = /^(host|connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|expect)$/;
var Refusal = class extends Error {
  status;
  // A client would retry a 429.
  constructor(message, status = 403) {
    super(message);
    this.status = status;
  }
};
var ModelProxy = class {
  /** Whether any request has been passed on. */
  wasUsed = false;
  /** The status with which the service has turned the latest request for a model away, if it has. */
  lastRefusal;
  #options;
  #dispatcher;
  #admission;
  #underWay = /* @__PURE__ */ new Set();
  #server = createServer((request, response) => {
    const answer = this.#answer(request, response).catch((error) => refuse(response, error)).finally(() => this.#underWay.delete(answer));
    this.#underWay.add(answer);
  });
  constructor(options) {
    this.#options = options;
    this.#admission = new Admission(() => options.budget - options.meter.cost);
    const variable = (name) => options.env[name] || options.env[name.toUpperCase()] || "";
    const proxies = {
      httpProxy: variable("http_proxy"),
      httpsProxy: variable("https_proxy"),
      noProxy: `localhost,127.0.0.1,${variable("no_proxy")}`
    };
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    this.#dispatcher = proxies.httpProxy || proxies.httpsProxy ? new import_undici.EnvHttpProxyAgent({ ...proxies, ...patient }) : new import_undici.Agent(patient);
  }
  serve = (socket) => void this.#server.emit("connection", socket);
  /** Call once the agent's connections are closed. What it had under way is then counted. */
  async close() {
    await this.#dispatcher.destroy();
    await Promise.all(this.#underWay);
  }
  async #answer(request, response) {
    const { upstreams, meter, allowsWeb, onMetered, onOverBudget } = this.#options;
    if (request.headers.upgrade) throw new Refusal("Use plain requests.", 426);
    const { pathname, search } = new URL(`${request.url}`, "http://proxy");
    const [, name, path = ""] = /^\/([^/]+)(.*)/.exec(pathname) ?? [];
    const upstream = upstreams.find((one) => one.name === name);
    const known = dialectOf(request.method, path);
    const dialect = known ?? (this.#options.allowsAnyRoute ? "free" : void 0);
    if (!upstream || !dialect)
      throw new Refusal(`Only a model's own routes are passed on, and not ${request.method} ${pathname}.`);
    const { headers, query } = withKey(request.headers, search, upstream);
    const bytes = await readBody(request);
    const body = known ? parse(bytes) : {};
    if (!allowsWeb && asksForWeb(body))
      throw new Refusal(
        `The provider's own web search and fetch are off, so it may follow no address. "agent-args" can turn them on.`
      );
    if (body.background) throw new Refusal("A request in the background could not be metered.");
    const gone = new AbortController();
    response.on("close", () => gone.abort());
    const model = String(/models\/(.+):/.exec(path)?.[1] ?? body.model);
    const most = mostFor(model, bytes.length, mostTokens(body), body);
    const leave = dialect === "free" ? () => {
    } : await this.#admission.enter(most);
    if (gone.signal.aborted) return leave?.();
    if (!leave) {
      onOverBudget();
      throw new Refusal("The run has reached max-cost.");
    }
    const reply = new UsageScanner();
    let [isPaid, isComplete] = [false, false];
    let billed;
    this.wasUsed = true;
    try {
      const answer = await (0, import_undici.request)(`${upstream.base.replace(/\/+$/, "")}${path}${query}`, {
        ...{ method: request.method, headers, body: bytes.length > 0 ? bytes : void 0 },
        ...{ dispatcher: this.#dispatcher, signal: gone.signal }
      });
      isPaid = answer.statusCode < 300;
      if (dialect !== "free") this.lastRefusal = isPaid ? void 0 : answer.statusCode;
      billed = Number(answer.headers["x-litellm-response-cost"]) || void 0;
      response.writeHead(answer.statusCode, forwarded(answer.headers)).flushHeaders();
      const decoded = decoderFor(`${answer.headers["content-encoding"]}`).on("data", (chunk) => reply.add(chunk));
      const scanned = finished(decoded).catch(() => {
      });
      answer.body.on("data", (chunk) => decoded.write(chunk)).on("close", () => decoded.end());
      await pipeline(answer.body, response, { end: false }).finally(() => scanned);
      isComplete = true;
    } finally {
      if (dialect !== "free" && (isPaid || gone.signal.aborted && !response.headersSent)) {
        meter.add({
          dialect,
          model,
          requestBytes: bytes.length,
          reply,
          isComplete,
          billed,
          terms: body,
          unseenTokens: unseenTokens(path, body)
        });
        onMetered();
      }
      leave();
    }
    response.end();
  }
};
function forwarded(headers) {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !OF_THE_CONNECTION.test(name)));
}
function withKey(given, search, { keys, headers: own }) {
  const headers = { ...forwarded(given), "accept-encoding": "identity", ...own };
  const query = new URLSearchParams(search);
  let hasKey = false;
  for (const name of ["authorization", "x-api-key", "x-goog-api-key", "api-key"]) {
    const [, scheme = "", placeholder = ""] = /^(Bearer )?(.*)/i.exec(`${given[name] ?? (name === "x-goog-api-key" ? query.get("key") : "")}`) ?? [];
    const key = keys.get(placeholder);
    if (key) headers[name] = `${scheme}${key}`;
    else if (!own?.[name]) delete headers[name];
    hasKey ||= key !== void 0;
  }
  if (!hasKey) throw new Refusal("This is not the placeholder that the agent was given for the model's key.", 401);
  query.delete("key");
  return { headers, query: query.size > 0 ? `?${query}` : "" };
}
async function readBody(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size > LARGEST_REQUEST) throw new Refusal("The request is too large.", 413);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
function parse(bytes) {
  try {
    return { ...JSON.parse(bytes.length > 0 ? `${bytes}` : "{}") };
  } catch {
    throw new Refusal("The request must be JSON that is not compressed.", 400);
  }
}
function decoderFor(encoding) {
  if (encoding === "br") return createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH });
  return /gzip|deflate/.test(encoding) ? createUnzip({ finishFlush: constants.Z_SYNC_FLUSH }) : new PassThrough();
}
function refuse(response, error) {
  if (response.headersSent) return void response.destroy();
  const status = error instanceof Refusal ? error.status : 502;
  const message = `Ralph's proxy: ${error instanceof Refusal ? "" : "the model's service could not be reached. "}${messageOf(error)}`;
  const type = status === 502 ? "api_error" : "permission_error";
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ type: "error", error: { type, code: status, message } }));
}
export {
  ModelProxy
};
