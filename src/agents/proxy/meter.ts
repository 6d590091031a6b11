import { type Usage as Counts, extractUsage, findProvider } from '@pydantic/genai-prices';
import type { Usage } from '../agent.ts';
import { priceOf, type Terms } from './prices.ts';
import type { Dialect } from './routes.ts';

type Json = Record<string, unknown>;

const USAGE_KEY = /"usage(?:Metadata)?"\s*:\s*\{/g;
const TIER = /"service_tier"\s*:\s*"(priority|fast)"/;
const LONGEST_USAGE = 16_384;
// For a reply that was cut off before it told. An event of a stream is mostly framing.
const BYTES_A_TOKEN = { request: 4, reply: 40 };

/** Finds the usage in a reply as it passes, whether that is a stream of events or one JSON object, and keeps none of the rest. */
export class UsageScanner {
  found: Json | undefined;
  /** Only the last is sure to be the service's own. */
  last: Json | undefined;
  tier: string | undefined;
  bytes = 0;
  #rest = '';

  add(chunk: Buffer): void {
    this.bytes += chunk.length;
    const text = this.#rest + chunk.toString('latin1');
    this.#rest = text.slice(-32);
    this.tier ??= TIER.exec(text)?.[1];
    for (const { index, 0: key } of text.matchAll(USAGE_KEY)) {
      const object = objectAt(text, index + key.length - 1);
      this.last = object ?? this.last;
      if (object) this.found = highest(this.found, object) as Json;
      else if (text.length - index < LONGEST_USAGE) {
        this.#rest = text.slice(index);
        break;
      }
    }
  }
}

function objectAt(text: string, start: number): Json | undefined {
  const part = text.slice(start, start + LONGEST_USAGE);
  let depth = 0;
  for (const { 0: brace, index } of part.matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1;
    if (depth > 0) continue;
    try {
      return JSON.parse(part.slice(0, index + 1));
    } catch {
      return {};
    }
  }
  return undefined;
}

/** Counts only grow within a reply. So a `usage` that the model has written into a tool's input cannot lower them. */
function highest(old: unknown, fresh: unknown): unknown {
  if (typeof old === 'number') return typeof fresh === 'number' ? Math.max(old, fresh) : old;
  const isMap = (value: unknown): value is Json => typeof value === 'object' && value !== null && !Array.isArray(value);
  if (!isMap(old) || !isMap(fresh)) return fresh ?? old;
  return Object.fromEntries(Object.keys({ ...old, ...fresh }).map((key) => [key, highest(old[key], fresh[key])]));
}

export interface Exchange {
  dialect: Exclude<Dialect, 'free'>;
  model: string;
  requestBytes: number;
  reply: Pick<UsageScanner, 'found' | 'last' | 'tier' | 'bytes'>;
  terms?: Terms;
  /** What a gateway's header says that it cost. */
  billed?: number;
  isComplete: boolean;
  unseenTokens?: number;
}

/** What an attempt's requests have used. Each is priced alone, since its size decides its tier. */
export class Meter {
  readonly tokens = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  readonly #onUnknown: (model: string) => void;
  cost = 0;
  #isEstimated = false;

  constructor(onUnknown: (model: string) => void) {
    this.#onUnknown = onUnknown;
  }

  get usage(): Usage {
    return { tokens: { ...this.tokens }, cost: this.cost, estimated: this.#isEstimated || undefined };
  }

  add(exchange: Exchange): void {
    const { model, requestBytes, reply, isComplete } = exchange;
    const told = countsIn(exchange.dialect, reply.found);
    const counts: Counts = { input_tokens: Math.ceil(requestBytes / BYTES_A_TOKEN.request), ...told };
    if (!told || !isComplete)
      counts.output_tokens = Math.max(told?.output_tokens ?? 0, Math.ceil(reply.bytes / BYTES_A_TOKEN.reply));
    if (!told && !isComplete) counts.output_tokens = Math.max(counts.output_tokens ?? 0, exchange.unseenTokens ?? 0);
    const {
      input_tokens: all = 0,
      output_tokens: output = 0,
      cache_read_tokens: cacheRead = 0,
      cache_write_tokens: cacheWrite = 0,
    } = counts;
    const terms = termsOf(exchange);
    const price = priceOf(counts, model, terms);
    const stated = statedCost(exchange);
    const unlisted = compactions(exchange).map((more) => priceOf(more, model, terms).dollars);
    if (stated === undefined && price.basis === 'assumed') this.#onUnknown(model);
    this.cost += stated ?? unlisted.reduce((sum, dollars) => sum + dollars, price.dollars);
    this.#isEstimated ||= stated === undefined && (price.basis !== 'model' || !told || !isComplete);
    const own = { input: all - cacheRead - cacheWrite, output, cacheRead, cacheWrite };
    for (const name of ['input', 'output', 'cacheRead', 'cacheWrite'] as const) this.tokens[name] += own[name];
  }
}

/** The most that a request may cost, which writes at most `tokens`. */
export function mostFor(model: string, requestBytes: number, tokens: number, terms: Terms): number {
  const input = Math.ceil(requestBytes / BYTES_A_TOKEN.request);
  return priceOf({ input_tokens: input, output_tokens: tokens }, model, terms).dollars;
}

/** A project's default may make a request dearer than it asked to be. */
function termsOf({ terms = {}, reply }: Exchange): Terms {
  const { speed, inference_geo } = { ...terms, ...reply.found };
  return { speed, inference_geo, service_tier: reply.tier ?? terms.service_tier };
}

/** OpenRouter states it in the usage, and apart from that what it passed on to a key of the user's own. */
function statedCost({ reply: { last }, billed, isComplete }: Exchange): number | undefined {
  if (!isComplete || typeof last?.cost !== 'number' || last.cost < 0) return billed;
  const passedOn = last.is_byok ? Number((last.cost_details as Json | undefined)?.upstream_inference_cost) : 0;
  return last.cost + (passedOn || 0);
}

/** Anthropic bills the summing up of a long conversation, and leaves that out of the totals. */
function compactions({ dialect, reply: { last } }: Exchange): Counts[] {
  const iterations: Json[] = Array.isArray(last?.iterations) ? last.iterations : [];
  return iterations.filter((one) => one?.type === 'compaction').map((one) => countsIn(dialect, one) ?? {});
}

function countsIn(dialect: Exchange['dialect'], usage: Json | undefined): Counts | undefined {
  const provider = findProvider({ providerId: dialect.provider });
  try {
    return provider && usage && extractUsage(provider, { usage, usageMetadata: usage }, dialect.flavor).usage;
  } catch {
    // The library throws on counts that are missing.
    return undefined;
  }
}
