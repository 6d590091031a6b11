import { join } from 'node:path';
import type { Executor } from '../../exec/executor.ts';
import type { Checkout } from '../../git/checkout/checkout.ts';
import { copyInto, inPlaceFor } from '../../git/checkout/copy.ts';
import type { CopyOptions } from '../../git/checkout/ignored.ts';
import { inTemporaryFolder, isLink, readIfFile, remove, writeFile } from '../../git/files.ts';

interface Place {
  checkout: Checkout;
  executor: Executor;
}

/** Calls `use` with a temporary repository that has the checkout's files, and nothing that an agent left outside git. */
export function inCleanCopy<Value>(
  { checkout, executor }: Place,
  options: CopyOptions,
  use: (root: string) => Promise<Value>,
): Promise<Value> {
  return inPlaceFor(
    checkout.root,
    async (root) => {
      await copyInto(root, checkout);
      await checkout.ignored.copyTo(root, options);
      return use(root);
    },
    executor.temp,
  );
}

/** Calls `use` with a temporary repository that has all the checkout's files, and a way to give it another tree's. */
export function inFullCopy<Value>(
  { checkout, executor }: Place,
  use: (root: string, switchTo: (tree: string) => Promise<void>) => Promise<Value>,
): Promise<Value> {
  const { trees } = checkout;
  return inPlaceFor(
    checkout.root,
    async (root) => {
      await copyInto(root, checkout);
      await checkout.ignored.copyAllTo(root, false);
      let current = checkout.tree;
      return use(root, async (tree) => {
        for (const { path, mode, kind } of await trees.diff(current, tree)) {
          const content = mode.startsWith('100') && kind !== 'deleted' ? await trees.read(tree, path) : undefined;
          replace(root, path, content, Number.parseInt(mode.slice(-3), 8));
        }
        replace(root, '.git/index', await indexOf(checkout, tree));
        current = tree;
      });
    },
    executor.temp,
  );
}

// The code that has run in a copy may have put a link in a folder's place, or changed its git's configuration.

function replace(root: string, path: string, content: Buffer | undefined, mode?: number): void {
  const folders = path.split('/').map((_, depth, parts) => join(root, ...parts.slice(0, depth)));
  for (const folder of folders) if (isLink(folder)) remove(folder);
  remove(join(root, path));
  if (content) writeFile(join(root, path), content, mode);
}

function indexOf({ git }: Checkout, tree: string): Promise<Buffer | undefined> {
  return inTemporaryFolder(async (folder) => {
    const index = join(folder, 'index');
    await git.with({ GIT_INDEX_FILE: index }).text(['read-tree', '--no-sparse-checkout', tree]);
    return readIfFile(index);
  });
}
