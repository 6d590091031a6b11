import { AGENT_NAMES, type ConfigKey, configSchema, FLAT_KEYS } from './schema.ts';

// People quote numbers, capitalise names and write a command where an agent's name goes.

type Values = Record<string, unknown>;

const FLAGS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

/** The values as the schema spells them. One that has no such spelling stays as it is, for the error to quote. */
export function asMeant(typed: Values): Values {
  const values = { ...typed };
  for (const key of FLAT_KEYS) {
    const value = values[key];
    if (typeof value === 'string') values[key] = firstReading(key, [value, ...otherReadings(value)]) ?? value;
  }
  if (!isCommand(values.agent) || 'agent-command' in values) return values;
  return { ...values, agent: 'command', 'agent-command': values.agent };
}

/** The first of these that the key accepts. */
export function firstReading(key: ConfigKey, readings: readonly unknown[]): unknown {
  return readings.find((reading) => configSchema.shape[key].safeParse(reading).success);
}

function otherReadings(value: string): unknown[] {
  const word = value.trim().toLowerCase();
  return word ? [word, Number(word), FLAGS.get(word) ?? word] : [];
}

/** One bare word may be a misspelt name, and "Claude Code" or "claude --model opus" means an agent that Ralph knows. */
function isCommand(agent: unknown): boolean {
  if (typeof agent !== 'string') return false;
  const [program = '', ...args] = agent.trim().split(/\s+/);
  const isKnown = AGENT_NAMES.some((name) => name === program.toLowerCase());
  return !isKnown && (args.length > 0 || program.includes('/'));
}
