import { execFile } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { DEFAULT_BRANCH } from './repository.js';

// It fetches from the disk, so that the record of requests holds only the product's.
const STEPS = `git init --quiet "$1"; cd "$1"
  git remote add origin "$2"
  git config gc.auto 0
  git fetch --no-tags --depth=1 "$3" "+$4:refs/remotes/origin/$4"
  git checkout --force -B "$4" "refs/remotes/origin/$4"`;

/** The steps of actions/checkout with `persist-credentials: false`: one commit, no token, and no identity. */
export async function checkout(repository, origin, dir) {
  const args = [dir, origin, pathToFileURL(repository.dir).href, DEFAULT_BRANCH];
  await promisify(execFile)('sh', ['-ec', STEPS, 'sh', ...args], { env: repository.env });
}
