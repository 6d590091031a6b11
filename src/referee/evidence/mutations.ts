import { grammarOf } from '../../toolchains/syntax/languages.ts';
import { endOf, partsOf, type SyntaxNode } from '../../toolchains/syntax/nodes.ts';
import type { Step } from '../../toolchains/syntax/steps.ts';

// The ways in which a line of code is made wrong on purpose.

/** A small wrong change to one line of the code. */
export interface Mutant {
  path: string;
  line: number;
  right: string;
  wrong: string;
  /** The higher, the sooner it is tried. */
  weight: number;
}

/** What is to stand in the place of a node. */
export interface Mutation {
  text: string;
  weight: number;
}

const ARITHMETIC: Record<string, string> = { '+': '-', '-': '+', '*': '+', '/': '*', '+=': '-=', '-=': '+=' };
const EQUALITY: Record<string, string> = { '==': '!=', '!=': '==', '===': '!==', '!==': '===' };
const BOUNDARIES: Record<string, string> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };
const OPPOSITES: Record<string, string> = { '<': '>=', '<=': '>', '>': '<=', '>=': '<' };
const LOGIC: Record<string, string> = { '&&': '||', '||': '&&', and: 'or', or: 'and' };
const WORDS = new Map(
  Object.entries({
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
  }),
);
const DANGEROUS =
  /\b(rm\w*|unlink\w*|[rR]emove(All|_dir\w*|_file)|os\.remove|kill\w*|exec(Sync|File\w*|\.Command)|spawn\w*|subprocess|system|DROP|TRUNCATE)\b/;
const SHORT_NUMBER = /^\d{1,9}(\.\d+)?$/;
const ONE_LINE_STRING = /^\w*(["'`])(?!\1\1)[^\n]*\1$/;
// These hold one character, and would not compile with two.
const CHARACTERS = ['char_literal', 'character_literal', 'rune_literal'];
const LOGS =
  /^(\w+\.)?_?(console|s?log|\w*logger|logging|warnings|tracing)[.(:]|^(debug|trace|info|warn|error|eprintln)[(!]/i;
const PRINTS = /^(print|println!|fmt\.F?[pP]rint\w*|System\.(out|err)\.\w+|(process|sys)\.std(out|err)\.write)\(/;
// Tests rightly leave the wording of an error free.
const FAILS = /^(throw|raise|panic|assert)\b|\b(Errorf|errors\.New|Err)\(/;
const CALLS = ['call_expression', 'call', 'method_invocation', 'await_expression', 'await'];
const NOTHING = /^(undefined|null|None)$/;

/** Whether a mutant of this file could delete, kill or start the wrong thing. */
export function isDangerous(text: string): boolean {
  return DANGEROUS.test(text);
}

/** A change that only an exact assertion notices. */
export function mildMutation(token: SyntaxNode): string | undefined {
  return mutateOperator(token, { ...ARITHMETIC, ...EQUALITY, ...BOUNDARIES, ...LOGIC }) ?? mutateValue(token);
}

/** A change that any test of the node should notice. The weight says how surely it changes what the code does. */
export function plainMutation(node: SyntaxNode, step: Step, path: string): Mutation | undefined {
  const statement = step.node.text.slice(0, 200);
  if (node.text.includes('\n') || LOGS.test(statement) || FAILS.test(statement) || isInType(node)) return undefined;
  const isPython = grammarOf(path) === 'python';
  const texts = [
    negation(node, isPython),
    mutateOperator(node, { ...EQUALITY, ...OPPOSITES }),
    mutateOperator(node, { ...ARITHMETIC, '*': '/' }),
    emptyAnswer(node, step, path),
    PRINTS.test(statement) ? undefined : withoutCall(node, step, isPython),
    node.kind === 'string' ? undefined : mutateValue(node),
    PRINTS.test(statement) ? undefined : mutateValue(node),
  ];
  const first = texts.findIndex((text) => text !== undefined);
  return first < 0 ? undefined : { text: String(texts[first]), weight: texts.length - first };
}

export function mutantAt({ path, text }: { path: string; text: string }, node: SyntaxNode, mutation: Mutation): Mutant {
  const start = text.lastIndexOf('\n', node.start) + 1;
  const end = `${text}\n`.indexOf('\n', node.start);
  const wrong = text.slice(start, node.start) + mutation.text + text.slice(endOf(node), end);
  return { path, line: node.line, right: text.slice(start, end), wrong, weight: mutation.weight };
}

function mutateOperator({ text, field, start, parent }: SyntaxNode, table: Record<string, string>): string | undefined {
  const isBinary = field?.startsWith('operator') && start !== parent?.start;
  return isBinary && Object.hasOwn(table, text) ? table[text] : undefined;
}

function mutateValue({ kind, type, text }: SyntaxNode): string | undefined {
  if (kind === 'word') return WORDS.get(text);
  if (kind === 'number' && SHORT_NUMBER.test(text)) return text.replace(/^\d+/, (whole) => String(Number(whole) + 1));
  if (type && CHARACTERS.includes(type)) return text === "'x'" ? "'y'" : text.replace(/'.*/, "'x'");
  return kind === 'string' && ONE_LINE_STRING.test(text) ? text.replace(/["'`]/, '$&x') : undefined;
}

function negation({ field, parent, type, text }: SyntaxNode, isPython: boolean): string | undefined {
  if (field !== 'condition' || parent?.kind !== 'if' || type?.startsWith('let_')) return undefined;
  // What only guards a line of logging is logging too.
  const body = parent.children.find((child) => child.field === 'consequence');
  const statements = body?.kind === 'block' ? partsOf(body) : [body];
  if (statements.every((one) => LOGS.test(one?.text ?? ''))) return undefined;
  if (isPython) return `not (${text})`;
  return type === 'parenthesized_expression' ? `(!${text})` : `!(${text})`;
}

/** Only a language without a compiler takes nothing in place of any value. */
function emptyAnswer(node: SyntaxNode, step: Step, path: string): string | undefined {
  const isAnswer = node.parent?.type === 'return_statement' || (step.form === 'value' && step.node === node);
  // `undefined` does as well as `false`, and a plain value has a mutation of its own.
  if (!isAnswer || !node.type || node.kind === 'comment' || NOTHING.test(node.text) || WORDS.has(node.text))
    return undefined;
  const grammar = grammarOf(path);
  if (grammar === 'typescript' || grammar === 'tsx') return '(undefined as any)';
  if (grammar === 'javascript') return 'undefined';
  return grammar === 'python' ? 'None' : undefined;
}

function withoutCall(node: SyntaxNode, step: Step, isPython: boolean): string | undefined {
  const isCall =
    node === step.node && node.type === 'expression_statement' && CALLS.includes(`${partsOf(node)[0]?.type}`);
  if (!isCall) return undefined;
  return isPython ? 'pass' : '{}';
}

function isInType({ parent }: SyntaxNode): boolean {
  return parent?.type === 'literal_type' || parent?.type === 'type';
}
