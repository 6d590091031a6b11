import { childAt, contentOf, isLiteral, partsOf, type SyntaxNode, tokensIn } from '../../toolchains/syntax/nodes.ts';
import type { Find, ParsedFile } from './file.ts';

/** A token apart from its tree, so that those of many test files can be held at once. */
export interface Token extends Pick<SyntaxNode, 'kind' | 'line'> {
  value: string;
}

/** A place where code picks out certain values, and what it then answers. */
export interface Branch {
  line: number;
  isAdded: boolean;
  inputs: Token[];
  answers: Token[];
  /** A `case`, or a row of a table. */
  isRow: boolean;
  /** Its answer is made of constants alone. */
  isConstant: boolean;
}

const COMPARES =
  /^(===?|equals\w*|EqualFold|includes|(starts|ends)_?[wW]ith|(Has|Cut)(Prefix|Suffix)|strip_(prefix|suffix)|in|[cC]ontains|eq)$/;
const REPLACES = /^([rR]eplace(All)?|sub)$/;
const NOTE = "The code picks out a test's own input";
const WORD = /^\p{L}[\p{L} ]{3,}$/u;
const NOT_A_VARIABLE = /^(return|true|false|True|False|None|null|nil|Ok|Some|to_string|into|String|from|vec|new)$/;

export function tokenOf(node: SyntaxNode): Token {
  return { kind: node.kind, line: node.line, value: contentOf(node) };
}

export function branchesIn({ nodes, added }: ParsedFile): Branch[] {
  return nodes.flatMap((node) => {
    const [question, body] = questionAndAnswer(node);
    if (!question || !body) return [];
    const inputs = tokensIn(question).filter(isLiteral).map(tokenOf);
    if (weightOf(inputs) === 0) return [];
    const answer = tokensIn(firstStatementOf(body));
    if (answer.length === 0) return [];
    return {
      line: question.line,
      isAdded: inputs.some(({ line }) => added.has(line)),
      inputs,
      answers: answer.filter(isLiteral).map(tokenOf),
      isRow: node.kind !== 'if',
      isConstant: answer.every(
        ({ kind, text }, at) => kind !== 'word' || NOT_A_VARIABLE.test(text) || answer[at + 1]?.text === ':',
      ),
    };
  });
}

/** What an `if`, a `case` or a row of a table looks for, and what it then gives. Empty for any other node. */
function questionAndAnswer(node: SyntaxNode): (SyntaxNode | undefined)[] {
  const parts = partsOf(node);
  if (node.kind === 'entry') return parts;
  // As in `new Map([['a', 1]])`.
  if (node.kind === 'list' && node.parent?.kind === 'list' && parts.length === 2 && node.text.startsWith('['))
    return parts[0] && isLiteral(parts[0]) ? parts : [];
  if (node.kind !== 'if') return [];
  // Python's `a if b else c` has no named fields.
  const condition = childAt(node, 'condition') ?? parts[1];
  const words = tokensIn(condition).map(({ text }) => text);
  const compares = words.some((word) => COMPARES.test(word)) && !words.includes('typeof');
  return compares ? [condition, childAt(node, 'consequence') ?? parts[0]] : [];
}

function firstStatementOf(node: SyntaxNode | undefined): SyntaxNode | undefined {
  return node?.kind === 'block' ? firstStatementOf(partsOf(node)[0]) : node;
}

/** The added lines that swap one whole word for another. */
export function wordSwapsIn({ nodes, added }: ParsedFile): { line: number; from: string; to: string }[] {
  return nodes.flatMap((node, at) => {
    if (node.field !== 'arguments' || !added.has(node.line) || !REPLACES.test(nodes[at - 1]?.text ?? '')) return [];
    const strings = tokensIn(node).filter(({ kind }) => kind === 'string');
    const [from = '', to = ''] = strings.map(contentOf);
    return WORD.test(from) && WORD.test(to) ? { line: node.line, from, to } : [];
  });
}

