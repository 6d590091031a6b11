import { formatList } from '../text/format.ts';
import type { Doubt } from './doubt.ts';
import { contentOf } from './notes.ts';
import type { Checkbox, Plan, Task } from './plan.ts';
import { LINE_BREAK, quoted } from './source.ts';

// Checks that the planner's rewrite of a plan has lost nothing.

/** The plan before its rewrite. One that could not be read has boxes, and no tasks. */
export interface Original {
  text: string;
  tasks: readonly Task[];
  criteria: readonly string[];
  boxes: readonly Checkbox[];
  doubts: readonly Doubt[];
}

const MOST_NAMED = 20;

/** Why a rewrite cannot replace the original. Only a person's guidance lets it put work off or take it up. */
export function faultInRewrite(old: Original, plan: Plan, hasGuidance: boolean): string | undefined {
  const isDoubted = ({ line }: Checkbox): boolean => old.doubts.some((doubt) => isAbout(doubt, line));
  const boxes = plan.boxes();
  const ticked = titlesOf(boxes.filter(({ isTicked }) => isTicked));
  const wereTicked = old.boxes.filter(({ isTicked }) => isTicked);
  const wereOpen = old.boxes.filter(({ isTicked }) => !isTicked);

  const unticked = missing(titlesOf(wereTicked.filter((box) => !isDoubted(box))), ticked, { isExact: true });
  if (unticked.length > 0) return `Keep these boxes ticked, with their words unchanged: ${listed(unticked)}.`;
  const unearned = missing(ticked, titlesOf(wereTicked), { isExact: true });
  if (unearned.length > 0) return `Only the loop ticks, so leave these open: ${listed(unearned)}.`;
  const lost = missing(titlesOf(wereOpen), untickedLines(plan, boxes));
  if (lost.length > 0)
    return `These open boxes are not accounted for. Keep each on a line of its own, with its words unchanged: ${listed(lost)}.`;
  if (hasGuidance) return undefined;

  const work = linesOfWork(plan, boxes);
  const putOff = missing(titlesOf(wereOpen.filter((box) => box.isWork && !isDoubted(box))), work);
  if (putOff.length > 0) return `Keep these as open tasks, as their steps, or as criteria: ${listed(putOff)}.`;
  const reopened = reopenedTasks(old.tasks, plan.tasks);
  if (reopened.length > 0) return `These were skipped or blocked, and must stay so: ${listed(reopened)}.`;
  const unchecked = lostChecks(old, plan, work);
  if (unchecked.length > 0) return `Keep what the work is checked by: ${listed(unchecked)}.`;
  const kept = wordsOf(plan.text);
  const dropped = doubtedWork(old).filter((line) => !kept.includes(wordsOf(line)));
  const hasNewTask = missing(titlesOf(plan.tasks), titlesOf(old.tasks), { isExact: true }).length > 0;
  if (dropped.length > 0 && !hasNewTask) return `Do not settle a doubt by deleting work: ${listed(dropped)}.`;
  return undefined;
}

/** What people should look at: lines that the rewrite no longer has, and work with no box that has become no task. */
export function droppedLines(old: Original, plan: Plan): string[] {
  const kept = wordsOf(plan.text);
  const work = wordsOf(linesOfWork(plan, plan.boxes()).join('\n'));
  const lines = old.text.split(LINE_BREAK);
  const orders = old.doubts.flatMap(({ kind, line }) => (kind === 'order' ? contentOf(lines[line] ?? '') : []));
  const notes = old.tasks.flatMap(({ state, details }) => (state === 'open' ? details.split('\n').map(contentOf) : []));
  const isOrderKept = plan.tasks.some(({ after }) => after) || !isSameOrder(old.tasks, plan.tasks);
  const gone = [...notes.filter((note) => !orders.includes(note)), ...(isOrderKept ? [] : orders)].filter(
    (line) => wordsOf(line).trim() && !kept.includes(wordsOf(line)),
  );
  return [...new Set([...doubtedWork(old).filter((line) => !work.includes(wordsOf(line))), ...gone])];
}

function isSameOrder(before: readonly Task[], after: readonly Task[]): boolean {
  return titlesOf(before).join('\n') === titlesOf(after).join('\n');
}

