import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { version } from '../../../package.json';
import { ACTION_BRANCH, ACTION_FOLDER, WORKFLOW_PATH } from '../../config/schema.ts';
import { exists, listFolder, remove, writeFile } from '../../git/files.ts';
import type { Git } from '../../git/git.ts';
import { decode, rewrite, unicodeEscape } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import { formatList } from '../../text/format.ts';
import { filesIn } from '../../toolchains/files.ts';
import { parseManifest } from '../../toolchains/manifest.ts';
import { pinnedCommit, usesCopy, withActionAt } from '../workflow/action-step.ts';
import { commitAction, FETCH_ACTION, isNewer, versionAt } from './action-branch.ts';
import { CHECKOUT_ACTION } from './workflow.ts';

export interface CopyOptions {
  root: string;
  git: Git;
  packageRoot: string;
  force: boolean;
  signsOff: boolean;
}

// What a release has written into the default branch's tree. Any other file there is the project's own.
const COPY_IN_TREE = [
  'action.yml',
  'dist/action.js',
  'dist/action.licenses.txt',
  'package.json',
  '.gitignore',
  '.gitattributes',
  '.prettierrc',
  '.oxfmtrc.json',
  '.oxlintrc.json',
  'biome.json',
];

/** Each workflow that uses the repository's own copy of the Action. One for `step: check` may, too. */
export function workflowsWithCopy(root: string): string[] {
  const files = filesIn(root);
  const paths = files.list(dirname(WORKFLOW_PATH)).map((name) => `${dirname(WORKFLOW_PATH)}/${name}`);
  return paths.filter((path) => /\.ya?ml$/.test(path) && usesCopy(files.read(path) ?? ''));
}

/** Puts this release on the Action's branch. Undefined when no workflow uses a copy. */
export async function commitNewCopy({
  root,
  git,
  packageRoot,
  force,
  signsOff,
}: CopyOptions): Promise<string | undefined> {
  const files = filesIn(root);
  const users = workflowsWithCopy(root);
  if (users.length === 0) return undefined;
  const pinned = users.map((path) => pinnedCommit(files.read(path) ?? '')).find(Boolean);
  const copied = pinned
    ? await versionAt(git, pinned)
    : parseManifest(files.read(`${ACTION_FOLDER}/package.json`) ?? '').version;
  if (pinned && !copied && !force)
    throw new InputError(
      `The workflow takes the Action from a commit that is not here. Run "${FETCH_ACTION}" first. If that branch is gone, add --force.`,
    );
  if (copied && isNewer(String(copied), version) && !force)
    throw new InputError(
      `The copy of the Action is ${copied}, which is newer than this CLI, ${version}. Install the newer CLI, or add --force to go back.`,
    );
  return commitAction(git, packageRoot, signsOff);
}

// Each of these returns what to tell the user.

export async function moveToCopy({ root, git }: CopyOptions, commit: string): Promise<string> {
  const changed: string[] = [];
  for (const path of workflowsWithCopy(root)) {
    const bytes = readFileSync(join(root, path));
    const text = await withActionAt(decode(bytes), commit, CHECKOUT_ACTION, git);
    if (text === decode(bytes)) continue;
    writeFile(join(root, path), rewrite(bytes, text, unicodeEscape));
    changed.push(path);
  }
  if (changed.length === 0) return `Up to date: the Action, on the branch ${ACTION_BRANCH}`;
  return `The Action, now ${version}, is taken from the branch ${ACTION_BRANCH} by ${formatList(changed)}.`;
}

export async function removeCopyInTree({ root, git }: Pick<CopyOptions, 'root' | 'git'>): Promise<string | undefined> {
  const folder = join(root, ACTION_FOLDER);
  if (!exists(join(folder, 'dist/action.js'))) return undefined;
  const users = await usersOfCopyInTree(root, git);
  if (users.length > 0)
    return `The old copy in ${ACTION_FOLDER} stays, for ${formatList(users)}. Check the Action out there as ${WORKFLOW_PATH} does, and run "ralph init --upgrade" again.`;
  for (const path of COPY_IN_TREE) remove(join(folder, path));
  for (const path of [join(folder, 'dist'), folder]) if (listFolder(path).length === 0) remove(path);
  const left = listFolder(folder);
  return `Removed the Action's files from ${ACTION_FOLDER}.${left.length > 0 ? ` Yours are still there: ${formatList(left)}.` : ''}`;
}

/** Workflows and composite actions that name the copy's folder, and do not check the Action out into it. */
async function usersOfCopyInTree(root: string, git: Git): Promise<string[]> {
  const files = filesIn(root);
  const paths = await git.list(['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const uses = new RegExp(`uses:.*${ACTION_FOLDER}/?["']?\\s`);
  return paths
    .filter((path) => /^\.github\/workflows\/|(^|\/)action\.ya?ml$/.test(path))
    .filter((path) => uses.test(files.read(path) ?? '') && !pinnedCommit(files.read(path) ?? ''));
}
