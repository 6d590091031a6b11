import { languageOf } from '../../toolchains/syntax/languages.ts';
import {
  childAt,
  contentOf,
  endOf,
  isImport,
  isLiteral,
  isName,
  nameOf,
  nodesIn,
  type SyntaxNode,
  tokensIn,
} from '../../toolchains/syntax/nodes.ts';
import { parse } from '../../toolchains/syntax/parse.ts';
import { type Edit, without } from '../edits.ts';
import { ASSERTS, changedStatements, type Statement } from './statements.ts';

// When the work renames a function or changes its parameters, the old tests fail for want of it, and demand no less.

/** What the work does to the names and signatures of the code. */
export interface Renames {
  /** Names that only one version of the changed files has. */
  names: Set<string>;
  /** Functions that are new, are gone, or take other parameters. */
  functions: Set<string>;
  hasMoves: boolean;
}

/** What one version of some files names and declares. */
interface Outline {
  names: Set<string>;
  classes: Set<string>;
  signatures: Set<string>;
  imports: string;
}

const CONSTRUCTORS = /^(constructor|__init__)$/;
// They follow from a signature, and ask nothing of the result.
const PLUMBING = /^(await|async|new|unwrap|self|this|[.,;:()[\]{}=?&]|:=|=>)$/;

export async function renamesIn(sources: readonly Edit[]): Promise<Renames> {
  const was = await outlineOf(sources, 'before');
  const is = await outlineOf(sources, 'after');
  const differing = (one: Set<string>, other: Set<string>): string[] =>
    [...one, ...other].filter((item) => one.has(item) !== other.has(item));
  // Another kind of error is another behaviour.
  const names = differing(was.names, is.names).filter((name) => !/(Error|Exception)$/.test(name));
  return {
    names: new Set([...names, ...differing(was.classes, is.classes)]),
    functions: new Set(differing(was.signatures, is.signatures).map((signature) => signature.replace(/ .*/s, ''))),
    hasMoves: sources.some(({ kind }) => kind !== 'modified'),
  };
}

/** Whether all that this edit does to the old tests is to call the code by its new names, in its new way. */
export async function onlyFollows(edit: Edit, renames: Renames): Promise<boolean> {
  if (!languageOf(edit.path) || edit.kind !== 'modified') return false;
  const { lost, gained } = await changedStatements([edit]);
  const was = await outlineOf([edit], 'before');
  const is = await outlineOf([edit], 'after');
  if (lost.length === 0) return renames.hasMoves && was.imports !== is.imports;

  const isKept = (name: string): boolean => was.names.has(name) && is.names.has(name);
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
  const demand: string[] = [];
  const inputs: string[] = [];
  const compares = tokens.some(
    ({ kind, text }) => kind !== 'string' && /^(assert\w*|expect|require|[=!]==?)$/.test(text),
  );
  let callEnd = -1;
  for (const [index, token] of tokens.entries()) {
    const { kind, text } = token;
    const value = contentOf(token);
    const last = tokens[index - 1]?.text;
    const { text: next, parent: argumentList } = tokens[index + 1] ?? {};
    if (token.start < callEnd) {
      if (isLiteral(token) || /^(true|false)$/i.test(text)) inputs.push(value);
    } else if (kind === 'word' && isChanged(text)) {
      if (next === '(' && argumentList && functions.has(text)) callEnd = endOf(argumentList);
    } else if (kind === 'string') {
      // As in `patch("module.name")`.
      demand.push(/^\w+(\.\w+)+$/.test(value) ? value.replace(/\w+/g, (word) => (isChanged(word) ? '' : word)) : value);
    } else if (!PLUMBING.test(text)) {
      const isVariable = kind === 'word' && /^[a-z_]/.test(text) && last !== '.' && next !== '(';
      // One that the file has before and after was not renamed, and may hold the expected value.
      const isCompared = compares && (!isName(token) || isKept(text)) && next !== '.' && !/^(err|ok|_)$/.test(text);
      if (!isVariable || isCompared || ASSERTS.test(text) || /^(null|undefined|nil|in|and|or)$/.test(text))
        demand.push(text);
    }
  }
  return { demand: demand.join(' '), inputs };
}

async function outlineOf(edits: readonly Edit[], side: 'before' | 'after'): Promise<Outline> {
  const outline: Outline = { names: new Set(), classes: new Set(), signatures: new Set(), imports: '' };
  for (const edit of edits) {
    for (const node of nodesIn(await parse(edit[side], edit.path))) {
      if (isName(node)) outline.names.add(node.text);
      if (isImport(node)) outline.imports += node.text;
      const name = (node.kind === 'class' || node.kind === 'function') && nameOf(node);
      if (name && node.kind === 'class') outline.classes.add(name);
      else if (name) outline.signatures.add(signatureOf(node, name));
    }
  }
  return outline;
}

/** A function's name, followed by its parameters. A constructor goes by its class. */
function signatureOf(node: SyntaxNode, name: string): string {
  const owner = CONSTRUCTORS.test(name) ? node.parent?.parent : undefined;
  const parameters = tokensIn(childAt(node, 'parameters') ?? childAt(node, 'parameter'));
  return `${owner ? nameOf(owner) : name} ${parameters.map(({ text }) => text).join('')}`;
}
