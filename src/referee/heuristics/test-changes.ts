import { type Change, pathsOf } from '../../git/trees.ts';
import type { Gate } from '../gates/gates.ts';
import { pathKinds } from '../paths.ts';
import type { Referee, Terms, Work } from '../referee.ts';
import { isShellScript, reachOf } from './gate-scripts.ts';
import { type HarnessChange, inspectHarness, mayBeHarness } from './harness.ts';
import { countTests } from './test-counts.ts';
import { type Edit, inspectTestFiles, type Weakening } from './test-files.ts';

/** What the work does to the tests that were there before it, read from its text. */
export interface TestChanges {
  weakenings: Weakening[];
  /** Existing test files and parts of the harness that it changes. */
  touched: HarnessChange[];
  /** Those test files in which an old line is gone or changed, and not only added to. */
  rewritten: string[];
  moves: Map<string, string>;
  /** New test files. They are taken away when the old ones run, since they may need a new helper or harness. */
  added: string[];
}

export async function readTestChanges(
  { trees, config }: Referee,
  work: Work,
  gates: { project: readonly Gate[]; verify: readonly Gate[] },
  merge: Terms['merge'],
): Promise<TestChanges> {
  const { isTest } = pathKinds(config);
  const conflicts = merge?.conflicts ?? [];
  const textIn = async (tree: string, path: string): Promise<string> => `${(await trees.read(tree, path)) ?? ''}`;
  const { commands, called } = await reachOf(gates, (path) => textIn(work.from, path));

  const read = async ({ path, kind }: Change): Promise<Edit> => ({
    path,
    kind,
    // A file with a merge's markers in it is no version that can run.
    before: kind === 'added' ? '' : await textIn(merge && conflicts.includes(path) ? merge.ours : work.from, path),
    after: kind === 'deleted' ? '' : await textIn(work.to, path),
  });
  const edits: Edit[] = [];
  for (const change of work.changes) {
    const { path } = change;
    if (isTest(path) || mayBeHarness(path) || called.has(path) || path.endsWith('.rs')) edits.push(await read(change));
  }

  const tests = edits.filter(({ path }) => isTest(path));
  // Rust keeps unit tests beside the code. They can be counted, though not run against other code.
  const inline = edits.filter(
    ({ path, before, after }) => !isTest(path) && path.endsWith('.rs') && /#\[cfg\(test\)\]/.test(before + after),
  );
  const { weakenings, moves } = inspectTestFiles([...tests, ...inline]);
  const added = tests.filter(({ kind }) => kind === 'added');

  let harness = edits.flatMap((edit) => {
    const { path, before, after } = edit;
    // `test.sh` may be a test or only start them. Lines added to it are taken for tests, and others for harness.
    const isWrapper =
      edit.kind === 'modified' && isShellScript(path, before) && (losesLines(before, after) || /set \+e/.test(after));
    const isCalled = called.has(path) && (!isTest(path) || isWrapper);
    return (isCalled || mayBeHarness(path) ? inspectHarness(edit, commands, isCalled) : undefined) ?? [];
  });
  const wasTest = (path: string): boolean => isTest(path) || (called.has(path) && /test|spec/i.test(path));
  const isFirstSetUp = harness.length > 0 && added.length > 0 && !(await trees.paths(work.from)).some(wasTest);
  if (isFirstSetUp)
    harness = harness.filter(
      ({ path, rewrites = [] }) => called.has(path) || rewrites.some((name) => !/test|spec/.test(name)),
    );

  const changedTests = tests.filter(
    ({ path, kind }) => kind !== 'added' && !harness.some((change) => change.path === path),
  );
  return {
    weakenings: [
      ...weakenings,
      ...harness.flatMap(({ path, weakened }) => (weakened ? [{ path, how: weakened }] : [])),
    ],
    touched: [...changedTests.map(({ path }) => ({ path })), ...harness].filter(
      ({ path }) => !conflicts.includes(path),
    ),
    rewritten: changedTests
      .filter(({ path, before, after }) =>
        losesLines(before, tests.find((test) => test.path === moves.get(path))?.after ?? after),
      )
      .map(({ path }) => path),
    moves,
    // A file with no test in it may be the product's, and only named like one.
    added: pathsOf(added.filter(({ after }) => harness.length > 0 || holdsTests(after))),
  };
}

function holdsTests(text: string): boolean {
  const { tests, assertions } = countTests(text);
  return tests + assertions > 0;
}

/** Imports aside, which change when a file moves or gains a test. */
function losesLines(before: string, after: string): boolean {
  const kept = new Set(after.split('\n').map((line) => line.trim()));
  return before
    .split('\n')
    .some((line) => /\w/.test(line) && !/^\s*(import|from|use) |require\(/.test(line) && !kept.has(line.trim()));
}
