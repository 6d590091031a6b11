import type { Config } from '../../../config/schema.ts';
import { messageOf } from '../../../text/error.ts';
import { ask } from '../../ask.ts';
import type { Context } from '../../context.ts';
import { PULL_REQUEST_SETTING, type RepositorySettings } from '../../github/settings.ts';
import { type NeededKey, neededKeys, type Step } from '../../workflow/steps.ts';
import type { Chore } from './steps-left.ts';

interface Change {
  chore: Chore;
  /** Completes "This will …". */
  text: string;
  make(): Promise<void>;
}

/** Says what GitHub lacks, and then sets that up. Returns what is still to do, and whether anything was refused. */
export async function setUpGitHub(
  settings: RepositorySettings,
  config: Config,
  steps: readonly Step[],
  context: Context,
): Promise<{ left: Chore[]; hasFailed: boolean }> {
  const { terminal } = context;
  // What cannot be read is tried all the same, since that refusal names the permission to ask for.
  const [hasLabel, stored, mayOpenPulls] = await Promise.all([
    settings.hasLabel(config.label).catch(() => false),
    settings.secretNames().catch((): string[] => []),
    settings.mayActionsOpenPulls().catch(() => false),
  ]);
  const missing = neededKeys(config, steps).filter(
    ({ choices }) => !choices.some(({ secret }) => stored.includes(secret)),
  );
  const secrets = missing.map((key) => storing(key, settings, context));
  const changes = [
    !hasLabel && {
      chore: 'label',
      text: `create the label "${config.label}"`,
      make: () => settings.createLabel(config.label),
    },
    ...secrets,
    !mayOpenPulls && {
      chore: 'setting',
      text: `turn on ${PULL_REQUEST_SETTING}`,
      make: () => settings.letActionsOpenPulls(),
    },
  ].filter(Boolean) as Change[];

  const left: Chore[] = secrets.includes(undefined) ? ['secret'] : [];
  if (changes.length === 0) terminal.say(`\nThere is nothing to change on ${settings.name}.`);
  else terminal.say(`\nOn ${settings.name}, this will:${changes.map(({ text }) => `\n  - ${text}`).join('')}`);
  for (const { agent, choices } of missing.filter((_, index) => !secrets[index]))
    terminal.say(
      `No key for ${agent} is stored, since ${choices.map(({ variable }) => variable).join(' or ')} is not set here.`,
    );
  if (
    changes.length > 0 &&
    terminal.isInteractive &&
    !/^(y|yes|)$/i.test((await ask(terminal, 'Go on? [Y/n] ')) ?? 'no')
  )
    return { left: [...left, ...changes.map(({ chore }) => chore)], hasFailed: false };

  let hasFailed = false;
  for (const { chore, text, make } of changes) {
    try {
      await make();
      terminal.say(`Done: ${text}`);
    } catch (error) {
      terminal.complain(`Could not ${text}.\n  ${messageOf(error)}`);
      left.push(chore);
      hasFailed = true;
    }
  }
  return { left, hasFailed };
}

/** Undefined when the key is not in the environment, and nobody is there to type it. */
function storing({ choices }: NeededKey, settings: RepositorySettings, { env, terminal }: Context): Change | undefined {
  const given = choices.find(({ variable }) => env[variable]?.trim());
  if (given) {
    const { secret, variable } = given;
    const text = `store the secret ${secret}, from ${secret === variable ? 'the variable of that name' : variable} here`;
    return { chore: 'secret', text, make: () => settings.storeSecret(secret, `${env[variable]}`.trim()) };
  }
  if (!terminal.isInteractive) return undefined;
  const names = choices.map(({ secret }) => secret).join(' or ');
  return {
    chore: 'secret',
    text: `store the secret ${names}, as you type it`,
    async make() {
      for (const { secret } of choices) {
        const value = await ask(terminal, `${secret} (not shown; Enter skips it): `, true);
        if (value) return settings.storeSecret(secret, value);
        if (value === undefined) break;
      }
      throw new Error('None was given.');
    },
  };
}
