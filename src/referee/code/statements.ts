import { type Edit, without } from './edits.ts';
import { closing, codeOf, isLiteral, type Token } from './tokens.ts';

/** A statement of a test file, or a row of a table, less its titles and messages. */
export interface Statement {
  path: string;
  tokens: Token[];
}

export const ASSERTS =
  /^((debug_)?assert\w*|expect|should|require|to(Be|Equal|Strict|Throw|Have|Match|Contain|Satisfy)\w*|not|ok|is|true|false|truthy|falsy|(not)?_?(deep|strict|deepStrict)?(Eql|Equals?)|eql|throws\w*|doesNot\w+|rejects|resolves|raises|match|fail\w*|Error[f]?|Fatal[f]?)$/i;

const IMPORTS =
  /^[ \t]*(?:import\s+(?:type\s+)?(?:\w+,\s*)?\{[^}]*\}.*|(?:from \S+ )?import\s*\([^)]*\)$|import\s.*|from \S+ import\b.*|(?:pub )?use\s[^;]*;|package\s.*|['"]use strict['"].*|(?:const|let|var)\s+(?:\w+|\{[^}]*\})\s*=\s*require\([^)]*\)[.\w]*;?$)/gm;
const TITLED = /^([xf]?(test|it|describe|context|suite|specify)|Run|subTest|serial)$/;
const DECLARES = /^(def|func|fn|fun|function|class|void|mod)$/;
const GO_MESSAGE = /^(Error|Fatal|Log|Skip)f?$/;

export function importsOf(text: string): string {
  return text.match(IMPORTS)?.join('\n') ?? '';
}

export function statementsOf(text: string, path: string): Statement[] {
  const code = text.replace(IMPORTS, (lines) => lines.replace(/[^\n]/g, ''));
  const tokens = codeOf(code, path);
  const statements: Token[][] = [];
  const open: string[] = [];
  let messageEnd = -1;
  for (const [index, token] of tokens.entries()) {
    const [last, beforeLast] = [tokens[index - 1], tokens[index - 2]];
    const isNewLine = !last || token.line > last.line + (last.text.split('\n').length - 1);
    const goesOn = open.at(-1) === '(' || token.text === '.' || /^(=|=>|&&|\|\||\+|\\)$/.test(last?.text ?? '');
    if (!last || (isNewLine && !goesOn)) statements.push([]);
    if (token.kind === 'symbol' && '([{'.includes(token.text)) open.push(token.text);
    if (token.kind === 'symbol' && ')]}'.includes(token.text)) open.pop();

    if (
      path.endsWith('.go') &&
      token.text === '(' &&
      GO_MESSAGE.test(`${last?.text}`) &&
      tokens[index + 1]?.text !== ')'
    )
      messageEnd = closing(tokens, index);
    const isTitle = token.kind === 'string' && last?.text === '(' && TITLED.test(`${beforeLast?.text}`);
    const isDocstring = isNewLine && !goesOn && /^r?("""|''')/.test(token.text);
    const isName = token.kind === 'word' && DECLARES.test(`${last?.text}`);
    if (index > messageEnd && !isTitle && !isDocstring && !isName) statements.at(-1)?.push(token);
  }
  return statements.map((own) => ({ path, tokens: own })).filter((statement) => keyOf(statement) !== '');
}

/** The statements that the edits take away and those that they bring, wherever they stand. */
export function changedStatements(edits: readonly Edit[]): { lost: Statement[]; gained: Statement[] } {
  const own = edits.map(({ path, before, after }) => {
    const [was, is] = [statementsOf(before, path), statementsOf(after, path)];
    return { lost: without(was, is, keyOf), gained: without(is, was, keyOf) };
  });
  const [lost, gained] = [own.flatMap((file) => file.lost), own.flatMap((file) => file.gained)];
  return { lost: without(lost, gained, keyOf), gained: without(gained, lost, keyOf) };
}

export function literalsOf({ tokens }: Statement): string[] {
  return tokens.filter(isLiteral).map(({ value }) => value);
}

/** What it calls or reads of the code, as opposed to its variables and the test framework. */
export function namesOf({ tokens }: Statement): string[] {
  const isUsed = (index: number): boolean => tokens[index - 1]?.text === '.' || tokens[index + 1]?.text === '(';
  return tokens
    .filter(({ kind, text }, index) => kind === 'word' && isUsed(index) && !ASSERTS.test(text) && !TITLED.test(text))
    .map(({ text }) => text)
    .filter(
      (name) =>
        !/^(function|func|def|fn|class|void|if|for|while|catch|return|async|TestCase|T|main|strict)$/.test(name),
    );
}

/** Punctuation and quotes are a formatter's business. */
function keyOf({ tokens }: Statement): string {
  return tokens
    .filter(({ kind, text }) => kind !== 'symbol' || !'()[]{},;'.includes(text))
    .map((token) => (token.kind === 'string' ? `"${token.value}"` : token.text))
    .join(' ');
}
