import type { Journal } from '../../journal/records.ts';
import { isOwn, MARKER_START, marker } from '../api/comments.ts';
import type { Comment } from '../api/queries.ts';

// What iterations have cost, by a pull request's journal and by the receipts in its closing comments.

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
type Line = { type?: unknown; id?: unknown; kind?: unknown; at?: unknown; cost?: unknown };

// No iteration costs more. A larger figure is an agent's mistake, which must not use up any cap there is.
const MOST_DOLLARS = 1000;
// A comment holds 65,536 characters.
const MOST_IN_A_RECEIPT = 1000;

/** A line for the comment that ends a run. It stays when the journal is lost, or could not be pushed. */
export function costReceipt(run: Journal): string {
  const paid = iterationsIn(run, '').filter(({ at, dollars }) => at && dollars);
  const entries = paid.slice(-MOST_IN_A_RECEIPT).map(({ at, dollars }) => `${at}=${dollars}`);
  return entries.length > 0 ? marker(`cost ${entries.join(' ')}`) : '';
}

/** It reads line by line, so a journal that Ralph could not work from still counts. */
export function costsOf({ folder, createdAt, journalText, comments }: Spender): Cost[] {
  const lines = journalText.split('\n').flatMap((line) => readLine(line) ?? []);
  const receipts = comments
    .filter((comment) => comment.body.startsWith(`${MARKER_START}end:`) && isOwn(comment))
    .map(({ body }) => [...(/^<!-- ralph:cost (.*) -->/m.exec(body)?.[1] ?? '').matchAll(/(\d+)=([\d.]+)/g)])
    .map((found) => found.map(([, at, dollars]) => ({ at: Number(at), dollars: sane(Number(dollars)) })));
  return [iterationsIn(lines, createdAt), ...receipts].flatMap((entries) => withIds(folder, entries));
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
  let request: Line | undefined;
  return lines.flatMap((line) => {
    // The loop's own requests extend the id of the one that they came with.
    if (line.type === 'request' && !`${line.id}`.startsWith(`${request?.id}:`)) request = line;
    if (line.type !== 'iteration' || request?.kind === 'local') return [];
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
