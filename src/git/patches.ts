import { RunError } from '../journal/outcome.ts';
import type { WorkTree } from './checkout/checkout.ts';

/** The difference between a tree and the index, binary files included. */
export function patchFrom(tree: WorkTree, start: string): Promise<Buffer> {
  return tree.git.bytes([
    'diff-index',
    '--cached',
    '--patch',
    '--binary',
    '--full-index',
    '--no-ext-diff',
    '--no-textconv',
    start,
  ]);
}

/**
 * Lays a patch over clean files as if an agent had just made it, and returns the tree that results. When it does not
 * fit, nothing changes and the answer is undefined.
 */
export async function layPatch(tree: WorkTree, start: string, patch: Buffer): Promise<string | undefined> {
  const { code } = await tree.git.attempt(['apply', '--cached', '--3way', '--whitespace=nowarn'], patch);
  const patched = code === 0 ? await tree.writeTree() : undefined;
  await tree.resetIndex(start);
  if (patched) {
    await tree.git.text(['read-tree', '--reset', '-u', patched]);
    await tree.resetIndex(start);
  }
  return patched;
}

export interface Merge {
  /** Git's own merge, with its markers where it could not decide. */
  tree: string;
  conflicts: string[];
}

/** Merges a commit with the branch's head, without touching the files. */
export async function mergeWith(tree: WorkTree, commit: string): Promise<Merge> {
  const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', tree.head, commit];
  const { code, stdout, stderr } = await tree.git.attempt(args);
  const [merged, ...conflicts] = stdout.toString().split('\0').filter(Boolean);
  if ((code !== 0 && code !== 1) || !merged)
    throw new RunError('The base could not be merged. This needs git 2.38 or later.', stderr);
  return { tree: merged, conflicts };
}
