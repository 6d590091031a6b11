import { join } from 'node:path';
import { freeBytes } from '../../exec/disk.ts';
import type { Environments } from '../../exec/environment.ts';
import { readStored, sizeOf, writeFile } from '../../git/files.ts';
import { type Change, pathsOf } from '../../git/trees.ts';
import type { Emit } from '../../journal/events.ts';
import type { StatePaths } from '../../journal/paths.ts';
import { formatList } from '../../text/format.ts';
import { LIMITS } from '../../text/limits.ts';

interface Place {
  checkout: { root: string };
  transcript: { folder: string };
  environments: Environments;
  onRunner: boolean;
}

/** Call before undoing changes. On a person's machine they may have been theirs, so the files are copied to the logs. */
export function announceDrop(
  { workspace, paths: own, emit }: { workspace: Place; paths?: StatePaths; emit: Emit },
  changes: readonly Pick<Change, 'path'>[],
  why: string,
): void {
  if (changes.length === 0) return;
  const paths = pathsOf(changes);
  const folder = workspace.onRunner ? undefined : copy(workspace, paths);
  const message = `Changes to ${formatList(paths)} were dropped: ${why}.${folder ? ` A copy is in ${folder}.` : ''}`;
  const repeat = folder !== undefined && paths.includes(`${own?.plan}`);
  emit({ type: 'notice', level: 'info', message: workspace.environments.secrets.redact(message), repeat });
}

/** The smallest files go first, since what is large was built and not typed. */
function copy({ checkout: { root }, transcript, environments }: Place, paths: readonly string[]): string | undefined {
  const folder = join(transcript.folder, `dropped-${Date.now()}`);
  const files = paths.map((path) => ({ path, size: sizeOf(join(root, path)) })).sort((a, b) => a.size - b.size);
  // The copies must not take the last of the disk.
  let room = Math.min(LIMITS.workBytes, freeBytes(transcript.folder) / 2);
  let hasCopied = false;
  for (const { path, size } of files) {
    room -= size;
    const content = room < 0 ? undefined : readStored(join(root, path))?.content;
    if (!content || environments.secrets.foundIn(content)) continue;
    writeFile(join(folder, path), content);
    hasCopied = true;
  }
  return hasCopied ? folder : undefined;
}
