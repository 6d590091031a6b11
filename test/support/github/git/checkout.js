import { mkdir } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { DEFAULT_BRANCH } from './repository.js';

/** The steps of actions/checkout with `persist-credentials: false`: one commit, no token, and no identity. */
export async function checkout(repository, origin, dir) {
  const git = (...args) => repository.git(args, { cwd: dir });
  const tracking = `refs/remotes/origin/${DEFAULT_BRANCH}`;
  await mkdir(dir, { recursive: true });
  await git('init', '--quiet');
  await git('remote', 'add', 'origin', origin);
  await git('config', 'gc.auto', '0');
  // From the disk, so that the record of requests holds only the product's.
  await git('fetch', '--no-tags', '--depth=1', pathToFileURL(repository.dir).href, `+${DEFAULT_BRANCH}:${tracking}`);
  await git('checkout', '--force', '-B', DEFAULT_BRANCH, tracking);
}
