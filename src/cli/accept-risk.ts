import { appendFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chosenValues } from '../config/resolve.ts';
import type { Config } from '../config/schema.ts';
import { inTemporaryFolder, makeFolder } from '../git/files.ts';
import { agrees } from '../setup/init/ask.ts';
import { noSandbox, sandboxFor } from '../workspace/executor.ts';
import type { Context } from './context.ts';
import { personalFile, type Settings } from './settings.ts';

const ACCEPTS = ['off', 'auto'];

/**
 * A repository may ask for the sandbox, and this machine be unable to give it. Then only the person can accept the
 * risk: in their own file, or once at a terminal.
 */
export async function forThisMachine(
  settings: Pick<Settings, 'config' | 'layers'>,
  root: string,
  context: Context,
): Promise<Config> {
  return { ...settings.config, isolation: await isolationHere(settings, root, context) };
}

async function isolationHere(
  { config, layers }: Pick<Settings, 'config' | 'layers'>,
  root: string,
  context: Context,
): Promise<Config['isolation']> {
  const { env, terminal } = context;
  const personal = layers.find(({ isPersonal }) => isPersonal)?.values.isolation;
  const hasAccepted = ACCEPTS.includes(String(personal));
  const mayAsk = personal === undefined && terminal.isInteractive;
  // A flag or a variable is the person's own word, and is held to.
  const isTyped = chosenValues(layers).get('isolation')?.layer.isTyped;
  if (ACCEPTS.includes(config.isolation) || isTyped || !(hasAccepted || mayAsk)) return config.isolation;

  const unavailable = await whyNoSandbox(config, root, context);
  if (!unavailable) return config.isolation;
  if (hasAccepted) return 'off';
  terminal.say(
    `The sandbox cannot be had here (${unavailable}).\nWithout it, the agent has its key, all your files and the network.`,
  );
  if (!(await agrees(terminal, 'Run without it on this machine, from now on? [y/N] '))) throw noSandbox(unavailable);
  const path = personalFile(env);
  makeFolder(dirname(path));
  appendFileSync(path, '\n# The sandbox cannot be had on this machine.\nisolation: off\n');
  terminal.say(`That is kept in ${path}.`);
  return 'off';
}

function whyNoSandbox(config: Config, root: string, { environments }: Context): Promise<string | undefined> {
  return inTemporaryFolder(async (path) => {
    const folder = { path, trees: join(path, 'trees') };
    const agents = { folders: [], files: [], logins: [] };
    const place = { root, checkout: [], environments, config, onRunner: false, agents, folder };
    const { sandbox, unavailable } = await sandboxFor(place, join(path, 'temp'), {
      entries: async () => [],
      onBlocked: () => {},
    });
    await sandbox?.close();
    return unavailable;
  });
}
