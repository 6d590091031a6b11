import { join } from 'node:path';
import { putFile, readIfFile } from '../git/files.ts';
import type { IncomingTask } from '../journal/inbox.ts';
import type { StatePaths } from '../journal/paths.ts';
import { progressEntry } from '../journal/progress.ts';
import { type JournalRecord, parseJournal, printRecord } from '../journal/records.ts';
import type { Plan, TaskState } from '../plan/plan.ts';
import { printTasks, readPlan } from '../plan/read.ts';
import { appendToDocument, toDocument } from '../text/document.ts';
import { decode, type Encoding, encode, UTF8 } from '../text/encoding.ts';
import { InputError } from '../text/error.ts';
import { LIMITS } from '../text/limits.ts';

/**
 * The plan, the journal and the other files of one piece of work. Changes are held in memory until `write`, so that
 * no child can alter them and an iteration that is cut short leaves none.
 */
export class Books {
  readonly paths: StatePaths;
  readonly journal: JournalRecord[];
  /** Undefined when there is none, or when it cannot be read. */
  plan: Plan | undefined;
  /** Why it cannot be read. */
  planFault: string | undefined;
  readonly #root: string;
  readonly #files = new Map<string, Buffer | undefined>();
  readonly #unwritten = new Set<string>();
  #encoding: Encoding = UTF8;

  /** `restored` are files from history, which stand in for those on disk and are written with the next commit. */
  constructor(root: string, paths: StatePaths, restored: ReadonlyMap<string, Buffer> = new Map()) {
    this.#root = root;
    this.paths = paths;
    for (const [path, content] of restored) this.put(path, content);
    this.journal = parseJournal(this.text(paths.journal), paths.journal);
    try {
      const bytes = restored.get(paths.plan) ?? readPlanFile(root, paths.plan);
      this.#files.set(paths.plan, bytes);
      if (bytes) this.#read(bytes);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.planFault = error.message;
    }
  }

  get(path: string): Buffer | undefined {
    if (!this.#files.has(path)) this.#files.set(path, readIfFile(join(this.#root, path)));
    return this.#files.get(path);
  }

  text(path: string): string {
    return decode(this.get(path) ?? Buffer.alloc(0)).text;
  }

  /** Sets a file's content, or removes the file. */
  put(path: string, content: Buffer | string | undefined): void {
    if (content === undefined && this.get(path) === undefined) return;
    this.#files.set(path, typeof content === 'string' ? Buffer.from(content) : content);
    this.#unwritten.add(path);
  }

  record(record: JournalRecord): void {
    this.journal.push(record);
    const before = this.get(this.paths.journal) ?? Buffer.alloc(0);
    const gap = before.length === 0 || before.at(-1) === 0x0a ? '' : '\n';
    this.put(this.paths.journal, Buffer.concat([before, Buffer.from(gap + printRecord(record, new Date()))]));
    const entry = progressEntry(record);
    if (entry) this.put(this.paths.progress, appendToDocument(this.text(this.paths.progress) || '# Progress', entry));
  }

  /** Marks the first task of that title that is still to do. */
  mark(title: string, state: Exclude<TaskState, 'open'>): void {
    const indexOf = (from: TaskState): number =>
      this.plan?.tasks.findIndex((task) => task.title === title && task.state === from) ?? -1;
    const index = [indexOf('open'), indexOf('blocked')].find((found) => found >= 0);
    if (this.plan && index !== undefined) this.setPlan(this.plan.mark(index, state));
  }

  /** Adds tasks to the end of the plan, as far as its limit allows, and records where they came from. */
  addTasks(tasks: readonly IncomingTask[]): void {
    const fitting = tasks.slice(0, LIMITS.planTasks - (this.plan?.tasks.length ?? 0));
    if (fitting.length === 0 || this.planFault) return;
    const known = this.plan?.tasks.length ?? 0;
    this.setPlan(this.plan ? this.plan.add(fitting) : toDocument(`# Plan\n\n${printTasks(fitting)}`));
    // The title as the plan reads it back is the one by which the task is known.
    const titles = this.plan?.tasks.map(({ title }) => title) ?? [];
    for (const { title, origin, source } of fitting) {
      const read = titles.includes(title) ? title : titles[known + fitting.findIndex((task) => task.title === title)];
      this.record({ type: 'task', title: read ?? title, origin, source });
    }
  }

  /** Replaces the plan, in the encoding that its file has. */
  setPlan(text: string): void {
    const bytes = encode(text, this.#encoding);
    this.#read(bytes);
    this.put(this.paths.plan, bytes);
  }

  /** Writes what has changed, and returns those paths. */
  write(): string[] {
    const paths = [...this.#unwritten];
    for (const path of paths) putFile(join(this.#root, path), this.#files.get(path));
    this.#unwritten.clear();
    return paths;
  }

  #read(bytes: Buffer): void {
    const { text, encoding } = decode(bytes);
    this.plan = readPlan(text, this.paths.plan);
    this.planFault = undefined;
    this.#encoding = encoding;
  }
}

export function readPlanFile(root: string, path: string): Buffer | undefined {
  return readIfFile(join(root, path), { what: `The plan ${path}`, bytes: LIMITS.planBytes });
}
