import { createHash } from 'node:crypto';
import { distance } from 'fastest-levenshtein';
import type { Task } from '../plan/plan.ts';
import type { KnownTask } from './records.ts';

// Plans hold no ids, and people edit them. So a task is recognised by what it still has in common with a known one.

type Traits = Omit<KnownTask, 'id'>;
/** Tasks with the same key may be the same. One with no key takes no part. */
type Key = (task: Traits, neighbours: Neighbours) => unknown[] | undefined;
interface Neighbours {
  /** The ids of the nearest tasks on either side that have been recognised. */
  before: number | undefined;
  after: number | undefined;
}

const SAME_TITLE: Key[] = [
  ({ title, heading, details, closed }) => (closed ? [title, heading, details] : undefined),
  ({ title, heading, details }) => [title, heading, details],
  ({ title, details }) => [title, details],
  ({ title, heading }) => [title, heading],
  ({ title, closed }) => (closed ? [title] : undefined),
  ({ title }, { before }) => [title, before],
  ({ title }, { after }) => (after ? [title, after] : undefined),
];
const SAME_DETAILS: Key = ({ details, closed }) => (details ? [details, closed] : undefined);
const SAME_PLACE: Key[] = [({ closed }, { before }) => [before, closed], ({ closed }, { after }) => [after, closed]];
// Every pair of titles is compared, so a plan that was rewritten whole is not searched for likenesses.
const MOST_PAIRS = 10_000;
const WIDEST_GAP = 1 / 3;

export function traitsOf({ title, heading, details, state }: Task): Traits {
  return { title, heading: digestOf(heading), details: digestOf(details), closed: isClosed(state) };
}

/** Boxes are left out, since ticking a task also ticks its steps. */
export function digestOf(text: string | undefined): string | undefined {
  if (!text) return undefined;
  return createHash('sha1')
    .update(text.replace(/\[.?\]/g, ''))
    .digest('hex')
    .slice(0, 8);
}

export function isClosed(state: Task['state']): true | undefined {
  return state === 'done' || state === 'skipped' || undefined;
}

/** The id of each task that is one of the `known`. Unless `mayBeRetitled`, a new title means a new task. */
export function recognise(
  tasks: readonly Task[],
  known: readonly KnownTask[],
  mayBeRetitled = true,
): (number | undefined)[] {
  const matching = new Matching(tasks.map(traitsOf), known);
  for (const key of SAME_TITLE) matching.pair(key, 'all');
  // Twins that nothing tells apart. The finished ones were finished last, and the open ones are next.
  matching.pair(({ title, closed }) => (closed ? [title] : undefined), 'last');
  matching.pair((task) => ('id' in task && task.closed ? undefined : [task.title]), 'first');
  matching.pair(({ title }) => [title], 'first');
  if (!mayBeRetitled) return matching.ids;

  matching.pair(SAME_DETAILS, 'all');
  matching.pairAlike();
  for (const key of SAME_PLACE) matching.pair(key, 'all');
  return matching.ids;
}

class Matching {
  readonly ids: (number | undefined)[];
  readonly #tasks: readonly Traits[];
  readonly #known: readonly KnownTask[];
  readonly #taken = new Set<number>();

  constructor(tasks: readonly Traits[], known: readonly KnownTask[]) {
    this.#tasks = tasks;
    this.#known = known;
    this.ids = tasks.map(() => undefined);
  }

  /** Pairs tasks of the same key, in order. Where the sides differ in number, `all` pairs none. */
  pair(key: Key, which: 'all' | 'first' | 'last'): void {
    if (this.#taken.size === Math.min(this.#tasks.length, this.#known.length)) return;
    const takenIds = this.#known.map(({ id }) => (this.#taken.has(id) ? id : undefined));
    const candidates = unpairedByKey(this.#known, takenIds, key);
    for (const [name, now] of unpairedByKey(this.#tasks, this.ids, key)) {
      const before = candidates.get(name) ?? [];
      if (which === 'all' && before.length !== now.length) continue;
      if (which === 'last') for (const side of [now, before]) side.reverse();
      for (const [at, index] of now.entries()) this.#join(index, this.#known[before[at] ?? -1]);
    }
  }

  /** Pairs titles that are mostly the same, or of which one extends the other, the closest first. */
  pairAlike(): void {
    const tasks = [...this.#tasks.entries()].filter(([index]) => this.ids[index] === undefined);
    const known = this.#known.filter(({ id }) => !this.#taken.has(id));
    if (tasks.length * known.length > MOST_PAIRS) return;
    const pairs = tasks.flatMap(([index, task]) =>
      known
        .filter(({ closed }) => closed === task.closed)
        .map((old) => ({ index, old, gap: gap(task.title, old.title) })),
    );
    for (const { index, old } of pairs.filter((pair) => pair.gap <= WIDEST_GAP).sort((a, b) => a.gap - b.gap))
      this.#join(index, old);
  }

  #join(index: number, known: KnownTask | undefined): void {
    if (!known || this.#taken.has(known.id) || this.ids[index] !== undefined) return;
    this.ids[index] = known.id;
    this.#taken.add(known.id);
  }
}

function unpairedByKey(
  tasks: readonly Traits[],
  ids: readonly (number | undefined)[],
  key: Key,
): Map<string, number[]> {
  const nearest = (list: readonly (number | undefined)[]): (number | undefined)[] => {
    let last: number | undefined;
    return list.map((id) => (last = id ?? last));
  };
  const [before, after] = [nearest(ids), nearest(ids.toReversed()).reverse()];
  const groups = new Map<string, number[]>();
  for (const [index, task] of tasks.entries()) {
    const parts = ids[index] === undefined ? key(task, { before: before[index], after: after[index] }) : undefined;
    if (!parts) continue;
    const name = JSON.stringify(parts);
    if (!groups.get(name)?.push(index)) groups.set(name, [index]);
  }
  return groups;
}

export function areAlike(title: string, other: string): boolean {
  return gap(title, other) <= WIDEST_GAP;
}

/** From 0 for the same title to 1 for nothing in common. */
function gap(one: string, other: string): number {
  const [a = '', b = ''] = [one, other].map((title) =>
    title
      .toLowerCase()
      .replace(/[\s.,:;!?()]+/g, ' ')
      .slice(0, 300),
  );
  const share = distance(a, b) / Math.max(a.length, b.length);
  return ` ${a} `.includes(` ${b} `) || ` ${b} `.includes(` ${a} `) ? share / 3 : share;
}
