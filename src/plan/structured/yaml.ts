import { isMap, isNode, isScalar, isSeq, type Pair } from 'yaml';
import type { Plan } from '../plan.ts';
import { type Edit, insertion, lineAt, Remarks, splitLines, withoutFence } from '../source.ts';
import { type DataList, dataPlan, printValue } from './data.ts';
import type { Values } from './dialect.ts';
import { type Branch, chooseList, noTask, otherLists } from './lists.ts';
import { type DataRecord, type Field, isSubtasksKey } from './record.ts';
import { parseYaml } from './yaml-tree.ts';

const EXAMPLE = 'tasks: [{ title: Add the parser, completed: false }]';

/** Reads a `tasks.yaml`. */
export function readYaml(text: string, name: string): Plan {
  const remarks = new Remarks(name);
  return dataPlan(text, yamlList(text, remarks), remarks);
}

export function yamlList(text: string, remarks: Remarks): DataList {
  const lines = splitLines(text);
  const { root, rangeOf } = parseYaml(splitLines(withoutFence(text)), remarks);
  const lineOf = (node: unknown): number => lineAt(lines, rangeOf(node)[0]);
  const branchesOf = (parent: unknown): Branch<unknown>[] =>
    (isMap(parent) ? parent.items : []).map(({ key, value }) => ({
      key: String(key),
      line: lineOf(key),
      size: isSeq(value) ? value.items.length : 0,
      node: value,
    }));
  const list = isSeq(root) ? root : chooseList<unknown>(root, branchesOf, remarks);
  if (!isSeq(list) || list.items.length === 0) throw noTask(remarks.name, EXAMPLE);
  remarks.checkCount(list.items.length);

  /** Where a node's own text ends; a block's range runs on over the space after it. */
  const endOf = (node: unknown): number => text.slice(0, rangeOf(node)[1]).trimEnd().length;
  const leadOf = (node: unknown): string => text.slice(lines[lineOf(node)]?.at, rangeOf(node)[0]);
  const below = (node: unknown, added: string[]): Edit => {
    const { at = 0, text: line = '' } = lines[lineAt(lines, endOf(node))] ?? {};
    return insertion(text, at + line.length, added.map((each) => `\n${each}`).join(''));
  };
  const pairs = (values: Values): string[] =>
    Object.entries(values).map(([key, value]) => `${key}: ${printValue(value)}`);
  const field = (key: string, node: unknown): Field => {
    const [from, to] = rangeOf(node);
    return { key, value: contentOf(node), line: lineAt(lines, from), from, to };
  };

  const toRecord = (item: unknown): DataRecord => ({
    line: lineOf(item),
    fields: isMap(item) ? item.items.map(({ key, value }) => field(String(key), value ?? key)) : [field('title', item)],
    subtasks: branchesOf(item)
      .flatMap(({ key, node }) => (isSubtasksKey(key) && isSeq(node) ? node.items : []))
      .filter(isMap)
      .map(toRecord),
    extend(values) {
      if (!isMap(item)) {
        const flow = `{ ${pairs({ title: String(contentOf(item)), ...values }).join(', ')} }`;
        return { from: rangeOf(item)[0], to: endOf(item), text: flow };
      }
      const { key, value } = item.items.at(-1) as Pair;
      if (item.flow) return insertion(text, endOf(value ?? key), `, ${pairs(values).join(', ')}`);
      const indent = leadOf(key).replace(/\S/g, ' ');
      return below(
        item,
        pairs(values).map((pair) => indent + pair),
      );
    },
  });
  const append = (records: Values[]): Edit => {
    const last = list.items.at(-1);
    if (list.flow)
      return insertion(text, endOf(last), records.map((values) => `, { ${pairs(values).join(', ')} }`).join(''));
    const indent = /^\s*/.exec(leadOf(list))?.[0];
    return below(
      last,
      records.flatMap((values) => pairs(values).map((pair, index) => `${indent}${index ? ' ' : '-'} ${pair}`)),
    );
  };
  const others = otherLists<unknown>(root, list, branchesOf).map(({ node, ...other }) => ({
    ...other,
    records: isSeq(node) ? node.items.map(toRecord) : [],
  }));
  return { records: list.items.map(toRecord), others, doneKey: 'completed', byPriority: false, append };
}

/** A number stays as it was typed, so that a title "1.10" is not "1.1". Aliases are not followed. */
function contentOf(node: unknown): unknown {
  if (isSeq(node)) return node.items.map(contentOf);
  if (isMap(node)) return Object.fromEntries(node.items.map(({ key, value }) => [String(key), contentOf(value)]));
  if (isScalar(node)) return typeof node.value === 'number' ? node.source : node.value;
  return isNode(node) ? String(node) : null;
}
