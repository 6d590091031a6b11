import { type Command, Option } from 'commander';
import * as z from 'zod';
import { type Layer, textLayer } from '../config/layers.ts';
import { CONFIG_PATH, type ConfigKey, configSchema, FLAT_KEYS } from '../config/schema.ts';
import { InputError } from '../text/error.ts';
import { shellWord } from './names.ts';

/** A command's options, under the names that commander gives them: `maxIterations`. */
export interface Flags {
  config?: string;
  [name: string]: string | boolean | undefined;
}

const GROUP = `Configuration (each is also a key in ${CONFIG_PATH}):`;
const SWITCHES = FLAT_KEYS.filter((key) => configSchema.shape[key].safeParse(true).success);
const LOOKS_LIKE_FLAG = /^--?[a-z][\w-]*(=|$)/i;

/** Gives the command a flag for each key of the configuration that is not a map. */
export function addKeyFlags(command: Command, keys: readonly ConfigKey[] = FLAT_KEYS): Command {
  for (const key of keys) {
    const isSwitch = SWITCHES.includes(key);
    const option = new Option(isSwitch ? `--${key}` : `--${key} <value>`, helpOf(key));
    command.addOption(option.helpGroup(GROUP));
    if (isSwitch) command.addOption(new Option(`--no-${key}`).hideHelp());
  }
  return command;
}

function helpOf(key: ConfigKey): string | undefined {
  const schema = configSchema.shape[key];
  const value = 'unwrap' in schema ? schema.unwrap() : schema;
  return value instanceof z.ZodEnum ? `${schema.description} One of ${value.options.join(', ')}.` : schema.description;
}

export function addConfigFlags(command: Command, keys?: readonly ConfigKey[]): Command {
  return addKeyFlags(command.option('--config <file>', `Read this file instead of ${CONFIG_PATH}.`), keys);
}

export function flagLayer(flags: Flags): Layer {
  return textLayer(
    (key) => flags[new Option(`--${key}`).attributeName()]?.toString(),
    (key) => `The flag --${key}`,
  );
}

/** The configuration that was given by flags, as one would type it again. Without it a hint would start another agent. */
export function retyped(flags: Flags): string {
  const words = ['config', ...FLAT_KEYS].map((key) => {
    const value = flags[new Option(`--${key}`).attributeName()];
    if (typeof value === 'string') return ` --${key}${value.startsWith('-') ? '=' : ' '}${shellWord(value)}`;
    return value === undefined ? '' : ` --${value ? '' : 'no-'}${key}`;
  });
  return words.join('');
}

/** Arguments in which a switch that was given `true` or `false`, as in the file, is bare. */
export function withBareSwitches(args: readonly string[]): string[] {
  const rest = [...args];
  const bare: string[] = [];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [flag, inline] = word.split('=');
    const key = SWITCHES.find((name) => flag === `--${name}`);
    const value = key && (inline ?? (/^(true|false)$/.test(rest[0] ?? '') ? rest.shift() : 'true'));
    if (key && value !== 'true' && value !== 'false')
      throw new InputError(`--${key} cannot be "${value}". Write --${key} or --no-${key}.`);
    bare.push(key ? `--${value === 'false' ? 'no-' : ''}${key}` : word);
  }
  return bare;
}

/** Commander would take the next flag for a value that was forgotten. */
export function refuseFlagsAsValues(command: Command, args: readonly string[]): void {
  const optionOf = (word: string): Option | undefined => command.options.find(({ long }) => long === word);
  for (const [index, word] of args.entries()) {
    const next = args[index + 1] ?? '';
    // The agent's own flags are the one value that is meant to look like this.
    const isFlag = word === '--agent-args' ? optionOf(next) : LOOKS_LIKE_FLAG.test(next);
    if (isFlag && optionOf(word)?.required)
      throw new InputError(
        `${word} needs a value, but "${next}" follows it. If that is the value, write ${word}=${next}.`,
      );
  }
}
