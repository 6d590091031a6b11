import { PlannerNeeded } from '../doubt.ts';
import type { Remarks } from '../source.ts';
import { type OtherList, plainKey } from './record.ts';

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
const TASKS_KEY = /(?:^|\.)(?:tasks|(?:user_?)?stories|todos)$/i;
const MAIN_TAG = 'master';

/** The list at the top, or else under a tag as Taskmaster keeps it. */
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
  const twin = others.find(({ key }) => key === chosen?.key);
  if (twin) throw remarks.fault(twin.line, `"${twin.key}" is given twice. Join the two lists.`);
  // A "features" deep in a description is no plan.
  return chosen && /\.features$/i.test(chosen.key) ? undefined : chosen?.node;
}

/** Every list in the file's maps, but the `chosen`. */
export function otherLists<Node>(
  root: Node,
  chosen: Node,
  branchesOf: (node: Node) => Branch<Node>[],
): (Omit<OtherList, 'records'> & { node: Node })[] {
  const listsIn = (parent: Node, path: string): Branch<Node>[] =>
    branchesOf(parent).flatMap((branch) => {
      const key = path + branch.key;
      return branch.size > 0 ? { ...branch, key } : listsIn(branch.node, `${key}.`);
    });
  const lists = listsIn(root, '');
  const hasTags = lists.some(({ key, node }) => node === chosen && key.startsWith(`${MAIN_TAG}.`));
  return lists
    .filter(({ node }) => node !== chosen)
    .map(({ key, line, node }) => {
      const namesTasks = TASKS_KEY.test(key);
      return { key, line, node, namesTasks, isTag: hasTags && namesTasks && !key.startsWith(`${MAIN_TAG}.`) };
    });
}

export function noTask(name: string, example: string): PlannerNeeded {
  return new PlannerNeeded(`${name} has no task. List them like this: ${example}`);
}
