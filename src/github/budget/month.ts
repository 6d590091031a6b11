import { InputError } from '../../text/error.ts';
import type { GitHub } from '../api/client.ts';
import { isMarked, MARKER_START } from '../api/comments.ts';
import { loadEach } from '../api/paging.ts';
import { AUTHOR, type Connection, IDENTITY_FIELDS, type Pull, withAllComments } from '../api/queries.ts';
import { identify, type Named } from '../names.ts';
import { loadStored } from '../requests/stored.ts';
import { costsOf, distinct, hidesCost, sumOf } from './costs.ts';

/** What the repository has spent in one calendar month, UTC. */
export interface Month {
  start: Date;
  /** The start of the next. */
  end: Date;
  dollars: number;
  byPull: ReadonlyMap<number, number>;
  /** The pull requests that cost anything. */
  pulls: number;
  /** Iterations whose agent reported no cost. */
  uncounted: number;
}

type Listed = Required<Named> & Pick<Pull, 'state' | 'createdAt' | 'headRefOid' | 'comments'>;

const PAGE = 100;
const FIELDS = `${IDENTITY_FIELDS} state createdAt headRefOid
  comments(last: 100) { pageInfo { hasPreviousPage startCursor } nodes { body ${AUTHOR} viewerDidAuthor } }`;

/** A closed pull request keeps its log, whatever becomes of its branch. */
export async function loadMonth(github: GitHub, now: Date): Promise<Month> {
  const firstOf = (later: number): Date => new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + later));
  const [start, end] = [firstOf(0), firstOf(1)];
  const listed = await loadEach<Listed>(github, 'pullRequest', await updatedSince(github, start), FIELDS);
  const pulls: Listed[] = [];
  for (const pull of listed.filter(mayHaveCost)) pulls.push(await withAllComments(github, pull));

  const all = (await loadStored(github, pulls)).flatMap(({ pull, journalText }) => {
    const { folder } = identify(pull).paths;
    // That of a closed one cannot be mended.
    if (pull.state === 'OPEN' && hidesCost(journalText))
      throw new InputError(`The journal of pull request ${pull.number} is damaged. Restore it from git history`);
    const costs = costsOf({ folder, journalText, createdAt: pull.createdAt, comments: pull.comments.nodes });
    return costs.map((cost) => ({ ...cost, pull: pull.number }));
  });
  const costs = distinct(all).filter(({ at }) => at >= start.getTime() && at < end.getTime());
  const byPull = new Map<number, number>();
  for (const { pull, dollars = 0 } of costs) byPull.set(pull, (byPull.get(pull) ?? 0) + dollars);
  return {
    start,
    end,
    dollars: sumOf(costs),
    byPull,
    pulls: new Set(costs.filter(({ dollars }) => dollars).map(({ pull }) => pull)).size,
    uncounted: costs.filter(({ dollars }) => dollars === undefined).length,
  };
}

/** An adopted one has Ralph's checklist, or its comments. */
function mayHaveCost(pull: Listed): boolean {
  const { nodes, pageInfo } = pull.comments;
  const isTouched = pull.body.includes(MARKER_START) || nodes.some(isMarked) || pageInfo.hasPreviousPage;
  return !identify(pull).isAdopted || isTouched;
}

/** Without forks: anyone can write their files, and Ralph never works on one. */
async function updatedSince(github: GitHub, start: Date): Promise<number[]> {
  type Updated = Pick<Pull, 'number' | 'isCrossRepository'> & { updatedAt: string };
  const read = async (since: number): Promise<Updated[]> => {
    const found: Updated[] = [];
    const pages = github.pages<{ page: Connection<Updated> }>(
      `page: pullRequests(last: ${PAGE}, before: $cursor, orderBy: { field: UPDATED_AT, direction: ASC }) {
        pageInfo { hasPreviousPage startCursor } nodes { number updatedAt isCrossRepository } }`,
    );
    for await (const { page } of pages) {
      const recent = page.nodes.filter(({ updatedAt }) => Date.parse(updatedAt) >= since);
      found.unshift(...recent);
      if (recent.length < page.nodes.length) break;
    }
    return found;
  };
  const all = await read(start.getTime());
  // One that is updated meanwhile moves to the pages that have been read.
  if (all.length >= PAGE) all.push(...(await read(Date.parse(`${all.at(-1)?.updatedAt}`))));
  return [...new Set(all.filter(({ isCrossRepository }) => !isCrossRepository).map(({ number }) => number))];
}
