import { realpathSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import type { Checkout } from '../../git/checkout/checkout.ts';
import { copyInto } from '../../git/checkout/copy.ts';
import type { CopyOptions } from '../../git/checkout/ignored.ts';
import { exists, inTemporaryFolder } from '../../git/files.ts';

/** Calls `use` with a temporary repository that has the checkout's files, and nothing that an agent left outside git. */
export function inCleanCopy<Value>(
  checkout: Checkout,
  options: CopyOptions,
  use: (root: string) => Promise<Value>,
): Promise<Value> {
  return inTemporaryFolder(async (folder) => {
    // Some tools take the project's name from its folder.
    const root = join(realpathSync(folder), basename(checkout.root));
    await copyInto(root, checkout);
    await checkout.ignored.copyTo(root, options);
    return use(root);
  });
}

/** An editable install of a Python project points at the first checkout, whose code a copy's tests must not import. */
export function ownCodeFirst(root: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (!['pyproject.toml', 'setup.py'].some((name) => exists(join(root, name)))) return {};
  const own = exists(join(root, 'src')) ? join(root, 'src') : root;
  return { PYTHONPATH: [own, env.PYTHONPATH].filter(Boolean).join(delimiter) };
}
