import { contentOf, type NoteLine } from './notes.ts';
import type { Plan, Task } from './plan.ts';
import { circleIn } from './schedule.ts';
import { quoted, type Remarks } from './source.ts';

// What a plan says of which tasks wait for which.

/** A task, and what is written of its place. */
export interface Placed {
  task: Task;
  /** Its `id` key, in a JSON or YAML plan. */
  id?: string;
  /** Those of its subtasks, like Taskmaster's `2.1`. To wait for one is to wait for the task. */
  partIds?: string[];
  /** Each `text` names any number of tasks. Undefined when nothing is said. */
  after?: { text: string; line: number }[];
  /** Tasks with the same may run together. */
  group?: string;
}

const KEY = /^[*_]{0,3}(after|before)[*_]{0,3}\s?[:：](?:[*_]{1,3}(?=\s|$))?\s*(.*)/i;
const NONE = /^(?:none|nothing|n\/a|[-–—]|)$/;
const LABEL =
  /^(?:\[p\] )?\[?((?:task|story|step) ?#?[a-z]?\d[\d.]*[a-z]?|[a-z]{1,8}-?\d[\d.]*[a-z]?|\d+(?:\.\d+)+)\]?(?:[:)]| [-–—]|(?= |$)) ?/;
const SEPARATOR = /(\s*[,;&，、]\s*(?:and )?| and )/;
const MARKED = /^(?:(?:Task )?\S*\d\S*\s+|\[\w+\]\s*){0,2}[*_`]*\[P\]/;
const DEPENDS = /\(depends on |\b(?:depends on|after|requires) (?:task |[a-z]{1,8}-?)\d/i;
const HOW = 'Name a position, an id or a title, like "After: 1, T003", or write "After: none".';

/** The `After:` lines under a task. One that follows a `Before:` describes a change. */
export function afterLines(lines: readonly NoteLine[]): Placed['after'] {
  const found: NonNullable<Placed['after']> = [];
  let isContrast = false;
  for (const { text, index, isCode } of lines) {
    const [, key, value = ''] = (!isCode && /after|before/i.test(text) && KEY.exec(contentOf(text))) || [];
    if (key?.toLowerCase() === 'after' && !isContrast && value) found.push({ text: value, line: index });
    if (key) isContrast = key.toLowerCase() === 'before';
  }
  return found.length > 0 ? found : undefined;
}

/** The tasks, each with its `after` and `group`. What cannot be read leaves a task after all that stand before it. */
export function withOrder(placed: readonly Placed[], remarks: Remarks): Pick<Plan, 'tasks' | 'orderFault'> {
  const groups = groupsOf(placed);
  const names = placed.some(({ after }) => after) ? new Names(placed) : undefined;
  let orderFault: string | undefined;
  const tasks = placed.map(({ task, after }, index): Task => {
    const read = after?.map(({ text, line }) => ({ line, ...(names as Names).read(text, index) }));
    const wrong = read?.find(({ fault }) => fault);
    if (wrong && task.state === 'open') orderFault ??= remarks.fault(wrong.line, `${wrong.fault} ${HOW}`).message;
    if (read && !wrong) return { ...task, after: [...new Set(read.flatMap(({ found }) => found))] };
    return groups[index] === undefined || wrong ? task : { ...task, group: groups[index] };
  });

  const circle = circleIn(tasks);
  if (!circle) return orderFault ? { tasks, orderFault } : { tasks };
  const chain = [...circle, circle[0] ?? 0].map((index) => quoted(`${tasks[index]?.title}`)).join(' comes after ');
  const line = placed[circle[0] ?? 0]?.after?.[0]?.line ?? 0;
  return {
    tasks: placed.map(({ task }) => task),
    orderFault: remarks.fault(line, `The order is a circle: ${chain}. Take one of these out.`).message,
  };
}

/** For each task that is in a group, the index of that group's first. */
function groupsOf(placed: readonly Placed[]): (number | undefined)[] {
  const firsts = new Map<string, number>();
  let run: number | undefined;
  return placed.map(({ task: { title, heading }, group }, index) => {
    const goesOn = heading === placed[index - 1]?.task.heading && !DEPENDS.test(title);
    run = MARKED.test(title) ? ((goesOn ? run : undefined) ?? index) : undefined;
    if (group === undefined) return run;
    if (!firsts.has(group)) firsts.set(group, index);
    return firsts.get(group);
  });
}

/** All that a plan's tasks can be called. */
class Names {
  readonly #tasks = new Map<string, number[]>();

  constructor(placed: readonly Placed[]) {
    const ids = placed.map(({ id }) => (id === undefined ? [] : [plain(id)]));
    // Where tasks have numbers for ids, a number that is none of them is no position either.
    const hasPositions = !ids.flat().some((id) => /^\d+$/.test(id));
    const kinds = [
      ids,
      placed.map((_, index) => (hasPositions ? [`${index + 1}`] : [])),
      placed.map(({ task }) => namesIn(plain(task.title))),
      placed.map(({ partIds = [] }) => partIds.map(plain)),
    ];
    for (const kind of kinds) {
      const taken = new Set(this.#tasks.keys());
      for (const [index, names] of kind.entries())
        for (const name of new Set(names))
          if (!taken.has(name)) this.#tasks.set(name, [...(this.#tasks.get(name) ?? []), index]);
    }
  }

  /** `own` is the task that has this line. */
  read(text: string, own: number): { found: number[]; fault?: string } {
    const whole = plain(text);
    const bare = this.#tasks.has(whole) ? whole : plain(whole.replace(/ \([^()]*\)$/, '').replace(/^\[(.*)\]$/, '$1'));
    if (NONE.test(bare)) return { found: [] };
    // A title may hold a comma, so the longest stretch that is a name counts.
    const parts = bare.split(SEPARATOR);
    const found: number[] = [];
    for (let from = 0; from < parts.length; ) {
      let to = Math.min(parts.length, from + 21);
      while (to > from + 1 && !this.#tasks.has(plain(parts.slice(from, to).join('')))) to -= 2;
      const name = plain(parts.slice(from, to).join(''));
      const matches = this.#find(name);
      if (matches.some((tasks) => tasks.length > 1))
        return { found: [], fault: `${quoted(name)} names more than one task.` };
      if (matches.some((tasks) => tasks.length === 0)) return { found: [], fault: `There is no task ${quoted(name)}.` };
      found.push(...matches.flat(), ...this.#numbered(name).filter((index) => index < own));
      from = to + 1;
    }
    return { found };
  }

  /** The task that calls itself by this number. Where that is not its position, either may be meant. */
  #numbered(name: string): number[] {
    return /^\d+$/.test(name)
      ? ['task', 'story', 'step'].flatMap((word) => this.#tasks.get(`${word} ${name}`) ?? [])
      : [];
  }

  /** For each task that is meant, those that have its name. */
  #find(name: string): number[][] {
    const known = (one: string): number[] =>
      this.#tasks.get(one) ?? this.#tasks.get(one.replace(/^(?:tasks? ?)?#?| \(.*\)$/g, '')) ?? [];
    if (name === '') return [];
    if (known(name).length > 0) return [known(name)];
    if (this.#numbered(name).length > 0) return [this.#numbered(name)];
    const [, first = '', last = ''] = /^(.+?) ?(?:[-–]|\.\.| to ) ?(\S*\d)$/.exec(name) ?? [];
    const [[from = 0], [to = -1]] = [known(first), known(last)];
    if (known(first).length === 1 && from <= to) return Array.from({ length: to - from + 1 }, (_, at) => [from + at]);
    return name.includes(' ') ? name.split(' ').map(known) : [[]];
  }
}

/** A title, the id that it starts with, and the rest without that. */
function namesIn(title: string): string[] {
  const [whole = '', label] = LABEL.exec(title) ?? [];
  const rest = title.slice(whole.length).replace(/^(?:\d+[.)] |\[\w+\] )+/, '');
  return [title, rest, ...(label ? [plain(label)] : [])];
}

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[*_`"'“”‘’]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^ |[ .]+$/g, '');
}
