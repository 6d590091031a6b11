import { isBot } from '../accounts.js';
import { parseCommit } from '../git/objects.js';
import { htmlUrl } from '../rest/documents.js';
import { REACTIONS } from '../rest/issues.js';
import { nodeId } from '../store.js';
import { objectNode } from './git-objects.js';

const ITEM_TYPES = {
  LabeledEvent: 'LABELED_EVENT',
  UnlabeledEvent: 'UNLABELED_EVENT',
  RenamedTitleEvent: 'RENAMED_TITLE_EVENT',
  ClosedEvent: 'CLOSED_EVENT',
  ReopenedEvent: 'REOPENED_EVENT',
  ParentIssueAddedEvent: 'PARENT_ISSUE_ADDED_EVENT',
};

/** Unlike REST, GraphQL names a bot without "[bot]". */
export const actorNode = (login) => ({
  __typename: isBot(login) ? 'Bot' : 'User',
  login: login.replace(/\[bot]$/, ''),
});

export const stateOf = ({ state, pull }) => (pull?.mergedAt ? 'MERGED' : state.toUpperCase());

/** What issues, comments and reviews have in common. */
function written({ viewer }, prefix, record) {
  return {
    id: nodeId(prefix, record),
    databaseId: record.id,
    fullDatabaseId: String(record.id),
    body: record.body ?? '',
    author: () => actorNode(record.user),
    createdAt: record.createdAt,
    updatedAt: record.updatedAt ?? record.lastEditedAt ?? record.createdAt,
    lastEditedAt: record.lastEditedAt,
    editor: () => (record.editor ? actorNode(record.editor) : null),
    viewerDidAuthor: record.user === viewer.login,
  };
}

/** An Issue, or a PullRequest. */
export function issueNode(world, issue) {
  return {
    ...written(world, issue.pull ? 'PR' : 'I', issue),
    __typename: issue.pull ? 'PullRequest' : 'Issue',
    number: issue.number,
    title: issue.title,
    state: stateOf(issue),
    closed: issue.state === 'closed',
    closedAt: issue.closedAt,
    url: htmlUrl(world, issue),
    labels: () => issue.labels.map((name) => ({ name })),
    comments: () => issue.comments.map((comment) => commentNode(world, comment)),
    repository: {
      nameWithOwner: issue.repository ?? `${world.owner}/${world.repo}`,
      isPrivate: issue.isPrivate ?? world.switches.isPrivate,
    },
    timelineItems: async ({ itemTypes }) => [
      ...issue.timeline
        .filter(({ type }) => !itemTypes || itemTypes.includes(ITEM_TYPES[type]))
        .map((event) => eventNode(world, event)),
      ...(itemTypes?.includes('CROSS_REFERENCED_EVENT') ? await mentionsOf(world, issue) : []),
    ],
    editor: () => (issue.edits[0] ? actorNode(issue.edits[0].by) : null),
    userContentEdits: () => issue.edits.map(({ at, by }) => ({ editedAt: at, editor: actorNode(by) })),
    ...(issue.pull ? pullFields(world, issue.pull) : relationFields(world, issue)),
  };
}

/** An issue that the token may not read is null in its list. */
function relationFields(world, { stateReason, parent, subIssues, blockedBy }) {
  const related = (other) => (other.isReadable === false ? null : issueNode(world, other));
  return {
    stateReason: stateReason?.toUpperCase() ?? null,
    parent: () => (parent ? related(parent) : null),
    subIssues: () => subIssues.map(related),
    subIssuesSummary: { total: subIssues.length },
    blockedBy: () => blockedBy.map(related),
  };
}

async function mentionsOf(world, { number }) {
  const sources = [...world.store.issues.values()].filter(({ body }) => new RegExp(`#${number}\\b`).test(body));
  const current = await Promise.all(sources.map(world.store.follow));
  return current.map((source) => ({ __typename: 'CrossReferencedEvent', source: issueNode(world, source) }));
}

function eventNode(world, event) {
  const { type, user, name } = event;
  const closer = () => event.closer && issueNode(world, event.closer);
  return { ...event, __typename: type, id: nodeId('E', event), actor: actorNode(user), label: { name }, closer };
}

function commentNode(world, comment) {
  const group = ([rest, content]) => {
    const reactions = comment.reactions.filter((one) => one.content === rest);
    const viewerHasReacted = reactions.some(({ user }) => user === world.viewer.login);
    return { content, viewerHasReacted, createdAt: reactions[0]?.createdAt ?? null };
  };
  return {
    ...written(world, 'IC', comment),
    url: `${htmlUrl(world, comment.issue)}#issuecomment-${comment.id}`,
    // Every kind is listed, used or not.
    reactionGroups: () => Object.entries(REACTIONS).map(group),
  };
}

function pullFields(world, pull) {
  return {
    isDraft: pull.draft,
    isInMergeQueue: pull.isQueued ?? false,
    isCrossRepository: pull.fork,
    merged: pull.mergedAt !== null,
    mergedAt: pull.mergedAt,
    headRefName: pull.head,
    headRefOid: pull.headSha,
    baseRefName: pull.base,
    baseRefOid: pull.baseSha,
    reviews: ({ states }) =>
      pull.reviews.filter(({ state }) => !states || states.includes(state)).map((review) => reviewNode(world, review)),
    reviewThreads: () => pull.threads.map((thread) => threadNode(world, thread)),
    async commits({ first, last }) {
      // The usual questions are about the head or the first commit, and need no process.
      if (last === 1) return [{ commit: () => objectNode(world, pull.headSha) }];
      const shas = first === 1 ? await firstCommit(world, pull) : await allCommits(world, pull);
      return shas.map((sha) => ({ commit: () => objectNode(world, sha) }));
    },
  };
}

async function allCommits({ repository }, { headSha, baseSha }) {
  return (await repository.git(['rev-list', '--reverse', headSha, `^${baseSha}`])).split('\n').filter(Boolean);
}

async function firstCommit(world, pull) {
  for (let sha = pull.headSha; sha; ) {
    const { parents } = parseCommit(await world.repository.read(sha));
    if (parents[0] === pull.baseSha) return [sha];
    [sha] = parents;
  }
  return allCommits(world, pull);
}

function reviewNode(world, review) {
  const { state, createdAt, comments } = review;
  return {
    ...{ ...written(world, 'PRR', review), state, submittedAt: state === 'PENDING' ? null : createdAt },
    comments: () => comments.map((comment) => reviewCommentNode(world, comment)),
  };
}

function reviewCommentNode(world, comment) {
  const { thread, review } = comment;
  const [first] = thread.comments;
  return {
    ...written(world, 'PRRC', comment),
    diffHunk: thread.diffHunk,
    replyTo: () => (first === comment ? null : reviewCommentNode(world, first)),
    pullRequestReview: () => reviewNode(world, review),
  };
}

function threadNode(world, thread) {
  return {
    id: nodeId('PRRT', thread),
    isResolved: thread.resolved,
    isOutdated: thread.outdated,
    path: thread.path,
    line: thread.outdated ? null : thread.line,
    originalLine: thread.line,
    startLine: thread.outdated ? null : thread.startLine,
    originalStartLine: thread.startLine,
    comments: () => thread.comments.map((comment) => reviewCommentNode(world, comment)),
  };
}
