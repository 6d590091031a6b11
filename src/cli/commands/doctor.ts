import { forEachAgent } from '../../config/resolve.ts';
import { readOrigin } from '../../git/remote/address.ts';
import { findRepository } from '../../git/repository.ts';
import { EXIT_BAD_INPUT, EXIT_CODES } from '../../journal/outcome.ts';
import { unmatchedPaths } from '../../referee/gates/due.ts';
import { configuredGates } from '../../referee/gates/gates.ts';
import { fetchAllCalled } from '../../setup/ci/workflows/read.ts';
import { checkAction } from '../../setup/doctor/action.ts';
import { checkAgent } from '../../setup/doctor/agent.ts';
import { checkCi } from '../../setup/doctor/ci.ts';
import { checkGit } from '../../setup/doctor/git.ts';
import { checkGitHub } from '../../setup/doctor/github.ts';
import { describeValues } from '../../setup/doctor/values.ts';
import { checkWorkflow } from '../../setup/doctor/workflow.ts';
import {
  type Finding,
  type Found,
  fault,
  faultFrom,
  fine,
  printFindings,
  untried,
  warning,
} from '../../setup/finding.ts';
import { hookAdvice } from '../../setup/init/hooks.ts';
import { prove } from '../../setup/proof/prove.ts';
import type { Connection } from '../../setup/repository-settings.ts';
import { configOnGitHub } from '../../setup/workflow/config.ts';
import { readRalphSteps, type Step } from '../../setup/workflow/steps.ts';
import { InputError } from '../../text/error.ts';
import { plural } from '../../text/format.ts';
import { detectProject } from '../../toolchains/detect.ts';
import { forThisMachine } from '../accept-risk.ts';
import type { Context } from '../context.ts';
import type { Flags } from '../flags.ts';
import { logFolderOf } from '../logs.ts';
import { loadSettings } from '../settings.ts';

/** Checks all that a run needs. It never gives the agent a prompt. */
export async function doctor(flags: Flags & { defaults?: boolean }, context: Context): Promise<number> {
  const { cwd, environments, terminal } = context;
  const { signal } = context.catchSignals();
  const findings: Found[] = [];
  const report = (subject: string, ...found: Finding[]): undefined => {
    for (const finding of found) findings.push([subject, finding]);
  };

  const repository = await findRepository(cwd, environments.project).catch((error) => report('git', faultFrom(error)));
  if (repository) report('git', ...(await checkGit(repository)));
  const root = repository?.root ?? cwd;
  const connect = async (): Promise<Connection> =>
    (await import('../github/connect.ts')).connect(await readOrigin(root, environments.project), root, context);
  const remote = flags.github ? await connect().catch((error) => report('GitHub', faultFrom(error))) : undefined;
  if (remote) report('GitHub', remote.warning ? warning(remote.warning) : fine(remote.settings.name));
  const env = { ...context.env, RALPH_DEFAULTS: remote?.defaults ?? context.env.RALPH_DEFAULTS };
  const settings = await loadSettings(root, flags, { ...context, env }).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    return report('configuration', fault(error.message));
  });
  if (!settings) {
    terminal.say(printFindings(findings));
    terminal.say('\nThe other checks need the configuration. Fix it, and run "ralph doctor" again.');
    return EXIT_BAD_INPUT;
  }

  const { config, ownFiles, layers } = settings;
  const values = describeValues(layers, environments.secrets, flags.defaults === true);
  report('configuration', fine([ownFiles[0] ?? 'The repository has no file.', ...values].join('\n')));
  let steps: Step[] | undefined;
  let hosted = config;
  try {
    steps = readRalphSteps(root);
    hosted = configOnGitHub(layers, steps ?? []);
    report('workflow', ...checkWorkflow(root, steps, hosted));
    if (repository && steps) report('action', ...(await checkAction(repository)));
  } catch (error) {
    report('workflow', faultFrom(error));
  }
  if (remote) for (const [subject, found] of await checkGitHub(remote, hosted, steps ?? [])) report(subject, ...found);
  report('CI', ...checkCi(root, config, repository && (await fetchAllCalled(repository.git))));
  report('hooks', ...hookAdvice(root, config.gates ?? detectProject(root).gates).map(warning));
  for (const own of forEachAgent(config)) {
    const { agent, key } = await checkAgent(root, own, environments);
    report(own === config ? 'agent' : 'review-agent', agent);
    if (key) report('key', key);
  }
  const listFiles = async (): Promise<string[]> => (await repository?.git.list(['ls-files', '-z'])) ?? [];
  report('gate', ...(await unmatchedPaths(configuredGates(config.gates ?? {}), listFiles)).map(warning));
  if (repository) {
    const { found } = await prove({
      repository,
      config: await forThisMachine(settings, root, context).catch(() => config),
      environments,
      logFolder: logFolderOf(root, '.', context.env),
      signal,
      onProgress: (line) => terminal.complain(line),
    });
    findings.push(...found);
  } else report('gate', untried('Gates run in a copy of a git repository, and this is none.'));

  const count = (level: Finding['level']): number => findings.filter(([, finding]) => finding.level === level).length;
  const totals = `${plural(count('fault'), 'fault')}, ${plural(count('warning'), 'warning')}, ${count('not tried')} not tried.`;
  terminal.say(`${printFindings(findings)}\n\n${totals}`);
  if (signal.aborted) return EXIT_CODES.stopped;
  return count('fault') > 0 ? EXIT_CODES.error : 0;
}
