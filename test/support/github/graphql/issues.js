import { isBot } from '../accounts.js';
import { htmlUrl } from '../rest/documents.js';
import { REACTIONS } from '../rest/issues.js';
import { nodeId } from '../store.js';
import { objectNode } from './git-objects.js';

const ITEM_TYPES = {
  LabeledEvent: 'LABELED_EVENT',
  UnlabeledEvent: 'UNLABELED_EVENT',
  RenamedTitleEvent: 'RENAMED_TITLE_EVENT',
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
    timelineItems: ({ itemTypes }) =>
      issue.timeline.filter(({ type }) => !itemTypes || itemTypes.includes(ITEM_TYPES[type])).map(eventNode),
    ...(issue.pull && pullFields(world, issue.pull)),
  };
}

function eventNode(event) {
  const { type, user, name } = event;
  return { ...event, __typename: type, id: nodeId('E', event), actor: actorNode(user), label: { name } };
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
    async commits({ last }) {
      // The usual question is about the head alone, and needs no process.
      const range = ['rev-list', '--reverse', pull.headSha, `^${pull.baseSha}`];
      const shas = last === 1 ? [pull.headSha] : (await world.repository.git(range)).split('\n').filter(Boolean);
      return shas.map((sha) => ({ commit: () => objectNode(world, sha) }));
    },
  };
}

function reviewNode(world, review) {
  const { state, createdAt } = review;
  return { ...written(world, 'PRR', review), state, submittedAt: state === 'PENDING' ? null : createdAt };
}

function threadNode(world, thread) {
  return {
    id: nodeId('PRRT', thread),
    isResolved: thread.resolved,
    isOutdated: thread.outdated,
    path: thread.path,
    line: thread.outdated ? null : thread.line,
    originalLine: thread.line,
    comments: () => thread.comments.map((comment) => written(world, 'PRRC', comment)),
  };
}
