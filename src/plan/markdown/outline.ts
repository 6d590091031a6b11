import { type Box, type Boxed, leadingBox, leadOf, resemblesTask } from '../box.ts';
import { contentOf, noteOf } from '../notes.ts';
import type { IsTask } from '../plan.ts';
import { quoted, type Remarks } from '../source.ts';
import { doubtEmptyHeadings } from './empty-headings.ts';
import { isNamedFinished, saysFinished } from './finished.ts';
import { sectionsOf } from './groups.ts';
import { legendLines } from './legend.ts';
import type { Line, Page } from './lines.ts';
import { namesTaskList, phaseOf } from './names.ts';
import { governing, type Section } from './sections.ts';
import { remarkOnStrays } from './strays.ts';
import { columnsOf, type Row, readRow } from './table.ts';
import { readTitle, type Title } from './title.ts';

export interface Step {
  box: Box;
  line: number;
  /** Why it need not be ticked. */
  excuse: string | undefined;
}

/** A task, and where it stands in the file. */
export interface Entry {
  line: number;
  /** The index after its last line. */
  end: number;
  title: Title;
  /** A heading may have none. */
  box: Box | undefined;
  steps: Step[];
  /** Why it is skipped while it is not ticked. */
  excuse: string | undefined;
  /** The section that it is in, or for a heading, that it is. */
  section: Section | undefined;
  /** The other cells of a table row. */
  cells?: string[];
}

const NEAR_BOX = 'is not read as a task. To make it one, start the line with "- [ ] ".';
const BOXLESS_ROW = 'is a table row with no checkbox, so it is not a task. Add "[ ]" to make it one.';
const OPEN_CELL = /⬜|🔲|\|[^\p{L}|]{0,8}(?:to ?do|pending|open|not started|in progress|no)[^\p{L}|]{0,8}\|/iu;
const ORNAMENT = /^(?:❌|🔄)/u;

/** Sorts the boxes of a page into tasks, their steps, and criteria. */
export class Outline {
  readonly entries: Entry[] = [];
  readonly criteria: string[] = [];
  /** By the index of their heading's line. */
  readonly sections: Map<number, Section>;
  readonly #page: Page;
  readonly #remarks: Remarks;
  readonly #warnedOf = new Set<Section>();
  /** Headings like "Task 3: …" that no box followed. */
  readonly #emptyHeadings: Section[] = [];
  #section: Section | undefined;
  /** The last task, or a heading that will be one if a box follows. */
  #current: Entry | undefined;
  #excusedStep = { end: 0, excuse: '' };
  #number: string | undefined;
  #columns: string[] = [];

