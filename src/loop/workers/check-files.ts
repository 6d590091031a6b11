import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { readIfFile, statIfThere } from '../../git/files.ts';
import { InputError } from '../../text/error.ts';
import { checkSize, LIMITS } from '../../text/limits.ts';
import type { Secrets } from '../../text/secrets.ts';
import type { Made } from '../state.ts';

const WHAT = 'The folder $RALPH_CHECKS';

/** What a reviewer has left for its checks. A link could lead to a file that the sandbox hides. */
export function readCheckFiles(folder: string, secrets: Secrets): NonNullable<Made['checkFiles']> {
  if (!statIfThere(folder)?.isDirectory()) return [];
  const options = {
    cwd: folder,
    dot: true,
    followSymbolicLinks: false,
    ignore: ['**/{__pycache__,node_modules,.git}'],
  };
  const paths = globSync('**', options).filter((path) => statIfThere(join(folder, path))?.isFile());
  if (paths.length > LIMITS.checkFiles)
    throw new InputError(`${WHAT} has ${paths.length} files, over the limit of ${LIMITS.checkFiles}. Keep fewer.`);
  const bytes = paths.reduce((sum, path) => sum + (statIfThere(join(folder, path))?.size ?? 0), 0);
  checkSize(WHAT, bytes, LIMITS.checkBytes);
  return paths.sort().map((path) => {
    const content = readIfFile(join(folder, path)) ?? Buffer.of();
    if (secrets.areIn(`${path}\n${content}`))
      throw new InputError(`${WHAT} holds a secret, in ${secrets.redact(path)}. Read it from its variable instead.`);
    return { path, base64: content.toString('base64') };
  });
}
