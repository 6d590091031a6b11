import { posix } from 'node:path';
import { addedHunks, type Edit } from '../edits.ts';
import { countTests, type TestCounts } from './test-counts.ts';

/** One way in which the work asks less of the code than before. */
export interface Weakening {
  path: string;
  /** Completes a sentence that starts with the path. */
  how: string;
  /** Other files whose change may be its cause, so that a reason for one of them covers it. */
  causes?: readonly string[];
  /** It takes tests away. */
  isLoss?: boolean;
  /** Where a runner reports, it is none if the tests' values are all still there, or if all the tests still run. */
  unless?: 'values-kept' | 'tests-kept';
}

/** What the text of the work's test files shows. `moves` maps a moved file's old path to its new one. */
export function inspectTestFiles(edits: readonly Edit[]): { weakenings: Weakening[]; moves: Map<string, string> } {
  const added = edits.filter(({ kind }) => kind === 'added');
  const moves = new Map<string, string>();
  const weakenings: Weakening[] = [];

  const pairs = edits.flatMap((edit) => {
    if (edit.kind !== 'deleted') return edit.kind === 'added' ? [] : [edit];
    const [moved] = added.splice(
      indexOrEnd(added, (candidate) => isMove(edit, candidate)),
      1,
    );
    if (moved) moves.set(edit.path, moved.path);
    else weakenings.push({ path: edit.path, how: 'was deleted', isLoss: true, unless: 'values-kept' });
    return [{ ...edit, after: moved?.after ?? '' }];
  });
  const old = pairs.map(({ path, before, after }) => ({ path, before: countTests(before), after: countTests(after) }));
  const fresh = added.map(({ path, after }) => ({ path, before: countTests(''), after: countTests(after) }));

  const gain = (kind: keyof TestCounts, files: typeof old): number =>
    files.reduce((sum, { before, after }) => sum + after[kind] - before[kind], 0);
  for (const file of [...old, ...fresh]) {
    const { path, before, after } = file;
    if (weakenings.some((weakening) => weakening.path === path)) continue;
    // Tests may move between files, so a loss counts only when the work as a whole has it too.
    const lost = (['tests', 'assertions'] as const).find(
      (kind) => after[kind] < before[kind] && gain(kind, [...old, ...fresh]) < 0,
    );
    if (lost)
      weakenings.push({
        path,
        how: `has fewer ${lost} (${after[lost]}, was ${before[lost]})`,
        isLoss: true,
        unless: 'values-kept',
      });
    if (after.onlys > before.onlys) weakenings.push({ path, how: 'adds an "only" marker' });
    else if (after.skips > before.skips && old.includes(file)) {
      const isOfNewTests = after.skips - before.skips <= skipsOfNewTests(pairs[old.indexOf(file)] as Edit);
      weakenings.push({
        path,
        how: 'adds a skip or an early exit',
        isLoss: true,
        unless: isOfNewTests ? 'tests-kept' : undefined,
      });
    }
  }
  return { weakenings, moves };
}

function skipsOfNewTests(edit: Edit): number {
  const counts = addedHunks(edit).map(({ lines }) => countTests(lines.join('\n')));
  return counts.reduce((sum, { tests, skips }) => sum + (tests > 0 ? skips : 0), 0);
}

function indexOrEnd<Item>(items: readonly Item[], matches: (item: Item) => boolean): number {
  const index = items.findIndex(matches);
  return index < 0 ? items.length : index;
}

function isMove(from: Edit, to: Edit): boolean {
  const [oldName, newName] = [posix.basename(from.path), posix.basename(to.path)];
  // A runner finds tests by these parts of the name, so `a.test.js.bak` or `a.js` is a test switched off.
  const language = (name: string): string => posix.extname(name).replace(/^\.[cm]?[jt]sx?$/, '.js');
  const marks = (name: string): boolean => /(^|[._-])(test|spec)s?[._-]|Tests?\./.test(name);
  if (language(oldName) !== language(newName) || (marks(oldName) && !marks(newName))) return false;
  if (oldName === newName) return true;

  const linesOf = (text: string): string[] =>
    text
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => line.length > 3);
  const kept = new Set(linesOf(to.after));
  const lines = linesOf(from.before);
  return lines.filter((line) => kept.has(line)).length > lines.length / 2 || from.before === to.after;
}
