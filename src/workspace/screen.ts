import { join } from 'node:path';
import { exists, readStored, sizeOf } from '../git/files.ts';
import type { FileChange } from '../git/status.ts';
import { formatList } from '../text/format.ts';
import { formatBytes, LIMITS } from '../text/limits.ts';
import type { Secrets } from '../text/secrets.ts';
import type { KeptEdits } from './kept-edits.ts';
import { addressesIn, type Submodules } from './submodules.ts';
import type { Worktree } from './worktree.ts';

export interface ScreenOptions {
  secrets: Secrets;
  /** Whether the repository has this text already. */
  isCommitted(text: string): Promise<boolean>;
  keptEdits: KeptEdits;
  submodules: Submodules;
}

/** Sets aside what cannot be pushed, or must not reach git's store at all. */
export async function screen(
  files: Worktree,
  changes: readonly FileChange[],
  options: ScreenOptions,
): Promise<{ storable: FileChange[]; refusal?: string }> {
  const { secrets, keptEdits, submodules } = options;
  const { root } = files;
  const present = changes.filter(({ path, kind }) => kind !== 'deleted' && exists(join(root, path)));
  const bySize = present.map((change) => ({ change, size: sizeOf(join(root, change.path)) }));
  let total = 0;
  const tooLarge = bySize
    .sort((a, b) => a.size - b.size)
    .flatMap(({ change, size }) => {
      total += size;
      return total > LIMITS.workBytes ? [change] : [];
    });
  const unfit = new Set(tooLarge);
  const contentOf = ({ path }: FileChange): Buffer => readStored(join(root, path))?.content ?? Buffer.alloc(0);
  const leaks: FileChange[] = [];
  const places: string[] = [];
  for (const change of present.filter((one) => !unfit.has(one))) {
    const content = contentOf(change);
    const value = await secretIn([change.path, content], options);
    if (value === undefined) continue;
    leaks.push(change);
    const at = value ? content.indexOf(value) : -1;
    places.push(at < 0 ? change.path : `${change.path}:${content.toString('latin1', 0, at).split('\n').length}`);
  }
  const unpublished: FileChange[] = [];
  for (const change of changes.filter(({ repository, within }) => repository && !within)) {
    const { path } = change;
    const commit = await files.headOf(path);
    const url = (await addressesIn(files.git)).get(path);
    if (!commit || !(await submodules.isPublished({ path, url }, commit))) unpublished.push(change);
  }

  const limit = formatBytes(LIMITS.workBytes);
  const refusals: [FileChange[], (names: string) => string][] = [
    [
      tooLarge.reverse(),
      (names) =>
        `The work is ${formatBytes(total)}, over the limit of ${limit}. Leave out, or have git ignore: ${names}.`,
    ],
    [
      leaks,
      () => `A secret is in ${formatList(places)}, so that was thrown away. Read it from the environment instead.`,
    ],
    [
      present.filter(
        (change) => change.kind === 'added' && !unfit.has(change) && keptEdits.isCopiedIn(contentOf(change)),
      ),
      (names) =>
        `${names} holds lines that are in this checkout only, and must not be committed. Take its text from git.`,
    ],
    [
      changes.filter(({ within }) => within),
      (names) =>
        `The submodule ${names} has changes that are in no commit. A submodule must be changed in its own repository.`,
    ],
    [
      unpublished,
      (names) =>
        submodules.refusesNew && unpublished.some(({ repository }) => repository === 'new')
          ? `${names} is a git repository, which an agent cannot add in the sandbox. Leave it out, or have git ignore it.`
          : `The submodule ${names} is at a commit that its own repository does not have, so no one else could check it out. A submodule must be changed in its own repository.`,
    ],
    [
      changes.filter(({ path }) => path.includes('\uFFFD')),
      (names) => `The name of ${names} is not valid UTF-8. Rename it.`,
    ],
  ];
  const found = refusals.filter(([offenders]) => offenders.length > 0);
  for (const change of found.flatMap(([offenders]) => offenders)) unfit.add(change);
  const namesOf = (offenders: FileChange[]): string =>
    formatList([...new Set(offenders.map(({ path, within }) => within ?? path))]);
  return {
    storable: changes.filter((change) => !unfit.has(change)),
    refusal: secrets.redact(found.map(([offenders, say]) => say(namesOf(offenders))).join(' ')) || undefined,
  };
}

/** Empty for one of the run's own credentials. */
async function secretIn(
  texts: readonly (string | Buffer)[],
  { secrets, isCommitted }: ScreenOptions,
): Promise<string | undefined> {
  if (texts.some((text) => secrets.foundIn(text))) return '';
  for (const value of texts.flatMap((text) => secrets.othersIn(text))) if (!(await isCommitted(value))) return value;
  return undefined;
}
