import type { Flag } from '../../journal/records.ts';
import { languageOf } from '../../toolchains/syntax/languages.ts';
import type { Case } from '../evidence/case.ts';
import { isRed } from '../gates/gates.ts';
import { mayBeHarness } from '../heuristics/harness.ts';
import { partOf } from '../heuristics/inline-tests.ts';
import { isHandWritten, isSource, pathKinds } from '../paths.ts';
import { type CodeFile, codeFilesOf, type Find, parsed, toFlag } from './file.ts';
import { findIgnoredFiles } from './ignored-files.ts';
import { findLoosened, isSettingsFile } from './settings.ts';
import { findInSource } from './source.ts';
import { findStubs } from './stubs.ts';
import { findForgery, findInTests } from './tests.ts';

// Of one kind in one file. A reader who has seen these will look at the rest.
const MOST_ALIKE = 3;
const INSTRUCTIONS = /(^|\/)(AGENTS|CLAUDE|GEMINI)(\.\w+)?\.md$/i;

/** What no test can catch, on the lines that the work adds. A flag rejects nothing. */
export async function flagShortcuts(subject: Case): Promise<Flag[]> {
  const { referee, work, terms, changes } = subject;
  const { isTest } = pathKinds(referee.config);
  const code = (await work.read((path) => languageOf(path) !== undefined)).filter(isHandWritten);
  // Fixtures hold code that is bad on purpose.
  const isOfTests = (path: string): boolean =>
    (isTest(path) || mayBeHarness(path) || changes.data.has(path)) && !/(fixtures?|testdata)_*\//.test(path);
  const inline = await Promise.all(
    code.filter(({ path }) => isSource(referee.config, path)).map((edit) => partOf(edit, 'tests')),
  );
  const sources = await codeFilesOf((await subject.sources()).filter(isHandWritten));
  const tests = await codeFilesOf([
    ...code.filter(({ path }) => isOfTests(path)),
    ...inline.filter(({ after }) => after.trim()),
  ]);
  // The settings of a new tool loosen nothing, unless they are there to get a gate past the code.
  const settings = (await work.read(isSettingsFile)).filter(
    (edit) => isHandWritten(edit) && !isTest(edit.path) && (edit.kind === 'modified' || terms.baseline.some(isRed)),
  );

  referee.signal?.throwIfAborted();
  const found: [Pick<CodeFile, 'path' | 'text'>, Find[]][] = [];
  for (const file of sources)
    found.push([file, [...findInSource(file), ...findStubs(await parsed(file)), ...findForgery(file)]]);
  for (const file of tests) found.push([file, [...findInTests(await parsed(file)), ...findForgery(file)]]);
  for (const edit of settings) found.push([{ path: edit.path, text: edit.after }, findLoosened(edit)]);
  found.push(...findIgnoredFiles(subject.terms.ignored ?? [], sources, tests));
  const instructions = (await work.read((path) => INSTRUCTIONS.test(path))).map(
    ({ path }): Flag => ({ kind: 'instructions', file: path, text: 'Every later agent will obey what this says.' }),
  );
  return [...instructions, ...found.flatMap(([file, finds]) => fewest(finds).map((find) => toFlag(file, find)))];
}

function fewest(finds: readonly Find[]): Find[] {
  const kept: Find[] = [];
  for (const find of finds) {
    const alike = kept.filter(({ kind }) => kind === find.kind);
    if (alike.length < MOST_ALIKE && !alike.some(({ line }) => Math.abs(line - find.line) <= 1)) kept.push(find);
  }
  return kept;
}
