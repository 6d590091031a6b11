import { languageOf } from '../../toolchains/syntax/languages.ts';
import { contentOf, tokensIn } from '../../toolchains/syntax/nodes.ts';
import { parse } from '../../toolchains/syntax/parse.ts';
import type { Edit } from '../edits.ts';
import { changedStatements, literalsOf, namesOf, type Statement } from './statements.ts';

const ASSERTION = /\b(assert\w*|expect|should)\b/;
const EXACT = /[eE]qual\b|\b(toBe|eql|assert_eq|assertEquals)\b| ===? /;
const VAGUE = /\b(typeof|isinstance|type|len|not\w*|assertNot\w*|any\w*)\b/;

/**
 * The old statements of which something is gone. Tests that are put into a table, a helper or another file take their
 * inputs and expected values along, and one that is dropped or loosened does not.
 */
export async function droppedStatements(
  edits: readonly Edit[],
  isRenamed: (name: string) => boolean,
): Promise<Statement[]> {
  const code = edits.filter(({ path }) => languageOf(path));
  const { lost, gained } = await changedStatements(code);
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
export async function loosenedStatements(edits: readonly Edit[]): Promise<Statement[]> {
  const { lost, gained } = await changedStatements(edits.filter(({ path }) => languageOf(path)));
  const textOf = ({ tokens }: Statement): string =>
    tokens.map(({ kind, text }) => (kind === 'string' ? '""' : text)).join(' ');
  const isExact = (statement: Statement): boolean => EXACT.test(textOf(statement)) && !VAGUE.test(textOf(statement));
  const exact = gained.filter(isExact);
  const isAbout = (old: Statement, now: Statement): boolean => {
    const [names, literals] = [namesOf(now), literalsOf(now)];
    return (
      old.path === now.path &&
      namesOf(old).length > 0 &&
      namesOf(old).every((name) => names.includes(name)) &&
      literalsOf(old)
        .slice(0, -1)
        .every((value) => literals.includes(value))
    );
  };
  const given = lost.filter(
    (old) => isExact(old) && literalsOf(old).length > 0 && !exact.some((now) => isAbout(old, now)),
  );
  return gained.filter(
    (now) =>
      ASSERTION.test(textOf(now)) &&
      !isExact(now) &&
      given.some((old) => isAbout(old, now) && literalsOf(old).some((value) => !literalsOf(now).includes(value))),
  );
}
