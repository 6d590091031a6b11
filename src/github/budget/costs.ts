import type { Comment } from '../api/queries.ts';
import { costsInFormat1 } from '../format-1.ts';

// What iterations have cost, by a pull request's journal.

export interface Cost {
  /** The same wherever this iteration is written down, so that it counts once. */
  id: string;
  /** In milliseconds since 1970. */
  at: number;
  /** Undefined when the agent reported none. */
  dollars: number | undefined;
}

export interface Spender {
  /** The work's folder. A later pull request for the same work can come by an earlier one's journal. */
  folder: string;
  createdAt: string;
  journalText: string;
  comments: readonly Pick<Comment, 'body' | 'author' | 'viewerDidAuthor'>[];
}

type Entry = Omit<Cost, 'id'>;
type Line = { type?: unknown; n?: unknown; id?: unknown; kind?: unknown; at?: unknown; cost?: unknown };

// No iteration costs more. A larger figure is an agent's mistake, which must not use up any cap there is.
const MOST_DOLLARS = 1000;

/** It reads line by line, so a journal that Ralph could not work from still counts. */
export function costsOf({ folder, createdAt, journalText, comments }: Spender): Cost[] {
  const lines = journalText.split('\n').flatMap((line) => readLine(line) ?? []);
  const runs = costsInFormat1(comments).map((run) => run.map(({ at, cost }) => ({ at, dollars: sane(cost) })));
  return [iterationsIn(lines, createdAt), ...runs].flatMap((entries) => withIds(folder, entries));
}

/** A line that may have held a cost cannot be read. */
export function hidesCost(journalText: string): boolean {
  return journalText.split('\n').some((line) => /"iteration"|"cost"/.test(line) && !readLine(line));
}

/** Each iteration once. */
export function distinct<One extends Cost>(costs: readonly One[]): One[] {
  return [...new Map(costs.map((cost) => [cost.id, cost])).values()];
}

export function sumOf(costs: readonly Cost[]): number {
  return Number(costs.reduce((sum, { dollars = 0 }) => sum + dollars, 0).toFixed(6));
}

/** Without those of `ralph build`, which someone has pushed from their own machine. */
function iterationsIn(lines: readonly Line[], otherwiseAt: string): Entry[] {
  const judged = new Set(lines.filter(({ type }) => type === 'iteration').map(({ n }) => n));
  let request: Line | undefined;
  return lines.flatMap((line) => {
    // The loop's own requests extend the id of the one that they came with.
    if (line.type === 'request' && !`${line.id}`.startsWith(`${request?.id}:`)) request = line;
    const isPaid = line.type === 'iteration' || (line.type === 'attempt' && !judged.has(line.n));
    if (!isPaid || request?.kind === 'local') return [];
    return { at: Date.parse(`${line.at}`) || Date.parse(otherwiseAt), dollars: sane(line.cost) };
  });
}

function withIds(folder: string, entries: readonly Entry[]): Cost[] {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const name = `${folder} ${entry.at} ${entry.dollars}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return { ...entry, id: `${name} ${seen.get(name)}` };
  });
}

function sane(cost: unknown): number | undefined {
  return typeof cost === 'number' && cost >= 0 ? Number(Math.min(cost, MOST_DOLLARS).toFixed(6)) : undefined;
}

function readLine(line: string): Line | undefined {
  try {
    return JSON.parse(line) ?? undefined;
  } catch {
    return undefined;
  }
}
