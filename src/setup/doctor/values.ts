import { stringify } from 'yaml';
import type { Layer } from '../../config/layers.ts';
import { chosenValues } from '../../config/resolve.ts';
import { CONFIG_KEYS, configSchema } from '../../config/schema.ts';
import type { Secrets } from '../../text/secrets.ts';
import { oneLine } from '../../text/visible.ts';

const LONGEST = 60;
const COLUMN = 34;

/** A line for each value that someone has set, with where it comes from. */
export function describeValues(layers: readonly Layer[], secrets: Secrets, showsDefaults: boolean): string[] {
  // Masked before it is cut short, since half a secret would not be recognised.
  const line = (key: string, value: unknown, source: string): string =>
    `${oneLine(secrets.redact(`${key}: ${inline(value)}`), LONGEST).padEnd(COLUMN)}  ${source}`;
  const chosen = chosenValues(layers);
  const set = [...chosen].map(([key, { value, layer }]) => line(key, value, layer.source(key).replace(/^The /, '')));
  if (!showsDefaults) return set;
  const defaults = CONFIG_KEYS.flatMap((key) => {
    const { def } = configSchema.shape[key];
    return !chosen.has(key) && 'defaultValue' in def ? line(key, def.defaultValue, 'default') : [];
  });
  return [...set, ...defaults];
}

function inline(value: unknown): string {
  return stringify(value, {
    collectionStyle: 'flow',
    flowCollectionPadding: false,
    lineWidth: 0,
    blockQuote: false,
  });
}
