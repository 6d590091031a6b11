import { setImmediate } from 'node:timers/promises';
import type { TreeCursor } from '@vscode/tree-sitter-wasm';
import { kindOfLeaf, kindOfType } from './kinds.ts';
import { type Grammar, grammarOf } from './languages.ts';
import { linesAsTree } from './lines.ts';
import { isLiteral, type SyntaxNode } from './nodes.ts';

// A larger file is generated or is data, and its tree would take hundreds of megabytes.
const LARGEST_FILE = 1_000_000;
// Recovering from errors can take quadratic time on text that is not in the language at all.
const LONGEST_PARSE_MS = 5000;

// Several checks read each changed file. This many characters of text keep their trees between those.
const MOST_KEPT = 500_000;

const kept = new Map<string, SyntaxNode>();
let keptLength = 0;

/** The file's syntax tree, which callers share. A file that no grammar can read comes back as plain lines. */
export async function parse(text: string, path: string): Promise<SyntaxNode> {
  const grammar = grammarOf(path);
  if (!grammar || text === '' || text.length > LARGEST_FILE) return linesAsTree(text);

  const key = `${grammar} ${text}`;
  const known = kept.get(key);
  if (known) return known;
  const tree = await parseWith(grammar, text);
  keptLength += text.length;
  if (keptLength > MOST_KEPT) {
    kept.clear();
    keptLength = text.length;
  }
  kept.set(key, tree);
  return tree;
}

async function parseWith(grammar: Grammar, text: string): Promise<SyntaxNode> {
  const { parserFor } = await import('./grammars.ts');
  const parser = await parserFor(grammar);
  // Many files in a row would otherwise keep a signal, and the proxy, waiting.
  await setImmediate();
  const deadline = performance.now() + LONGEST_PARSE_MS;
  // A parser that was stopped would go on with its last text.
  parser.reset();
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
  if (!tree) return linesAsTree(text);

  const cursor = tree.walk();
  try {
    return tree.rootNode.isError ? linesAsTree(text) : copyTree(cursor, text);
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function copyTree(cursor: TreeCursor, text: string): SyntaxNode {
  const root = copyNode(cursor, text, undefined);
  let node = root;
  for (;;) {
    const isLeaf = isLiteral(node) || node.kind === 'comment';
    if (!isLeaf && cursor.gotoFirstChild()) {
      node = copyNode(cursor, text, node);
      continue;
    }
    if (node.kind === 'other') node.kind = kindOfLeaf(node.text);
    while (node.parent && !cursor.gotoNextSibling()) {
      cursor.gotoParent();
      node = node.parent;
    }
    if (!node.parent) return root;
    node = copyNode(cursor, text, node.parent);
  }
}

function copyNode(cursor: TreeCursor, text: string, parent: SyntaxNode | undefined): SyntaxNode {
  const type = cursor.nodeIsNamed ? cursor.nodeType : undefined;
  const start = cursor.startIndex;
  const node: SyntaxNode = {
    kind: type ? kindOfType(type) : 'other',
    type,
    field: cursor.currentFieldName ?? undefined,
    text: text.slice(start, cursor.endIndex),
    start,
    line: cursor.startPosition.row + 1,
    parent,
    children: [],
  };
  parent?.children.push(node);
  return node;
}
