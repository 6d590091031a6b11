import { posix } from 'node:path';
import { pathsOf } from '../../git/trees.ts';
import { languageOf } from '../../toolchains/syntax/languages.ts';
import { type Edit, lostLines } from '../edits.ts';
import type { Gate } from '../gates/gates.ts';
import { isSource, pathKinds } from '../paths.ts';
import type { Referee, Terms, Work } from '../referee.ts';
import { isShellScript, reachOf } from './gate-scripts.ts';
import { type HarnessChange, inspectHarness, mayBeHarness } from './harness.ts';
import { inlineTestEdit, withTests } from './inline-tests.ts';
import { sinceBase } from './own-tests.ts';
import { countTests } from './test-counts.ts';
import { testDataIn } from './test-data.ts';
import { inspectTestFiles, type Weakening } from './test-files.ts';

const CHECKER = /test|spec|check|verif|lint|smoke|(^|\/)\.?(ci|scripts?|tools)[/.]|\.(ba)?sh$/i;

/** What the work does to the tests, read from its text. */
export interface TestChanges {
  /** Its edits to test files, test data and inline tests. Their old side is without this pull request's own tests. */
  edits: Edit[];
  /** The edits that change those, as they are. */
  own: Edit[];
  /** The edits that leave something new to run. */
  written: Edit[];
  weakenings: Weakening[];
  /** Existing tests and parts of the harness that it changes. */
  touched: HarnessChange[];
  /** Those test files in which an old line is gone or changed, and not only added to. */
  rewritten: string[];
  moves: Map<string, string>;
  /** New test files. They are taken away when the old ones run, since they may need a new helper or harness. */
  added: string[];
  /** Changed files that only tests read, outside the `tests` globs. */
  data: Set<string>;
  /** All that the gates come to run. */
  commands: string[];
}

export async function readTestChanges(
  referee: Referee,
  work: Work,
  gates: { project: readonly Gate[]; verify: readonly Gate[] },
  { merge, base }: Pick<Terms, 'merge' | 'base'>,
): Promise<TestChanges> {
  const { trees, config } = referee;
  const data = await testDataIn(referee, work);
  const isTest = (path: string): boolean => pathKinds(config).isTest(path) || data.has(path);
  const { commands, called } = await reachOf(gates, async (path) => `${(await trees.read(work.from, path)) ?? ''}`);
  // A gate may run the product itself. To put that back beside the old tests would hide that they fail.
  for (const path of pathsOf(work.changes).filter(
    (file) => called.has(file) && isSource(config, file) && !CHECKER.test(file),
  ))
    if ((await referee.gates.filesWith(work.to, [posix.parse(path).name])).some(isTest)) called.delete(path);
  const files = await work.read(
    (path) => isTest(path) || mayBeHarness(path) || called.has(path) || languageOf(path) !== undefined,
  );

  const ofTests = await Promise.all(files.map(async (edit) => (isTest(edit.path) ? edit : inlineTestEdit(edit))));
  const asMade = ofTests.filter((edit) => edit !== undefined);
  const edits: Edit[] = [];
  const onBase = await trees.readAll(
    base ?? work.from,
    base ? pathsOf(asMade.filter(({ kind }) => kind !== 'added')) : [],
  );
  for (const edit of asMade)
    edits.push(base ? await sinceBase(referee, work, { base, onBase }, edit, !isTest(edit.path)) : edit);
  const own = asMade.filter((edit, index) => edits[index] !== edit);
  // An example in a docstring is prose, unless a runner is told to run it. Then its report counts it.
  const isExample = ({ path }: Edit): boolean => !isTest(path) && path.endsWith('.py');
  const { weakenings, moves } = inspectTestFiles(
    edits.filter((edit) => !isExample(edit) && !(data.has(edit.path) && edit.kind === 'deleted')),
  );
  const added = asMade.filter(({ path, kind }) => kind === 'added' && isTest(path));

  let harness = files.flatMap((edit) => {
    const { path, before, after } = edit;
    // `test.sh` may be a test or only start them. Lines added to it are taken for tests, and others for harness.
    const isWrapper =
      edit.kind === 'modified' &&
      isShellScript(path, before) &&
      (lostLines(before, after).length > 0 || /set \+e/.test(after));
    const isCalled = called.has(path) && (!isTest(path) || isWrapper);
    return (isCalled || mayBeHarness(path) ? inspectHarness(edit, commands, isCalled) : undefined) ?? [];
  });
  const wasTest = (path: string): boolean => isTest(path) || (called.has(path) && /test|spec/i.test(path));
  const isFirstSetUp = harness.length > 0 && added.length > 0 && !(await trees.paths(work.from)).some(wasTest);
  if (isFirstSetUp)
    harness = harness.filter(
      ({ path, rewrites = [] }) => called.has(path) || rewrites.some((name) => !/test|spec/.test(name)),
    );

  const changed = edits.filter(({ path, kind }) => kind !== 'added' && !pathsOf(harness).includes(path));
  const asItWas = async (edit: Edit): Promise<HarnessChange[]> => {
    const { path, before, after } = edit;
    const isSetUp = languageOf(path) !== undefined && countTests(before + after).tests === 0 && isTest(path);
    if (isTest(path)) return [{ path, isSetUp, asItWas: pathsOf(own).includes(path) ? before : undefined }];
    const file = files.find((other) => other.path === path);
    const isJudged = file?.kind === 'modified' && (!isExample(edit) || lostLines(before, after).length > 0);
    return isJudged ? [{ path, asItWas: await withTests(file.after, path, before) }] : [];
  };
  const putBack = (await Promise.all(changed.map(asItWas))).flat();
  const newText = ({ path, after }: Edit): string =>
    edits.find((edit) => edit.path === moves.get(path))?.after ?? after;
  return {
    edits,
    own,
    moves,
    data,
    commands,
    written: asMade.filter(({ kind, path }) => kind !== 'deleted' && !pathsOf(harness).includes(path)),
    weakenings: [
      ...weakenings,
      ...harness.flatMap(({ path, weakened, unless }) => (weakened ? { path, how: weakened, unless } : [])),
    ],
    touched: [...putBack, ...harness.map((change) => ({ ...change, isHarness: true }))].filter(
      ({ path }) => !merge?.conflicts.includes(path),
    ),
    rewritten: pathsOf(changed.filter((edit) => !isExample(edit) && lostLines(edit.before, newText(edit)).length > 0)),
    // A file with no test in it may be the product's, and only named like one.
    added: pathsOf(added.filter(({ after }) => harness.length > 0 || holdsTests(after))),
  };
}

function holdsTests(text: string): boolean {
  const { tests, assertions } = countTests(text);
  return tests + assertions > 0;
}
