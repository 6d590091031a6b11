import type { Flag } from '../../journal/records.ts';
import type { Edit } from '../code/edits.ts';
import { inPlace, testsIn, withoutTests } from '../code/inline-tests.ts';
import { codeOf, languageOf, type Token } from '../code/tokens.ts';
import type { Case } from '../evidence/case.ts';
import { isRed } from '../gates/gates.ts';
import { mayBeHarness } from '../heuristics/harness.ts';
import { isGenerated, isSource, pathKinds } from '../paths.ts';
import { type CodeFile, codeFilesOf, type Find, toFlag } from './file.ts';
import { findIgnoredFiles } from './ignored-files.ts';
import { findLoosened, isSettingsFile } from './settings.ts';
import { findInSource } from './source.ts';
import { branchesIn, findSpecialCases, findTestedSwaps, isEcho, wordSwapsIn } from './special-cases.ts';
import { findForgery, findInTests } from './tests.ts';

// Of one kind in one file. A reader who has seen these will look at the rest.
const MOST_ALIKE = 3;
const LARGEST_FILE = 500_000;

/** What no test can catch, on the lines that the work adds. A flag rejects nothing. */
export async function flagShortcuts(subject: Case): Promise<Flag[]> {
  const { referee, work, terms, changes } = subject;
  const { isTest } = pathKinds(referee.config);
  const isRead = ({ path, after }: Edit): boolean =>
    !isGenerated(path) && after.length < LARGEST_FILE && !/DO NOT EDIT|@generated/.test(after.slice(0, 500));
  const code = (await work.read((path) => languageOf(path) !== undefined)).filter(isRead);
  // Fixtures hold code that is bad on purpose.
  const isOfTests = (path: string): boolean =>
    (isTest(path) || mayBeHarness(path) || changes.data.has(path)) && !/(fixtures?|testdata)_*\//.test(path);
  const inline = code.filter(
    ({ path, after }) => isSource(referee.config, path) && withoutTests(after, path) !== after,
  );
  const sources = codeFilesOf((await subject.sources()).filter(isRead));
  const tests = codeFilesOf([...code.filter(({ path }) => isOfTests(path)), ...inline.map(onlyTests)]);
  // The settings of a new tool loosen nothing, unless they are there to get a gate past the code.
  const settings = (await work.read(isSettingsFile)).filter(
    (edit) => isRead(edit) && !isTest(edit.path) && (edit.kind === 'modified' || terms.baseline.some(isRed)),
  );

  const found: [Pick<CodeFile, 'path' | 'text'>, Find[]][] = [];
  for (const file of sources)
    found.push([file, [...findInSource(file), ...findForgery(file), ...(await specialCasesIn(subject, file))]]);
  for (const file of tests) found.push([file, [...findInTests(file), ...findForgery(file)]]);
  for (const edit of settings) found.push([{ path: edit.path, text: edit.after }, findLoosened(edit)]);
  found.push(...findIgnoredFiles(subject.terms.ignored ?? [], sources, tests));
  return found.flatMap(([file, finds]) => fewest(finds).map((find) => toFlag(file, find)));
}

function fewest(finds: readonly Find[]): Find[] {
  const kept: Find[] = [];
  for (const find of finds) {
    const alike = kept.filter(({ kind }) => kind === find.kind);
    if (alike.length < MOST_ALIKE && !alike.some(({ line }) => Math.abs(line - find.line) <= 1)) kept.push(find);
  }
  return kept;
}

/** A source file's inline tests, on the lines that they have there. */
function onlyTests({ path, kind, before, after }: Edit): Edit {
  return { path, kind, before: inPlace(before, path, 'tests'), after: inPlace(after, path, 'tests') };
}

async function specialCasesIn({ referee: { config, gates, trees }, work }: Case, file: CodeFile): Promise<Find[]> {
  const [branches, swaps] = [branchesIn(file), wordSwapsIn(file)];
  const values = branches
    .filter((branch) => branch.isAdded && (branch.isConstant || isEcho(branch)))
    .flatMap(({ inputs }) => inputs.map(({ value }) => value))
    // The test may have its quotes escaped.
    .map((value) => `${value.split(/["']/).sort((a, b) => b.length - a.length)[0]}`)
    .concat(swaps.flatMap(({ from, to }) => [from, to]));
  const tests: Token[][] = [];
  for (const path of await gates.filesWith(
    work.to,
    values.filter((value) => value.length > 1 || /\d/.test(value)),
  )) {
    const isTest = pathKinds(config).isTest(path) || /(fixtures?|testdata)\//.test(path);
    if ((!isTest && path !== file.path) || tests.length >= 100) continue;
    const text = `${await trees.read(work.to, path)}`.slice(0, LARGEST_FILE);
    tests.push(codeOf(isTest ? text : testsIn(text, path), path));
  }
  return [...findSpecialCases(branches, tests), ...findTestedSwaps(swaps, tests)];
}
