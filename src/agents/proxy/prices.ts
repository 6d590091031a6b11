import { type Usage as Counts, calcPrice, findProvider } from '@pydantic/genai-prices';

// US dollars for a million tokens of a model of no known family: more than the dearest that agents use, so that the cap holds.
export const ASSUMED_PRICE = { input: 15, cacheRead: 1.5, output: 75 };
const MAKERS = ['anthropic', 'openai', 'google'];
// What the price library does not know: https://platform.claude.com/docs/en/about-claude/pricing
const FAST = 2;
const US_ONLY = 1.1;
// For a model that the library has no such price for.
const PRIORITY = 2.5;
const SAYS_NOTHING = /^(\d{4,}|preview|latest|exp)$/;

/** What a request or its reply says that makes it dearer. */
export interface Terms {
  speed?: unknown;
  service_tier?: unknown;
  inference_geo?: unknown;
}

export interface Price {
  dollars: number;
  /** `family` is the price of the newest model of the same family that is known. */
  basis: 'model' | 'family' | 'assumed';
}

export function priceOf(counts: Counts, model: string, terms: Terms): Price {
  const factor = (terms.speed === 'fast' ? FAST : 1) * (terms.inference_geo === 'us' ? US_ONLY : 1);
  const own = listed(counts, model, terms);
  if (own !== undefined) return { dollars: own * factor, basis: 'model' };
  const relative = newestOfFamily(model);
  const alike = relative === undefined ? undefined : listed(counts, relative, terms);
  if (alike !== undefined) return { dollars: alike * factor, basis: 'family' };

  const { input_tokens: input = 0, cache_read_tokens: cached = 0, output_tokens: output = 0 } = counts;
  const millionths =
    (input - cached) * ASSUMED_PRICE.input + cached * ASSUMED_PRICE.cacheRead + output * ASSUMED_PRICE.output;
  return { dollars: (millionths / 1e6) * factor, basis: 'assumed' };
}

function listed(counts: Counts, model: string, { service_tier: tier }: Terms): number | undefined {
  const provider = model.includes('/') ? { providerId: 'openrouter' } : {};
  try {
    const usual = calcPrice(counts, model, provider)?.total_price;
    if (usual === undefined || (tier !== 'priority' && tier !== 'fast')) return usual;
    const dearer = calcPrice(counts, model, { ...provider, priceContext: { service_tier: tier } })?.total_price ?? 0;
    return dearer > usual ? dearer : usual * PRIORITY;
  } catch {
    // The library throws on counts that do not add up.
    return undefined;
  }
}

function newestOfFamily(model: string): string | undefined {
  const { family } = nameOf(model);
  const known = MAKERS.flatMap((providerId) => findProvider({ providerId })?.models ?? []).map(({ id }) => nameOf(id));
  const relatives = known.filter((one) => one.family === family && one.version);
  return relatives.sort((a, b) => b.version.localeCompare(a.version, 'en', { numeric: true }))[0]?.id;
}

/** `claude-opus-5-6` is version 5.6 of `claude opus`, and `openai/gpt-6.3-astra` is 6.3 of `gpt astra`. */
function nameOf(id: string): { id: string; family: string; version: string } {
  const name = id.toLowerCase().replace(/^.*\/|[[:@].*|-\d{4}-\d\d-\d\d$/g, '');
  const words = name.split(/[-.]/).filter((word) => !SAYS_NOTHING.test(word));
  const isNumber = (word: string): boolean => /^\d+$/.test(word);
  return { id, family: words.filter((word) => !isNumber(word)).join(' '), version: words.filter(isNumber).join('.') };
}
