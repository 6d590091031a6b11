import { basename } from 'node:path';
import { isMap, isNode, isPair, isScalar, isSeq, type Node, parseDocument } from 'yaml';

/** A key of a map, or a step of a job, with the lines that it takes up in its file. */
export interface Entry {
  name: string;
  value: unknown;
  /** The offsets of its first line and of the end of its last, and of the comments and empty lines above it. */
  start: number;
  end: number;
  above: number;
  column: number;
  /** Undefined for what can only be replaced whole, such as text or a map in braces. */
  entries: Entry[] | undefined;
  /** Where a list's last item ends, and the column of its dashes unless it is in brackets. */
  list: { end: number; column: number | undefined } | undefined;
}

/** A workflow's keys, as far down as each has lines of its own. The text must be valid YAML. */
export function outlineOf(text: string): Entry[] {
  const document = parseDocument(text);
  const lineStart = (offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
  const lineEnd = (offset: number): number => text.indexOf('\n', offset - 1) + 1 || text.length;

  const columnOf = (node: Node): number => (node.range?.[0] ?? 0) - lineStart(node.range?.[0] ?? 0);

  const entry = (name: string, first: Node, node: unknown): Entry => {
    const start = lineStart(first.range?.[0] ?? 0);
    const above = start - (/(?<=\n)(?:[ \t]*(?:#.*)?\r?\n)*$/.exec(text.slice(0, start))?.[0].length ?? 0);
    const end = lineEnd(endOf(node) ?? endOf(first) ?? 0);
    return {
      name,
      value: isNode(node) ? node.toJS(document) : null,
      start,
      above,
      end,
      column: text.slice(start).search(/\S/),
      entries: entriesOf(node, name),
      list: listOf(node, end),
    };
  };
  const listOf = (node: unknown, end: number): Entry['list'] => {
    if (!isSeq(node) || node.anchor || node.items.length === 0) return undefined;
    return node.flow ? { end: endOf(node.items.at(-1)) ?? 0, column: undefined } : { end, column: columnOf(node) };
  };
  const entriesOf = (node: unknown, parent: string): Entry[] | undefined => {
    if (isMap(node) && !node.flow && !node.anchor)
      return node.items.flatMap(({ key, value }) => (isScalar(key) ? entry(String(key.value), key, value) : []));
    if (!isSeq(node) || node.flow || node.anchor || parent !== 'steps') return undefined;
    // A step's dash may have a line to itself.
    return node.items.flatMap((step) =>
      isNode(step) ? { ...entry(nameOfStep(step.toJS(document)), step, step), column: columnOf(node) } : [],
    );
  };
  return entriesOf(document.contents, '') ?? [];
}

/** Where the last value in a node ends. A block's own range takes in the comments that follow it. */
function endOf(node: unknown): number | undefined {
  if (isPair(node)) return endOf(node.value) ?? endOf(node.key);
  if ((isMap(node) || isSeq(node)) && !node.flow) return endOf(node.items.at(-1));
  const [start, end] = (isNode(node) && node.range) || [];
  return start === end ? undefined : end;
}

/** What a step is known by, whatever its version, title and place. */
function nameOfStep(step: { uses?: string; run?: string; with?: Record<string, string> } | null): string {
  if (step?.with?.step) return `the step "${step.with.step}"`;
  const path = step?.with?.path ? ` (${basename(String(step.with.path))})` : '';
  return `the step ${step?.uses?.split('@')[0] ?? step?.run}${path}`;
}
