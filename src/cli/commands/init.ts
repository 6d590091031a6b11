import { join } from 'node:path';
import { defaultsLayer, type Layer } from '../../config/layers.ts';
import { resolveConfig } from '../../config/resolve.ts';
import { ACTION_BRANCH, CONFIG_PATH, type Config, WORKFLOW_PATH } from '../../config/schema.ts';
import { Git } from '../../git/git.ts';
import { readOrigin } from '../../git/remote/address.ts';
import { findRepository, refuseOtherCheckout } from '../../git/repository.ts';
import { withIdentity } from '../../git/settings.ts';
import { EXIT_CODES } from '../../journal/outcome.ts';
import { fetchAllCalled } from '../../setup/ci/workflows/read.ts';
import { printFindings } from '../../setup/finding.ts';
import { isPushed, pushAction } from '../../setup/init/action-branch.ts';
import { fromCi, refuseBroken } from '../../setup/init/from-ci.ts';
import { setUpGitHub } from '../../setup/init/github.ts';
import { hookAdvice } from '../../setup/init/hooks.ts';
import { CHORES, type Change, type Chore, stepsLeft } from '../../setup/init/steps-left.ts';
import { mayTryUnconfined, tryOut } from '../../setup/init/try-out.ts';
import { upgrade } from '../../setup/init/upgrade.ts';
import { removeCopyInTree } from '../../setup/init/upgrade-copy.ts';
import { type Choices, writeConfig, writeWorkflow } from '../../setup/init/write.ts';
import { notTried } from '../../setup/proof/prove.ts';
import { type Proposal, propose } from '../../setup/propose.ts';
import type { Connection } from '../../setup/repository-settings.ts';
import { pinnedCommit } from '../../setup/workflow/action-step.ts';
import { configOnGitHub } from '../../setup/workflow/config.ts';
import { readRalphSteps } from '../../setup/workflow/steps.ts';
import { InputError } from '../../text/error.ts';
import { filesIn } from '../../toolchains/files.ts';
import { forThisMachine } from '../accept-risk.ts';
import type { Context } from '../context.ts';
import { type Flags, flagLayer } from '../flags.ts';
import { logFolderOf } from '../logs.ts';
import { layersAround, readConfigFile } from '../settings.ts';

interface InitFlags extends Flags {
  uses?: string;
  force?: boolean;
  upgrade?: boolean;
  github?: boolean;
  try?: boolean;
}

export async function init(flags: InitFlags, context: Context): Promise<number> {
  const { cwd, env, environments, packageRoot, terminal } = context;
  const { uses, force = false } = flags;
  const chosen = flagLayer(flags);
  refuseBadFlags(flags, chosen);

  // Nothing is written until all input has been checked.
  const here = new Git(cwd, environments.project);
  const isNew = (await here.run(['rev-parse', '--git-dir'])).stderr.includes('not a git repository');
  if (isNew) refuseOtherCheckout(cwd);
  const root = isNew ? cwd : (await findRepository(cwd, environments.project)).root;
  const origin = await readOrigin(root, environments.project);
  const remote = flags.github ? await (await import('../github/connect.ts')).connect(origin, root, context) : undefined;
  if (remote?.warning) terminal.say(remote.warning);
  const defaults = defaultsLayer(remote?.defaults ?? env.RALPH_DEFAULTS);
  const existing = force && !flags.upgrade ? undefined : readConfigFile(join(root, CONFIG_PATH), CONFIG_PATH);
  const layers = [defaults, existing ?? chosen];
  const config = resolveConfig(layers);
  const git = await withIdentity(here.at(root), environments.project);
  const choices = { root, git, packageRoot, origin, uses, force, defaults, chosen, config };
  if (flags.upgrade) {
    terminal.say(await upgrade({ ...choices, layers, signsOff: config['sign-off'] }));
    return (await finishOnGitHub(remote, choices, layers, context)).exitCode;
  }

  const proposal = propose(root, isNew ? undefined : await fetchAllCalled(git));
  refuseBroken(proposal.ci);
  if (isNew) {
    await git.text(['init', '--quiet']);
    terminal.say(`Created a git repository in ${root}`);
  }
  const written = [...(await writeWorkflow(choices, proposal)), writeConfig(choices, proposal)];
  terminal.say([...written, force && (await removeCopyInTree(choices))].filter(Boolean).join('\n'));
  for (const note of notesOn(choices, proposal, existing !== undefined)) terminal.say(`\n${note}`);
  const wasStopped = await tryWritten(choices, existing ? undefined : proposal, flags, context);
  const { left, exitCode } = await finishOnGitHub(wasStopped ? undefined : remote, choices, layers, context);
  terminal.say(`\n${stepsLeft(config, !existing && proposal.canWaitForCi, left, !remote)}`);
  return wasStopped ? EXIT_CODES.stopped : exitCode;
}

