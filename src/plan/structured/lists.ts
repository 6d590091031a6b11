import { InputError } from '../../text/error.ts';
import type { Remarks } from '../source.ts';
import { plainKey } from './record.ts';

// Finds the list that holds a JSON or YAML file's tasks.

/** A key of a map, and its value. */
export interface Branch<Node> {
  key: string;
  line: number;
  /** Of a list. */
  size: number;
  node: Node;
}

const LIST_KEYS = ['userstories', 'tasks', 'stories', 'features', 'todos'];
const MAIN_TAG = 'master';

/** The list at the top, or else under a tag as Taskmaster keeps it. Another that also might be it is warned of. */
export function chooseList<Node>(
  root: Node,
  branchesOf: (node: Node) => Branch<Node>[],
  remarks: Remarks,
): Node | undefined {
  const listsIn = (node: Node, depth: number, path = ''): Branch<Node>[] => {
    const branches = branchesOf(node);
    const own = LIST_KEYS.flatMap((name) => branches.filter(({ key, size }) => size > 0 && plainKey(key) === name));
    const tags = depth > 0 ? branches.toSorted((a, b) => Number(b.key === MAIN_TAG) - Number(a.key === MAIN_TAG)) : [];
    return [
      ...own.map((list) => ({ ...list, key: path + list.key })),
      ...tags.flatMap((tag) => listsIn(tag.node, depth - 1, `${path}${tag.key}.`)),
    ];
  };
  const [chosen, ...others] = listsIn(root, 2);
  for (const { key, line } of others) {
    if (key === chosen?.key) throw remarks.fault(line, `"${key}" is given twice. Join the two lists.`);
    // Beside a plan's own list, a "features" deep in its description is no rival.
    if (key.includes('.') && !chosen?.key.includes('.') && !/tasks$|stories$/i.test(key)) continue;
    remarks.warn(line, `"${key}" is not read, because the tasks are taken from "${chosen?.key}".`);
  }
  // Nor is it the plan when there is no other.
  return chosen && /\.features$/i.test(chosen.key) ? undefined : chosen?.node;
}

export function noTask(name: string, example: string): InputError {
  return new InputError(`${name} has no task. List them like this: ${example}`);
}
