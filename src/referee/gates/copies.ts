import { join } from 'node:path';
import type { Change } from '../../git/checkout/status.ts';
import { putFile, sizeOf, storedContent } from '../../git/files.ts';
import type { Workspace } from '../../loop/workspace.ts';
import { formatList } from '../../text/format.ts';
import { LIMITS } from '../../text/limits.ts';
import type { RefereeOptions } from '../referee.ts';

/** Call before undoing changes. On a person's machine they may have been theirs, so the files are copied to the logs. */
export function announceDrop(options: RefereeOptions, changes: readonly Change[], why: string): void {
  if (changes.length === 0) return;
  const paths = changes.map(({ path }) => path);
  const folder = options.onRunner ? undefined : copy(options.workspace, paths);
  const message = `Changes to ${formatList(paths)} were dropped: ${why}.${folder ? ` A copy is in ${folder}.` : ''}`;
  const repeat = folder !== undefined && paths.includes(options.paths.plan);
  options.emit({
    type: 'notice',
    level: 'info',
    message: options.workspace.environments.secrets.redact(message),
    repeat,
  });
}

/** The smallest files go first, since what is large was built and not typed. */
function copy({ tree, transcript, environments }: Workspace, paths: readonly string[]): string | undefined {
  const folder = join(transcript.folder, `dropped-${Date.now()}`);
  const files = paths.map((path) => ({ path, size: sizeOf(tree.absolute(path)) })).sort((a, b) => a.size - b.size);
  let room = LIMITS.workBytes;
  let hasCopied = false;
  for (const { path, size } of files) {
    room -= size;
    const content = room < 0 ? undefined : storedContent(tree.absolute(path));
    if (!content || environments.secrets.foundIn(content)) continue;
    putFile(join(folder, path), content);
    hasCopied = true;
  }
  return hasCopied ? folder : undefined;
}
