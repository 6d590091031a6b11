import { groupBy } from '../text/group.ts';
import type { Mention } from './mentions.ts';
import type { Placed } from './order.ts';
import type { Task } from './plan.ts';
import { circleIn, isUnfinished } from './schedule.ts';
import { quoted, type Remarks } from './source.ts';
import { Names } from './task-names.ts';

// Any key or note that names other tasks may be an order. Ralph does not guess at one: where the sequence that it has
// read goes against it, the plan is in doubt. The words below only say which way one points, or that it is none.

/** A mention outside every task, with the tasks of its section. */
export interface Aside extends Mention {
  owners: readonly number[];
}

/** What a mention asks: each of `first` is to come before each of `later`. */
interface Claim {
  first: readonly number[];
  later: readonly number[];
  mention: Mention;
}

const PRECEDES =
  /\b(?:(?:un)?blocks|blocking|before|precedes|enables|unlocks|dependents|successors?|next|then|downstream|(?:required|needed|used|followed|prerequisites?) (?:by|for))$/;
const WAITS = /\b(?:depend\w*|deps|requires?|pre ?req\w*|needs?|after|once|blocked|blockers?|waits?|follows)\b/;
const NO_ORDER = /\b(?:parallel\w*|concurrent\w*|related|see|conflicts?|parent|children|covers|files?|verify)\b/;
const MEASURE =
  /\b(?:priority|estimated?|points?|effort|size|complexity|hours|days|attempts|retries|iterations?|week|epic|group|version|issue|pr|requirements?|ac|lines?|count|timeout|limit|minutes|budget|cost)\b/;
const RANK = /^(?:\w+ )?(?:order|sequence|seq|rank)$/;
const STAGE = /^(?:phase|wave|stage|sprint|milestone)$/;
const NUMBERS = /^[\d\s.,&[\]–-]+$/;
const ARROW = /\s*(?:→|⟶|-+>|=>|\bthen\b)\s*/;

/** The tasks, none of which may now run beside an earlier one that it names. `sequence` is their indexes as they would be built. */
export function withOtherOrders(
  placed: readonly Placed[],
  sequence: readonly number[],
  asides: readonly Aside[],
  remarks: Remarks,
): Task[] {
  const tasks = placed.map(({ task }) => task);
  if (asides.length === 0 && !placed.some(({ mentions }) => mentions.some(mayOrder))) return tasks;
  const names = new Names(placed);
  const claims = [...claimsOfTasks(placed, names), ...asides.flatMap((aside) => claimsOfAside(aside, names))];
  const places = new Map(sequence.map((index, place) => [index, place]));
  const placeOf = (index: number): number => places.get(index) ?? 0;
  const unfinished = (indexes: readonly number[]): number[] =>
    indexes.filter((index) => isUnfinished(tasks[index])).sort((one, other) => placeOf(one) - placeOf(other));

  for (const { first, later, mention } of claims) {
    const [needed, waiting] = [unfinished(first).at(-1), unfinished(later)[0]];
    if (needed === undefined || waiting === undefined) continue;
    if (placeOf(needed) > placeOf(waiting)) doubt(mention, tasks[needed] as Task, tasks[waiting] as Task, remarks);
    else if (later.length === 1) tasks[waiting] = waitingFor(tasks, waiting, unfinished(first));
  }
  return tasks;
}

function doubt({ key, value, line }: Mention, needed: Task, waiting: Task, remarks: Remarks): void {
  const said = quoted(`${key}: ${value}`);
  remarks.doubt(
    { kind: 'order', line, subject: waiting.title },
    `${said} may mean that ${quoted(needed.title)} comes before ${quoted(waiting.title)}, and Ralph would build it after. Put the tasks in order, or use "After:" ("dependsOn" in JSON and YAML).`,
  );
}

/** To wait for an earlier task is safe, whatever the note meant. A task with no order of its own does so already. */
function waitingFor(tasks: readonly Task[], index: number, earlier: readonly number[]): Task {
  const task = tasks[index] as Task;
  if (task.after) return { ...task, after: [...new Set([...task.after, ...earlier])] };
  const { group, ...ungrouped } = task;
  return earlier.some((other) => tasks[other]?.group === group) ? ungrouped : task;
}

