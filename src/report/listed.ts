import type { GitHub } from '../github/api/client.ts';
import { couldNotStart, isProblemReport, MARKER_START } from '../github/api/comments.ts';
import { statusOf } from '../github/api/failures.ts';
import { inPages, loadEach } from '../github/api/paging.ts';
import { type Connection, IDENTITY_FIELDS, type Page, type Pull, pullFields } from '../github/api/queries.ts';
import { identify } from '../github/names.ts';
import { loadFeedback, mayHaveRemarks } from '../github/requests/feedback.ts';
import type { Stored } from '../github/requests/stored.ts';

// What the report reads of pull requests, beside their logs.

type Light = Pick<
  Pull,
  | 'number'
  | 'title'
  | 'body'
  | 'state'
  | 'isDraft'
  | 'isInMergeQueue'
  | 'isCrossRepository'
  | 'createdAt'
  | 'headRefName'
  | 'headRefOid'
  | 'opening'
> & { url: string; updatedAt: string; closedAt: string | null };

type WithCommits = { commits: Connection<{ commit: { message: string; parents: { totalCount: number } } }> };
export type Listed = Light & WithCommits & { isAdopted: boolean };

/** What an open pull request's conversation says that its log does not. */
export interface Talk {
  problemAt: string | undefined;
  /** When each remark was made that no run has taken up. */
  unanswered: string[];
}

const FIELDS = `${IDENTITY_FIELDS} title url state isDraft isInMergeQueue isCrossRepository createdAt updatedAt closedAt headRefOid`;
const COMMITS = 'number commits(last: 100) { nodes { commit { message parents(first: 1) { totalCount } } } }';
const PAGE = 100;
const RECENT_REVIEWS = 20;

/** Ralph's pull requests that are open, or have ended since then. Of two with one log, the later has it. */
export async function listPulls(github: GitHub, since: string): Promise<Light[]> {
  const found = [...(await listUntil(github, 'OPEN', '')), ...(await listUntil(github, '[CLOSED, MERGED]', since))];
  const wanted = found.filter(({ closedAt, state }) => state === 'OPEN' || String(closedAt) >= since);
  wanted.sort((one, other) => one.number - other.number);
  return [...new Map(wanted.map((pull) => [identify(pull).logRef, pull])).values()];
}

async function listUntil(github: GitHub, states: string, since: string): Promise<Light[]> {
  const pulls: Light[] = [];
  let cursor: string | null = null;
  await inPages(async (size, options) => {
    const paging = `first: ${size}, after: ${JSON.stringify(cursor)}, states: ${states}`;
    const { page } = await github.query<{ page: Page<Light> }>(
      `page: pullRequests(${paging}, orderBy: { field: UPDATED_AT, direction: DESC }) { pageInfo { hasNextPage endCursor } nodes { ${FIELDS} } }`,
      options,
    );
    pulls.push(...page.nodes.filter(mayBeRalphs));
    cursor = page.pageInfo.endCursor;
    return page.pageInfo.hasNextPage && String(page.nodes.at(-1)?.updatedAt) >= since;
  }, PAGE);
  return pulls;
}

function mayBeRalphs(pull: Light): boolean {
  return !pull.isCrossRepository && (!identify(pull).isAdopted || pull.body.includes(MARKER_START));
}

export async function withCommits(github: GitHub, pulls: readonly Light[]): Promise<Listed[]> {
  const numbers = pulls.map(({ number }) => number);
  const found = await loadEach<WithCommits & { number: number }>(github, 'pullRequest', numbers, COMMITS);
  return pulls.map((pull) => ({
    ...pull,
    isAdopted: identify(pull).isAdopted,
    commits: found.find(({ number }) => number === pull.number)?.commits ?? { nodes: [] },
  }));
}

export async function loadTalk(github: GitHub, all: readonly Stored<Listed>[]): Promise<Map<number, Talk>> {
  const open = new Map(all.filter(({ pull }) => pull.state === 'OPEN').map((stored) => [stored.pull.number, stored]));
  const talk = new Map<number, Talk>();
  for (const pull of await loadEach<Pull>(github, 'pullRequest', [...open.keys()], pullFields(RECENT_REVIEWS))) {
    const queue = { pull, journal: open.get(pull.number)?.journal ?? [], issue: undefined };
    // A token that only reads may not ask who the writers are.
    const feedback = mayHaveRemarks(queue, ['comment', 'review', 'reply'])
      ? await loadFeedback(github, queue).catch(unlessForbidden)
      : undefined;
    talk.set(pull.number, {
      problemAt: couldNotStart(pull) ? pull.comments.nodes.findLast(isProblemReport)?.createdAt : undefined,
      unanswered: (feedback?.unanswered ?? []).map(({ comment }) => comment.createdAt).sort(),
    });
  }
  return talk;
}

function unlessForbidden(error: unknown): undefined {
  if (statusOf(error) !== 403) throw error;
}
