import { realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../text/error.ts';
import { exists, readIfFile } from './files.ts';
import { Git } from './git.ts';

/** Where a repository keeps things. All paths are absolute. */
export interface Repository {
  root: string;
  /** This work tree's git folder, and the one that all work trees share. They differ only in a linked work tree. */
  gitDir: string;
  commonDir: string;
  /** Ralph's own folder inside the git folder. */
  privateDir: string;
  git: Git;
}

export async function findRepository(cwd: string, env: NodeJS.ProcessEnv): Promise<Repository> {
  const args = ['rev-parse', '--show-toplevel', '--absolute-git-dir', '--git-common-dir'];
  const { code, stdout, stderr } = await new Git(cwd, env).run(args);
  if (code === undefined) throw new InputError('git was not found on PATH. Install git 2.38 or later.');
  if (code !== 0) {
    const isNone = stderr.includes('not a git repository');
    if (isNone) refuseOtherCheckout(cwd);
    throw new InputError(
      isNone ? `${cwd} is not in a git repository. Run "git init" or "ralph init" there first.` : stderr.trim(),
    );
  }
  const [root = '', gitDir = '', commonDir = ''] = stdout.toString().split('\n');
  return {
    root,
    gitDir,
    commonDir: realpathSync(resolve(realpathSync(cwd), commonDir)),
    privateDir: join(gitDir, 'ralph'),
    git: new Git(root, env),
  };
}

const WITHOUT_GIT = {
  '.jj':
    'Jujutsu, with no .git folder beside .jj. Run "jj git colocation enable" in its main workspace, and run Ralph there',
  '.sl': 'Sapling, with no .git folder. Make one with "git clone", in which "sl" works too, and run Ralph there',
};

/** For a folder that git does not know. A new repository there would have none of the project's history. */
export function refuseOtherCheckout(folder: string): void {
  for (const [name, advice] of Object.entries(WITHOUT_GIT))
    if (exists(join(folder, name))) throw new InputError(`${folder} is a checkout of ${advice}.`);
  if (dirname(folder) !== folder) refuseOtherCheckout(dirname(folder));
}

/** The object folders that a clone borrows from another. */
export function alternatesOf({ commonDir }: Repository): string[] {
  const listed = String(readIfFile(join(commonDir, 'objects/info/alternates')) ?? '').match(/^[^#\n].*/gm) ?? [];
  return listed.map((path) => resolve(commonDir, 'objects', path));
}
