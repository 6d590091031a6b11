import { linkSync } from 'node:fs';
import { join } from 'node:path';
import { processIdentity } from '../../exec/descendants.ts';
import { InputError } from '../../text/error.ts';
import { putFile, readIfFile } from '../files.ts';
import type { Repository } from '../repository.ts';

/** Claims the work tree for this process, and returns the function that frees it. A dead run's claim is taken over. */
export function lockRepository({ privateDir }: Repository): () => void {
  const path = join(privateDir, 'lock');
  const claim = `${path}.${process.pid}`;
  putFile(claim, `${process.pid} ${processIdentity(process.pid)}`);
  try {
    // A link appears whole or not at all, so no one ever reads half a claim.
    while (!tryLink(claim, path)) {
      const [pid, identity] = `${readIfFile(path)}`.split(' ');
      if (identity && processIdentity(Number(pid)) === identity) {
        throw new InputError(
          `Another Ralph run (process ${pid}) is working in this repository. Wait for it, or stop it.`,
        );
      }
      putFile(path, undefined);
    }
  } finally {
    putFile(claim, undefined);
  }
  return () => putFile(path, undefined);
}

function tryLink(from: string, to: string): boolean {
  try {
    linkSync(from, to);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}
