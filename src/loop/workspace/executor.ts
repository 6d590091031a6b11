import { statSync } from 'node:fs';
import type { Config } from '../../config/schema.ts';
import type { Environments } from '../../exec/environment.ts';
import { createExecutor, type Executor } from '../../exec/executor.ts';
import { chooseIsolation } from '../../exec/isolation.ts';
import type { Transcript } from '../../exec/transcript.ts';
import { type Setting, settingsVariable } from '../../git/git.ts';

export interface ExecutorSetup {
  root: string;
  environments: Environments;
  isolation: Config['isolation'];
  transcript: Transcript;
  /** What every command gets besides: settings for its git, and variables. */
  gitSettings?: readonly Setting[];
  env?: NodeJS.ProcessEnv;
}

/** The executor that the configuration asks for. `unavailable` says why it has to do without isolation. */
export async function openExecutor(setup: ExecutorSetup): Promise<{ executor: Executor; unavailable?: string }> {
  const { root, environments, isolation, transcript, gitSettings = [] } = setup;
  const { prefix, unavailable } = await chooseIsolation(isolation, root, environments);
  // Git refuses a repository of another user's, as a container job's checkout is.
  const trust: Setting[] = statSync(root).uid === process.getuid?.() ? [] : [['safe.directory', '*']];
  const env = { ...settingsVariable([...trust, ...gitSettings], environments.project), ...setup.env };
  return { executor: createExecutor({ root, environments, prefix, env, transcript }), unavailable };
}