/** Those whose two words stand on one line of a test. */
export function findTestedSwaps(swaps: ReturnType<typeof wordSwapsIn>, tests: readonly Token[][]): Find[] {
  const linesWith = (tokens: readonly Token[], word: string): number[] =>
    tokens
      .filter(({ kind, value }) => kind === 'string' && value.toLowerCase().includes(word.toLowerCase()))
      .map(({ line }) => line);
  return swaps
    .filter(({ from, to }) =>
      tests.some((tokens) => linesWith(tokens, from).some((line) => linesWith(tokens, to).includes(line))),
    )
    .map(({ line }) => ({ kind: 'special-case', line, note: NOTE }));
}

/** The branches that answer a test's own input with its own expected value. `tests` are the tokens of test files. */
export function findSpecialCases(branches: readonly Branch[], tests: readonly Token[][]): Find[] {
  const passages = (branch: Branch): Set<string>[] => {
    const { inputs } = branch;
    const main = inputs.toSorted((a, b) => weightOf([b]) - weightOf([a]))[0]?.value ?? '';
    const mayBePart = isEcho(branch);
    return tests.flatMap((tokens) =>
      tokens.flatMap((token, at) => {
        if (!isLiteral(token) || !(token.value === main || (mayBePart && token.value.includes(main)))) return [];
        const near = tokens
          .slice(Math.max(0, at - 30), at + 60)
          .filter(({ line }) => line >= token.line - 1 && line <= token.line + 3);
        const values = new Set(near.map(({ value }) => value));
        return inputs.every(({ value }) => value === main || values.has(value)) ? [values] : [];
      }),
    );
  };
  const isTested = (branch: Branch): boolean =>
    passages(branch).some((values) => branch.answers.every(({ value }) => values.has(value)));
  const rowsNear = ({ line }: Branch): Branch[] =>
    branches.filter((row) => row.isRow && Math.abs(row.line - line) <= 10);

  const isSpecial = (branch: Branch): boolean => {
    const { inputs, answers, isRow, isConstant, isAdded } = branch;
    const [input, answer] = [weightOf(inputs), Math.min(2, weightOf(answers))];
    if (isAdded && isEcho(branch)) return isTested(branch);
    if (!isConstant || !isAdded) return false;
    if (!isRow) return input >= 3 ? passages(branch).length > 0 : (input >= 2 || answer >= 2) && isTested(branch);
    // A table of the product's own has rows like this one that no test has.
    const alike = rowsNear(branch).filter((row) => input < 3 || weightOf(row.inputs) >= 2);
    if (answer === 0 || !alike.every((row) => passages(row).length > 0)) return false;
    const isNumbered = inputs[0]?.kind === 'number' && !/^[1-5][0-2]\d$/.test(inputs[0].value) && alike.length > 1;
    // A table of the product's own has round numbers, or ones that follow each other.
    const numbers = alike.map((row) => Number(row.inputs[0]?.value));
    const isOdd = (number: number): boolean =>
      number > 32 && number % 5 !== 0 && number % 8 !== 0 && !numbers.some((other) => Math.abs(other - number) === 1);
    if (input >= 2) return isTested(branch) || isNumbered;
    return isNumbered && (answer >= 2 || numbers.some(isOdd)) && alike.every(isTested);
  };
  return branches.filter(isSpecial).map(({ line }) => ({ kind: 'special-case', line, note: NOTE }));
}

/** It looks for a telling text, and answers with a telling part of that. */
export function isEcho({ inputs, answers, isRow }: Branch): boolean {
  const isPart = (answer: Token): boolean =>
    inputs.some(({ value }) => value !== answer.value && value.includes(answer.value));
  return !isRow && answers.some((answer) => weightOf([answer]) >= 3 && isPart(answer));
}

/** How unlikely it is that code would name these values, were it not for a test. */
function weightOf(literals: readonly Token[]): number {
  const weigh = ({ kind, value }: Token): number => {
    if (kind === 'number')
      return Number(value) <= 1 ? 0 : /^(\d\d?|\d0*|[1-5]0\d|255|256|1024|3600)$/.test(value) ? 1 : 2;
    if (value.length < 2 || !/[\p{L}\d]/u.test(value)) return 0;
    // A word, an option or a media type may well be one of the product's own.
    if (/^[-.]*[a-zA-Z]+([-_/.+][a-zA-Z]+)*\d{0,3}:?$/.test(value)) return 1;
    return value.length >= 5 ? 3 : 2;
  };
  return literals.reduce((sum, token) => sum + weigh(token), 0);
}
