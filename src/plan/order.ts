import type { Mention } from './mentions.ts';
import { contentOf, type NoteLine } from './notes.ts';
import type { Task } from './plan.ts';
import { circleIn } from './schedule.ts';
import { quoted, type Remarks } from './source.ts';
import { type Named, Names } from './task-names.ts';

// What a plan says of which tasks wait for which.

/** A task, and what is written of its place. */
export interface Placed extends Named {
  /** Each `text` names any number of tasks. Undefined when nothing is said. */
  after?: { text: string; line: number }[];
  /** Tasks with the same may run together. */
  group?: string;
  /** Its other keys and notes, any of which may name a task. */
  mentions: Mention[];
}

const KEY = /^[*_]{0,3}(after|before)[*_]{0,3}\s?[:：](?:[*_]{1,3}(?=\s|$))?\s*(.*)/i;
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

/** The same, with each task's `after` and `group`. What cannot be read is a doubt, and leaves the plan's own order. */
export function withOrder(placed: readonly Placed[], remarks: Remarks): readonly Placed[] {
  const groups = groupsOf(placed);
  const names = placed.some(({ after }) => after) ? new Names(placed) : undefined;
  const tasks = placed.map(({ task, after }, index): Task => {
    const read = after?.map(({ text, line }) => ({ line, ...(names as Names).read(text, index) }));
    const wrong = read?.find(({ fault }) => fault);
    if (wrong && task.state === 'open')
      remarks.doubt({ kind: 'order', line: wrong.line, subject: task.title }, `${wrong.fault} ${HOW}`);
    if (read && !wrong) return { ...task, after: [...new Set(read.flatMap(({ found }) => found))] };
    return groups[index] === undefined || wrong ? task : { ...task, group: groups[index] };
  });

  const circle = circleIn(tasks);
  if (!circle) return placed.map((one, index) => ({ ...one, task: tasks[index] as Task }));
  const [first = 0] = circle;
  const chain = [...circle, first].map((index) => quoted(tasks[index]?.title ?? '')).join(' comes after ');
  const line = placed[first]?.after?.[0]?.line ?? 0;
  remarks.doubt({ kind: 'order', line, subject: chain }, `The order is a circle: ${chain}. Take one of these out.`);
  return placed;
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
