import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { Layer } from '../../config/layers.ts';
import { ACTION_BRANCH, CONFIG_PATH, type Config, WORKFLOW_PATH } from '../../config/schema.ts';
import { readIfFile, remove, writeFile } from '../../git/files.ts';
import type { Git } from '../../git/git.ts';
import type { Address } from '../../git/remote/address.ts';
import { filesIn } from '../../toolchains/files.ts';
import type { Proposal } from '../propose.ts';
import { withActionAt } from '../workflow/action-step.ts';
import { commitAction } from './action-branch.ts';
import { configFile } from './config-file.ts';
import { unlinted } from './linters.ts';
import { CHECKOUT_ACTION, workflowFile } from './workflow.ts';

export interface Choices {
  root: string;
  /** It has a name to commit under. */
  git: Git;
  packageRoot: string;
  origin: Address | undefined;
  /** The published Action to use, in place of a copy. */
  uses: string | undefined;
  force: boolean;
  defaults: Layer;
  chosen: Layer;
  /** As a run on GitHub will have it. */
  config: Config;
}

// Each of these returns what to tell the user.

export async function writeWorkflow(choices: Choices, { runner, ci }: Proposal): Promise<string[]> {
  const { root, git, packageRoot, origin, uses, force, config } = choices;
  const files = filesIn(root);
  const workflow = workflowFile({ uses, ...runner, config, origin, files, pins: ci.pins });
  if (uses || isKept(root, WORKFLOW_PATH, force)) return [write(root, WORKFLOW_PATH, unlinted(files, workflow), force)];
  const commit = await commitAction(git, packageRoot, config['sign-off']);
  const whole = await withActionAt(workflow, commit, CHECKOUT_ACTION, git);
  return [`The Action is on the branch ${ACTION_BRANCH}.`, write(root, WORKFLOW_PATH, unlinted(files, whole), force)];
}

export function writeConfig({ root, force, chosen, defaults }: Choices, proposal: Proposal): string {
  return write(root, CONFIG_PATH, unlinted(filesIn(root), configFile(proposal, chosen.values, defaults.values)), force);
}

function isKept(root: string, path: string, force: boolean): boolean {
  return !force && lstatSync(join(root, path), { throwIfNoEntry: false }) !== undefined;
}

function write(root: string, path: string, text: string, force: boolean): string {
  const file = join(root, path);
  if (readIfFile(file)?.equals(Buffer.from(text))) return `Up to date: ${path}`;
  if (isKept(root, path, force))
    return `Kept ${path}, which exists. ${path === CONFIG_PATH ? '' : '--upgrade brings it up to date. '}--force writes it anew.`;
  const verb = isKept(root, path, false) ? 'Replaced' : 'Wrote';
  remove(file);
  writeFile(file, text);
  return `${verb} ${path}`;
}
