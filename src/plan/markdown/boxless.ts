import { plainSpaces } from '../../text/encoding.ts';
import { contentOf } from '../notes.ts';
import { quoted, type Remarks } from '../source.ts';
import { isFinished, saysFinished } from './finished.ts';
import type { Line, Page } from './lines.ts';
import { namesTaskList, phaseOf, plainName, readsAsWork } from './names.ts';
import type { Entry } from './outline.ts';
import { governing, LEVEL, type Section } from './sections.ts';

const EXAMPLE = /\bexamples?\b/i;
const HOLDS_PHASES = /\b(?:phases|stages|milestones|roadmap|work|changes)\W*$|^\W*implementation\W*$/i;
const LIKE_A_PHASE =
  /^(?:(?:iteration|chunk|slice|workstream|track|batch|pr|faza) (?:\d+|[a-z])\b|m\d+\b|implementation$)|\bphase \d+|^(?:first|second|third|final) (?:phase|stage|step)\b/;
const CHECKS = /\b(?:checks|verification|validation|testing)$/;
const ADVICE = 'Write "- [ ]" before each step, or "(done)" after its name.';
const FEWEST_NUMBERED = 6;
// Beside no more tasks than this, even a phase that is only prose is likely to be the real work.
const FEW_TASKS = 10;

/** Doubts work that is written down without boxes. The plan would be done with none of it begun. */
export function doubtBoxlessWork(
  { lines, end }: Page,
  sections: Map<number, Section>,
  entries: readonly Entry[],
  remarks: Remarks,
): void {
  if (entries.length === 0) return;
  const isInTask = new Uint8Array(lines.length);
  for (const entry of entries) isInTask.fill(1, entry.line, entry.end);
  const hasTask = ({ line, end }: Section): boolean => isInTask.subarray(line, end).includes(1);
  const all = [...sections.values()];
  // An overview may describe the phases whose boxes are elsewhere.
  const isFew = entries.length <= FEW_TASKS;
  const nameOf = (text: string): string | undefined => phaseOf(text) ?? (isFew ? loosePhaseOf(text) : undefined);
  const boxed = all.filter((section) => hasTask(section) && !(isFew && onlyChecks(section)));
  const mayLackBoxes = isFew || boxed.length < all.length;
  const names = mayLackBoxes ? [...boxed.map(({ text }) => text), ...entries.map(({ title }) => title)] : [];
  const covered = new Set(names.flatMap(({ text }) => nameOf(text) ?? []));
  const series = new Set([...covered].map(seriesOf));
  const doubt = (line: number, end: number, subject: string): void => {
    const message = `${quoted(plainSpaces(subject))} has steps but no checkbox, so none of it is a task. ${ADVICE}`;
    const phase = phaseOf(subject);
    // Beside many tasks in phases, "Week 1" is their calendar and "Step 1" a guide.
    if (!isFew && phase && series.size > 0 && !series.has(seriesOf(phase))) remarks.warn(line, message);
    else remarks.doubt({ kind: 'boxless', line, end, subject }, message);
  };

  const isSettled = new Uint8Array(lines.length);
  for (const [at, section] of all.entries()) {
    if (isSettled[section.line] || hasTask(section)) continue;
    const { text, level, line } = section;
    const next = all[at + 1];
    // "**Tasks**" ends "**Phase 1**", though a reader takes it for a part of it.
    const goesOn = level === LEVEL.bold && next?.level === level && !phaseOf(next.text.text) && hasTask(next);
    const isExcused = goesOn || isNoWork(section, lines) || covered.has(nameOf(text.text) ?? '');
    if (!isExcused && !holdsWork(section, next, lines, entries.length)) continue;
    isSettled.fill(1, line, section.end);
    if (!isExcused) doubt(line, section.end, text.text);
  }

  // A phase may also be a plain line or an item, right above its steps.
  for (const line of isFew ? lines.slice(0, end) : []) {
    const { index, kind, itemEnd } = line;
    const step = lines[index + 1];
    if (kind !== 'text' || !step?.itemEnd || step.index >= (itemEnd ?? end)) continue;
    if (isSettled[index] || isInTask[index] || isInTask.subarray(index, itemEnd ?? index + 2).includes(1)) continue;
    const name = contentOf(line.text);
    const phase = phaseOf(name);
    if (phase && !covered.has(phase) && !saysFinished(name)) doubt(index, itemEnd ?? step.itemEnd, name);
  }

  const numbered = lines
    .slice(0, end)
    .filter(({ text, index, itemEnd }) => itemEnd && !isInTask[index] && !isSettled[index] && /^\d/.test(text))
    .filter(({ text }) => !saysFinished(contentOf(text)));
  const boxes = entries.reduce((sum, { steps }) => sum + 1 + steps.length, 0);
  if (numbered[0] && numbered.length >= Math.max(FEWEST_NUMBERED, 2 * boxes))
    remarks.doubt(
      { kind: 'boxless', line: numbered[0].index, subject: numbered[0].text },
      `${numbered.length} numbered items have no checkbox, so they are not tasks. Give them boxes, or plain bullets if they are not work.`,
    );
}

