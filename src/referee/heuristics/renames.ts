import { type Edit, without } from '../code/edits.ts';
import { ASSERTS, changedStatements, importsOf, type Statement } from '../code/statements.ts';
import { closing, codeOf, isLiteral, languageOf, type Token } from '../code/tokens.ts';

// When the work renames a function or changes its parameters, the old tests fail for want of it, and demand no less.

/** What the work does to the names and signatures of the code. */
export interface Renames {
  /** Names that only one version of the changed files has. */
  names: Set<string>;
  /** Functions that are new, are gone, or take other parameters. */
  functions: Set<string>;
  hasMoves: boolean;
}

const DECLARES = /^(function|def|func|fn|fun)$/;
const CONSTRUCTORS = /^(constructor|__init__)$/;
const KEYWORDS = /^(if|for|while|switch|catch|return|with|match|async|func|function)$/;
// They follow from a signature, and ask nothing of the result.
const PLUMBING = /^(await|async|new|unwrap|self|this|[.,;:()[\]{}=?&]|:=|=>)$/;

export function renamesIn(sources: readonly Edit[]): Renames {
  const [was = [], is = []] = (['before', 'after'] as const).map((side) =>
    sources.map((edit) => codeOf(edit[side], edit.path)),
  );
  const words = (tokens: readonly Token[]): string[] =>
    tokens.flatMap(({ kind, text }) => (kind === 'word' ? text : []));
  const differing = (one: string[], other: string[]): string[] => {
    const [first, second] = [new Set(one), new Set(other)];
    return [...one.filter((item) => !second.has(item)), ...other.filter((item) => !first.has(item))];
  };
  const signatures = differing(was.flatMap(signaturesIn), is.flatMap(signaturesIn));
  const functions = new Set(signatures.map((signature) => `${signature.split(' ')[0]}`));
  // Another kind of error is another behaviour.
  const names = differing(words(was.flat()), words(is.flat())).filter((name) => !/(Error|Exception)$/.test(name));
  const declared = (tokens: Token[]): string[] => words(tokens.filter((_, at) => tokens[at - 1]?.text === 'class'));
  return {
    names: new Set([...names, ...differing(was.flatMap(declared), is.flatMap(declared))]),
    functions,
    hasMoves: sources.some(({ kind }) => kind !== 'modified'),
  };
}

/** Whether all that this edit does to the old tests is to call the code by its new names, in its new way. */
export function onlyFollows(edit: Edit, renames: Renames): boolean {
  if (!languageOf(edit.path) || edit.kind !== 'modified') return false;
  const { lost, gained } = changedStatements([edit]);
  if (lost.length === 0) return renames.hasMoves && importsOf(edit.before) !== importsOf(edit.after);

  const [was, is] = [edit.before, edit.after].map(
    (text) => new Set(codeOf(text, edit.path).map((token) => token.text)),
  );
  const isKept = (name: string): boolean => Boolean(was?.has(name) && is?.has(name));
  const candidates = gained.map((statement) => demandOf(statement, renames, isKept));
  return lost.every((statement) => {
    const { demand, inputs } = demandOf(statement, renames, isKept);
    const index = candidates.findIndex((other) => other.demand === demand && isWithin(inputs, other.inputs));
    return demand + inputs.join() === '' || (index >= 0 && candidates.splice(index, 1).length > 0);
  });
}

/** An argument may come or go. One that takes another's place makes it another test. */
function isWithin(one: readonly string[], other: readonly string[]): boolean {
  return [without(one, other, String), without(other, one, String)].some((rest) => rest.length === 0);
}

/** What a statement asks for, apart from the values that it passes to the changed functions. */
function demandOf(
  { tokens }: Statement,
  { names, functions }: Renames,
  isKept: (variable: string) => boolean,
): { demand: string; inputs: string[] } {
  const isChanged = (name: string): boolean => (names.has(name) || functions.has(name)) && !ASSERTS.test(name);
  const [demand, inputs]: [string[], string[]] = [[], []];
  const compares = tokens.some(
    ({ kind, text }) => kind !== 'string' && /^(assert\w*|expect|require|[=!]==?)$/.test(text),
  );
  let callEnd = -1;
  for (const [index, token] of tokens.entries()) {
    const { kind, text, value } = token;
    const [last, next] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
    if (index <= callEnd) {
      if (isLiteral(token) || /^(true|false)$/i.test(text)) inputs.push(value);
    } else if (kind === 'word' && isChanged(text)) {
      if (next === '(' && functions.has(text)) callEnd = closing(tokens, index + 1);
    } else if (kind === 'string') {
      // As in `patch("module.name")`.
      demand.push(/^\w+(\.\w+)+$/.test(value) ? value.replace(/\w+/g, (word) => (isChanged(word) ? '' : word)) : value);
    } else if (!PLUMBING.test(text)) {
      const isVariable = kind === 'word' && /^[a-z_]/.test(text) && last !== '.' && next !== '(';
      // One that the file has before and after was not renamed, and may hold the expected value.
      const isCompared = compares && isKept(text) && next !== '.' && !/^(err|ok|_)$/.test(text);
      if (!isVariable || isCompared || ASSERTS.test(text) || /^(null|undefined|nil|in|and|or)$/.test(text))
        demand.push(text);
    }
  }
  return { demand: demand.join(' '), inputs };
}

/** Each function's name, followed by its parameters. A constructor goes by its class. */
function signaturesIn(tokens: readonly Token[]): string[] {
  let owner = '';
  return tokens.flatMap(({ kind, text }, index) => {
    if (tokens[index - 1]?.text === 'class') owner = text;
    if (kind !== 'word' || KEYWORDS.test(text)) return [];
    let open = index + 1;
    while (/^(=|async|function)$/.test(`${tokens[open]?.text}`)) open++;
    if (tokens[open]?.text === '<') open = tokens.findIndex((token, at) => at > open && token.text === '(');
    if (tokens[open]?.text !== '(') return [];
    const close = closing(tokens, open);
    const [last, next] = [tokens[index - 1], tokens[close + 1]];
    const isGoMethod = last?.text === ')' && last.line === tokens[index]?.line;
    const hasBody = (last?.text !== '.' || open > index + 1) && /^(\{|=>|throws)$/.test(`${next?.text}`);
    const isTyped = next?.text === ':' && (open > index + 1 || last?.line !== tokens[index]?.line);
    if (!DECLARES.test(`${last?.text}`) && !isGoMethod && !hasBody && !isTyped) return [];
    const parameters = tokens.slice(open, close).map((token) => token.text);
    return `${CONSTRUCTORS.test(text) ? owner : text} ${parameters.join('')}`;
  });
}
