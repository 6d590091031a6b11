import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { processIdentity } from '../../exec/descendants.ts';
import { makeFolder, readIfFile, remove, writeFile } from '../../git/files.ts';
import type { Repository } from '../../git/repository.ts';
import { InputError } from '../../text/error.ts';

/** Claims the checkout for this process, and returns the function that frees it. A dead run's claim is taken over. */
export async function lockRepository({ privateDir }: Repository): Promise<() => void> {
  const claim = join(privateDir, 'lock');
  makeFolder(privateDir);
  // The library's lock goes stale with time, as when a laptop sleeps. So it guards only the check of the claim.
  const release = await lock(privateDir, {
    lockfilePath: `${claim}.checking`,
    retries: { retries: 20, minTimeout: 20, maxTimeout: 1000 },
  });
  try {
    const [pid, identity] = `${readIfFile(claim)}`.split(' ');
    if (identity && processIdentity(Number(pid)) === identity)
      throw new InputError(
        `Another Ralph run (process ${pid}) is working in this repository. Wait for it, or stop it.`,
      );
    writeFile(claim, `${process.pid} ${processIdentity(process.pid)}`);
  } finally {
    await release();
  }
  return () => remove(claim);
}
