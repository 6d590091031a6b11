import type { Git } from './git.ts';

/** The contents of objects that exist, with one process. */
export async function readBlobs(git: Git, ids: readonly string[]): Promise<Buffer[]> {
  if (ids.length === 0) return [];
  const output = await git.bytes(['cat-file', '--batch=%(objectsize)'], ids.map((id) => `${id}\n`).join(''));
  let end = -1;
  return ids.map(() => {
    const start = output.indexOf('\n', end + 1) + 1;
    end = start + Number(output.toString('latin1', end + 1, start));
    return output.subarray(start, end);
  });
}