function notesOn(
  { root, chosen, config }: Choices,
  { ci, gates, lacksCiTests }: Proposal,
  isConfigKept: boolean,
): string[] {
  const ignored = isConfigKept ? Object.keys(chosen.values) : [];
  return [
    ignored.length > 0 &&
      `These flags had no effect, since the configuration exists: ${ignored.join(', ')}. Set them in ${CONFIG_PATH}.`,
    !isConfigKept &&
      lacksCiTests &&
      `None of your CI's tests became a gate, for the reasons below. Any test gate in ${CONFIG_PATH} is a detected one: see that it runs what a pull request must pass.`,
    fromCi(ci),
    isConfigKept && ci.used.length > 0 && `"ralph doctor" shows which of your CI's checks ${CONFIG_PATH} lacks.`,
    ...hookAdvice(root, (isConfigKept && config.gates) || gates),
  ].flatMap((note) => note || []);
}

/** `proposal` is what the configuration was written from, unless that is a person's own. Returns whether they stopped it. */
async function tryWritten(
  choices: Choices,
  proposal: Proposal | undefined,
  flags: InitFlags,
  context: Context,
): Promise<boolean> {
  const { root, defaults } = choices;
  const { environments, terminal } = context;
  const repository = await findRepository(root, environments.project);
  const file = readConfigFile(join(root, CONFIG_PATH), CONFIG_PATH);
  const layers = [defaults, ...layersAround(file, {}, context)];
  const settings = { layers, config: resolveConfig(layers) };
  const leaveUntried = (config: Config): false => {
    terminal.say(`\n${printFindings(notTried({ config, repository }, '"ralph doctor" runs it').found)}`);
    return false;
  };
  if (flags.try === false) return leaveUntried(settings.config);
  const config: Config = await forThisMachine(settings, root, context).catch(() => settings.config);
  if (config.isolation !== 'strict' && !(await mayTryUnconfined(terminal))) return leaveUntried(config);
  const { signal } = context.catchSignals();
  const logFolder = logFolderOf(root, '.', context.env);
  const onProgress = (line: string): void => terminal.say(`  ${line}`);
  const trial = { repository, config, environments, logFolder, signal, sparesServices: true, onProgress };
  const commands = await tryOut(trial, terminal, proposal?.ci);
  if (proposal && commands) {
    const setup = commands.setup === undefined ? {} : { setup: commands.setup, isSetupDetected: false };
    terminal.say(writeConfig({ ...choices, force: true }, { ...proposal, ...setup, gates: commands.gates }));
  }
  return signal.aborted;
}

async function finishOnGitHub(
  remote: Connection | undefined,
  { root, git }: Choices,
  layers: readonly Layer[],
  context: Context,
): Promise<{ left: readonly Chore[]; exitCode: number }> {
  const commit = pinnedCommit(filesIn(root).read(WORKFLOW_PATH) ?? '');
  const isUnpushed =
    commit !== undefined && (await git.commitOf(commit)) !== undefined && !(await isPushed(git, commit));
  const isLeft = (chore: Chore): boolean => chore !== 'action' || isUnpushed;
  if (!remote) return { left: CHORES.filter(isLeft), exitCode: 0 };
  const steps = readRalphSteps(root) ?? [];
  const push: Change = { chore: 'action', text: `push the branch ${ACTION_BRANCH}`, make: () => pushAction(git) };
  const config = configOnGitHub(layers, steps);
  const { left, exitCode } = await setUpGitHub(remote.settings, config, steps, context, isUnpushed ? push : undefined);
  return { left: left.filter(isLeft), exitCode };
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
