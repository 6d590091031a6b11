import { invalid, notFound, unprocessable } from '../refusal.js';
import { rendered } from './attachments.js';
import { commentJson, issueJson, pullJson, userJson } from './documents.js';

/** REST's names for reactions, and GraphQL's. */
export const REACTIONS = {
  '+1': 'THUMBS_UP',
  '-1': 'THUMBS_DOWN',
  laugh: 'LAUGH',
  hooray: 'HOORAY',
  confused: 'CONFUSED',
  heart: 'HEART',
  rocket: 'ROCKET',
  eyes: 'EYES',
};

export const issueRoutes = [
  ['GET', /^\/pulls$/, 'read', listPulls],
  ['POST', /^\/pulls$/, 'write', createPull],
  ['GET', /^\/pulls\/(\d+)$/, 'read', getPull],
  ['PATCH', /^\/pulls\/(\d+)$/, 'write', updatePull],
  ['POST', /^\/pulls\/(\d+)\/comments\/(\d+)\/replies$/, 'comment', createReply],
  ['GET', /^\/pulls\/(\d+)\/comments$/, 'read', listReviewComments],
  ['POST', /^\/pulls\/comments\/(\d+)\/reactions$/, 'comment', reactInThread],
  ['POST', /^\/pulls\/(\d+)\/requested_reviewers$/, 'write', requestReviewers],
  ['GET', /^\/issues\/(\d+)$/, 'read', getIssue],
  ['POST', /^\/issues\/(\d+)\/assignees$/, 'comment', addAssignees],
  ['GET', /^\/issues\/(\d+)\/comments$/, 'read', listComments],
  ['POST', /^\/issues\/(\d+)\/comments$/, 'comment', createComment],
  ['PATCH', /^\/issues\/comments\/(\d+)$/, 'write', updateComment],
  ['DELETE', /^\/issues\/comments\/(\d+)$/, 'write', deleteComment],
  ['POST', /^\/issues\/comments\/(\d+)\/reactions$/, 'comment', createReaction],
  ['GET', /^\/issues\/comments\/(\d+)\/reactions$/, 'read', listReactions],
];

async function paged(world, { url, query }, items, toJson) {
  const size = Math.min(Number(query.per_page) || 30, 100);
  const page = Number(query.page) || 1;
  const last = Math.ceil(items.length / size);
  const link = (rel, number) => {
    const target = new URL(url, world.url);
    target.searchParams.set('page', number);
    return `<${target}>; rel="${rel}"`;
  };
  const links = [
    ...(page < last ? [link('next', page + 1), link('last', last)] : []),
    ...(page > 1 ? [link('prev', page - 1), link('first', 1)] : []),
  ];
  const body = await Promise.all(items.slice((page - 1) * size, page * size).map((item) => toJson(world, item)));
  return { headers: links.length > 0 ? { link: links.join(', ') } : {}, body };
}

function listPulls(world, request) {
  const { state = 'open', head, base, direction = 'desc' } = request.query;
  const pulls = world.store
    .pulls()
    .filter((issue) => state === 'all' || issue.state === state)
    // GitHub ignores a `head` that lacks the owner.
    .filter(({ pull }) => !head?.includes(':') || head === `${pull.headOwner}:${pull.head}`)
    .filter(({ pull }) => !base || base === pull.base);
  return paged(world, request, direction === 'desc' ? pulls.reverse() : pulls, pullJson);
}

async function createPull(world, { body: { title, body, head = '', base, draft }, viewer }) {
  const branch = head.replace(`${world.owner}:`, '');
  const issue = await world.store.openPull({ title, body, head: branch, base, draft, by: viewer.login });
  return { status: 201, body: await pullJson(world, issue) };
}

async function getPull(world, _request, number) {
  return { body: await pullJson(world, world.store.pull(number)) };
}

async function updatePull(world, { body, viewer }, number) {
  const issue = world.store.pull(number);
  world.store.edit(issue, body, viewer.login);
  if (body.state === 'closed') await world.store.close(issue);
  return { body: await pullJson(world, issue) };
}

