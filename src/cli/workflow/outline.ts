import { basename } from 'node:path';
import { isMap, isNode, isScalar, isSeq, type Node, parseDocument } from 'yaml';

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
}

/** A workflow's keys, as far down as each has lines of its own. The text must be valid YAML. */
export function outlineOf(text: string): Entry[] {
  const document = parseDocument(text);
  const lineStart = (offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
  const lineEnd = (offset: number): number => text.indexOf('\n', offset - 1) + 1 || text.length;

  const entry = (name: string, first: Node, node: unknown): Entry => {
    const start = lineStart(first.range?.[0] ?? 0);
    const entries = entriesOf(node, name);
    const above = start - (/(?<=\n)(?:[ \t]*(?:#.*)?\r?\n)*$/.exec(text.slice(0, start))?.[0].length ?? 0);
    const last = (isNode(node) && node.range?.[1]) || first.range?.[1] || 0;
    return {
      name,
      value: isNode(node) ? node.toJS(document) : null,
      start,
      above,
      // The range of a block takes in the comments that follow it.
      end: entries?.at(-1)?.end ?? lineEnd(text.slice(0, last).replace(/(\n[ \t]*(#.*)?\r?)+$/, '').length),
      column: text.slice(start).search(/\S/),
      entries,
    };
  };
  const entriesOf = (node: unknown, parent: string): Entry[] | undefined => {
    if (isMap(node) && !node.flow && !node.anchor)
      return node.items.flatMap(({ key, value }) => (isScalar(key) ? entry(String(key.value), key, value) : []));
    if (!isSeq(node) || node.flow || parent !== 'steps') return undefined;
    return node.items.flatMap((step) => (isNode(step) ? entry(nameOfStep(step.toJS(document)), step, step) : []));
  };
  return entriesOf(document.contents, '') ?? [];
}

/** What a step is known by, whatever its version, title and place. */
function nameOfStep(step: { uses?: string; run?: string; with?: Record<string, string> } | null): string {
  if (step?.with?.step) return `the step "${step.with.step}"`;
  const path = step?.with?.path ? ` (${basename(String(step.with.path))})` : '';
  return `the step ${step?.uses?.split('@')[0] ?? step?.run}${path}`;
}
