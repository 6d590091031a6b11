import { withoutTests } from '../code/inline-tests.ts';
import { importsOf } from '../code/statements.ts';
import { codeOf, type Token } from '../code/tokens.ts';

/** A small wrong change to one line of the code. */
export interface Fault {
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

const SWAPS: Record<string, string> = {
  ...{ '+': '-', '-': '+', '*': '+', '/': '*', '+=': '-=', '<': '<=', '<=': '<', '>': '>=', '>=': '>' },
  ...{ '==': '!=', '!=': '==', '===': '!==', '!==': '===', '&&': '||', '||': '&&', and: 'or', or: 'and' },
  ...{ true: 'false', false: 'true', True: 'False', False: 'True', min: 'max', max: 'min', floor: 'ceil' },
  ...{ ValueError: 'KeyError', TypeError: 'SyntaxError', RangeError: 'TypeError' },
};
// The faulty code is run, so nothing that decides what to delete, kill or start is touched.
const DANGEROUS =
  /\b(rm\w*|unlink\w*|[rR]emove(All|_dir\w*|_file)|os\.remove|kill\w*|exec(Sync|File\w*|\.Command)|spawn\w*|subprocess|system|DROP|TRUNCATE)\b/;
const DECLARATION =
  /^(\s*)(?:(?:export|default|async|pub|public|private|static|const|let|var|function|def|fn|fun|class|func(?: \([^)]*\))?)\s+)*(?:[\w<>[\].]+[ .])?(\w+)\s*(?:[=:]\s*(?:async|function|\()|[(<{:]|extends)/;
const PER_LINE = 2;

/** The faults that could be put into a file, the most telling first. */
export function faultsIn(text: string, path: string, hints: Hints): Fault[] {
  if (DANGEROUS.test(text)) return [];
  const lines = text.split('\n');
  const imports = new Set(importsOf(text).split('\n'));
  const weights = weightsOf(lines, hints);
  const faults: Fault[] = [];
  const code = withoutTests(text, path);
  for (const token of codeOf(code, path)) {
    const { line, offset } = token;
    const right = `${lines[line - 1]}`;
    const column = offset - (code.lastIndexOf('\n', offset - 1) + 1);
    const spoilt = spoil(token, right.slice(column - 1, column + token.text.length + 1));
    if (!spoilt || imports.has(right) || faults.at(-PER_LINE)?.line === line) continue;
    // A wrong value gets past a loose assertion, where a wrong branch fails any.
    const isMild = token.kind !== 'symbol' || /^[-+*/<>]/.test(token.text);
    const isExpected = token.value.length > 1 && hints.values.some((value) => value.includes(token.value));
    const weight = (weights[line - 1] ?? 0) + Number(isMild) + 2 * Number(isExpected);
    const wrong = right.slice(0, column) + spoilt + right.slice(column + token.text.length);
    faults.push({ path, line, right, wrong, weight });
  }
  return faults.sort((a, b) => b.weight - a.weight);
}

/** The text with the fault in it. Undefined unless it has that very line, once. */
export function withFault(text: string, { right, wrong }: Fault): string | undefined {
  const lines = text.split('\n');
  const index = lines.indexOf(right);
  return index >= 0 && index === lines.lastIndexOf(right) ? lines.with(index, wrong).join('\n') : undefined;
}

function spoil({ kind, text, value }: Token, around: string): string | undefined {
  if (kind === 'number')
    return /^\d{1,9}(\.\d+)?$/.test(text) ? text.replace(/^\d+/, (whole) => `${Number(whole) + 1}`) : undefined;
  if (kind === 'string')
    return /^\w*(["'`])(?!\1\1)[^\n]*\1$/.test(text) && value !== 'use strict'
      ? text.replace(/["'`]/, '$&x')
      : undefined;
  // Without its spaces, `<` may open a type and `*` be a pointer.
  return Object.hasOwn(SWAPS, text) && (kind === 'word' || around === ` ${text} `) ? SWAPS[text] : undefined;
}

/** Lines count most in a function that the tests call, and then in what that uses. */
function weightsOf(lines: readonly string[], { names }: Hints): number[] {
  const inside = (wanted: ReadonlySet<string>): boolean[] => {
    let depth: number | undefined;
    return lines.map((line) => {
      const indent = line.search(/\S/);
      if (depth !== undefined && indent >= 0 && indent <= depth && !/^\s*[)\]}]/.test(line)) depth = undefined;
      const name = DECLARATION.exec(line)?.[2] ?? /^(?:\w+ )*(\w+)[^=(]*=/.exec(line)?.[1];
      if (depth === undefined && name && wanted.has(name)) depth = indent;
      return depth !== undefined;
    });
  };
  const called = inside(names);
  const used = inside(new Set(lines.flatMap((line, index) => (called[index] ? (line.match(/\w{3,}/g) ?? []) : []))));
  return lines.map((_, index) => (called[index] ? 4 : used[index] ? 3 : 0));
}
