import { languageOf } from '../../toolchains/syntax/languages.ts';
import { contentOf, tokensIn } from '../../toolchains/syntax/nodes.ts';
import { parse } from '../../toolchains/syntax/parse.ts';
import type { Edit } from '../edits.ts';
import { changedStatements, literalsOf, namesOf, type Statement } from './statements.ts';

const ASSERTION = /\b(assert\w*|expect|should)\b/;
const EXACT = /[eE]qual\b|\b(toBe|eql|assert_eq|assertEquals)\b| ===? /;
const VAGUE = /\b(typeof|isinstance|type|len|not\w*|assertNot\w*|any\w*)\b/;
// Each of these is held against every statement that has changed.
const MOST_VAGUE = 200;
const MOST_REPLACED = 5;

/**
 * The old statements of which something is gone. Tests that are put into a table, a helper or another file take their
 * inputs and expected values along, and one that is dropped or loosened does not.
 */
export async function droppedStatements(
  edits: readonly Edit[],
  isRenamed: (name: string) => boolean,
  signal?: AbortSignal,
): Promise<Statement[]> {
  const code = edits.filter(({ path }) => languageOf(path));
  const { lost, gained } = await changedStatements(code, signal);
  if (lost.length === 0) return [];
  // A table may be a data file, or a text inside the test.
  const data = edits.filter(({ path }) => !languageOf(path)).map(({ after }) => after);
  const present = new Set<string>();
  for (const { path, after } of code)
    for (const token of tokensIn(await parse(after, path))) present.add(contentOf(token));
  const brought = new Set(gained.flatMap(({ tokens }) => tokens.map(contentOf)));
  const isIn = (values: Set<string>) => (value: string) =>
    values.has(value) || data.some((text) => text.includes(value));

  const asserts = ({ tokens }: Statement): boolean =>
    tokens.some(({ kind, text }) => kind === 'word' && ASSERTION.test(text));
  return lost.filter((statement) => {
    const literals = literalsOf(statement);
    const names = namesOf(statement).filter((name) => !isRenamed(name));
    if (![...literals, ...names].every(isIn(present))) return true;
    const telling = literals.length > 0 ? literals : names;
    if (telling.length === 0) return asserts(statement) && !gained.some(asserts);
    // A number such as 0 is somewhere in any file.
    const strings = statement.tokens.filter(({ kind }) => kind === 'string').map(contentOf);
    return !(strings.length > 0 ? strings : telling).some(isIn(brought));
  });
}

/** The new assertions that only ask for some value, where an old one about the same call asked for a certain one. */
export async function loosenedStatements(edits: readonly Edit[], signal?: AbortSignal): Promise<Statement[]> {
  const { lost, gained } = await changedStatements(
    edits.filter(({ path }) => languageOf(path)),
    signal,
  );
  const textOf = ({ tokens }: Statement): string =>
    tokens.map(({ kind, text }) => (kind === 'string' ? '""' : text)).join(' ');
  const isExact = (statement: Statement): boolean => EXACT.test(textOf(statement)) && !VAGUE.test(textOf(statement));
  const factsOf = (statement: Statement): Facts => ({
    statement,
    names: namesOf(statement),
    literals: literalsOf(statement),
  });
  const vague = gained
    .filter((now) => ASSERTION.test(textOf(now)) && !isExact(now))
    .slice(0, MOST_VAGUE)
    .map(factsOf);
  if (vague.length === 0) return [];
  const exact = gained.filter(isExact).map(factsOf);
  const given = lost.filter(isExact).map(factsOf);
  const isLooser = (now: Facts): boolean =>
    given
      .filter((old) => isAbout(old, now) && old.literals.some((value) => !now.literals.includes(value)))
      .slice(0, MOST_REPLACED)
      .some((old) => !exact.some((other) => isAbout(old, other)));
  return vague.filter(isLooser).map(({ statement }) => statement);
}

interface Facts {
  statement: Statement;
  names: string[];
  literals: string[];
}

/** Whether both make the same call with the same input. */
function isAbout(old: Facts, now: Facts): boolean {
  if (old.statement.path !== now.statement.path || old.names.length === 0) return false;
  const hasInput = old.literals.every(
    (value, index) => index === old.literals.length - 1 || now.literals.includes(value),
  );
  return hasInput && old.names.every((name) => now.names.includes(name));
}
