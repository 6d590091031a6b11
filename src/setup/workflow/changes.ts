import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Document, isCollection, isMap, isNode, isSeq, type Pair, YAMLMap, YAMLSeq } from 'yaml';

/** Something that the new template has, and that a workflow lacks. */
export interface Change {
  /** The keys that lead to it. */
  path: string[];
  /** Its lines in the new template. */
  lines: string;
  /** Makes it in the workflow's document. Undefined where a person's own change is in the way. */
  apply: (() => void) | undefined;
}

/** What a map holds under a key, or a job in one of its steps. */
interface Entry {
  name: string;
  /** The pair or the step, as its collection holds it. */
  item: unknown;
  node: unknown;
}

/** The layout of the template. */
export const STYLE = { lineWidth: 120, flowCollectionPadding: false };

/**
 * What changed from one template to the next, for a workflow that began as the older. It goes by keys, since git takes
 * changes to neighbouring lines for a conflict, and `init` itself puts steps and secrets beside the template's.
 */
export function changesBetween(older: unknown, newer: unknown, own: unknown, above: string[] = []): Change[] {
  const wanted = entriesOf(newer);
  return wanted.flatMap((entry, index) => {
    const old = entriesOf(older).find(({ name }) => name === entry.name);
    const present = entriesOf(own).find(({ name }) => name === entry.name);
    if (isSame(old, entry) || isSame(present, entry)) return [];
    const path = [...above, entry.name];
    const change = (apply?: () => void): Change[] => [{ path, lines: linesOf(entry, newer), apply }];

    // What the older template had, someone has removed or renamed.
    if (!present) return old ? change() : change(() => insert(entry, wanted.slice(0, index), own as YAMLSeq));
    // Someone has added it already, in their own way.
    if (!old && (!isCollection(entry.node) || isSeq(own) || above.at(-1) === 'jobs')) return [];
    // A change to an anchor would also change its aliases.
    if (isNode(present.node) && present.node.anchor) return change();
    if (hasEntries(entry) && hasEntries(present)) return changesBetween(old?.node, entry.node, present.node, path);
    if (isSeq(entry.node) && isSeq(present.node)) {
      const list = present.node;
      const known = [valueIn(present), valueIn(old)].flat();
      const added = entry.node.items.filter((item) => isNode(item) && !known.includes(item.toJSON()));
      return added.length > 0 ? change(() => list.items.push(...added)) : [];
    }
    return isSame(old, present) ? change(() => replace(present, entry)) : change();
  });
}

function hasEntries({ name, node }: Entry): boolean {
  return name === 'steps' ? isSeq(node) : isMap(node);
}

function entriesOf(node: unknown): Entry[] {
  if (isMap(node)) return node.items.map((item) => ({ name: String(item.key), item, node: item.value }));
  return isSeq(node) ? node.items.map((item) => ({ name: nameOfStep(item), item, node: item })) : [];
}

/** What a step is known by, whatever its version, title and place. */
function nameOfStep(node: unknown): string {
  const step = isMap(node) ? node.toJSON() : {};
  if (step.with?.step) return `the step "${step.with.step}"`;
  const path = step.with?.path ? ` (${basename(String(step.with.path))})` : '';
  return `the step ${typeof step.uses === 'string' ? step.uses.split('@')[0] : step.run}${path}`;
}

/** Puts an entry after the last of those that come before it in the template, or else at the end. */
function insert({ item }: Entry, before: readonly Entry[], into: YAMLSeq): void {
  const names = entriesOf(into).map(({ name }) => name);
  const neighbour = before.findLast(({ name }) => names.includes(name));
  into.items.splice(neighbour ? names.lastIndexOf(neighbour.name) + 1 : names.length, 0, item);
}

function replace(present: Entry, { node }: Entry): void {
  if (isNode(node) && isNode(present.node)) node.comment = present.node.comment ?? node.comment;
  (present.item as Pair).value = node;
}

function linesOf({ item }: Entry, parent: unknown): string {
  const alone: { items: unknown[] } = isSeq(parent) ? new YAMLSeq() : new YAMLMap();
  alone.items.push(item);
  return new Document(alone).toString(STYLE).trimStart();
}

function valueIn(entry: Entry | undefined): unknown {
  return isNode(entry?.node) ? entry.node.toJSON() : undefined;
}

/** A formatter may have wrapped an expression anew. */
function isSame(one: Entry | undefined, other: Entry): boolean {
  const words = (value: unknown): unknown => (typeof value === 'string' ? value.trim().split(/\s+/) : value);
  return one !== undefined && isDeepStrictEqual(words(valueIn(one)), words(valueIn(other)));
}
