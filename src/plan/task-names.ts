import { phaseOf } from './markdown/names.ts';
import type { Task } from './plan.ts';
import { quoted } from './source.ts';

/** A task, and what else it is called. */
export interface Named {
  task: Task;
  /** Its `id` key, in a JSON or YAML plan. */
  id?: string;
  /** Those of its subtasks, like Taskmaster's `2.1`. To wait for one is to wait for the task. */
  partIds?: string[];
}

const NONE = /^(?:none|nothing|n\/a|[-–—]|)$/;
const LABEL =
  /^(?:\[p\] )?\[?((?:task|story|step) ?#?[a-z]?\d[\d.]*[a-z]?|[a-z]{1,8}-?\d[\d.]*[a-z]?|\d+(?:\.\d+)+)\]?(?:[:)]| [-–—]|(?= |$)) ?/;
const SEPARATOR = /(\s*[,;&，、]\s*(?:and )?| and )/;
const SECTION_NUMBER = /^\p{L}+ (\d+[.-][\d.-]*\d)|^\p{L}+ \d+/u;
const CLAUSE_END = /[;|]|\.\s|\s[-–—]\s/;

/** All that a plan's tasks can be called. */
export class Names {
  readonly #tasks = new Map<string, number[]>();
  /** The tasks under each heading, by that heading's names. */
  readonly #sections = new Map<string, number[]>();

  constructor(placed: readonly Named[]) {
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
    const headings = new Map<string, number[]>();
    for (const [index, { task }] of placed.entries())
      for (const { heading } of task.sections ?? [])
        if (!headings.get(heading)?.push(index)) headings.set(heading, [index]);
    for (const [heading, indexes] of headings)
      for (const name of new Set([
        phaseOf(heading) ?? '',
        ...(SECTION_NUMBER.exec(plain(heading)) ?? []),
        ...namesIn(plain(heading)),
      ]))
        if (name && /\d/.test(name) && !this.#sections.has(name)) this.#sections.set(name, indexes);
  }

  /** The tasks that a text names, if it is nothing but names of tasks or the name of a numbered section. */
  exactly(text: string): number[] {
    const name = plain(text.replace(/\[([^\]]*)\]\([^)]*\)/g, '$1'));
    return this.#sections.get(name) ?? this.read(name, 0).found;
  }

  /** The tasks that a text's first clause names among other words. There a bare number is no name. */
  within(text: string): number[] {
    const [clause = ''] = plain(text.replace(/\([^()]*\)/g, '')).split(CLAUSE_END);
    if (NONE.test(clause.split(/[ ,]/)[0] ?? '')) return [];
    const words = clause.split(/[\s,:/[\]]+/);
    const titled = clause.split(SEPARATOR).flatMap((part) => this.exactly(part));
    return [...titled, ...words.flatMap((word, at) => this.#labelled(word, words[at + 1]))];
  }

  /** Like `within`, for a text that starts with a name. */
  leading(text: string): number[] {
    const [word = '', next] = plain(text).split(/[\s,:]+/);
    return this.#labelled(word, next).length > 0 ? this.within(text) : [];
  }

  /** The tasks that "T003" or "Task 3" names. */
  #labelled(word: string, next = ''): number[] {
    if (/\d/.test(word)) return /^\d+$/.test(word) ? [] : this.exactly(word);
    return /^#?\w?\d/.test(next) && word !== 'and' ? this.exactly(`${word} ${next}`) : [];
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
