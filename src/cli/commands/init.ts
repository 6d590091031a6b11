import { join } from 'node:path';
import { defaultsLayer, type Layer } from '../../config/layers.ts';
import { resolveConfig } from '../../config/resolve.ts';
import { ACTION_FOLDER, CONFIG_PATH, type Config, WORKFLOW_PATH } from '../../config/schema.ts';
import { Git } from '../../git/git.ts';
import { type Address, readOrigin } from '../../git/remote/address.ts';
import { findRepository } from '../../git/repository.ts';
import { actionCopy } from '../../setup/init/action-copy.ts';
import { configFile } from '../../setup/init/config-file.ts';
import { type Part, writePart } from '../../setup/init/files.ts';
import { fromCi } from '../../setup/init/from-ci.ts';
import { setUpGitHub } from '../../setup/init/github.ts';
import { hookAdvice } from '../../setup/init/hooks.ts';
import { actionlintAdvice, ignoreCopy, largeFileAdvice, unlinted } from '../../setup/init/linters.ts';
import { CHORES, type Chore, stepsLeft } from '../../setup/init/steps-left.ts';
import { upgrade } from '../../setup/init/upgrade.ts';
import { workflowFile } from '../../setup/init/workflow.ts';
import { asConfig } from '../../setup/proposal.ts';
import { propose } from '../../setup/propose.ts';
import { configOnGitHub } from '../../setup/workflow/config.ts';
import { readRalphSteps } from '../../setup/workflow/steps.ts';
import { InputError } from '../../text/error.ts';
import { visible } from '../../text/visible.ts';
import { detectProject } from '../../toolchains/detect.ts';
import type { Context } from '../context.ts';
import { type Flags, flagLayer } from '../flags.ts';
import { readConfigFile } from '../settings.ts';

interface InitFlags extends Flags {
  uses?: string;
  force?: boolean;
  upgrade?: boolean;
  github?: boolean;
}

interface Setup {
  root: string;
  origin: Address | undefined;
  defaults: Layer;
  /** The repository's file, if it is kept. */
  existing: Layer | undefined;
  chosen: Layer;
  /** As a run on GitHub will have it. */
  config: Config;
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
    terminal.say(upgrade({ root, packageRoot, origin, uses, force, layers }));
    return (await onGitHub()).exitCode;
  }
  if (isNew) {
    await git.text(['init', '--quiet']);
    terminal.say(`Created a git repository in ${root}`);
  }
  const { gates, waitsForCi } = writeFiles({ root, origin, defaults, existing, chosen, config }, flags, context);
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

function writeFiles(
  { root, origin, defaults, existing, chosen, config }: Setup,
  { uses, force = false }: InitFlags,
  { packageRoot, terminal }: Context,
): { gates: NonNullable<Config['gates']>; waitsForCi: boolean } {
  const proposal = propose(root);
  const parts: Part[] = [
    [WORKFLOW_PATH, { [WORKFLOW_PATH]: unlinted(root, workflowFile({ uses, ...proposal.runner, config, origin })) }],
    [CONFIG_PATH, { [CONFIG_PATH]: unlinted(root, configFile(proposal, chosen.values, defaults.values)) }],
  ];
  if (!uses) parts.push([ACTION_FOLDER, actionCopy(packageRoot, root)]);
  for (const part of parts) terminal.say(writePart(root, part, force));
  for (const line of uses ? [] : [ignoreCopy(root), largeFileAdvice(root)]) if (line) terminal.say(line);

  if (existing && Object.keys(chosen.values).length > 0)
    terminal.say(`So these flags had no effect: ${Object.keys(chosen.values).join(', ')}. Set them in ${CONFIG_PATH}.`);
  const found = fromCi(proposal.ci);
  if (found) terminal.say(`\n${found}`);
  if (existing && proposal.ci.used.length > 0)
    terminal.say(`"ralph doctor" shows which of your CI's checks ${CONFIG_PATH} lacks.`);
  const proposed = Object.keys(proposal.gates).length > 0 ? asConfig(proposal.gates) : (config.gates ?? {});
  const gates = existing ? (config.gates ?? detectProject(root).gates) : proposed;
  if (!existing && !proposal.isSetupDetected && !config.setup)
    terminal.say(`\nSetup, which also runs on your machine:\n${visible(`${proposal.setup}`).replace(/^/gm, '  ')}`);
  for (const advice of [...hookAdvice(root, gates), actionlintAdvice(root)]) if (advice) terminal.say(`\n${advice}`);
  return { gates, waitsForCi: !existing && proposal.canWaitForCi };
}
