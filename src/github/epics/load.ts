import { InputError, messageOf } from '../../text/error.ts';
import type { Actor } from '../api/access.ts';
import type { GitHub } from '../api/client.ts';
import { loadAll, loadEach } from '../api/paging.ts';
import { AUTHOR, type Connection, ISSUE_FIELDS, type Issue, withAllComments } from '../api/queries.ts';
import { type Mentioned, mentionFields } from '../requests/pulls-of.ts';

// What Ralph reads of an epic: an issue whose sub-issues each get a pull request.

interface Located {
  number: number;
  repository: { nameWithOwner: string; isPrivate: boolean };
}

/** An issue as far as it tells whether its work has merged. That of another repository comes with no more than its state. */
export interface Blocker extends Located, Partial<Mentioned> {
  state: 'OPEN' | 'CLOSED';
  stateReason: 'COMPLETED' | 'NOT_PLANNED' | 'DUPLICATE' | 'REOPENED' | null;
  closings?: Connection<{ actor: Actor | null; closer: Partial<Pick<Located, 'repository'>> | null }>;
}

/** An issue whose text an agent would read. */
export interface Written extends Issue {
  author: Actor | null;
  createdAt: string;
  editor: Actor | null;
  userContentEdits: (Connection<{ editedAt: string; editor: Actor | null } | null> & { totalCount: number }) | null;
}

export interface SubIssue extends Written, Blocker {
  additions: Connection<{ createdAt: string; actor: Actor | null }>;
  reopenings: Connection<{ createdAt: string; actor: Actor | null }>;
  subIssuesSummary: { total: number };
  /** One that the token may not read is null, or only counted. */
  blockedBy: Connection<Blocker | null> & { totalCount: number };
}

export interface Epic {
  parent: Written;
  /** In the order that the parent lists them. */
  subIssues: SubIssue[];
  /** Sub-issues that the token may not read. */
  unreadable: number;
  /** The sub-issues of this repository, and those of its issues that block one, by number. */
  issues: Map<number, Blocker>;
}

const ACTOR = '{ __typename login }';
const REPOSITORY = 'repository { nameWithOwner isPrivate }';
const STATE = `number state stateReason ${REPOSITORY}`;
const WRITTEN = `${ISSUE_FIELDS} ${AUTHOR} createdAt editor ${ACTOR}
  userContentEdits(first: 100) { totalCount nodes { editedAt editor ${ACTOR} } }`;
// Without their first commits, for which GitHub would charge a point a sub-issue. `findPlace` asks before any is opened.
const BLOCKER = `${STATE} ${mentionFields('number headRefName body')} closings: timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes {
  ... on ClosedEvent { actor ${ACTOR} closer { ... on PullRequest { ${REPOSITORY} } ... on Commit { ${REPOSITORY} } } } } }`;
const SUB_ISSUE = `${WRITTEN} ${BLOCKER} subIssuesSummary { total } blockedBy(first: 50) { totalCount nodes { ${STATE} } }
  additions: timelineItems(last: 1, itemTypes: [PARENT_ISSUE_ADDED_EVENT]) { nodes { ... on ParentIssueAddedEvent { createdAt actor ${ACTOR} } } }
  reopenings: timelineItems(last: 1, itemTypes: [REOPENED_EVENT]) { nodes { ... on ReopenedEvent { createdAt actor ${ACTOR} } } }`;

export async function loadEpic(github: GitHub, number: number): Promise<Epic | undefined> {
  try {
    return await load(github, number);
  } catch (error) {
    // An Enterprise Server may be older than sub-issues, or than their dependencies.
    if (!/doesn't exist on type|Cannot query field|No such type/.test(messageOf(error))) throw error;
    throw new InputError(
      `This GitHub's API lacks sub-issues or their dependencies, so Ralph cannot split an issue. It said: ${messageOf(error)}`,
    );
  }
}

export function isHere({ repo }: Pick<GitHub, 'repo'>, { repository }: Partial<Pick<Located, 'repository'>>): boolean {
  return repository?.nameWithOwner.toLowerCase() === `${repo.owner}/${repo.repo}`.toLowerCase();
}

async function load(github: GitHub, number: number): Promise<Epic | undefined> {
  const owner = `issue(number: ${number})`;
  const { parent } = await github.query<{ parent: (Written & Pick<SubIssue, 'subIssuesSummary'>) | null }>(
    `parent: ${owner} { ${WRITTEN} subIssuesSummary { total } }`,
  );
  if (!parent) return undefined;
  const listed = await loadAll<SubIssue | null>(github, (paging) => `subIssues(${paging})`, SUB_ISSUE, owner);
  const subIssues = listed.filter((one) => one !== null);
  const own = subIssues.filter((one) => isHere(github, one));

  const issues = new Map<number, Blocker>(own.map((one) => [one.number, one]));
  const blockers = own
    .flatMap(({ blockedBy }) => blockedBy.nodes)
    .flatMap((one) => (one && isHere(github, one) && !issues.has(one.number) ? one.number : []));
  for (const one of await loadEach<Blocker>(github, 'issue', [...new Set(blockers)], BLOCKER))
    issues.set(one.number, one);
  const unreadable = Math.max(listed.length, parent.subIssuesSummary.total) - subIssues.length;
  return { parent: await withAllComments(github, parent), subIssues, unreadable, issues };
}
