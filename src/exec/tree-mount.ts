import { join } from 'node:path';
import type { Entry } from './namespaces.ts';
import { systemTool } from './process.ts';

/** Shows a job its private tree at the checkout's path. Paths other than `at` and `folder` are relative to `folder`. */
export interface TreeMount {
  at: string;
  /** Holds every tree of the run. The job sees nothing of it but `borrowed`. */
  folder: string;
  files: string;
  /** Folders that show through beneath `files` and are never written to, the uppermost first. */
  beneath: readonly string[];
  /** An empty folder that the kernel needs, if anything is beneath. */
  work: string;
  /** Links to git folders whose objects the tree uses. The job can only read them. */
  borrowed: readonly string[];
}

// Ralph changes `files` between two mounts, which the kernel allows only without an index, redirects or metadata copies.
// Without `volatile`, each unmount would flush the whole disk.
export const OVERLAY_OPTIONS = 'userxattr,index=off,metacopy=off,volatile';

/** The commands that make the mount, in a mount namespace of the job's own. */
export function mountingTree(tree: TreeMount, entry: Entry): string[][] {
  const { at, folder, files, beneath, work, borrowed } = tree;
  const mount = [String(systemTool('mount')), '--no-mtab', '--no-canonicalize'];
  const layers = `lowerdir=${beneath.join(':')},upperdir=${files},workdir=${work}`;
  const overlay = [...mount, '--types=overlay', `--options=${layers},${OVERLAY_OPTIONS}`, 'none', at];
  // The kernel has made files in `work` as root, which Ralph must be able to remove.
  const handBack = entry === 'sudo' ? [[String(systemTool('chown')), '-R', String(process.getuid?.()), work]] : [];
  return [
    // Relative paths then still lead into the folder, once it is covered.
    ['cd', folder],
    [...mount, '--types=tmpfs', '--options=mode=755', 'none', folder],
    ...borrowed.map((name) => [...mount, '--bind', '--options=ro,X-mount.mkdir', name, join(folder, name)]),
    ...(beneath.length > 0 ? [overlay, ...handBack] : [[...mount, '--bind', files, at]]),
    ['cd', '/'],
  ];
}
