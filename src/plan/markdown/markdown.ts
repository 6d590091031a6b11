import { InputError } from '../../text/error.ts';
import { type Box, marked } from '../box.ts';
import { mentionsInTitle, mentionsUnder } from '../mentions.ts';
import { type NoteLine, readNotes } from '../notes.ts';
import { afterLines, type Placed, withOrder } from '../order.ts';
import { withOtherOrders } from '../other-orders.ts';
import type { IsTask, NewTask, Plan, Surrounding, Task, TaskState } from '../plan.ts';
import { inSequence, isUnfinished } from '../schedule.ts';
import { applyEdits, type Edit, insertion, quoted, Remarks } from '../source.ts';
import { asidesOf } from './asides.ts';
import { boxesOn } from './boxes.ts';
import { doubtBoxlessWork } from './boxless.ts';
import { MOST_STEPS } from './groups.ts';
import { dedent, type Line, type Page, readPage } from './lines.ts';
import { type Entry, Outline } from './outline.ts';
import { doubtOverviews } from './overviews.ts';
import { printTasks } from './print.ts';
import { withoutReferences } from './references.ts';
import { remarkOnNearMisses } from './strays.ts';
import { sectionAbove, surroundingsOf } from './surroundings.ts';
import { doubtTaskTags } from './tags.ts';
import { strike } from './title.ts';

/** A Markdown plan, which may have no task. */
export function readMarkdown(
  text: string,
  name: string,
  page = readPage(text, new Remarks(name)),
  isTask?: IsTask,
): Plan & { entries: Entry[] } {
  const remarks = new Remarks(name);
  const { entries, criteria, sections } = new Outline(page, remarks, isTask);
  doubtTaskTags(page.lines, remarks);
  doubtBoxlessWork(page, sections, entries, remarks);
  doubtOverviews(entries, remarks);
  const surroundings = surroundingsOf(page, sections, entries);
  const placed = withOrder(
    entries.map((entry) => toTask(entry, surroundings(entry), page.lines, remarks)),
    remarks,
  );
  const sequence = inSequence(placed.map(({ task }) => task));
  const tasks = withOtherOrders(placed, sequence, asidesOf(page, sections, entries), remarks);
  return {
    text,
    entries,
    tasks,
    criteria,
    warnings: remarks.warnings(),
    doubts: remarks.doubts(),
    boxes: () =>
      boxesOn(page, new Set(entries.filter((_, index) => isUnfinished(tasks[index])).flatMap(requiredLines))),
    mark(index, state) {
      const entry = entries[index];
      if (!entry) throw new RangeError(`${name} has no task ${index + 1}.`);
      return applyEdits(text, marking(entry, state));
    },
    add(added) {
      if (added.length === 0) return text;
      // What a place means depends on all that is before it, so each is tried by reading the result.
      const expected = [...tasks, ...readMarkdown(printTasks(added), name).tasks].map(essence).join();
      for (const edit of additions(text, page, entries.at(-1), added)) {
        const result = applyEdits(text, [edit]);
        if (readMarkdown(result, name, undefined, isTask).tasks.map(essence).join() === expected) return result;
      }
      throw new InputError(`No task can be added to ${name}. Close the code fence, comment or HTML at its end.`);
    },
  };
}