function claimsOfTasks(placed: readonly Placed[], names: Names): Claim[] {
  const claims: Claim[] = [];
  const numeric = new Map<string, Aside[]>();
  for (const [index, { mentions }] of placed.entries()) {
    for (const mention of mentions) {
      const key = wordsOf(mention.key);
      const own = { ...mention, owners: [index] };
      if (saysOrder(key) || !NUMBERS.test(mention.value)) claims.push(...claimOf(own, names));
      else if (!numeric.get(key)?.push(own)) numeric.set(key, [own]);
    }
  }
  for (const [key, mentions] of numeric) {
    if (RANK.test(key) || STAGE.test(key)) claims.push(...claimsOfRanks(mentions));
    else if (!MEASURE.test(key)) claims.push(...claimsOfNumbers(mentions, placed.length, names));
  }
  return claims;
}

function claimOf(mention: Aside, names: Names): Claim[] {
  const { owners, value, lead } = mention;
  const key = wordsOf(mention.key);
  if (isAboutOther(key)) return [];
  let found = names.exactly(value);
  if (found.length === 0 && saysOrder(key)) found = lead === undefined ? names.within(value) : names.leading(value);
  if (found.length === 0 || found.some((index) => owners.includes(index))) return [];
  return [PRECEDES.test(key) ? { first: owners, later: found, mention } : { first: found, later: owners, mention }];
}

/** Bare numbers are tasks only if all under that key could be: each names another task, and they make no circle. */
function claimsOfNumbers(mentions: readonly Aside[], count: number, names: Names): Claim[] {
  const claims = mentions.flatMap((mention) => claimOf(mention, names));
  const graph = Array.from({ length: count }, () => ({ state: 'open' as const, after: [] as number[] }));
  for (const { first, later } of claims) for (const index of later) graph[index]?.after.push(...first);
  return claims.length === mentions.length && !circleIn(graph) ? claims : [];
}

/** Tasks that are numbered by a key such as `order` or `phase`. Those with one number are in no order. */
function claimsOfRanks(mentions: readonly Aside[]): Claim[] {
  const numbered = mentions.filter(({ value }) => Number.isFinite(Number(value)));
  const ranks = groupBy(numbered, ({ value }) => Number(value));
  const groups = [...ranks].sort(([one], [other]) => one - other).map(([, group]) => group);
  const ownersOf = (group: readonly Aside[] = []): number[] => group.flatMap(({ owners }) => owners);
  return groups
    .slice(1)
    .map((group, at) => ({ first: ownersOf(groups[at]), later: ownersOf(group), mention: group[0] as Aside }));
}

function claimsOfAside(aside: Aside, names: Names): Claim[] {
  const key = wordsOf(aside.key);
  if (RANK.test(key) && aside.lead === undefined) {
    const steps = aside.value.split(ARROW.test(aside.value) ? ARROW : ',').map((step) => names.exactly(step));
    return steps.slice(1).map((later, at) => ({ first: steps[at] ?? [], later, mention: aside }));
  }
  // Outside a task, a key such as "Owner" or "Next" is about the document.
  if (!WAITS.test(key) && !/blocks$/.test(key) && !(aside.lead !== undefined && key === 'before')) return [];
  if (!aside.lead) return claimOf(aside, names);
  const owners = names.within(aside.lead);
  const isAboutSection = /^this\b/i.test(aside.lead);
  return claimOf(owners.length === 0 && isAboutSection ? aside : { ...aside, owners }, names);
}

function mayOrder({ key }: Mention): boolean {
  const words = wordsOf(key);
  return !isAboutOther(words) || RANK.test(words);
}

function isAboutOther(key: string): boolean {
  return NO_ORDER.test(key) && !WAITS.test(key);
}

function saysOrder(key: string): boolean {
  return WAITS.test(key) || /\b(?:blocks|before)$/.test(key);
}

/** "blocked by" for `blockedBy` or `blocked_by`. */
function wordsOf(key: string): string {
  return key
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}
