import { CONFIG_PATH, type Config, commandsOfGates, WORKFLOW_PATH } from '../config/schema.ts';
import { fullDisk } from '../exec/disk.ts';
import type { Git } from '../git/git.ts';
import { pathsOf } from '../git/trees.ts';
import { RunError } from '../journal/outcome.ts';
import { formatList } from '../text/format.ts';
import { dependencyFingerprint } from '../toolchains/dependencies.ts';
import { detectSetup } from '../toolchains/detect.ts';
import { sharesPython } from '../toolchains/python.ts';
import type { DetectedSetup, Installed, Site, Watch } from './site.ts';
import type { PrivateTree } from './tree.ts';

export interface SetupFailure {
  reason: string;
  output: string;
  /** `denied` is by the sandbox. */
  cause?: 'not-found' | 'denied';
}

/** The `setup` that a folder's files call for. */
export async function setupFor(
  { config, detectedSetup }: Pick<Site, 'config' | 'detectedSetup'>,
  { root, git }: { root: string; git: Git },
  revision = '',
): Promise<{ command?: string; installed?: Installed }> {
  const command = config.setup ?? detectedCommand(root, config, detectedSetup);
  if (!command) return {};
  const dependencies = dependencyFingerprint(root, await git.list(['ls-files', '-z']));
  return { command, installed: JSON.stringify([command, dependencies, revision]) };
}

function detectedCommand(root: string, { gates }: Config, when: DetectedSetup): string | undefined {
  const command = when === 'never' ? undefined : detectSetup(root, gates && commandsOfGates(gates));
  // A person's own Python is not Ralph's to install into, and the gates see what an agent installs there.
  const isTheirPython = when === 'on-change' && command?.includes('pip install') && sharesPython(root);
  return isTheirPython ? undefined : command;
}

export async function runSetup(
  site: Site,
  tree: PrivateTree,
  command: string,
  { signal, emit, env }: Watch & { env?: NodeJS.ProcessEnv },
): Promise<SetupFailure | undefined> {
  const { config, environments } = site;
  const { code, endedBy, output, denied } = await site.installing(() => {
    emit({ type: 'command', name: 'setup', command });
    const timeout = config['gate-timeout'];
    return tree.run({ role: 'setup', command: { script: command }, env, startsServers: true, timeout, signal });
  });
  const full = code !== 0 && fullDisk(tree.files.root, output);
  if (full) throw new RunError(full, output);

  // The gates may need what it generates, but that is no part of anyone's work.
  const changes = await tree.files.scan();
  for (const { path, kind } of changes) if (kind === 'added') tree.leftAlone.add(path);
  const edits = changes.filter(({ kind }) => kind !== 'added');
  await tree.files.discard(edits);
  if (edits.length > 0) site.announceDrop(emit, pathsOf(edits), 'they were made while setup ran');
  if (code === 0 && !endedBy) return undefined;

  const missing = Object.keys(environments.withheld).filter((name) => !env?.[name]);
  const how = endedBy ? 'did not end within gate-timeout' : 'failed';
  const reason = `Setup (${command}) ${how}.${denied ? ` ${denied}` : ''}`;
  const why = `It ran without ${formatList(missing)}: code that an agent can have changed never gets GitHub's token.`;
  const cause = (denied && 'denied') || (code === 127 ? 'not-found' : undefined);
  return { reason: missing.length > 0 ? `${reason} ${why}` : reason, output, cause };
}

export function setupError({ reason, output, cause }: SetupFailure): RunError {
  const fix =
    cause === 'not-found'
      ? `It needs a command that was not found. Install that first, on GitHub by a step before Ralph's in ${WORKFLOW_PATH}, or set "setup" in ${CONFIG_PATH}.`
      : `Fix it, or set "setup" in ${CONFIG_PATH}. "ralph doctor" tries it.`;
  return new RunError(`${reason} ${fix}`, output);
}
