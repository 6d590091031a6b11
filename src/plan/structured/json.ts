// The package's main entry is UMD, which cannot be bundled.
import {
  createScanner,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser/lib/esm/main.js';
import { plainSpaces } from '../../text/encoding.ts';
import type { Plan } from '../plan.ts';
import { type Edit, insertion, lineAt, Remarks, type Span, splitLines, withoutFence } from '../source.ts';
import { dataPlan, printValue } from './data.ts';
import type { Values } from './dialect.ts';
import { type Branch, chooseList, noTask, otherLists } from './lists.ts';
import { type DataRecord, isSubtasksKey } from './record.ts';

const EXAMPLE = '{ "userStories": [{ "title": "Add the parser", "passes": false }] }';

/** Reads a `prd.json` or a `tasks.json`. Comments and trailing commas are allowed. */
export function readJson(text: string, name: string): Plan {
  const remarks = new Remarks(name);
  const lines = splitLines(text);
  const root = parse(plainSpaces(withoutFence(text)).replace(/^\ufeff/, ' '), lines, remarks);
  const lineOf = (node: Node): number => lineAt(lines, node.offset);
  const branchesOf = (parent: Node): Branch<Node>[] =>
    pairsOf(parent).map(([key, node]) => ({
      key: String(key.value),
      line: lineOf(key),
      size: node.type === 'array' ? (node.children?.length ?? 0) : 0,
      node,
    }));
  const list = root?.type === 'array' ? root : root && chooseList(root, branchesOf, remarks);
  const items = list?.children ?? [];
  const last = items.at(-1);
  if (!root || !list || !last) throw noTask(name, EXAMPLE);
  remarks.checkCount(items.length);

  /** What sets a node apart from the one before it: a new line with its indentation, or a space. */
  const gapBefore = (node: Node | undefined): string => {
    const line = node && lines[lineOf(node)];
    const before = node && line ? text.slice(line.at, node.offset) : '.';
    return before.trim() ? ' ' : `\n${before}`;
  };
  const pairs = (values: Values, gap: string): string =>
    Object.entries(values)
      .map(([key, value]) => `${gap}${printValue(key)}: ${printValue(value)}`)
      .join(',');
  const after = (node: Node, added: string): Edit => insertion(text, node.offset + node.length, added);

  const toRecord = (item: Node): DataRecord => {
    const field = (key: string, node: Node) => ({
      key,
      value: getNodeValue(node),
      line: lineOf(node),
      from: node.offset,
      to: node.offset + node.length,
    });
    const lastPair = item.children?.at(-1) ?? item;
    const isBare = item.type === 'string' || item.type === 'number';
    return {
      line: lineOf(item),
      fields: isBare ? [field('title', item)] : pairsOf(item).map(([key, node]) => field(String(key.value), node)),
      subtasks: pairsOf(item)
        .flatMap(([key, node]) => (isSubtasksKey(String(key.value)) ? (node.children ?? []) : []))
        .filter(({ type }) => type === 'object')
        .map(toRecord),
      extend: (values) =>
        isBare
          ? {
              from: item.offset,
              to: item.offset + item.length,
              text: `{${pairs({ title: item.value, ...values }, ' ')} }`,
            }
          : after(lastPair, `,${pairs(values, gapBefore(lastPair))}`),
    };
  };
  const append = (records: Values[]): Edit => {
    const [outer, inner] = [gapBefore(last), gapBefore(last.children?.at(-1))];
    return after(
      last,
      records.map((values) => `,${outer}{${pairs(values, inner)}${inner === ' ' ? ' ' : outer}}`).join(''),
    );
  };
  const others = otherLists(root, list, branchesOf).map(({ node, ...other }) => ({
    ...other,
    records: node.children?.map(toRecord) ?? [],
  }));
  return dataPlan(text, { records: items.map(toRecord), others, doneKey: 'passes', byPriority: true, append }, remarks);
}

function parse(text: string, lines: readonly Span[], remarks: Remarks): Node | undefined {
  // The parser recurses, so depth is checked before it starts.
  const scanner = createScanner(text, true);
  const open: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const character = text.charAt(scanner.getTokenOffset());
    if (character === '[' || character === '{')
      remarks.checkDepth(scanner.getTokenStartLine(), open.push(character === '[' ? ']' : '}'));
    else if (character === open.at(-1)) open.pop();
  }
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [first] = errors;
  if (!first) return root;
  const cause = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  throw remarks.fault(
    lineAt(lines, first.offset),
    `This is not valid JSON (${cause}). Check its commas, brackets and straight double quotes.`,
  );
}

function pairsOf(node: Node | undefined): [Node, Node][] {
  return node?.type === 'object' ? (node.children ?? []).map(({ children }) => children as [Node, Node]) : [];
}
