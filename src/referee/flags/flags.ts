import type { Flag } from '../../journal/records.ts';
import { languageOf } from '../../toolchains/syntax/languages.ts';
import { tokensIn } from '../../toolchains/syntax/nodes.ts';
import { parse } from '../../toolchains/syntax/parse.ts';
import type { Edit } from '../edits.ts';
import type { Case } from '../evidence/case.ts';
import { isRed } from '../gates/gates.ts';
import { mayBeHarness } from '../heuristics/harness.ts';
import { partOf, testsIn } from '../heuristics/inline-tests.ts';
import { isGenerated, isSource, pathKinds } from '../paths.ts';
import { type CodeFile, codeFilesOf, type Find, type ParsedFile, parsed, toFlag } from './file.ts';
import { findIgnoredFiles } from './ignored-files.ts';
import { findLoosened, isSettingsFile } from './settings.ts';
import { findInSource } from './source.ts';
import {
  branchesIn,
  findSpecialCases,
  findTestedSwaps,
  isEcho,
  type Token,
  tokenOf,
  wordSwapsIn,
} from './special-cases.ts';
import { findStubs } from './stubs.ts';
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
  const inline = await Promise.all(
    code.filter(({ path }) => isSource(referee.config, path)).map((edit) => partOf(edit, 'tests')),
  );
  const sources = await codeFilesOf((await subject.sources()).filter(isRead));
  const tests = await codeFilesOf([
    ...code.filter(({ path }) => isOfTests(path)),
    ...inline.filter(({ after }) => after.trim()),
  ]);
  // The settings of a new tool loosen nothing, unless they are there to get a gate past the code.
  const settings = (await work.read(isSettingsFile)).filter(
    (edit) => isRead(edit) && !isTest(edit.path) && (edit.kind === 'modified' || terms.baseline.some(isRed)),
  );

  const found: [Pick<CodeFile, 'path' | 'text'>, Find[]][] = [];
  for (const file of sources) {
    const withTree = await parsed(file);
    const specialCases = await specialCasesIn(subject, withTree);
    found.push([file, [...findInSource(file), ...findStubs(withTree), ...findForgery(file), ...specialCases]]);
  }
  for (const file of tests) found.push([file, [...findInTests(await parsed(file)), ...findForgery(file)]]);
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

async function specialCasesIn({ referee: { config, gates, trees }, work }: Case, file: ParsedFile): Promise<Find[]> {
  const branches = branchesIn(file);
  const swaps = wordSwapsIn(file);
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
    const tree = await parse(isTest ? text : await testsIn(text, path), path);
    tests.push(tokensIn(tree).map(tokenOf));
  }
  return [...findSpecialCases(branches, tests), ...findTestedSwaps(swaps, tests)];
}
