import { join } from 'node:path';
import { makeCommit } from '../../git/commits.ts';
import { exists, writeFile } from '../../git/files.ts';
import type { Git } from '../../git/git.ts';
import { ATTRIBUTES, needsOwnAttributes } from '../../git/state-folder.ts';
import { uncommittedPaths } from '../../git/status.ts';
import type { StatePaths } from '../../journal/paths.ts';
import { InputError } from '../../text/error.ts';
import { formatList } from '../../text/format.ts';
import type { FrontEnd } from './front-ends.ts';

/** What a run must commit before it starts. Any other uncommitted change is refused, since no agent would see it. */
export async function filesToTakeIn(
  git: Git,
  paths: StatePaths,
  isOwn: (path: string) => boolean,
  frontEnd?: FrontEnd,
): Promise<string[]> {
  const uncommitted = await uncommittedPaths(git);
  const foreign = uncommitted.filter((path) => !isOwn(path));
  const fix = frontEnd ? `Run "${frontEnd.commitCommand}"` : 'Commit or stash them';
  if (foreign.length > 0)
    throw new InputError(
      `There are uncommitted changes: ${formatList(foreign, 20)}. ${fix} first, since Ralph works from the last commit.`,
    );
  // Git may ignore the plan.
  const untracked = await git.list(['ls-files', '--others', '-z', '--', paths.plan, paths.spec]);
  return [...new Set([...uncommitted, ...untracked])];
}

/** Commits these files on the checked-out branch, and starts that branch if it has no commit yet. `adopt` moves HEAD in git's place. */
export async function takeIn(
  git: Git,
  files: readonly string[],
  paths: StatePaths,
  signsOff: boolean,
  adopt?: (commit: string) => Promise<string | undefined>,
): Promise<void> {
  const head = await git.commitOf('HEAD');
  if (head && files.length === 0) return;
  const attributes = `${paths.folder}/.gitattributes`;
  const addsAttributes =
    files.some((path) => path.startsWith(`${paths.folder}/`)) &&
    !exists(join(git.cwd, attributes)) &&
    (await needsOwnAttributes(git, paths));
  if (addsAttributes) writeFile(join(git.cwd, attributes), ATTRIBUTES);
  await git.forPaths(
    ['update-index', '--add', '--remove', '--replace'],
    addsAttributes ? [attributes, ...files] : files,
  );
  const tree = await git.text(['write-tree', '--missing-ok']);
  const message = `chore(ralph): ${head ? 'take in the plan and set-up' : 'start the repository'}\n`;
  const commit = await makeCommit(git, { tree, parents: head ? [head] : [], message, signsOff });
  if (!adopt) return void (await git.text(['update-ref', '-m', 'ralph', 'HEAD', commit, head ?? '']));
  const obstacle = await adopt(commit);
  if (obstacle) throw new InputError(`The plan could not be committed: ${obstacle}`);
}
