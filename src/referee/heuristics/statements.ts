import {
  childAt,
  contentOf,
  isDocstring,
  isImport,
  isLiteral,
  isName,
  nodesIn,
  partsOf,
  type SyntaxNode,
  tokensIn,
} from '../../toolchains/syntax/nodes.ts';
import { parse } from '../../toolchains/syntax/parse.ts';
import { type Edit, without } from '../edits.ts';

/** A statement of a test file, or a row of a table, less its titles, its messages and the statements inside it. */
export interface Statement {
  path: string;
  tokens: SyntaxNode[];
}

interface Difference {
  lost: Statement[];
  gained: Statement[];
}

// Three checks ask about the same edits, and parsing is most of their time.
const differences = new WeakMap<Edit, Difference>();

export const ASSERTS =
  /^((debug_)?assert\w*|expect|should|require|to(Be|Equal|Strict|Throw|Have|Match|Contain|Satisfy)\w*|not|ok|is|true|false|truthy|falsy|(not)?_?(deep|strict|deepStrict)?(Eql|Equals?)|eql|throws\w*|doesNot\w+|rejects|resolves|raises|match|fail\w*|Error[f]?|Fatal[f]?)$/i;

const TITLED = /^([xf]?(test|it|describe|context|suite|specify)|Run|subTest|serial)$/;
const FRAMEWORK = /^(TestCase|T|main|strict)$/;
const STARTS_LINE = /(?<=\n[ \t]*)/y;
const GO_MESSAGE = /\.(Error|Fatal|Log|Skip)f?$/;

export async function statementsOf(text: string, path: string): Promise<Statement[]> {
  const saysNothing = (node: SyntaxNode): boolean =>
    isImport(node) || isDocstring(node) || isOwnName(node) || (path.endsWith('.go') && isGoMessage(node));
  const ownTokens = (statement: SyntaxNode): SyntaxNode[] =>
    tokensIn(statement, (node) => node !== statement && (isStatement(node) || saysNothing(node)));
  return nodesIn(await parse(text, path), saysNothing)
    .filter(isStatement)
    .map((node) => ({ path, tokens: withoutTitles(ownTokens(node)) }))
    .filter((statement) => keyOf(statement) !== '');
}

/** The statements that the edits take away and those that they bring, wherever they stand. */
export async function changedStatements(edits: readonly Edit[], signal?: AbortSignal): Promise<Difference> {
  const all: Difference[] = [];
  for (const edit of edits) {
    signal?.throwIfAborted();
    const difference = differences.get(edit) ?? (await differenceOf(edit));
    differences.set(edit, difference);
    all.push(difference);
  }
  const [lost, gained] = [all.flatMap((one) => one.lost), all.flatMap((one) => one.gained)];
  return { lost: without(lost, gained, keyOf), gained: without(gained, lost, keyOf) };
}

async function differenceOf({ path, before, after }: Edit): Promise<Difference> {
  const [was, is] = [await statementsOf(before, path), await statementsOf(after, path)];
  return { lost: without(was, is, keyOf), gained: without(is, was, keyOf) };
}

export function literalsOf({ tokens }: Statement): string[] {
  return tokens.filter(isLiteral).map(contentOf);
}

/** What it calls or reads of the code, as opposed to its variables and the test framework. */
export function namesOf({ tokens }: Statement): string[] {
  return tokens
    .filter((token, index) => isName(token) && (tokens[index - 1]?.text === '.' || tokens[index + 1]?.text === '('))
    .map(({ text }) => text)
    .filter((name) => ![ASSERTS, TITLED, FRAMEWORK].some((pattern) => pattern.test(name)));
}

function isStatement({ parent, kind, start }: SyntaxNode): boolean {
  if (parent?.kind === 'block') return true;
  // Rust's macros hold tokens and no values, so a row there is a group in brackets.
  if (parent?.type === 'token_tree' && (kind !== 'list' || parent.text.startsWith('('))) return false;
  if (parent?.kind !== 'list') return false;
  STARTS_LINE.lastIndex = start - parent.start;
  return STARTS_LINE.test(parent.text);
}

function isOwnName({ field, parent }: SyntaxNode): boolean {
  return field === 'name' && (parent?.kind === 'function' || parent?.kind === 'class' || parent?.type === 'mod_item');
}

function isGoMessage(node: SyntaxNode): boolean {
  const callee = node.field === 'arguments' && childAt(node.parent, 'function');
  return Boolean(callee && GO_MESSAGE.test(callee.text) && partsOf(node).length > 0);
}

function withoutTitles(tokens: readonly SyntaxNode[]): SyntaxNode[] {
  const opensTest = (index: number): boolean =>
    tokens[index]?.text === '(' && TITLED.test(tokens[index - 1]?.text ?? '');
  return tokens.filter(({ kind }, index) => kind !== 'string' || !opensTest(index - 1));
}

/** Punctuation and quotes are a formatter's business. */
function keyOf({ tokens }: Statement): string {
  return tokens
    .filter(({ kind, text }) => kind !== 'symbol' || !'()[]{},;'.includes(text))
    .map((token) => (token.kind === 'string' ? `"${contentOf(token)}"` : token.text))
    .join(' ');
}
