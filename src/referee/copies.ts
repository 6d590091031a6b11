import { join } from 'node:path';
import { LIMITS } from '../input/limits.ts';
import { formatList } from '../text/format.ts';
import { putFile, sizeOf, storedContent } from '../workspace/files.ts';
import type { Change } from '../workspace/status.ts';
import type { RefereeOptions } from './referee.ts';

/**
 * Call before undoing what a gate or `setup` seems to have done. On a person's machine it may have been they, so the
 * files are copied to the logs first: the smallest first, since what is large was built and not typed.
 */
export function keepCopies(
  { workspace, onRunner, emit }: RefereeOptions,
  changes: readonly Change[],
  during: string,
): void {
  if (onRunner) return;
  const { tree, transcript, environments } = workspace;
  const folder = join(transcript.folder, `dropped-${Date.now()}`);
  const files = changes
    .map(({ path }) => ({ path, size: sizeOf(tree.absolute(path)) }))
    .sort((a, b) => a.size - b.size);
  const kept: string[] = [];
  let room = LIMITS.workBytes;
  for (const { path, size } of files) {
    room -= size;
    const content = room < 0 ? undefined : storedContent(tree.absolute(path));
    if (!content || environments.secrets.foundIn(content)) continue;
    putFile(join(folder, path), content);
    kept.push(path);
  }
  if (kept.length === 0) return;
  const message = `What was written to ${formatList(kept)} during ${during} is not kept. A copy is in ${folder}.`;
  emit({ type: 'notice', level: 'info', message });
}
