import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { defaultsLayer, fileLayer, type Layer, variableLayer } from '../config/layers.ts';
import { resolveConfig } from '../config/resolve.ts';
import { CONFIG_PATH, type Config, MISNAMED_CONFIG } from '../config/schema.ts';
import { readIfFile } from '../git/files.ts';
import { Git } from '../git/git.ts';
import { readCurrent } from '../git/state-folder.ts';
import { loadTemplates, type Templates } from '../loop/prompt/templates.ts';
import { InputError } from '../text/error.ts';
import { LIMITS } from '../text/limits.ts';
import type { Context } from './context.ts';
import { type Flags, flagLayer } from './flags.ts';

export interface Settings {
  config: Config;
  templates: Templates;
  /** The files that they came from, relative to the repository's root. */
  ownFiles: string[];
  layers: Layer[];
}

export async function loadSettings(root: string, flags: Flags, context: Context): Promise<Settings> {
  const { cwd, environments } = context;
  // A sparse checkout may leave `.github` out, and its gates and limits hold all the same.
  const git = new Git(root, environments.project);
  const readHidden = (name: string): Promise<Buffer | undefined> =>
    readCurrent({ root, git }, name).catch(() => undefined);
  const path = flags.config === undefined ? join(root, CONFIG_PATH) : resolve(cwd, flags.config);
  const onDisk = readConfigFile(path, flags.config ?? CONFIG_PATH);
  const hidden = onDisk ? undefined : await readHidden(relative(root, path));
  const file = hidden ? fileLayer(hidden, flags.config ?? CONFIG_PATH) : onDisk;
  if (!file && flags.config !== undefined)
    throw new InputError(`--config names "${flags.config}", which is not a file. Check the path.`);
  if (!file && existsSync(join(root, MISNAMED_CONFIG.path))) throw new InputError(MISNAMED_CONFIG.fault);

  const layers = layersAround(file, flags, context);
  const config = resolveConfig(layers);
  return {
    config,
    layers,
    templates: await loadTemplates(config, async (prompt) => readIfFile(resolve(root, prompt)) ?? readHidden(prompt)),
    ownFiles: file ? [relative(root, onDisk ? realpathSync(path) : path)] : [],
  };
}

/** Lowest first: a person's file, the organisation's defaults, the repository's `file`, `RALPH_*` variables, and flags. */
export function layersAround(file: Layer | undefined, flags: Flags, { cwd, env }: Context): Layer[] {
  // A path typed in a subfolder starts there, and the agent starts in the root.
  const typed = flags.agentPath;
  const agentPath = typeof typed === 'string' && typed.includes('/') ? resolve(cwd, typed) : typed;
  const layers = [
    personalLayer(env),
    defaultsLayer(env.RALPH_DEFAULTS),
    file,
    variableLayer(env),
    flagLayer({ ...flags, agentPath }),
  ];
  return layers.filter((layer) => layer !== undefined);
}

export function personalFile({ XDG_CONFIG_HOME = '', HOME = homedir() }: NodeJS.ProcessEnv): string {
  return join(isAbsolute(XDG_CONFIG_HOME) ? XDG_CONFIG_HOME : join(HOME, '.config'), 'ralph/config.yml');
}

function personalLayer(env: NodeJS.ProcessEnv): Layer | undefined {
  const path = personalFile(env);
  // HOME may be another user's, as in a container, and then cannot even be looked into.
  const layer = existsSync(path) ? readConfigFile(path, path) : undefined;
  const misnamed = path.replace(/yml$/, 'yaml');
  if (!layer && existsSync(misnamed)) throw new InputError(`${misnamed} is not read. Rename it to ${path}.`);
  return layer && { ...layer, isDefaults: true, isPersonal: true };
}

export function readConfigFile(path: string, name: string): Layer | undefined {
  const bytes = readIfFile(path, { what: name, bytes: LIMITS.configBytes });
  return bytes && fileLayer(bytes, name);
}
