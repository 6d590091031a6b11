import { convertLfsFiles } from './lfs.ts';
import type { Trees } from './trees.ts';

export interface Patcher {
  /** What leads from one tree to the other. It needs nothing that is only on this machine. */
  make(from: string, to: string): Promise<Buffer>;
  /** `tree` with the patch applied. Undefined when it does not fit. */
  apply(tree: string, patch: Buffer): Promise<string | undefined>;
}

const DIFF = ['diff-tree', '-r', '--patch', '--binary', '--full-index', '--no-renames', '--ignore-submodules=none'];
const APPLY = ['apply', '--cached', '--3way', '--whitespace=nowarn'];
// Patches are committed, so they must pass a project's checks for whitespace and line ends, and outlast a conversion.
const UNTIDY = /[ \t]$|\r|^[+-]? +\t/m;

export function patcherOf(trees: Trees): Patcher {
  return {
    make: (from, to) => makePatch(trees, from, to),
    apply: (tree, patch) => trees.edit(tree, async (git) => (await git.run(APPLY, patch)).code === 0),
  };
}

async function makePatch(trees: Trees, from: string, to: string): Promise<Buffer> {
  const whole = await convertLfsFiles(trees, from, to, 'smudge');
  const filesOf = async (key: string, value: string): Promise<string[]> => {
    const patch = await trees.git.withSettings([[key, value]]).bytes([...DIFF, from, whole, '--']);
    return patch.toString('latin1').split(/(?<=\n)(?=diff --git )/);
  };
  const readable = await filesOf('diff.suppressBlankEmpty', 'true');
  // Git writes a file above this size as it does a binary one, in letters alone.
  const encoded = readable.some((file) => UNTIDY.test(file)) ? await filesOf('core.bigFileThreshold', '0') : [];
  const patch = readable.map((file, index) => (UNTIDY.test(file) ? encoded[index] : file)).join('');
  return Buffer.from(patch.endsWith('\n\n') ? `${patch}End of the patch.\n` : patch, 'latin1');
}
