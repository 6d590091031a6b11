import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/git/retry.ts
import { setTimeout as sleep } from "node:timers/promises";

// node_modules/is-network-error/index.js
var objectToString = Object.prototype.toString;
var isError = (value) => objectToString.call(value) === "[object Error]";
var errorMessages = /* @__PURE__ */ new Set([
  "network error",
  // Chrome
  "NetworkError when attempting to fetch resource.",
  // Firefox
  "The Internet connection appears to be offline.",
  // Safari 16
  "Network request failed",
  // `cross-fetch`
  "fetch failed",
  // Undici (Node.js)
  "terminated",
  // Undici (Node.js)
  " A network error occurred.",
  // Bun (WebKit)
  "Network connection lost"
  // Cloudflare Workers (fetch)
]);
function isNetworkError(error) {
  const isValid = error && isError(error) && error.name === "TypeError" && typeof error.message === "string";
  if (!isValid) {
    return false;
  }
  const { message, stack } = error;
  if (message === "Load failed" || message.startsWith("Load failed (") && message.endsWith(")")) {
    return stack === void 0 || "__sentry_captured__" in error;
  }
  if (message.startsWith("error sending request for url")) {
    return true;
  }
  if (message === "Failed to fetch" || message.startsWith("Failed to fetch (") && message.endsWith(")")) {
    return true;
  }
  return errorMessages.has(message);
}

// node_modules/p-retry/index.js
function validateRetries(retries) {
  if (typeof retries === "number") {
    if (retries < 0) {
      throw new TypeError("Expected `retries` to be a non-negative number.");
    }
    if (Number.isNaN(retries)) {
      throw new TypeError("Expected `retries` to be a valid number or Infinity, got NaN.");
    }
  } else if (retries !== void 0) {
    throw new TypeError("Expected `retries` to be a number or Infinity.");
  }
}
function validateNumberOption(name, value, { min = 0, allowInfinity = false } = {}) {
  if (value === void 0) {
    return;
  }
  if (typeof value !== "number" || Number.isNaN(value)) {
    throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity ? " or Infinity" : ""}.`);
  }
  if (!allowInfinity && !Number.isFinite(value)) {
    throw new TypeError(`Expected \`${name}\` to be a finite number.`);
  }
  if (value < min) {
    throw new TypeError(`Expected \`${name}\` to be \u2265 ${min}.`);
  }
}
var AbortError = class extends Error {
  constructor(message) {
    super();
    if (message instanceof Error) {
      this.originalError = message;
      ({ message } = message);
    } else {
      this.originalError = new Error(message);
      this.originalError.stack = this.stack;
    }
    this.name = "AbortError";
    this.message = message;
  }
};
function calculateDelay(retriesConsumed, options) {
  const attempt = Math.max(1, retriesConsumed + 1);
  const random = options.randomize ? Math.random() + 1 : 1;
  let timeout = Math.round(random * options.minTimeout * options.factor ** (attempt - 1));
  timeout = Math.min(timeout, options.maxTimeout);
  return timeout;
}
function calculateRemainingTime(start, max) {
  if (!Number.isFinite(max)) {
    return max;
  }
  return max - (performance.now() - start);
}
async function onAttemptFailure({ error, attemptNumber, retriesConsumed, startTime, options }) {
  const normalizedError = error instanceof Error ? error : new TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);
  if (normalizedError instanceof AbortError) {
    throw normalizedError.originalError;
  }
  const retriesLeft = Number.isFinite(options.retries) ? Math.max(0, options.retries - retriesConsumed) : options.retries;
  const maxRetryTime = options.maxRetryTime ?? Number.POSITIVE_INFINITY;
  const context = Object.freeze({
    error: normalizedError,
    attemptNumber,
    retriesLeft,
    retriesConsumed
  });
  await options.onFailedAttempt(context);
  if (calculateRemainingTime(startTime, maxRetryTime) <= 0) {
    throw normalizedError;
  }
  const consumeRetry = await options.shouldConsumeRetry(context);
  const remainingTime = calculateRemainingTime(startTime, maxRetryTime);
  if (remainingTime <= 0 || retriesLeft <= 0) {
    throw normalizedError;
  }
  if (normalizedError instanceof TypeError && !isNetworkError(normalizedError)) {
    if (consumeRetry) {
      throw normalizedError;
    }
    options.signal?.throwIfAborted();
    return false;
  }
  if (!await options.shouldRetry(context)) {
    throw normalizedError;
  }
  if (!consumeRetry) {
    options.signal?.throwIfAborted();
    return false;
  }
  const delayTime = calculateDelay(retriesConsumed, options);
  const finalDelay = Math.min(delayTime, remainingTime);
  options.signal?.throwIfAborted();
  if (finalDelay > 0) {
    await new Promise((resolve, reject) => {
      const onAbort = () => {
        clearTimeout(timeoutToken);
        options.signal?.removeEventListener("abort", onAbort);
        reject(options.signal.reason);
      };
      const timeoutToken = setTimeout(() => {
        options.signal?.removeEventListener("abort", onAbort);
        resolve();
      }, finalDelay);
      if (options.unref) {
        timeoutToken.unref?.();
      }
      options.signal?.addEventListener("abort", onAbort, { once: true });
    });
  }
  options.signal?.throwIfAborted();
  return true;
}
async function pRetry(input, options = {}) {
  options = { ...options };
  validateRetries(options.retries);
  if (Object.hasOwn(options, "forever")) {
    throw new Error("The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.");
  }
  options.retries ??= 10;
  options.factor ??= 2;
  options.minTimeout ??= 1e3;
  options.maxTimeout ??= Number.POSITIVE_INFINITY;
  options.maxRetryTime ??= Number.POSITIVE_INFINITY;
  options.randomize ??= false;
  options.onFailedAttempt ??= () => {
  };
  options.shouldRetry ??= () => true;
  options.shouldConsumeRetry ??= () => true;
  validateNumberOption("factor", options.factor, { min: 0, allowInfinity: false });
  validateNumberOption("minTimeout", options.minTimeout, { min: 0, allowInfinity: false });
  validateNumberOption("maxTimeout", options.maxTimeout, { min: 0, allowInfinity: true });
  validateNumberOption("maxRetryTime", options.maxRetryTime, { min: 0, allowInfinity: true });
  if (!(options.factor > 0)) {
    options.factor = 1;
  }
  options.signal?.throwIfAborted();
  let attemptNumber = 0;
  let retriesConsumed = 0;
  const startTime = performance.now();
  while (Number.isFinite(options.retries) ? retriesConsumed <= options.retries : true) {
    attemptNumber++;
    try {
      options.signal?.throwIfAborted();
      const result = await input(attemptNumber);
      options.signal?.throwIfAborted();
      return result;
    } catch (error) {
      if (await onAttemptFailure({
        error,
        attemptNumber,
        retriesConsumed,
        startTime,
        options
      })) {
        retriesConsumed++;
      }
    }
  }
  throw new Error("Retry attempts exhausted without throwing an error.");
}