function createReply(world, { body, viewer }, number, id) {
  const issue = world.store.pull(number);
  const thread = issue.pull.threads.find(({ comments }) => comments.some((comment) => comment.id === Number(id)));
  if (!thread) throw notFound('Parent comment not found');
  if (thread.comments[0].id !== Number(id)) throw unprocessable('Replies to replies are not supported');
  const reply = world.store.addReviewComment(issue, thread, body.body, viewer.login);
  return { status: 201, body: { ...commentJson(world, reply, issue), path: thread.path, in_reply_to_id: Number(id) } };
}

function getIssue(world, request, number) {
  return { body: rendered(world, request, issueJson(world, world.store.issue(number))) };
}

function listReviewComments(world, request, number) {
  const issue = world.store.pull(number);
  const comments = issue.pull.threads.flatMap((thread) => thread.comments);
  return paged(world, request, comments, (_, comment) => rendered(world, request, commentJson(world, comment, issue)));
}

/** Whoever cannot be assigned is left out in silence. */
function addAssignees(world, { body: { assignees = [] }, viewer }, number) {
  const issue = world.store.issue(number);
  const allowed = assignees.filter((login) => viewer.may.write && (world.accounts.roles[login] ?? 'none') !== 'none');
  issue.assignees = [...new Set([...issue.assignees, ...allowed])];
  return { status: 201, body: issueJson(world, issue) };
}

async function requestReviewers(world, { body: { reviewers = [], team_reviewers: teams = [] } }, number) {
  const issue = world.store.pull(number);
  if (reviewers.includes(issue.user)) throw unprocessable('Review cannot be requested from pull request author.');
  if (reviewers.some((login) => (world.accounts.roles[login] ?? 'none') === 'none'))
    throw unprocessable('Reviews may only be requested from collaborators.');
  issue.pull.reviewers.push(...reviewers, ...teams.map((slug) => `${world.owner}/${slug}`));
  return { status: 201, body: await pullJson(world, issue) };
}

function listComments(world, request, number) {
  const since = Date.parse(request.query.since) || 0;
  const { comments } = world.store.issue(number);
  const recent = comments.filter(({ createdAt, lastEditedAt }) => Date.parse(lastEditedAt ?? createdAt) >= since);
  return paged(world, request, recent, (_, comment) => rendered(world, request, commentJson(world, comment)));
}

function createComment(world, { body, viewer }, number) {
  const comment = world.store.addComment(world.store.issue(number), body.body, viewer.login);
  return { status: 201, body: commentJson(world, comment) };
}

function updateComment(world, { body }, id) {
  world.store.editComment(world.store.comment(id), body.body);
  return { body: commentJson(world, world.store.comment(id)) };
}

function deleteComment({ store }, _request, id) {
  store.deleteComment(store.comment(id));
  return { status: 204 };
}

function createReaction({ store }, request, id) {
  return addReaction(store, store.comment(id), request);
}

function reactInThread({ store }, request, id) {
  const all = store.pulls().flatMap(({ pull }) => pull.threads.flatMap(({ comments }) => comments));
  const comment = all.find((one) => one.id === Number(id));
  if (!comment) throw notFound();
  return addReaction(store, comment, request);
}

function addReaction(store, { reactions }, { body: { content }, viewer }) {
  if (!Object.hasOwn(REACTIONS, content)) throw invalid('Reaction', { field: 'content', code: 'invalid' });
  const existing = reactions.find((other) => other.content === content && other.user === viewer.login);
  const reaction = existing ?? { ...store.stamp(viewer.login), content };
  if (!existing) reactions.push(reaction);
  return { status: existing ? 200 : 201, body: reactionJson(reaction) };
}

function listReactions(world, request, id) {
  const { content } = request.query;
  const reactions = world.store.comment(id).reactions.filter((one) => !content || one.content === content);
  return paged(world, request, reactions, (_, reaction) => reactionJson(reaction));
}

const reactionJson = ({ id, content, user, createdAt }) => ({
  id,
  content,
  user: userJson(user),
  created_at: createdAt,
});
