import { type Kind, kindOfLeaf } from './kinds.ts';
import type { SyntaxNode } from './nodes.ts';

const LEAF =
  /(?<comment>(?<!\S)(?:\/\/|\/\*|#(?![[\w{])).*)|(?<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?<number>\d+(?:\.\d+)?)|[\p{L}_$][\p{L}\d_$]*|[=!<>]=+|\S/gu;
const KINDS: Kind[] = ['comment', 'string', 'number'];
const IMPORT = /^\s*(import|package|using|use|require\w*)\s/;

/** Stands in for a tree where there is no grammar: each line is a statement, with nothing under it but leaves. */
export function linesAsTree(text: string): SyntaxNode {
  const root: SyntaxNode = { kind: 'block', text, start: 0, line: 1, children: [] };
  let start = 0;
  for (const [index, own] of text.split('\n').entries()) {
    const line = index + 1;
    const kind = IMPORT.test(own) ? 'import' : 'other';
    const parent: SyntaxNode = { kind, type: 'line', text: own, start, line, parent: root, children: [] };
    parent.children = Array.from(own.matchAll(LEAF), (match) => leafOf(match, parent));
    root.children.push(parent);
    start += own.length + 1;
  }
  return root;
}

function leafOf({ 0: text, index, groups }: RegExpExecArray, parent: SyntaxNode): SyntaxNode {
  const kind = KINDS.find((name) => groups?.[name] !== undefined) ?? kindOfLeaf(text);
  const type = kind === 'word' ? 'identifier' : undefined;
  return { kind, type, text, start: parent.start + index, line: parent.line, parent, children: [] };
}
