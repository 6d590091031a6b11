import type { Kind } from './kinds.ts';

/** A node of a syntax tree. It is plain data, so nothing has to be freed. */
export interface SyntaxNode {
  kind: Kind;
  /** The grammar's name for it. Keywords and punctuation have none. */
  type?: string;
  /** The grammar's name for its place in its parent, such as `body`. */
  field?: string;
  text: string;
  /** Its offset in the file's text. */
  start: number;
  /** From 1. */
  line: number;
  parent?: SyntaxNode;
  children: SyntaxNode[];
}

const QUOTED = /^[a-zA-Z]*(#*)("""|'''|["'`])([\s\S]*)\2\1$/;
const REQUIRE = /^(const|let|var)\s+(\w+|\{[^}]*\})\s*=\s*require\([^)]*\)[.\w]*;?$/;

/** The node and all under it, in the order of the text. A node that `isLeftOut` takes its children along. */
export function nodesIn(root: SyntaxNode, isLeftOut?: (node: SyntaxNode) => boolean): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  // A long chain of operators is too deep for recursion.
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (isLeftOut?.(node)) continue;
    found.push(node);
    for (const child of node.children.toReversed()) waiting.push(child);
  }
  return found;
}

/** The leaves, without comments. */
export function tokensIn(root: SyntaxNode | undefined, isLeftOut?: (node: SyntaxNode) => boolean): SyntaxNode[] {
  return root ? nodesIn(root, isLeftOut).filter(isToken) : [];
}

export function childAt(node: SyntaxNode | undefined, field: string): SyntaxNode | undefined {
  return node?.children.find((child) => child.field === field);
}

/** The children, without keywords, punctuation and comments. */
export function partsOf(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.children.filter(({ type, kind }) => type !== undefined && kind !== 'comment') ?? [];
}

export function endOf({ start, text }: SyntaxNode): number {
  return start + text.length;
}

export function isLiteral({ kind }: Pick<SyntaxNode, 'kind'>): boolean {
  return kind === 'string' || kind === 'number';
}

/** A word that is no keyword. */
export function isName({ kind, type }: SyntaxNode): boolean {
  return kind === 'word' && type?.includes('identifier') === true;
}

export function isImport({ kind, type, text }: SyntaxNode): boolean {
  return kind === 'import' || (type?.endsWith('_declaration') === true && REQUIRE.test(text));
}

/** A string that is a statement by itself, as a docstring or `'use strict'` is. */
export function isDocstring(node: SyntaxNode): boolean {
  return node.type === 'expression_statement' && partsOf(node)[0]?.kind === 'string';
}

/** A string without its quotes, and otherwise the text. */
export function contentOf({ kind, text }: SyntaxNode): string {
  if (kind !== 'string') return text;
  return (QUOTED.exec(text)?.[3] ?? text).replace(/\\(["'])/g, '$1');
}

/** The name that a function, class or variable declares. A function with none takes that of what holds it. */
export function nameOf(node: SyntaxNode): string | undefined {
  const own = childAt(node, 'name') ?? childAt(node, 'left') ?? childAt(node, 'key') ?? childAt(node, 'property');
  if (own) return tokensIn(own).at(-1)?.text;
  const isHeld = node.kind === 'function' && (node.field === 'value' || node.field === 'right');
  return isHeld && node.parent ? nameOf(node.parent) : undefined;
}

/** The file's text with these nodes, which are in its order, as spaces. Every offset and line stays. */
export function blanked(text: string, nodes: readonly SyntaxNode[]): string {
  let result = '';
  for (const node of nodes)
    result += text.slice(result.length, node.start) + node.text.replace(/[^\n]+/g, (part) => ' '.repeat(part.length));
  return result + text.slice(result.length);
}

function isToken({ kind, children, text }: SyntaxNode): boolean {
  return children.length === 0 && kind !== 'comment' && text.trim() !== '';
}
