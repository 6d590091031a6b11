import { join } from 'node:path';
import { defaultsLayer, type Layer } from '../../config/layers.ts';
import { resolveConfig } from '../../config/resolve.ts';
import { CONFIG_PATH } from '../../config/schema.ts';
import { Git } from '../../git/git.ts';
import { readOrigin } from '../../git/remote/address.ts';
import { findRepository } from '../../git/repository.ts';
import { setUpGitHub } from '../../setup/init/github.ts';
import { CHORES, type Chore, stepsLeft } from '../../setup/init/steps-left.ts';
import { upgrade } from '../../setup/init/upgrade.ts';
import { writeFiles } from '../../setup/init/write.ts';
import { configOnGitHub } from '../../setup/workflow/config.ts';
import { readRalphSteps } from '../../setup/workflow/steps.ts';
import { InputError } from '../../text/error.ts';
import type { Context } from '../context.ts';
import { type Flags, flagLayer } from '../flags.ts';
import { readConfigFile } from '../settings.ts';

interface InitFlags extends Flags {
  uses?: string;
  force?: boolean;
  upgrade?: boolean;
  github?: boolean;
}

export async function init(flags: InitFlags, context: Context): Promise<number> {
  const { cwd, env, environments, packageRoot, terminal } = context;
  const { uses, force = false } = flags;
  const chosen = flagLayer(flags);
  refuseBadFlags(flags, chosen);

  // Nothing is written until all input has been checked.
  const git = new Git(cwd, environments.project);
  const isNew = (await git.run(['rev-parse', '--git-dir'])).stderr.includes('not a git repository');
  const root = isNew ? cwd : (await findRepository(cwd, environments.project)).root;
  const origin = await readOrigin(root, environments.project);
  const remote = flags.github ? await (await import('../github/connect.ts')).connect(origin, root, context) : undefined;
  if (remote?.warning) terminal.say(remote.warning);
  const defaults = defaultsLayer(remote?.defaults ?? env.RALPH_DEFAULTS);
  const existing = force && !flags.upgrade ? undefined : readConfigFile(join(root, CONFIG_PATH), CONFIG_PATH);
  const layers = [defaults, existing ?? chosen];
  const config = resolveConfig(layers);

  const onGitHub = async (): Promise<{ left: readonly Chore[]; exitCode: number }> => {
    if (!remote) return { left: CHORES, exitCode: 0 };
    const steps = readRalphSteps(root) ?? [];
    return setUpGitHub(remote.settings, configOnGitHub(layers, steps), steps, context);
  };

  if (flags.upgrade) {
    terminal.say(await upgrade({ root, git, packageRoot, origin, uses, force, layers }));
    return (await onGitHub()).exitCode;
  }
  if (isNew) {
    await git.text(['init', '--quiet']);
    terminal.say(`Created a git repository in ${root}`);
  }
  const choices = { root, packageRoot, origin, uses, force, defaults, existing, chosen, config };
  const { gates, waitsForCi } = writeFiles(choices, terminal);
  const { left, exitCode } = await onGitHub();
  terminal.say(`\n${stepsLeft(config, gates, waitsForCi, left)}`);
  return exitCode;
}

function refuseBadFlags({ uses, upgrade }: InitFlags, chosen: Layer): void {
  if (uses !== undefined && !/^\w[\w.-]*(\/[\w.-]+)+@\w[\w./+-]*$/.test(uses))
    throw new InputError(`--uses cannot be "${uses}". Write it as OWNER/REPO@REF, like acme/ralph@v1.`);
  resolveConfig([chosen]);
  const [key] = Object.keys(chosen.values);
  if (upgrade && key)
    throw new InputError(
      `--upgrade never changes the configuration. Leave --${key} out, and set it in ${CONFIG_PATH}.`,
    );
}
