import { plainSpaces } from '../../text/encoding.ts';
import { quoted, type Remarks } from '../source.ts';
import type { Line, Page } from './lines.ts';
import { namesTaskList, phaseOf } from './names.ts';
import type { Entry } from './outline.ts';
import { governing, LEVEL, type Section } from './sections.ts';

const FINISHED =
  /[✅✔✓]|[([:–—-]\s*[*_]*(?:[Dd]one|[Cc]ompleted?|[Ff]inished|[Ss]hipped)\b\s*(?:$|[^\p{L}\s])|\b(?:DONE|COMPLETED?)\b/u;
const EXAMPLE = /\bexamples?\b/i;
const FEWEST_STEPS = 6;

/** Warns of work that is written down without boxes. The plan would be done with none of it begun. */
export function warnOfBoxlessWork(
  { lines, end }: Page,
  sections: Map<number, Section>,
  entries: readonly Entry[],
  remarks: Remarks,
): void {
  if (entries.length === 0) return;
  const advice = `Write "- [ ]" before each step, or run "ralph plan ${remarks.name}".`;
  const isInTask = new Uint8Array(lines.length);
  for (const entry of entries) isInTask.fill(1, entry.line, entry.end);
  const hasTask = ({ line, end }: Section): boolean => isInTask.subarray(line, end).includes(1);
  const stepsIn = ({ line, end }: Section): number => lines.slice(line + 1, end).filter(isStep).length;
  const all = [...sections.values()];
  // An overview may describe the phases whose boxes are elsewhere.
  const covered = new Set([
    ...all.filter(hasTask).map(({ text }) => phaseOf(text.text)),
    ...entries.map(({ title }) => phaseOf(title.text)),
  ]);

  const isSetAside = new Uint8Array(lines.length);
  const boxless: Section[] = [];
  for (const [at, section] of all.entries()) {
    if (isSetAside[section.line] || hasTask(section)) continue;
    const { text, level, line, role, namesTask } = section;
    const phase = phaseOf(text.text);
    const next = all[at + 1];
    // "**Tasks**" ends "**Phase 1**", though a reader takes it for a part of it.
    const goesOn = level === LEVEL.bold && next?.level === level && !phaseOf(next.text.text) && hasTask(next);
    const isAccounted =
      governing(section) ||
      EXAMPLE.test(section.parent?.parent ? section.parent.text.text : '') ||
      namesTask ||
      FINISHED.test(text.text.slice(-200)) ||
      goesOn ||
      (phase && covered.has(phase));
    // A mere label often opens a summary, so it must have more steps than the plan has tasks.
    const isList =
      (role === 'tasks' || namesTaskList(text.text)) && (level < LEVEL.summary || stepsIn(section) > entries.length);
    const holdsMore = next && next.line < section.end && (phaseOf(next.text.text) || next.namesTask);
    const isWork = (phase || (isList && !holdsMore)) && stepsIn(section) > 0;
    if (isWork && !isAccounted) boxless.push(section);
    if (isWork || isAccounted) isSetAside.fill(1, line, section.end);
  }
  for (const { line, text } of boxless)
    remarks.warn(
      line,
      `${quoted(plainSpaces(text.text))} has steps but no checkbox, so none of it is a task. ${advice}`,
    );
  if (boxless.length > 0) return;

  const numbered = lines
    .slice(0, end)
    .filter(({ text, index, itemEnd }) => itemEnd && !isInTask[index] && !isSetAside[index] && /^\d/.test(text));
  const boxes = entries.reduce((sum, { steps }) => sum + 1 + steps.length, 0);
  if (numbered[0] && numbered.length >= Math.max(FEWEST_STEPS, 2 * boxes))
    remarks.warn(
      numbered[0].index,
      `${numbered.length} numbered items have no checkbox, so they are not tasks. ${advice}`,
    );
}

function isStep({ itemEnd, kind, text }: Line): boolean {
  return itemEnd !== undefined || kind === 'heading' || kind === 'row' || (kind === 'hidden' && /^\s*```/.test(text));
}