function toTask(entry: Entry, sections: Surrounding[], lines: readonly Line[], remarks: Remarks): Placed {
  const state = stateOf(entry);
  remarkOn(entry, state, remarks);
  remarkOnNearMisses(entry, state, lines, remarks);
  const under = lines.slice(entry.line + 1, entry.end);
  const noteLines: NoteLine[] =
    entry.cells?.map((text) => ({ text, index: entry.line })) ??
    under.map(({ text, index, kind }) => ({
      text: kind === 'heading' ? text.replace(/^\s*#+/, '') : text,
      index,
      isCode: !['text', 'label', 'heading'].includes(kind),
    }));
  const task = {
    title: withoutReferences(entry.title.text),
    state,
    heading: sectionAbove(entry)?.text.text,
    sections,
    details: withoutReferences(entry.cells?.join('\n') ?? dedent(under)),
    ...readNotes(noteLines, state === 'open', remarks),
  };
  const inTitle = mentionsInTitle(task.title, entry.line);
  return { task, after: afterLines(noteLines), mentions: [...inTitle, ...mentionsUnder(noteLines)] };
}

function requiredLines({ line, steps }: Entry): number[] {
  return [line, ...steps.filter(({ excuse }) => !excuse).map((step) => step.line)];
}

function requiredBoxes({ box, steps }: Entry): Box[] {
  const required = steps.filter(({ excuse }) => !excuse).map((step) => step.box);
  return box ? [box, ...required] : required;
}

function stateOf(entry: Entry): TaskState {
  if (entry.title.struck) return 'skipped';
  const required = requiredBoxes(entry);
  const boxes = required.length > 0 ? required : entry.steps.map(({ box }) => box);
  if (boxes.every(({ mark }) => mark === 'done')) return 'done';
  if (boxes.some(({ mark }) => mark === 'blocked')) return 'blocked';
  return entry.excuse || required.length === 0 ? 'skipped' : 'open';
}

function remarkOn({ box, line, title, steps, excuse }: Entry, state: TaskState, remarks: Remarks): void {
  const name = quoted(title.text);
  for (const step of box ? [{ box, line, excuse: undefined }, ...steps] : steps) {
    const { mark, text } = step.box;
    if (mark === 'ambiguous') {
      throw remarks.fault(
        step.line,
        `"${text}" could mean done or not done. Write "[x]", "[ ]", or "[!]" for blocked.`,
      );
    }
    if (state === 'skipped' || mark === 'done') continue;
    if (step.excuse) remarks.warn(step.line, `This step of ${name} is skipped, because ${step.excuse}.`);
    else if (mark === 'started')
      remarks.warn(step.line, `"${text}" in ${name} is read as open. Write "[x]" if it is done.`);
    else if (mark === 'unsure')
      remarks.doubt(
        { kind: 'state', line: step.line, subject: title.text },
        `"${text}" in ${name} may mean open or done. Write "[ ]" or "[x]".`,
      );
  }
  if (state === 'skipped')
    remarks.warn(line, `${name} is skipped, because ${excuse ?? 'none of its steps is required'}.`);
  else if (state !== 'done' && box?.mark === 'done') {
    remarks.warn(line, `${name} is ticked but one of its steps is not, so it is still ${state}.`);
  }
  if (state === 'open' && steps.length > MOST_STEPS)
    remarks.warn(line, `${name} has ${steps.length} steps, and one iteration would tick them all. Split it.`);
}

function marking(entry: Entry, state: Exclude<TaskState, 'open'>): Edit[] {
  if (state === 'skipped') return strike(entry.title);
  const set = (box: Box, mark: 'x' | '!'): Edit => ({
    from: box.at,
    to: box.at + box.text.length,
    text: marked(box, mark),
  });
  const required = requiredBoxes(entry);
  const unticked = required.filter(({ mark }) => mark !== 'done');
  if (state === 'done') return unticked.map((box) => set(box, 'x'));
  // A heading with no box of its own is blocked at the step that it has reached.
  const box = entry.box ?? unticked[0] ?? required[0] ?? entry.steps[0]?.box;
  return box ? [set(box, '!')] : [];
}

/** The places for new tasks, from the least intrusive to the surest. */
function additions(
  text: string,
  { lines, end, closer }: Page,
  last: Entry | undefined,
  tasks: readonly NewTask[],
): Edit[] {
  const list = printTasks(tasks).trimEnd();
  const after = (index: number, added: string): Edit => {
    const line = lines.slice(0, index).findLast((each) => each.text.trim() !== '');
    return insertion(text, line ? line.at + line.text.length : 0, added);
  };
  const headed = ['##', '#'].map((level) =>
    after(end, `${closer ? `\n${closer}` : ''}\n\n${level} More tasks\n\n${list}`),
  );
  const first = last && lines[last.line];
  return first?.itemEnd && /^\S/.test(first.text) ? [after(last?.end ?? end, `\n${list}`), ...headed] : headed;
}

function essence({ title, state, verify, gatesLater, mustHaves }: Task): string {
  return JSON.stringify([title, state, verify, gatesLater, mustHaves]);
}
