import { InputError } from '../text/error.ts';
import { LIMITS } from '../text/limits.ts';
import type { Doubt } from './doubt.ts';

/** A piece of the file, and the offset at which it starts. */
export interface Span {
  text: string;
  at: number;
}

export interface Edit {
  from: number;
  to: number;
  text: string;
}

export const LINE_BREAK = /\r\n|\r|\n/;

/** A colour code, as text pasted from a terminal holds them. */
export const COLOUR = String.raw`\x1b\[[\d;]{0,20}m`;

export function splitLines(text: string): Span[] {
  let at = 0;
  return text.split(LINE_BREAK).map((line) => {
    const span = { text: line, at };
    at += line.length + (text.startsWith('\r\n', at + line.length) ? 2 : 1);
    return span;
  });
}

/** A part of a span, without the space around it. */
export function part({ text, at }: Span, from = 0, to = text.length): Span {
  const rest = text.slice(from, to).trimStart();
  return { text: rest.trimEnd(), at: at + to - rest.length };
}

/** An edit that adds text, with the file's own line ends. */
export function insertion(file: string, at: number, text: string): Edit {
  return { from: at, to: at, text: text.replaceAll('\n', LINE_BREAK.exec(file)?.[0] ?? '\n') };
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let kept = 0;
  for (const edit of edits.toSorted((one, other) => one.from - other.from || one.to - other.to)) {
    result += text.slice(kept, edit.from) + edit.text;
    kept = edit.to;
  }
  return result + text.slice(kept);
}

/** The index of the line that holds an offset. */
export function lineAt(lines: readonly Span[], offset: number): number {
  let [low, high] = [0, lines.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((lines[middle]?.at ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Data copied from a chat often keeps its Markdown fence. This blanks the fence, and offsets stay as they are. */
export function withoutFence(text: string): string {
  const opening = /^\s*```[a-z]*/i.exec(text)?.[0].indexOf('`');
  const closing = text.trimEnd().length - 3;
  if (opening === undefined || closing < opening + 3 || !text.startsWith('```', closing)) return text;
  return `${text.slice(0, closing).replace(/```[a-z]*/i, ({ length }) => ' '.repeat(length))}   ${text.slice(closing + 3)}`;
}

/** A text on one line, as a title must be. */
export function titleLine(text: string): string {
  const lines = text.replaceAll('\0', '').split(LINE_BREAK);
  return lines.flatMap((line) => line.trim() || []).join(' ');
}

export function quoted(text: string): string {
  return `"${text.length > 200 ? `${text.slice(0, 200)}…` : text}"`;
}

const MOST_WARNINGS = 100;

/** What there is to say about one file. Lines are given by index, and named from 1. */
export class Remarks {
  readonly name: string;
  readonly #warnings: { line: number; message: string }[] = [];
  readonly #doubts = new Map<string, Doubt>();

  constructor(name: string) {
    this.name = name;
  }

  warn(line: number, message: string): void {
    this.#warnings.push({ line, message });
  }

  /** Without an `end`, it is about one line. */
  doubt(
    { kind, line, end = line + 1, subject }: Omit<Doubt, 'end' | 'message'> & { end?: number },
    text: string,
  ): void {
    const key = `${kind} ${line} ${subject}`;
    const message = `${this.name}, line ${line + 1}: ${text}`;
    if (!this.#doubts.has(key)) this.#doubts.set(key, { kind, line, end, subject, message });
  }

  doubts(): Doubt[] {
    return [...this.#doubts.values()].sort((one, other) => one.line - other.line);
  }

  fault(line: number, message: string): InputError {
    return new InputError(`${this.name}, line ${line + 1}: ${message}`);
  }

  checkDepth(line: number, depth: number): void {
    if (depth <= LIMITS.planDepth) return;
    throw this.fault(line, `This is nested deeper than the limit of ${LIMITS.planDepth} levels. Flatten it.`);
  }

  checkCount(tasks: number): void {
    if (tasks <= LIMITS.planTasks) return;
    const limit = String(LIMITS.planTasks).replace(/\B(?=\d{3}$)/, ',');
    throw new InputError(`${this.name} has more than the limit of ${limit} tasks. Split it into several plans.`);
  }

  warnings(): string[] {
    const shown = this.#warnings
      .toSorted((one, other) => one.line - other.line)
      .slice(0, MOST_WARNINGS)
      .map(({ line, message }) => `${this.name}, line ${line + 1}: ${message}`);
    const more = this.#warnings.length - shown.length;
    return more > 0 ? [...shown, `${this.name}: ${more} more like these, further down.`] : shown;
  }
}
