import { existsSync, realpathSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { fileLayer, type Layer, variableLayer } from '../config/layers.ts';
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
}

/** The defaults, then the file, then `RALPH_*` variables, then flags. */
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

  const config = configWith(file, flags, context);
  return {
    config,
    templates: await loadTemplates(config, async (prompt) => readIfFile(resolve(root, prompt)) ?? readHidden(prompt)),
    ownFiles: file ? [relative(root, onDisk ? realpathSync(path) : path)] : [],
  };
}

export function configWith(file: Layer | undefined, flags: Flags, { cwd, env }: Context): Config {
  // A path typed in a subfolder starts there, and the agent starts in the root.
  const typed = flags.agentPath;
  const agentPath = typeof typed === 'string' && typed.includes('/') ? resolve(cwd, typed) : typed;
  return resolveConfig([...(file ? [file] : []), variableLayer(env), flagLayer({ ...flags, agentPath })]);
}

export function readConfigFile(path: string, name: string): Layer | undefined {
  const bytes = readIfFile(path, { what: name, bytes: LIMITS.configBytes });
  return bytes && fileLayer(bytes, name);
}
