import { messageOf } from '../../text/error.ts';
import type { RepositorySettings } from '../repository-settings.ts';
import type { NeededKey, Step } from '../workflow/steps.ts';
import { ask, type Person } from './ask.ts';
import type { Change } from './steps-left.ts';

interface Secrets {
  changes: Change[];
  /** Whether a person must still store one in the repository. */
  isLeft?: boolean;
  note?: string;
  fault?: string;
}

/** How to store the keys that the repository lacks. None that may be there already is replaced. */
export async function secretsToStore(
  settings: RepositorySettings,
  keys: readonly NeededKey[],
  steps: readonly Step[],
  person: Person,
): Promise<Secrets> {
  let stored: string[];
  try {
    stored = keys.length > 0 ? await settings.secretNames('write') : [];
  } catch (error) {
    const fault = `Could not see which secrets there are, so none is stored.\n  ${messageOf(error)}`;
    return { changes: [], isLeft: true, fault };
  }
  const missing = keys.filter(({ choices }) => !choices.some(({ secret }) => stored.includes(secret)));
  // A repository's secret would be in reach of every workflow, which is what an environment prevents.
  if (missing.length > 0 && steps.some(({ environment }) => environment)) {
    const commands = missing.map(({ choices }) => `gh secret set ${choices[0]?.secret} --env NAME`);
    return {
      changes: [],
      note: ["No key is stored, since it belongs in the job's environment:", ...commands].join('\n  '),
    };
  }

  const changes: (Change | undefined)[] = [];
  for (const key of missing) changes.push(await storing(key, settings, person));
  const unset = missing.filter((_, index) => !changes[index]);
  const why = ({ agent, choices }: NeededKey): string =>
    `No key for ${agent} is stored, since ${choices.map(({ variable }) => variable).join(' or ')} is not set here.`;
  return {
    changes: changes.flatMap((change) => change ?? []),
    isLeft: unset.length > 0,
    note: unset.map(why).join('\n'),
  };
}

/** Undefined when the key is not in the environment, and nobody types it. */
async function storing(
  { choices }: NeededKey,
  settings: RepositorySettings,
  { env, terminal }: Person,
): Promise<Change | undefined> {
  const given = choices.find(({ variable }) => env[variable]?.trim());
  if (given) {
    const { secret, variable } = given;
    const text = `store the secret ${secret}, from ${secret === variable ? 'the variable of that name' : variable} here`;
    return { chore: 'secret', text, make: () => settings.storeSecret(secret, `${env[variable]}`.trim()) };
  }
  for (const { secret } of terminal.isInteractive ? choices : []) {
    const value = await ask(terminal, `The secret ${secret} to store (not shown; Enter skips it): `, true);
    if (value)
      return { chore: 'secret', text: `store the secret ${secret}`, make: () => settings.storeSecret(secret, value) };
  }
  return undefined;
}
