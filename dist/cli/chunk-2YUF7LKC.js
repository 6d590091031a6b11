import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Fe,
  priceOf,
  ze
} from "./chunk-TIUXONOO.js";

// src/agents/proxy/meter.ts
var USAGE_KEY = /"usage(?:Metadata)?"\s*:\s*\{/g;
var TIER = /"service_tier"\s*:\s*"(priority|fast)"/;
var LONGEST_USAGE = 16384;
var BYTES_A_TOKEN = { request: 4, reply: 40 };
var UsageScanner = class {
  found;
  /** Only the last is sure to be the service's own. */
  last;
  tier;
  bytes = 0;
  #rest = "";
  add(chunk) {
    this.bytes += chunk.length;
    const text = this.#rest + chunk.toString("latin1");
    this.#rest = text.slice(-32);
    this.tier ??= TIER.exec(text)?.[1];
    for (const { index, 0: key } of text.matchAll(USAGE_KEY)) {
      const object = objectAt(text, index + key.length - 1);
      this.last = object ?? this.last;
      if (object) this.found = highest(this.found, object);
      else if (text.length - index < LONGEST_USAGE) {
        this.#rest = text.slice(index);
        break;
      }
    }
  }
};
function objectAt(text, start) {
  const part = text.slice(start, start + LONGEST_USAGE);
  let depth = 0;
  for (const { 0: brace, index } of part.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth > 0) continue;
    try {
      return JSON.parse(part.slice(0, index + 1));
    } catch {
      return {};
    }
  }
  return void 0;
}
function highest(old, fresh) {
  if (typeof old === "number") return typeof fresh === "number" ? Math.max(old, fresh) : old;
  const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
  if (!isMap(old) || !isMap(fresh)) return fresh ?? old;
  return Object.fromEntries(Object.keys({ ...old, ...fresh }).map((key) => [key, highest(old[key], fresh[key])]));
}
var Meter = class {
  tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  #onUnknown;
  cost = 0;
  #isEstimated = false;
  constructor(onUnknown) {
    this.#onUnknown = onUnknown;
  }
  get usage() {
    return { tokens: { ...this.tokens }, cost: this.cost, estimated: this.#isEstimated || void 0 };
  }
  add(exchange) {
    const { model, requestBytes, reply, isComplete } = exchange;
    const told = countsIn(exchange.dialect, reply.found);
    const counts = { input_tokens: Math.ceil(requestBytes / BYTES_A_TOKEN.request), ...told };
    if (!told || !isComplete)
      counts.output_tokens = Math.max(told?.output_tokens ?? 0, Math.ceil(reply.bytes / BYTES_A_TOKEN.reply));
    if (!told && !isComplete) counts.output_tokens = Math.max(counts.output_tokens ?? 0, exchange.unseenTokens ?? 0);
    const {
      input_tokens: all = 0,
      output_tokens: output = 0,
      cache_read_tokens: cacheRead = 0,
      cache_write_tokens: cacheWrite = 0
    } = counts;
    const terms = termsOf(exchange);
    const price = priceOf(counts, model, terms);
    const stated = statedCost(exchange);
    const unlisted = compactions(exchange).map((more) => priceOf(more, model, terms).dollars);
    if (stated === void 0 && price.basis === "assumed") this.#onUnknown(model);
    this.cost += stated ?? unlisted.reduce((sum, dollars) => sum + dollars, price.dollars);
    this.#isEstimated ||= stated === void 0 && (price.basis !== "model" || !told || !isComplete);
    const own = { input: all - cacheRead - cacheWrite, output, cacheRead, cacheWrite };
    for (const name of ["input", "output", "cacheRead", "cacheWrite"]) this.tokens[name] += own[name];
  }
};
function mostFor(model, requestBytes, tokens, terms) {
  const input = Math.ceil(requestBytes / BYTES_A_TOKEN.request);
  return priceOf({ input_tokens: input, output_tokens: tokens }, model, terms).dollars;
}
function termsOf({ terms = {}, reply }) {
  const { speed, inference_geo } = { ...terms, ...reply.found };
  return { speed, inference_geo, service_tier: reply.tier ?? terms.service_tier };
}
function statedCost({ reply: { last }, billed, isComplete }) {
  if (!isComplete || typeof last?.cost !== "number" || last.cost < 0) return billed;
  const passedOn = last.is_byok ? Number(last.cost_details?.upstream_inference_cost) : 0;
  return last.cost + (passedOn || 0);
}
function compactions({ dialect, reply: { last } }) {
  const iterations = Array.isArray(last?.iterations) ? last.iterations : [];
  return iterations.filter((one) => one?.type === "compaction").map((one) => countsIn(dialect, one) ?? {});
}
function countsIn(dialect, usage) {
  const provider = Fe({ providerId: dialect.provider });
  try {
    return provider && usage && ze(provider, { usage, usageMetadata: usage }, dialect.flavor).usage;
  } catch {
    return void 0;
  }
}

export {
  UsageScanner,
  Meter,
  mostFor
};
