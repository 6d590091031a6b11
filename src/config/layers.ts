import { isMap, isNode, LineCounter, parseDocument } from 'yaml';
import { decode, plainSpaces } from '../text/encoding.ts';
import { InputError, messageOf } from '../text/error.ts';
import { checkSize, LIMITS } from '../text/limits.ts';
import { asMeant, firstReading } from './as-meant.ts';
import { type ConfigKey, configSchema, FLAT_KEYS } from './schema.ts';

/** Values from one source, not yet validated. */
export interface Layer {
  /** Set for a person's or an organisation's, which lie under the repository's file. */
  isDefaults?: boolean;
  /** Set for a person's, which no job on GitHub reads. */
  isPersonal?: boolean;
  /** Set for flags, variables and inputs. */
  isTyped?: boolean;
  values: Record<string, unknown>;
  /** The file, variable or flag that gave a key. */
  source(key: string): string;
  /** Where a person would look for the value at `path`. */
  place(path: readonly PropertyKey[]): string;
}

// Deeper in, a fence may be part of a routine's text.
const FENCE = /^(?:```|~~~)/;

export function fileLayer(bytes: Buffer, name: string): Layer {
  checkSize(name, bytes.length, LIMITS.configBytes);
  const lineCounter = new LineCounter();
  const text = tidy(decode(bytes));
  refuseFence(text, name);
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const lineAt = (offset: number): string => `${name}, line ${lineCounter.linePos(offset).line}`;
  const [fault] = document.errors;
  if (fault) throw new InputError(`${lineAt(fault.pos[0])}: this is not valid YAML. ${fault.message}.`);

  let values: Record<string, unknown>;
  try {
    values = document.toJS() ?? {};
  } catch (error) {
    throw new InputError(`${name}: ${messageOf(error)}. Put a value that starts with * in quotes.`);
  }
  if (typeof values !== 'object' || Array.isArray(values)) {
    throw new InputError(`${name} must be a map of keys to values, like "max-iterations: 10".`);
  }
  return {
    source: () => name,
    // A key with nothing after it, or with its entries commented out, is not set.
    values: asMeant(
      Object.fromEntries(
        Object.entries(values).filter(([key, value]) => value !== null || !(key in configSchema.shape)),
      ),
    ),
    place(path) {
      const parent = document.getIn(path.slice(0, -1), true);
      const pair = isMap(parent) ? parent.items.find(({ key }) => String(key) === path.at(-1)) : undefined;
      return isNode(pair?.key) && pair.key.range ? lineAt(pair.key.range[0]) : name;
    },
  };
}

/** An organisation's defaults: the text of a configuration file, in a variable. */
export function defaultsLayer(text = ''): Layer {
  return { ...fileLayer(Buffer.from(text), 'RALPH_DEFAULTS'), isDefaults: true };
}

/** Values given as text, by flags or Action inputs. Empty ones are not set. */
export function textLayer(read: (key: ConfigKey) => string | undefined, place: (key: string) => string): Layer {
  const values = FLAT_KEYS.flatMap((key) => {
    const value = read(key)?.trim();
    return value ? [[key, fromText(key, value)]] : [];
  });
  return {
    isTyped: true,
    values: asMeant(Object.fromEntries(values)),
    source: place,
    place: ([key]) => place(String(key)),
  };
}

export function variableLayer(env: NodeJS.ProcessEnv): Layer {
  const variable = (key: string): string => `RALPH_${key.toUpperCase().replaceAll('-', '_')}`;
  return textLayer(
    (key) => env[variable(key)],
    (key) => `The variable ${variable(key)}`,
  );
}

/** A list, where the key takes one. */
function fromText(key: ConfigKey, value: string): unknown {
  // People copy the brackets from YAML. Commas inside a glob's braces do not end an item.
  const items = value
    .replace(/^\[([^[\]]*,[^[\]]*)\]$/, '$1')
    .split(/,(?![^{]*\})/)
    .map((item) => item.trim());
  return firstReading(key, [items.filter(Boolean)]) ?? value;
}

/** YAML's own error for a Markdown fence speaks of implicit keys or reserved characters. */
function refuseFence(text: string, name: string): void {
  const lines = text.split('\n');
  const margin = lines.find((line) => line.trim())?.search(/\S/);
  const index = lines.findIndex((line) => FENCE.test(line.slice(margin)));
  if (index < 0) return;
  const fence = lines[index]?.trim().slice(0, 20);
  throw new InputError(
    `${name}, line ${index + 1}: ${fence} is a Markdown code fence, and no part of the YAML. Remove the fence lines, and any text outside them.`,
  );
}

/** YAML refuses what editors and web pages put where spaces were meant. */
function tidy(text: string): string {
  return plainSpaces(text)
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  '));
}
