import type { Actor } from './access.ts';
import type { GitHub } from './client.ts';

// What Ralph reads of issues and pull requests, each in one request.

export interface Connection<Node> {
  nodes: Node[];
}

export interface Page<Node> extends Connection<Node> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Comment {
  fullDatabaseId: string;
  body: string;
  author: Actor | null;
  createdAt: string;
  lastEditedAt: string | null;
  editor?: Actor | null;
  viewerDidAuthor: boolean;
}

export interface IssueComment extends Comment {
  /** One for each kind of reaction. `createdAt` is null while no one has used it. */
  reactionGroups: { content: string; viewerHasReacted: boolean; createdAt: string | null }[] | null;
}

export interface Comments extends Connection<IssueComment> {
  pageInfo: { hasPreviousPage: boolean; startCursor: string | null };
}

/** GitHub also wraps each lone comment on the code, and each reply to one, in a review with no body. */
export interface Review extends Comment {
  id: string;
  state: 'PENDING' | 'COMMENTED' | 'APPROVED' | 'CHANGES_REQUESTED' | 'DISMISSED';
  submittedAt: string | null;
  comments: Connection<Comment & { replyTo: { fullDatabaseId: string } | null }>;
}

export interface Pull {
  id: string;
  number: number;
  title: string;
  body: string;
  author: Actor | null;
  state: 'OPEN' | 'CLOSED' | 'MERGED';
  isDraft: boolean;
  isInMergeQueue: boolean;
  createdAt: string;
  lastEditedAt: string | null;
  isCrossRepository: boolean;
  headRefName: string;
  headRefOid: string;
  baseRefName: string;
  labels: Connection<{ name: string }>;
  comments: Comments;
  /** The latest. */
  reviews: Connection<Review>;
  opening: Connection<{ commit: { messageHeadline: string } }>;
}

/** A label event has a label, and a change of title has none. */
export interface IssueEvent {
  createdAt: string;
  actor?: Actor | null;
  label?: { name: string };
}

export interface IssueLabels {
  labels: Connection<{ name: string }>;
  timelineItems: Connection<IssueEvent>;
  /** Read only for a pull request that is part of an epic. */
  parent?: (IssueLabels & { number: number }) | null;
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

export const COMMENT_FIELDS = `fullDatabaseId body ${AUTHOR} createdAt lastEditedAt editor { __typename login } viewerDidAuthor`;
const comments = (paging = ''): string =>
  `comments(last: 100${paging}) { pageInfo { hasPreviousPage startCursor } nodes { ${COMMENT_FIELDS} reactionGroups { content viewerHasReacted createdAt } } }`;
const commentsOf = (number: number, paging?: string): string =>
  `found: issueOrPullRequest(number: ${number}) { ... on Issue { ${comments(paging)} } ... on PullRequest { ${comments(paging)} } }`;

export const reviewFields = (most: number): string =>
  `id state submittedAt ${COMMENT_FIELDS} comments(first: ${most}) { nodes { ${COMMENT_FIELDS} replyTo { fullDatabaseId } } }`;
/** What `identify` reads. */
export const IDENTITY_FIELDS =
  'number headRefName body opening: commits(first: 1) { nodes { commit { messageHeadline } } }';
/** `most` bounds its reviews, and the comments of each, since GitHub counts their product. */
export const pullFields = (most: number): string =>
  `${IDENTITY_FIELDS} id title ${AUTHOR} state isDraft isInMergeQueue createdAt lastEditedAt isCrossRepository headRefOid baseRefName ${LABELS} ${comments()}
  reviews(last: ${most}) { nodes { ${reviewFields(most)} } }`;
const ISSUE_LABEL_FIELDS = `${LABELS} timelineItems(last: 50, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) { nodes {
  ... on LabeledEvent { createdAt actor { __typename login } label { name } } ... on RenamedTitleEvent { createdAt actor { __typename login } } } }`;
export const ISSUE_FIELDS = `number title body state lastEditedAt ${ISSUE_LABEL_FIELDS} ${comments()}`;

/** The labels of a pull request's issue. An Enterprise Server with no sub-issues would refuse a query for `parent`. */
export function issueLabelsOf({ issue, epic }: { issue?: number; epic?: number }, alias = 'issue'): string {
  const parent = epic ? `parent { number ${ISSUE_LABEL_FIELDS} }` : '';
  return issue ? `${alias}: issue(number: ${issue}) { ${ISSUE_LABEL_FIELDS} ${parent} }` : '';
}

/** With all its comments. Its `identity` brings its issue's labels along. */
export async function loadPull(
  github: GitHub,
  number: number,
  identity: Parameters<typeof issueLabelsOf>[0] = {},
): Promise<{ pull: Pull | null; issue?: IssueLabels | null }> {
  const found = await github.query<{ pull: Pull | null; issue?: IssueLabels | null }>(
    `pull: pullRequest(number: ${number}) { ${pullFields(100)} } ${issueLabelsOf(identity)}`,
  );
  return { ...found, pull: found.pull && (await withAllComments(github, found.pull)) };
}

/** Undefined when GitHub cannot say. */
export async function loadBaseBranch(github: GitHub, number: number): Promise<string | undefined> {
  const asked = github.query<{ pull: Pick<Pull, 'baseRefName'> | null }>(
    `pull: pullRequest(number: ${number}) { baseRefName }`,
  );
  return (await asked.catch(() => undefined))?.pull?.baseRefName;
}

export async function loadIssue(github: GitHub, number: number): Promise<Issue | null> {
  return (await github.query<{ issue: Issue | null }>(`issue(number: ${number}) { ${ISSUE_FIELDS} }`)).issue;
}

/** The comments of an issue or a pull request. */
export async function loadComments(github: GitHub, number: number): Promise<Comment[]> {
  const { found } = await github.query<{ found: { comments: Comments } | null }>(commentsOf(number));
  return found ? (await withAllComments(github, { number, ...found })).comments.nodes : [];
}

/** A query brings the last hundred. */
export async function withAllComments<Owner extends { number: number; comments: Comments }>(
  github: GitHub,
  owner: Owner,
): Promise<Owner> {
  const { hasPreviousPage, startCursor } = owner.comments.pageInfo;
  if (!hasPreviousPage) return owner;
  const nodes = [...owner.comments.nodes];
  const pages = github.pages<{ found: { comments: Comments } }>(
    commentsOf(owner.number, ', before: $cursor'),
    startCursor,
  );
  for await (const { found } of pages) nodes.unshift(...found.comments.nodes);
  return { ...owner, comments: { nodes, pageInfo: { hasPreviousPage: false, startCursor: null } } };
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
