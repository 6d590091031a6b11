import {
  contentOf,
  isDocstring,
  isImport,
  isName,
  nameOf,
  nodesIn,
  type SyntaxNode,
  tokensIn,
} from '../../toolchains/syntax/nodes.ts';
import { parse } from '../../toolchains/syntax/parse.ts';
import { split } from '../heuristics/inline-tests.ts';

/** A small wrong change to one line of the code. */
export interface Mutant {
  path: string;
  line: number;
  right: string;
  wrong: string;
  /** How likely the tests in question are to depend on it. */
  weight: number;
}

/** What the tests in question call, and the values that they hold. */
export interface Hints {
  names: ReadonlySet<string>;
  values: readonly string[];
}

const OPERATORS: Record<string, string> = {
  '+': '-',
  '-': '+',
  '*': '+',
  '/': '*',
  '+=': '-=',
  '<': '<=',
  '<=': '<',
  '>': '>=',
  '>=': '>',
  '==': '!=',
  '!=': '==',
  '===': '!==',
  '!==': '===',
  '&&': '||',
  '||': '&&',
};
const WORDS: Record<string, string> = {
  and: 'or',
  or: 'and',
  true: 'false',
  false: 'true',
  True: 'False',
  False: 'True',
  min: 'max',
  max: 'min',
  floor: 'ceil',
  ValueError: 'KeyError',
  TypeError: 'SyntaxError',
  RangeError: 'TypeError',
};
// A mutant is run, so nothing that decides what to delete, kill or start is touched.
const DANGEROUS =
  /\b(rm\w*|unlink\w*|[rR]emove(All|_dir\w*|_file)|os\.remove|kill\w*|exec(Sync|File\w*|\.Command)|spawn\w*|subprocess|system|DROP|TRUNCATE)\b/;
const SHORT_NUMBER = /^\d{1,9}(\.\d+)?$/;
const ONE_LINE_STRING = /^\w*(["'`])(?!\1\1)[^\n]*\1$/;
// These hold one character, and would not compile with two.
const CHARACTERS = ['char_literal', 'character_literal', 'rune_literal'];
const PER_LINE = 2;

/** The mutants that could be made of a file, the most telling first. */
export async function mutantsIn(text: string, path: string, hints: Hints): Promise<Mutant[]> {
  if (DANGEROUS.test(text)) return [];
  const lines = text.split('\n');
  const { code } = await split(text, path);
  const tree = await parse(code, path);
  const called = tokensOfDeclarations(tree, hints.names);
  const used = tokensOfDeclarations(tree, new Set([...called].filter(isName).map((token) => token.text)));
  const weightOf = (token: SyntaxNode): number => {
    // A wrong value gets past a loose assertion, where a wrong branch fails any.
    const isMild = token.kind !== 'symbol' || /^[-+*/<>]/.test(token.text);
    const content = contentOf(token);
    const isExpected = content.length > 1 && hints.values.some((value) => value.includes(content));
    // A token counts most in a function that the tests call, and then in what that uses.
    const nearness = called.has(token) ? 4 : 3 * Number(used.has(token));
    return nearness + Number(isMild) + 2 * Number(isExpected);
  };

  const mutants: Mutant[] = [];
  for (const token of tokensIn(tree, neverRuns)) {
    const { line, start } = token;
    const mutated = mutate(token);
    if (!mutated || mutants.at(-PER_LINE)?.line === line) continue;
    const right = lines[line - 1] ?? '';
    const column = start - (code.lastIndexOf('\n', start) + 1);
    const wrong = right.slice(0, column) + mutated + right.slice(column + token.text.length);
    mutants.push({ path, line, right, wrong, weight: weightOf(token) });
  }
  return mutants.sort((a, b) => b.weight - a.weight);
}

/** The text with the mutant in it. Undefined unless it has that very line, once. */
export function withMutant(text: string, { right, wrong }: Mutant): string | undefined {
  const lines = text.split('\n');
  const index = lines.indexOf(right);
  return index >= 0 && index === lines.lastIndexOf(right) ? lines.with(index, wrong).join('\n') : undefined;
}

function mutate({ kind, type, text, field, start, parent }: SyntaxNode): string | undefined {
  if (kind === 'word') return Object.hasOwn(WORDS, text) ? WORDS[text] : undefined;
  if (kind === 'number' && SHORT_NUMBER.test(text)) return text.replace(/^\d+/, (whole) => String(Number(whole) + 1));
  if (type && CHARACTERS.includes(type)) return text === "'x'" ? "'y'" : text.replace(/'.*/, "'x'");
  if (kind === 'string' && ONE_LINE_STRING.test(text)) return text.replace(/["'`]/, '$&x');
  const isBinaryOperator = field?.startsWith('operator') && start !== parent?.start;
  return isBinaryOperator ? OPERATORS[text] : undefined;
}

function neverRuns(node: SyntaxNode): boolean {
  return isImport(node) || isDocstring(node) || node.type === 'literal_type' || node.type === 'attribute_item';
}

/** The tokens of the functions, classes and variables that have these names. */
function tokensOfDeclarations(tree: SyntaxNode, names: ReadonlySet<string>): Set<SyntaxNode> {
  const isWanted = (node: SyntaxNode): boolean =>
    ['function', 'class', 'variable'].includes(node.kind) && names.has(nameOf(node) ?? '');
  const declarations = nodesIn(tree).filter(isWanted);
  return new Set(declarations.flatMap((node) => tokensIn(node)));
}