// src/git/retry.ts
var BACKOFF_MS = [100, 400, 1e3, 2e3, 4e3, 8e3, 16e3, 3e4];
var LONGEST_LAST_WAIT_MS = 1e3;
function retry(act, { waitAfter: waitAfter2, retries = Number.POSITIVE_INFINITY, signal }) {
  return pRetry((number) => act(number > 1), {
    retries,
    // The server may say how long to wait, so the waiting is done below.
    minTimeout: 0,
    async shouldRetry({ error, attemptNumber }) {
      const usual = BACKOFF_MS[Math.min(attemptNumber, BACKOFF_MS.length) - 1] ?? 0;
      const wait = waitAfter2(error, usual);
      if (wait === void 0 || signal?.aborted && Math.max(wait, usual) > LONGEST_LAST_WAIT_MS) return false;
      await sleep(wait, void 0, { signal: signal?.aborted ? void 0 : signal }).catch(() => {
      });
      return true;
    }
  });
}
function askedWait(headers) {
  const after = headers["retry-after"];
  if (after) return Number(after) * 1e3 || Math.max(0, Date.parse(after) - Date.now() || 0);
  if (headers["x-ratelimit-remaining"] !== "0") return void 0;
  return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1e3 - Date.now() || 0);
}

// src/github/api/failures.ts
var PARTIAL = ["NOT_FOUND", "FORBIDDEN"];
function statusOf(error) {
  return error.status;
}
function isTooHeavy(error) {
  const { status, message = "" } = error;
  return status === 502 || status === 504 || /resource limits|timeout|timed out/i.test(message);
}
async function unlessMissing(call) {
  try {
    return (await call).data;
  } catch (error) {
    if (statusOf(error) === 404) return void 0;
    throw error;
  }
}
function withoutPartialErrors(response, query) {
  const { data, errors = [] } = response.data;
  const fault = errors.find(({ type: type2 = "" }) => !PARTIAL.includes(type2) || query.startsWith("mutation"));
  const forbidden = errors.flatMap(({ type: type2, path = [] }) => type2 === "FORBIDDEN" ? path.join(".") : []);
  const repository = data?.repository && {
    repository: { ...data.repository, ...forbidden.length > 0 && { forbidden } }
  };
  if (data && !fault) return { ...response, data: { data: { ...data, ...repository } } };
  const { type, message } = fault ?? errors[0] ?? { message: "Something went wrong" };
  const status = type?.startsWith("RATE_LIMIT") ? 429 : message.includes("Something went wrong") ? 502 : 422;
  throw Object.assign(new Error(message), { status, response });
}
function waitAfter(failure, usual, patience) {
  const wait = neededWait(failure, usual);
  return wait !== void 0 && wait <= patience ? wait : void 0;
}
function neededWait({ status = 500, message = "", response }, usual) {
  const asked = askedWait(response?.headers ?? {});
  if (status >= 500) return asked || usual;
  if (status !== 403 && status !== 429) return void 0;
  if (asked !== void 0) return asked || usual;
  return status === 429 || /rate limit/i.test(message) ? 6e4 : void 0;
}

export {
  retry,
  statusOf,
  isTooHeavy,
  unlessMissing,
  withoutPartialErrors,
  waitAfter
};
