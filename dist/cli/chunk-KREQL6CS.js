import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  LIMITS,
  checkSize,
  decode,
  plainSpaces,
  require_dist
} from "./chunk-H6573VFS.js";
import {
  AGENT_NAMES,
  FLAT_KEYS,
  configSchema
} from "./chunk-MWCTTZME.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/config/layers.ts
var import_yaml = __toESM(require_dist(), 1);

// src/config/as-meant.ts
var FLAGS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));
function asMeant(typed) {
  const values = { ...typed };
  for (const key of FLAT_KEYS) {
    const value = values[key];
    if (typeof value === "string") values[key] = firstReading(key, [value, ...otherReadings(value)]) ?? value;
  }
  if (!isCommand(values.agent) || "agent-command" in values) return values;
  return { ...values, agent: "command", "agent-command": values.agent };
}
function firstReading(key, readings) {
  return readings.find((reading) => configSchema.shape[key].safeParse(reading).success);
}
function otherReadings(value) {
  const word = value.trim().toLowerCase();
  return word ? [word, Number(word), FLAGS.get(word) ?? word] : [];
}
function isCommand(agent) {
  if (typeof agent !== "string") return false;
  const [program = "", ...args] = agent.trim().split(/\s+/);
  const isKnown = AGENT_NAMES.some((name) => name === program.toLowerCase());
  return !isKnown && (args.length > 0 || program.includes("/"));
}

// src/config/layers.ts
var FENCE = /^(?:```|~~~)/;
function fileLayer(bytes, name) {
  checkSize(name, bytes.length, LIMITS.configBytes);
  const lineCounter = new import_yaml.LineCounter();
  const text = tidy(decode(bytes));
  refuseFence(text, name);
  const document = (0, import_yaml.parseDocument)(text, { lineCounter, prettyErrors: false });
  const lineAt = (offset) => `${name}, line ${lineCounter.linePos(offset).line}`;
  const [fault] = document.errors;
  if (fault) throw new InputError(`${lineAt(fault.pos[0])}: this is not valid YAML. ${fault.message}.`);
  let values;
  try {
    values = document.toJS() ?? {};
  } catch (error) {
    throw new InputError(`${name}: ${messageOf(error)}. Put a value that starts with * in quotes.`);
  }
  if (typeof values !== "object" || Array.isArray(values)) {
    throw new InputError(`${name} must be a map of keys to values, like "max-iterations: 10".`);
  }
  return {
    source: () => name,
    // A key with nothing after it, or with its entries commented out, is not set.
    values: asMeant(
      Object.fromEntries(
        Object.entries(values).filter(([key, value]) => value !== null || !(key in configSchema.shape))
      )
    ),
    place(path) {
      const parent = document.getIn(path.slice(0, -1), true);
      const pair = (0, import_yaml.isMap)(parent) ? parent.items.find(({ key }) => String(key) === path.at(-1)) : void 0;
      return (0, import_yaml.isNode)(pair?.key) && pair.key.range ? lineAt(pair.key.range[0]) : name;
    }
  };
}
function defaultsLayer(text = "") {
  return { ...fileLayer(Buffer.from(text), "RALPH_DEFAULTS"), isDefaults: true };
}
function textLayer(read, place) {
  const values = FLAT_KEYS.flatMap((key) => {
    const value = read(key)?.trim();
    return value ? [[key, fromText(key, value)]] : [];
  });
  return {
    isTyped: true,
    values: asMeant(Object.fromEntries(values)),
    source: place,
    place: ([key]) => place(String(key))
  };
}
function variableLayer(env) {
  const variable = (key) => `RALPH_${key.toUpperCase().replaceAll("-", "_")}`;
  return textLayer(
    (key) => env[variable(key)],
    (key) => `The variable ${variable(key)}`
  );
}
function fromText(key, value) {
  const items = value.replace(/^\[([^[\]]*,[^[\]]*)\]$/, "$1").split(/,(?![^{]*\})/).map((item) => item.trim());
  return firstReading(key, [items.filter(Boolean)]) ?? value;
}
function refuseFence(text, name) {
  const lines = text.split("\n");
  const margin = lines.find((line) => line.trim())?.search(/\S/);
  const index = lines.findIndex((line) => FENCE.test(line.slice(margin)));
  if (index < 0) return;
  const fence = lines[index]?.trim().slice(0, 20);
  throw new InputError(
    `${name}, line ${index + 1}: ${fence} is a Markdown code fence, and no part of the YAML. Remove the fence lines, and any text outside them.`
  );
}
function tidy(text) {
  return plainSpaces(text).replace(/\r\n?/g, "\n").replace(/^[ \t]+/gm, (indent) => indent.replaceAll("	", "  "));
}

export {
  fileLayer,
  defaultsLayer,
  textLayer,
  variableLayer
};
