import { join, posix } from 'node:path';
import { exists, isLink, listFolder, readIfFile } from '../../git/files.ts';
import type { Trees } from '../../git/trees.ts';
import type { StatePaths } from '../../journal/paths.ts';
import { decode } from '../../text/encoding.ts';
import { LIMITS } from '../../text/limits.ts';

// The technique is usually taught with three files: a plan, a `spec.md` and a `prompt.md`.

export interface BesideFile {
  kind: 'spec' | 'prompt';
  path: string;
  text: string;
}

/** What a file is to the plan that it lies beside, in any letter case. Ralph's own `spec.md` is the goal already. */
export function kindBeside(path: string, { plan, spec }: StatePaths): BesideFile['kind'] | undefined {
  if (path === plan || path === spec || posix.dirname(path) !== posix.dirname(plan)) return undefined;
  return (['spec', 'prompt'] as const).find((kind) => posix.basename(path).toLowerCase() === `${kind}.md`);
}

/** Reads them as a person has them or, where a sparse checkout leaves the plan out, from the commit. */
export async function readBeside(trees: Trees, commit: string, paths: StatePaths): Promise<BesideFile[]> {
  const [root, folder] = [trees.git.cwd, posix.dirname(paths.plan)];
  const isInView = !commit || exists(join(root, paths.plan));
  const names = isInView
    ? listFolder(join(root, folder)).map((name) => posix.join(folder, name))
    : await trees.git.list(['ls-tree', '-z', '--name-only', commit, '--', `${folder}/`]);
  const found: BesideFile[] = [];
  for (const path of names.sort()) {
    const kind = kindBeside(path, paths);
    // A link could lead to a file that the sandbox hides.
    if (!kind || isLink(join(root, path))) continue;
    const limit = { what: path, bytes: LIMITS.planBytes };
    const bytes = isInView ? readIfFile(join(root, path), limit) : await trees.read(commit, path);
    if (bytes) found.push({ kind, path, text: decode(bytes) });
  }
  return found;
}
