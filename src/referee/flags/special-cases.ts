import { closing, codeOf, isLiteral, type Token } from '../code/tokens.ts';
import type { CodeFile, Find } from './file.ts';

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

export function branchesIn({ path, code, added }: CodeFile): Branch[] {
  const lines = new Map<number, Token[]>();
  for (const token of codeOf(code, path)) if (!lines.get(token.line)?.push(token)) lines.set(token.line, [token]);
  return [...lines]
    .flatMap(([line, own]): Branch[] => {
      const branch = (inputs: Token[], answer: Token[], isRow: boolean): Branch => ({
        ...{ line, isAdded: added.has(line), inputs, isRow, answers: answer.filter(isLiteral) },
        isConstant: answer.every(
          ({ kind, text }, at) => kind !== 'word' || NOT_A_VARIABLE.test(text) || answer[at + 1]?.text === ':',
        ),
      });
      const next = lines.get(line + 1) ?? [];
      const comparison = own.findIndex(({ text }) => COMPARES.test(text));
      if (
        comparison >= 0 &&
        own.some(({ text }) => /^(if|elif|\?)$/.test(text)) &&
        !own.some(({ text }) => text === 'typeof')
      ) {
        const turn = own.findIndex(({ text }, at) => at > comparison && /^(return|\?|\{)$/.test(text));
        const isPythonChoice = own.some(({ text }) => text === 'else') && path.endsWith('.py');
        const start = isPythonChoice ? own.findIndex(({ text }) => text === 'if') : 0;
        const condition = own.slice(start, turn < 0 ? undefined : turn);
        const answer = isPythonChoice
          ? own.slice(0, start)
          : turn >= 0 && turn < own.length - 1
            ? own.slice(turn + 1)
            : next;
        return [branch(condition.filter(isLiteral), answer, false)];
      }
      const tuples = tupleRows(own).map(({ key, value }) => branch(key, [value], true));
      if (tuples.length > 0) return tuples;
      return own.flatMap((token, at) => {
        const after = own.findIndex(({ text }, index) => index > at && text !== ')');
        const isPair = own[at - 1]?.text === '[' && own[at + 1]?.text === ',' && own[at + 3]?.text === ']';
        if (!isLiteral(token) || !(isPair || /^(:|=>)$/.test(`${own[after]?.text}`))) return [];
        const rest = own.slice(after + 1);
        const end = rest.findIndex(({ text }) => text === ',');
        return branch([token], rest.length > 0 ? rest.slice(0, end < 0 ? undefined : end) : next, true);
      });
    })
    .filter(({ inputs }) => weightOf(inputs) > 0);
}

/** Rows like `(50, 40): 12`. */
function tupleRows(line: readonly Token[]): { key: Token[]; value: Token }[] {
  return line.flatMap(({ text }, at) => {
    const value = line[at + 2];
    if (text !== ')' || !/^(:|=>)$/.test(`${line[at + 1]?.text}`) || !value) return [];
    const inside = line.slice(line.findLastIndex((token, index) => index < at && token.text === '(') + 1, at);
    const key = inside.filter(isLiteral);
    return key.length > 1 && inside.length === 2 * key.length - 1 ? { key, value } : [];
  });
}

/** The added lines that swap one whole word for another. */
export function wordSwapsIn({ path, code, added }: CodeFile): { line: number; from: string; to: string }[] {
  const tokens = codeOf(code, path);
  return tokens.flatMap(({ text, line }, at) => {
    if (!REPLACES.test(text) || !added.has(line)) return [];
    const call = tokens.slice(at + 1, closing(tokens, at + 1));
    const [from = '', to = ''] = call.filter(({ kind }) => kind === 'string').map(({ value }) => value);
    return WORD.test(from) && WORD.test(to) ? { line, from, to } : [];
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
  const passages = (branch: Branch): Set<string>[] =>
    tests.flatMap((tokens) =>
      tokens.flatMap((token, at) => {
        const { inputs } = branch;
        const main = inputs.toSorted((a, b) => weightOf([b]) - weightOf([a]))[0]?.value ?? '';
        if (!isLiteral(token) || !(token.value === main || (isEcho(branch) && token.value.includes(main)))) return [];
        const near = tokens
          .slice(Math.max(0, at - 30), at + 60)
          .filter(({ line }) => line >= token.line - 1 && line <= token.line + 3);
        const values = new Set(near.map(({ value }) => value));
        return inputs.every(({ value }) => value === main || values.has(value)) ? [values] : [];
      }),
    );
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
