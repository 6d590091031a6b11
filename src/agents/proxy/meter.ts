import { type Usage as Counts, calcPrice, extractUsage, findProvider } from '@pydantic/genai-prices';
import type { Usage } from '../agent.ts';
import type { Dialect } from './routes.ts';

type Json = Record<string, unknown>;

const USAGE_KEY = /"usage(?:Metadata)?"\s*:\s*\{/g;
const LONGEST_USAGE = 16_384;
// US dollars for a million tokens of a model whose price is not known: more than most cost, so that the cap holds.
export const ASSUMED_PRICE = { input: 5, cacheRead: 0.5, output: 25 };
// For a reply that was cut off before it told. An event of a stream is mostly framing.
const BYTES_A_TOKEN = { request: 4, reply: 40 };

/** Finds the usage in a reply as it passes, whether that is a stream of events or one JSON object, and keeps none of the rest. */
export class UsageScanner {
  found: Json | undefined;
  bytes = 0;
  #rest = '';

  add(chunk: Buffer): void {
    this.bytes += chunk.length;
    const text = this.#rest + chunk.toString('latin1');
    this.#rest = text.slice(-32);
    for (const { index, 0: key } of text.matchAll(USAGE_KEY)) {
      const object = objectAt(text, index + key.length - 1);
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
  reply: Pick<UsageScanner, 'found' | 'bytes'>;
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
    const told = countsIn(exchange);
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
    const price = priceOf(counts, model);
    if (price === undefined) this.#onUnknown(model);
    this.cost +=
      price ??
      ((all - cacheRead) * ASSUMED_PRICE.input + cacheRead * ASSUMED_PRICE.cacheRead + output * ASSUMED_PRICE.output) /
        1e6;
    this.#isEstimated ||= price === undefined || !told || !isComplete;
    const own = { input: all - cacheRead - cacheWrite, output, cacheRead, cacheWrite };
    for (const name of ['input', 'output', 'cacheRead', 'cacheWrite'] as const) this.tokens[name] += own[name];
  }
}

// The library throws on counts that are missing or do not add up.

function countsIn({ dialect, reply: { found } }: Exchange): Counts | undefined {
  const provider = findProvider({ providerId: dialect.provider });
  try {
    return provider && found && extractUsage(provider, { usage: found, usageMetadata: found }, dialect.flavor).usage;
  } catch {
    return undefined;
  }
}

function priceOf(counts: Counts, model: string): number | undefined {
  try {
    return calcPrice(counts, model, model.includes('/') ? { providerId: 'openrouter' } : {})?.total_price;
  } catch {
    return undefined;
  }
}
