import { statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';

export const NO_SPACE = /ENOSPC: no space|No space left on device|EDQUOT|Disk quota exceeded/i;
export const DISK_IS_FULL = 'The disk is full. Free some space, or use a runner that has more.';

const MEBIBYTE = 1024 * 1024;
const TMPFS = 0x01021994;

/** Says so if a full disk explains a command's failure. Its words alone do not, since a test may print them. */
export function fullDisk(root: string, output: string): string | undefined {
  const free = Math.min(freeBytes(root), freeBytes(tmpdir()));
  return free < (NO_SPACE.test(output) ? 1024 : 1) * MEBIBYTE ? DISK_IS_FULL : undefined;
}

export function freeBytes(folder: string): number {
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network file systems give no figures.
  return blocks > 0 ? bavail * bsize : Number.POSITIVE_INFINITY;
}

export function isInMemory(folder: string): boolean {
  return process.platform === 'linux' && statfsSync(folder).type === TMPFS;
}
