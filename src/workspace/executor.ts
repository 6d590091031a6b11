import { mkdtempSync, realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AGENT_CLIS } from '../../agents/choose.ts';
import type { Config } from '../../config/schema.ts';
import type { Environments } from '../../exec/environment.ts';
import { type Confinement, createExecutor, type Executor } from '../../exec/executor.ts';
import { type Found, findIsolation } from '../../exec/isolation.ts';
import { entryOfUrl } from '../../exec/sandbox/hosts.ts';
import type { Sandbox } from '../../exec/sandbox/sandbox.ts';
import type { Transcript } from '../../exec/transcript.ts';
import { remove } from '../../git/files.ts';
import { type Setting, settingsVariable } from '../../git/git.ts';
import type { Repository } from '../../git/repository.ts';
import { blockedMessage } from '../../journal/blocked.ts';
import { RunError } from '../../journal/outcome.ts';
import { sandboxWarnings } from './warnings.ts';

export interface ExecutorSetup {
  root: string;
  /** Undefined outside git. */
  repository: Repository | undefined;
  environments: Environments;
  config: Pick<Config, 'isolation' | 'network' | 'allow-docker' | 'notify'>;
  onRunner: boolean;
  transcript: Transcript;
  /** What every command gets besides: settings for its git, and variables. */
  gitSettings?: readonly Setting[];
  env?: NodeJS.ProcessEnv;
  /** What an earlier executor has found out about this machine. */
  isolation?: Found<Confinement>;
  notice(level: 'info' | 'warning', message: string): void;
}

export interface OpenExecutor {
  executor: Executor;
  /** Set under `strict`. */
  sandbox?: Sandbox;
  isolation?: Found<Confinement>;
  /** What it has to do without, and why. */
  shortfall?: { level: 'info' | 'warning'; message: string };
  close(): Promise<void>;
}

const HOW = 'Allow user namespaces, or sudo with no password (docs/security.md says how)';

/** The executor that the configuration asks for, as far as this machine allows. */
export async function openExecutor(setup: ExecutorSetup): Promise<OpenExecutor> {
  const { root, environments, config, transcript, gitSettings = [] } = setup;
  const temp = realpathSync(mkdtempSync(join(tmpdir(), 'ralph-')));
  const { confine, sandbox, shortfall, isolation } = await confinementFor(setup, temp).catch((error: unknown) => {
    remove(temp);
    throw error;
  });
  // A partial clone fetches through a port of Ralph's.
  const relays = gitSettings.flatMap(([key]) => entryOfUrl(/^url\.(.*)\.insteadOf$/.exec(key)?.[1] ?? '') ?? []);
  await sandbox?.network.allow([...(config.network ?? []), ...relays]);
  if (sandbox) for (const message of await sandboxWarnings(setup)) setup.notice('warning', message);

  // Git refuses a repository of another user's, as a container job's checkout is.
  const trust: Setting[] = statSync(root).uid === process.getuid?.() ? [] : [['safe.directory', '*']];
  const env = {
    RALPH_WORKER: '1',
    ...settingsVariable([...trust, ...gitSettings], environments.project),
    ...setup.env,
  };
  const executor = createExecutor({ root, environments, confine, temp, env, transcript });
  const close = async (): Promise<void> => {
    await executor.close();
    await sandbox?.close();
    remove(temp);
  };
  return { executor, sandbox, shortfall, isolation, close };
}

async function confinementFor(
  setup: ExecutorSetup,
  temp: string,
): Promise<Pick<OpenExecutor, 'sandbox' | 'shortfall' | 'isolation'> & { confine?: Confinement }> {
  const { root, environments, config, onRunner } = setup;
  if (config.isolation === 'off') return {};
  const strict = config.isolation === 'strict' ? await findSandbox(setup, temp) : undefined;
  if (strict?.unavailable && onRunner)
    throw new RunError(
      `"isolation: strict" cannot be had on this runner (${strict.unavailable}). ${HOW}, or set "isolation: auto".`,
    );

  const sandbox = strict?.found;
  const isolation =
    sandbox && !config.notify ? undefined : (setup.isolation ?? (await findIsolation(root, environments)));
  const { found: isolate, unavailable } = isolation ?? {};
  // `notify` is the user's own way to the outside.
  if (sandbox)
    return { sandbox, confine: (job) => (job.role === 'notify' && isolate ? isolate : sandbox.confine)(job) };
  if (strict) {
    const message = `"isolation: strict" cannot be had here (${strict.unavailable}), so the agent has its key, the network and your files. ${HOW}.`;
    return { confine: isolate, shortfall: { level: 'warning', message } };
  }
  if (isolate) return { confine: isolate, isolation };
  if (config.isolation === 'required')
    throw new RunError(`Isolation is not available here (${unavailable}). ${HOW}, or set "isolation: auto".`);
  return {
    isolation,
    shortfall: {
      level: 'info',
      message: `Isolation is not available here (${unavailable}), so commands run without it.`,
    },
  };
}

async function findSandbox(setup: ExecutorSetup, temp: string): Promise<Found<Sandbox>> {
  const { root, repository, environments, config, onRunner, notice } = setup;
  const layout = {
    ...{ root, temp, allowsDocker: config['allow-docker'], hidesCredentials: !onRunner },
    git: {
      folders: repository ? [join(root, '.git'), repository.gitDir, repository.commonDir] : [],
      common: repository?.commonDir,
    },
    logins: Object.values(AGENT_CLIS).map((cli) => cli.login(environments.project).file),
  };
  // Most runs never need its libraries.
  const { openSandbox } = await import('../../exec/sandbox/sandbox.ts');
  return openSandbox(layout, environments, (entry) => notice('warning', blockedMessage([entry])));
}