  constructor(page: Page, remarks: Remarks, isTask?: IsTask) {
    this.#page = page;
    this.#remarks = remarks;
    this.sections = sectionsOf(page, remarks, isTask);
    const legend = legendLines(page.lines, remarks);
    for (const line of page.lines.slice(0, page.end)) {
      while (this.#section && this.#section.end <= line.index) this.#section = this.#section.parent;
      if (this.#current && this.#current.end <= line.index) this.#dropEmptyHeading();
      const section = this.sections.get(line.index);
      if (legend.has(line.index) && !this.#owner(line) && (!section || line.itemEnd)) continue;
      if (section) this.#enter(section, line);
      else if (line.kind === 'text') this.#readText(line);
      else if (line.kind === 'row' || line.kind === 'table-head') this.#readRow(line);
      else if (line.kind === 'label' || line.kind === 'tag') this.#readProse(line);
    }
    this.#dropEmptyHeading();
    doubtEmptyHeadings(this.#emptyHeadings, this.entries, page.lines, remarks);
    remarkOnStrays(
      page.lines.filter(({ index }) => !legend.has(index)),
      remarks,
    );
  }

  #owner(line: Line): Entry | undefined {
    return this.#current && line.index < this.#current.end ? this.#current : undefined;
  }

  #dropEmptyHeading(): void {
    const heading = this.#current;
    if (!heading || !isEmptyHeading(heading)) return;
    if (heading.section && !heading.excuse) this.#emptyHeadings.push(heading.section);
    this.#current = undefined;
  }

  #enter(section: Section, line: Line): void {
    this.#section = section;
    if (!line.itemEnd) this.#number = undefined;
    const owner = this.#owner(line);
    const role = governing(section)?.role;
    // "US-001: …" right above "Task 1: …" only groups them.
    if (owner && isEmptyHeading(owner) && section.namesTask && role !== 'log') this.#current = undefined;
    if (section.boxed) this.#take(section.boxed, line, section.end);
    else if (section.namesTask && !this.#owner(line) && role !== 'criteria' && role !== 'log') {
      const title = readTitle(section.text);
      const excuse = excuseOf(title, undefined, governing(section));
      this.#current = { line: line.index, end: section.end, title, box: undefined, steps: [], excuse, section };
    } else if (role !== 'log' && !section.isGroup && resemblesTask(section.text.text))
      this.#doubtUnread(line, NEAR_BOX);
  }

  #readText(line: Line): void {
    const boxed = leadingBox(line);
    if (!boxed) return void this.#readProse(line);
    const end = line.itemEnd ?? endByIndentation(this.#page.lines, line);
    const marker = /^\d[\d.]*\d|^\d/.exec(leadOf(line.text).bullets)?.[0];
    const own = marker?.includes('.') ? marker : readTitle(boxed.rest, boxed.struck).number;
    const current = this.#current;
    if (current && this.#number && own?.startsWith(`${this.#number}.`) && (own === marker || !marker)) {
      current.end = Math.max(current.end, end);
    }
    if (this.#take(boxed, line, end)) this.#number = own ?? marker;
  }

  #readRow(line: Line): void {
    if (line.kind === 'table-head') this.#columns = columnsOf(line);
    const row = readRow(line, line.kind === 'row' ? this.#columns : []);
    const isAfterTask = this.#current?.cells && this.#current.line === line.index - 1;
    if (row && (row.rest.text || line.kind === 'row')) this.#take(row, line, line.index + 1);
    else if (!this.#owner(line) && line.kind === 'row' && (isAfterTask || this.#isInTaskTable(line))) {
      this.#doubtUnread(line, BOXLESS_ROW, !isAfterTask && !OPEN_CELL.test(line.text));
    }
  }

  #isInTaskTable(line: Line): boolean {
    return /⬜|🔲/u.test(line.text) || this.#columns.slice(0, 20).some((name) => /^(?:task|done)$/i.test(name));
  }

  #readProse(line: Line): void {
    if (this.#owner(line)) {
      if (/^[\s*+-]*(?:[*_`~]{1,2}|<li>\s?)\[ \]/.test(line.text.slice(0, 200)))
        this.#remarks.warn(line.index, `${quoted(line.text.trim())} ${NEAR_BOX}`);
      return;
    }
    if (governing(this.#section)?.role === 'log') return;
    const note = noteOf(line.text);
    if (note?.key === 'must-have' && note.value) this.criteria.push(note.value);
    else if (line.itemEnd && governing(this.#section)?.role === 'criteria')
      this.#addCriterion(contentOf(line.text), line);
    else if (note) {
      this.#remarks.warn(
        line.index,
        `${quoted(contentOf(line.text))} belongs to no task, so it has no effect. Indent it under one.`,
      );
    } else if (resemblesTask(line.text)) this.#doubtUnread(line, NEAR_BOX, ORNAMENT.test(contentOf(line.text)));
  }

  /** A line that resembles a task is no doubt where it would be finished, deferred or a criterion. */
  #doubtUnread({ index, text }: Line, why: string, isFaint = false): void {
    const section = this.#section;
    if (governing(section) || isNamedFinished(section) || saysFinished(contentOf(text))) return;
    const subject = text.trim();
    const message = `${quoted(subject)} ${why}`;
    // Away from the tasks, "❌" lists what is wrong, and a table sums them up.
    if (isFaint && !this.#isAmongTasks()) this.#remarks.warn(index, message);
    else this.#remarks.doubt({ kind: 'unread', line: index, subject }, message);
  }

  #isAmongTasks(): boolean {
    const name = this.#section?.text.text ?? '';
    const isBesideOne = this.#current !== undefined && this.#current.section === this.#section;
    return isBesideOne || namesTaskList(name) || phaseOf(name) !== undefined;
  }

  #warnOnce(section: Section, what: string): void {
    if (!this.#warnedOf.has(section))
      this.#remarks.warn(section.line, `The boxes under ${quoted(section.text.text)} ${what}`);
    this.#warnedOf.add(section);
  }

  /** A criterion may be wrapped over several lines. */
  #addCriterion(first: string, { index }: Line): void {
    const parts = [first];
    for (let next = this.#page.lines[index + 1]; next?.kind === 'text' && !next.itemEnd && !leadingBox(next); ) {
      parts.push(next.text.trim());
      next = this.#page.lines[next.index + 1];
    }
    if (first) this.criteria.push(parts.join(' '));
  }

  /** Returns whether the box starts a task. */
  #take(boxed: Boxed & Partial<Row>, line: Line, end: number): boolean {
    const { box, steps: more = [] } = boxed;
    const title = readTitle(boxed.rest, boxed.struck);
    const owner = this.#owner(line);
    const log = governing(this.#section, owner?.section);
    if (log?.role === 'log') {
      // A ticked one only repeats what was done, but an open one may be meant as work.
      const isRepeat = this.entries.some((entry) => entry.title.text === title.text);
      if (box.mark !== 'done' && !title.struck && !isRepeat)
        this.#remarks.doubt(
          { kind: 'unread', line: line.index, subject: title.text },
          `${quoted(title.text)} is in the log ${quoted(log.text.text)}, so it is not a task. Move it if it is work.`,
        );
      return false;
    }
    if (owner) {
      const inherited = line.index < this.#excusedStep.end ? this.#excusedStep.excuse : undefined;
      const excuse = inherited ?? excuseOf(title, box, governing(this.#section, owner.section));
      if (excuse && !inherited) this.#excusedStep = { end, excuse };
      if (isEmptyHeading(owner)) this.#add(owner);
      for (const each of [box, ...more]) owner.steps.push({ box: each, line: line.index, excuse });
      return false;
    }

    const section = governing(this.#section);
    if (section?.role === 'criteria') {
      this.#addCriterion(title.text, line);
      this.#warnOnce(section, 'are criteria for the agent and the review, not tasks.');
      return false;
    }
    if (!title.text) {
      if (this.#page.lines.slice(line.index + 1, end).some(({ text }) => text.trim())) {
        throw this.#remarks.fault(line.index, 'This checkbox has no title. Write one after it, on the same line.');
      }
      this.#remarks.warn(line.index, 'This checkbox has no title, so it is not a task.');
      return false;
    }
    const steps = more.map((each) => ({ box: each, line: line.index, excuse: undefined }));
    const excuse = excuseOf(title, box, section);
    this.#add({ line: line.index, end, title, box, steps, excuse, section: this.#section, cells: boxed.notes });
    return true;
  }

  #add(entry: Entry): void {
    this.#current = entry;
    this.#number = undefined;
    this.#remarks.checkCount(this.entries.push(entry));
  }
}

function isEmptyHeading({ box, steps }: Entry): boolean {
  return !box && steps.length === 0;
}

function excuseOf(title: Title, box: Box | undefined, section: Section | undefined): string | undefined {
  if (title.struck) return 'it is struck through';
  if (box?.optional) return 'it is optional ("[ ]*")';
  return section?.role === 'deferred' ? `it is deferred, under ${quoted(section.text.text)}` : undefined;
}

/** Markdown takes an item that is indented too far for the rest of a paragraph. A reader does not. */
function endByIndentation(lines: readonly Line[], { index, text }: Line): number {
  const indent = text.search(/\S/);
  let end = index + 1;
  while ((lines[end]?.text.search(/\S/) ?? -1) > indent) end++;
  return end;
}
