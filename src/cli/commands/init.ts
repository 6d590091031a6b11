import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { resolveConfig } from '../../config/resolve.ts';
import { ACTION_FOLDER, CONFIG_PATH, WORKFLOW_PATH } from '../../config/schema.ts';
import { readIfFile, remove, writeFile } from '../../git/files.ts';
import { Git } from '../../git/git.ts';
import { findRepository } from '../../git/repository.ts';
import { detectProject } from '../../project/detect.ts';
import { asConfig } from '../../project/proposal.ts';
import { InputError } from '../../text/error.ts';
import { visible } from '../../text/visible.ts';
import type { Context } from '../context.ts';
import { type Flags, flagLayer } from '../flags.ts';
import { readConfigFile } from '../settings.ts';
import { actionCopy } from './init/action-copy.ts';
import { configFile } from './init/config-file.ts';
import { fromCi } from './init/from-ci.ts';
import { hookAdvice } from './init/hooks.ts';
import { propose } from './init/propose.ts';
import { stepsLeft } from './init/steps-left.ts';
import { workflowFile } from './init/workflow.ts';

interface InitFlags extends Flags {
  uses?: string;
  force?: boolean;
}

/** A file or a folder that is written whole or not at all, with its files by their path from the root. */
type Part = [path: string, files: Record<string, string | Buffer>];

export async function init(flags: InitFlags, context: Context): Promise<number> {
  const { cwd, environments, packageRoot, terminal } = context;
  const { uses, force = false } = flags;
  if (uses !== undefined && !/^\w[\w.-]*(\/[\w.-]+)+@\w[\w./+-]*$/.test(uses))
    throw new InputError(`--uses cannot be "${uses}". Write it as OWNER/REPO@REF, like acme/ralph@v1.`);

  // The repository is created only after all input has been checked.
  const git = new Git(cwd, environments.project);
  const isNew = (await git.run(['rev-parse', '--git-dir'])).stderr.includes('not a git repository');
  const root = isNew ? cwd : (await findRepository(cwd, environments.project)).root;
  const chosen = flagLayer(flags);
  const existing = force ? undefined : readConfigFile(join(root, CONFIG_PATH), CONFIG_PATH);
  const config = resolveConfig([chosen]);
  const inUse = existing ? resolveConfig([existing]) : config;

  const proposal = propose(root);
  const origin = await git.ask(['remote', 'get-url', 'origin']);
  const parts: Part[] = [
    [WORKFLOW_PATH, { [WORKFLOW_PATH]: workflowFile({ uses, ...proposal.runner, config: inUse, origin }) }],
    [CONFIG_PATH, { [CONFIG_PATH]: configFile(proposal, chosen.values) }],
  ];
  if (!uses) parts.push([ACTION_FOLDER, actionCopy(packageRoot, root)]);

  if (isNew) {
    await git.text(['init', '--quiet']);
    terminal.say(`Created a git repository in ${root}`);
  }
  for (const part of parts) terminal.say(write(root, part, force));
  if (existing && Object.keys(chosen.values).length > 0)
    terminal.say(`So these flags had no effect: ${Object.keys(chosen.values).join(', ')}. Set them in ${CONFIG_PATH}.`);
  const found = fromCi(proposal.ci);
  if (found) terminal.say(`\n${found}`);
  if (existing && proposal.ci.used.length > 0)
    terminal.say(`"ralph doctor" shows which of your CI's checks ${CONFIG_PATH} lacks.`);
  const gates = existing ? (inUse.gates ?? detectProject(root).gates) : (config.gates ?? asConfig(proposal.gates));
  if (!existing && !proposal.isSetupDetected && !config.setup)
    terminal.say(`\nSetup, which also runs on your machine:\n${visible(`${proposal.setup}`).replace(/^/gm, '  ')}`);
  for (const advice of hookAdvice(root, gates)) terminal.say(`\n${advice}`);
  terminal.say(`\n${stepsLeft(inUse, gates, !existing && proposal.canWaitForCi)}`);
  return 0;
}

/** Returns what to tell the user. */
function write(root: string, [path, files]: Part, force: boolean): string {
  const entries = Object.entries(files).map(([name, content]) => [join(root, name), Buffer.from(content)] as const);
  if (entries.every(([file, content]) => readIfFile(file)?.equals(content))) return `Up to date: ${path}`;
  const exists = lstatSync(join(root, path), { throwIfNoEntry: false }) !== undefined;
  if (exists && !force) return `Kept ${path}, which exists. Delete it, or add --force, to have it written anew.`;
  remove(join(root, path));
  for (const [file, content] of entries) writeFile(file, content);
  return `${exists ? 'Replaced' : 'Wrote'} ${path}`;
}
