import type { Actor } from './access.ts';
import type { GitHub } from './client.ts';

// What Ralph reads of issues and pull requests, each in one request.

export interface Connection<Node> {
  nodes: Node[];
}

export interface Comment {
  fullDatabaseId: string;
  body: string;
  author: Actor | null;
  createdAt: string;
  lastEditedAt: string | null;
  viewerDidAuthor: boolean;
}

export interface Comments extends Connection<Comment> {
  pageInfo: { hasPreviousPage: boolean; startCursor: string | null };
}

export interface Pull {
  id: string;
  number: number;
  title: string;
  body: string;
  author: Actor | null;
  state: 'OPEN' | 'CLOSED' | 'MERGED';
  isDraft: boolean;
  createdAt: string;
  isCrossRepository: boolean;
  headRefName: string;
  headRefOid: string;
  baseRefName: string;
  labels: Connection<{ name: string }>;
  comments: Comments;
}

/** A label event has an actor and a label; a change of title has neither. */
export interface IssueEvent {
  createdAt: string;
  actor?: Actor | null;
  label?: { name: string };
}

export interface IssueLabels {
  labels: Connection<{ name: string }>;
  timelineItems: Connection<IssueEvent>;
}

export interface Issue extends IssueLabels {
  number: number;
  title: string;
  body: string;
  state: 'OPEN' | 'CLOSED';
  lastEditedAt: string | null;
  comments: Comments;
}

export const AUTHOR = 'author { __typename login }';
const LABELS = 'labels(first: 100) { nodes { name } }';

export const COMMENT_FIELDS = `fullDatabaseId body ${AUTHOR} createdAt lastEditedAt viewerDidAuthor`;
const comments = (paging = ''): string =>
  `comments(last: 100${paging}) { pageInfo { hasPreviousPage startCursor } nodes { ${COMMENT_FIELDS} } }`;
const commentsOf = (number: number, paging?: string): string =>
  `found: issueOrPullRequest(number: ${number}) { ... on Issue { ${comments(paging)} } ... on PullRequest { ${comments(paging)} } }`;

export const PULL_FIELDS = `id number title body ${AUTHOR} state isDraft createdAt isCrossRepository headRefName headRefOid baseRefName ${LABELS} ${comments()}`;
export const ISSUE_LABEL_FIELDS = `${LABELS} timelineItems(last: 50, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) { nodes {
  ... on LabeledEvent { createdAt actor { __typename login } label { name } } ... on RenamedTitleEvent { createdAt } } }`;
export const ISSUE_FIELDS = `number title body state lastEditedAt ${ISSUE_LABEL_FIELDS} ${comments()}`;

/** With its last hundred comments. `issue` brings that issue's labels along. */
export async function loadPull(
  github: GitHub,
  number: number,
  issue?: number,
): Promise<{ pull: Pull | null; issue?: IssueLabels | null }> {
  const issuePart = issue ? `issue(number: ${issue}) { ${ISSUE_LABEL_FIELDS} }` : '';
  return github.query(`pull: pullRequest(number: ${number}) { ${PULL_FIELDS} } ${issuePart}`);
}

export async function loadIssue(github: GitHub, number: number): Promise<Issue | null> {
  return (await github.query<{ issue: Issue | null }>(`issue(number: ${number}) { ${ISSUE_FIELDS} }`)).issue;
}

/** The last hundred comments of an issue or a pull request. */
export async function loadComments(github: GitHub, number: number): Promise<Comment[]> {
  const { found } = await github.query<{ found: { comments: Comments } | null }>(commentsOf(number));
  return found?.comments.nodes ?? [];
}

/** `page` and every comment before it. */
export async function withEarlierComments(github: GitHub, number: number, page: Comments): Promise<Comment[]> {
  const { hasPreviousPage, startCursor } = page.pageInfo;
  if (!hasPreviousPage) return page.nodes;
  const all = [...page.nodes];
  const pages = github.pages<{ found: { comments: Comments } }>(commentsOf(number, ', before: $cursor'), startCursor);
  for await (const { found } of pages) all.unshift(...found.comments.nodes);
  return all;
}

/** Every node of a connection of the repository, or of `owner` in it. `connection` gets the paging arguments. */
export async function loadAll<Node>(
  github: GitHub,
  connection: (paging: string) => string,
  fields: string,
  owner?: string,
): Promise<Node[]> {
  type Answer = { page: Connection<Node> };
  // Fifty at a time: with their comments, a hundred can outlast the ten seconds that GitHub gives a query.
  const query = `page: ${connection('first: 50, after: $cursor')} { pageInfo { hasNextPage endCursor } nodes { ${fields} } }`;
  const nodes: Node[] = [];
  for await (const answer of github.pages<Answer & { owner?: Answer }>(owner ? `owner: ${owner} { ${query} }` : query))
    nodes.push(...(answer.owner ?? answer).page.nodes);
  return nodes;
}

export function hasLabel({ labels }: { labels: Connection<{ name: string }> }, label: string): boolean {
  return labels.nodes.some(({ name }) => isSameLabel(name, label));
}

export function lastLabelling({ timelineItems }: IssueLabels, label: string): IssueEvent | undefined {
  return timelineItems.nodes.findLast((event) => event.label && isSameLabel(event.label.name, label));
}

export function isSameLabel(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
