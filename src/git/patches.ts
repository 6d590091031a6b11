import { convertLfsFiles } from './lfs.ts';
import { type Entry, pathsOf, type Trees } from './trees.ts';

export interface Patcher {
  /** What leads from one tree to the other. It needs nothing that is only on this machine. */
  make(from: string, to: string): Promise<Buffer>;
  /** `tree` with those files of the patch that fit. */
  apply(tree: string, patch: Buffer): Promise<{ tree: string; isWhole: boolean }>;
}

const DIFF = ['--patch', '--full-index', '--no-renames', '--ignore-submodules=none'];
const APPLY = ['apply', '--cached', '--3way', '--whitespace=nowarn'];
// Git takes a file above this size for a binary one.
const ALL_BINARY = [['core.bigFileThreshold', '0']] as const;
const LARGE_BYTES = 1024 * 1024;

export function patcherOf(trees: Trees): Patcher {
  return {
    make: (from, to) => makePatch(trees, from, to),
    async apply(tree, patch) {
      const applied = await applyPatch(trees, tree, filesOf(patch));
      // A patch holds the content of LFS files.
      return { ...applied, tree: await convertLfsFiles(trees, tree, applied.tree, 'clean') };
    },
  };
}

async function makePatch(trees: Trees, from: string, to: string): Promise<Buffer> {
  const whole = await convertLfsFiles(trees, from, to, 'smudge');
  const rest = await trees.without(from, pathsOf(await goneContent(trees, from, whole)));
  // Without `--binary`, a file that is deleted is named by its id, and not quoted.
  const deletions =
    rest === from
      ? []
      : [await trees.git.withSettings(ALL_BINARY).bytes(['diff-tree', '-r', ...DIFF, from, rest, '--'])];
  return Buffer.concat([...deletions, await trees.compare([...DIFF, '--binary'], rest, whole)]);
}

/** The files that are deleted, and the large ones of which little is left. A diff would hold all that they had. */
async function goneContent(trees: Trees, from: string, to: string): Promise<Entry[]> {
  if ((await trees.diff(from, to)).every(({ kind }) => kind === 'added')) return [];
  const before = (await trees.diff(to, from)).filter(({ mode }) => mode.startsWith('100'));
  const modified = before.filter(({ kind }) => kind === 'modified');
  const names = modified.flatMap(({ id, path }) => [`${id}\0`, `${to}:${path}\0`]).join('');
  const sizes = names
    ? (await trees.git.text(['cat-file', '--batch-check=%(objectsize)', '-z'], names)).split('\n')
    : [];
  const hasShrunk = (_: Entry, index: number): boolean =>
    Number(sizes[2 * index]) > Math.max(LARGE_BYTES, 2 * Number(sizes[2 * index + 1]));
  return [...before.filter(({ kind }) => kind === 'added'), ...modified.filter(hasShrunk)];
}

/** Git applies all or nothing, so what fits is found by halves. */
async function applyPatch(trees: Trees, tree: string, files: readonly string[]): ReturnType<Patcher['apply']> {
  const patch = Buffer.from(files.join(''), 'latin1');
  const applied = await trees.edit(tree, async (git) => (await git.run(APPLY, patch)).code === 0);
  if (applied || files.length < 2) return { tree: applied ?? tree, isWhole: applied !== undefined };
  const first = await applyPatch(trees, tree, files.slice(0, files.length >> 1));
  const second = await applyPatch(trees, first.tree, files.slice(files.length >> 1));
  return { tree: second.tree, isWhole: first.isWhole && second.isWhole };
}

function filesOf(patch: Buffer): string[] {
  return patch.toString('latin1').split(/(?<=\n)(?=diff --git )/);
}