function lostChecks(old: Original, plan: Plan, work: readonly string[]): string[] {
  const commandsOf = (tasks: readonly Task[]): string[] =>
    tasks.flatMap(({ state, verify }) => (state === 'open' ? verify : []));
  const kept = commandsOf(plan.tasks);
  return [...commandsOf(old.tasks).filter((command) => !kept.includes(command)), ...missing(old.criteria, work)];
}

/** The lines that may be work, and have no box. */
function doubtedWork(old: Original): string[] {
  const lines = old.text.split(LINE_BREAK);
  const stretches = old.doubts.flatMap(({ kind, line, end }) => {
    if (kind === 'unread') return lines.slice(line, end);
    // A section's heading may go once its steps have boxes.
    return kind === 'boxless' || kind === 'task-tags' ? lines.slice(Math.min(line + 1, end - 1), end) : [];
  });
  return stretches
    .map((line) => contentOf(line.replace(/<[^<>]*>|^\s*```.*/g, '')).replace(/^\W*todo\W*/i, ''))
    .filter((line) => wordsOf(line).trim());
}

export function warningsOfDropped(lines: readonly string[]): string[] {
  return lines.length > 0 ? [`After the rewrite, no task has these words of the original plan: ${listed(lines)}.`] : [];
}

function listed(titles: readonly string[]): string {
  return formatList(titles.map(quoted), MOST_NAMED);
}

/** A doubt about a whole section, or about an order, says nothing against the boxes that it covers. */
function isAbout({ kind, line, end }: Doubt, index: number): boolean {
  return (kind === 'not-work' || kind === 'state') && line <= index && index < end;
}

function untickedLines({ text }: Plan, boxes: readonly Checkbox[]): string[] {
  const boxed = new Set(boxes.map(({ line }) => line));
  const others = text.split(LINE_BREAK).filter((_, index) => !boxed.has(index));
  return [...titlesOf(boxes.filter(({ isTicked }) => !isTicked)), ...others];
}

/** What an agent will be asked to do or to meet. */
function linesOfWork({ tasks, criteria }: Plan, boxes: readonly Checkbox[]): string[] {
  const unfinished = tasks.filter(({ state }) => state === 'open' || state === 'blocked');
  const boxed = new Set(boxes.map(({ title }) => title));
  const notes = unfinished.flatMap(({ title, details }) => [title, ...details.split('\n').map(contentOf)]);
  return [
    ...titlesOf(boxes.filter(({ isWork }) => isWork)),
    ...notes.filter((note) => !boxed.has(note) && !note.startsWith('~')),
    ...criteria,
  ];
}

function reopenedTasks(before: readonly Task[], after: readonly Task[]): string[] {
  const open = (tasks: readonly Task[]): string[] => titlesOf(tasks.filter(({ state }) => state === 'open'));
  const held = new Set(titlesOf(before.filter(({ state }) => state === 'skipped' || state === 'blocked')));
  return missing(open(after), open(before), { isExact: true }).filter((title) => held.has(title));
}

/** The titles that have no line of their own. Without that rule, "Add tests for X" would pass for "Add tests" too. */
function missing(titles: readonly string[], lines: readonly string[], { isExact = false } = {}): string[] {
  const free = lines.map(wordsOf);
  const take = (matches: (line: string) => boolean): boolean => {
    const index = free.findIndex(matches);
    if (index >= 0) free.splice(index, 1);
    return index >= 0;
  };
  const left = titles.filter((title) => {
    const words = wordsOf(title);
    return words.trim() && !take((line) => line === words);
  });
  if (isExact) return left;
  return left
    .toSorted((one, other) => other.length - one.length)
    .filter((title) => {
      const words = wordsOf(title);
      return !take((line) => line.includes(words));
    });
}

function titlesOf(items: readonly { title: string }[]): string[] {
  return items.map(({ title }) => title);
}

/** In lower case and without punctuation. The space at each end keeps a match to whole words. */
function wordsOf(text: string): string {
  return ` ${text.toLowerCase()} `.replace(/[^\p{L}\p{N}]+/gu, ' ');
}