/** "phase" for "phase 2". */
function seriesOf(phase: string): string {
  return phase.replace(/\d| .*/g, '');
}

/** "chunk 2" for "Chunk 2: Timers". Such a name is taken for a phase only beside few tasks. */
function loosePhaseOf(heading: string): string | undefined {
  return LIKE_A_PHASE.exec(plainName(heading))?.[0];
}

/** The boxes of "Phase 1 checks", or of "Phase 1" under "Testing", are not that phase's steps. */
function onlyChecks(section: Section): boolean {
  const { text } = section.text;
  return CHECKS.test(plainName(parentName(section))) || (CHECKS.test(plainName(text)) && !/[:–—-]/.test(text));
}

/** A heading like "Task 3" that has no box is a doubt of its own. */
function isNoWork(section: Section, lines: readonly Line[]): boolean {
  return section.namesTask || !!governing(section) || isFinished(section, lines) || EXAMPLE.test(parentName(section));
}

/** Whether it is a phase or a list of tasks, and not empty. `next` is the section after its heading. */
function holdsWork(section: Section, next: Section | undefined, lines: readonly Line[], tasks: number): boolean {
  const { text, level, role, line, end } = section;
  const count = (counts: (line: Line) => boolean): number => lines.slice(line + 1, end).filter(counts).length;
  const isHeading = level < LEVEL.summary;
  if (phaseOf(text.text) || (/^\d/.test(text.text) && HOLDS_PHASES.test(parentName(section))))
    return count((each) => isStep(each) || (isHeading && tasks <= FEW_TASKS && each.kind === 'text')) > 0;
  const isNumberedWork = /^\d/.test(text.text) && readsAsWork(text.text);
  if (
    isHeading &&
    tasks <= FEW_TASKS &&
    (loosePhaseOf(text.text) || isNumberedWork) &&
    !(next && phaseOf(next.text.text) && next.line < end)
  )
    return count((each) => each.itemEnd !== undefined) > 0;
  if (role !== 'tasks' && !namesTaskList(text.text)) return false;
  // Its phases are named one by one.
  if (next && next.line < end && (phaseOf(next.text.text) || next.namesTask)) return false;
  // A mere label often opens a summary, so it must have more steps than the plan has tasks.
  return count(isStep) > (isHeading ? 0 : tasks);
}

/** Empty under the document's title. */
function parentName({ parent }: Section): string {
  return parent && parent.level > 1 ? parent.text.text.slice(0, 200) : '';
}

function isStep({ itemEnd, kind, text }: Line): boolean {
  return itemEnd !== undefined || kind === 'heading' || kind === 'row' || (kind === 'hidden' && /^\s*```/.test(text));
}
