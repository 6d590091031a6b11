import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../../package.json';
import { ACTION_BRANCH } from '../../config/schema.ts';
import { makeCommit } from '../../git/commits.ts';
import type { Git } from '../../git/git.ts';
import { Trees } from '../../git/trees.ts';
import { RunError } from '../../journal/outcome.ts';
import { InputError } from '../../text/error.ts';
import { parseManifest } from '../../toolchains/manifest.ts';

// A repository's copy of the Action has a branch of its own, where none of the project's checks sees it.

const FILES = ['action.yml', 'dist/action.js', 'dist/action.licenses.txt'];
const REF = `refs/heads/${ACTION_BRANCH}`;
const ON_ORIGIN = `refs/remotes/origin/${ACTION_BRANCH}`;
export const PUSH_ACTION = `git push origin ${ACTION_BRANCH}`;
export const FETCH_ACTION = `git fetch origin ${ACTION_BRANCH}:${ACTION_BRANCH}`;

/** The commit that holds this release's Action. A new one comes after the branch's last, which older workflows may name. */
export async function commitAction(git: Git, packageRoot: string, signsOff: boolean): Promise<string> {
  const trees = new Trees(git);
  // Node goes by the nearest package.json, and the project's may say CommonJS.
  const manifest = `${JSON.stringify({ name: 'ralph-action', version, private: true, type: 'module' }, null, 2)}\n`;
  const tree = await trees.withFiles(await trees.empty(), [
    ...FILES.map((path) => ({ path, content: readFileSync(join(packageRoot, path)) })),
    { path: 'package.json', content: manifest },
  ]);
  const tip = await tipOfBranch(git);
  if (tip && !(await versionAt(git, tip)))
    throw new InputError(
      `The branch ${ACTION_BRANCH} holds something other than Ralph's Action. Rename it, or add --uses.`,
    );
  const message = `chore(ralph): copy the Action, version ${version} [skip ci]\n`;
  const isCurrent = tip !== undefined && (await trees.treeOf(tip)) === tree;
  const commit = isCurrent ? tip : await makeCommit(git, { tree, parents: tip ? [tip] : [], message, signsOff });
  await git.text(['update-ref', '-m', 'ralph init', REF, commit]);
  return commit;
}

/** Undefined when the commit is not here, or holds no copy. */
export async function versionAt(git: Git, commit: string): Promise<string | undefined> {
  const manifest = parseManifest(String(await new Trees(git).read(commit, 'package.json')));
  return manifest.name === 'ralph-action' ? String(manifest.version) : undefined;
}

/** As far as the last fetch or push shows. */
export function isPushed(git: Git, commit: string): Promise<boolean> {
  return git.isAncestor(commit, ON_ORIGIN);
}

export async function pushAction(git: Git): Promise<void> {
  // The first branch that an empty repository gets becomes its default branch.
  if (!(await git.ask(['ls-remote', 'origin', 'HEAD'])))
    throw new RunError('Git could not see a default branch on origin. Push that first.');
  const { code, stderr } = await git.run(['push', '--quiet', 'origin', `${REF}:${REF}`]);
  if (code !== 0) throw new RunError(stderr.trim());
}

export function isNewer(one: string, other: string): boolean {
  return one.localeCompare(other, 'en', { numeric: true }) > 0;
}

/** A colleague may have upgraded since this clone's own branch was made. */
async function tipOfBranch(git: Git): Promise<string | undefined> {
  const [own, theirs] = await Promise.all([git.commitOf(REF), git.commitOf(ON_ORIGIN)]);
  return own && (!theirs || (await git.isAncestor(theirs, own))) ? own : theirs;
}
