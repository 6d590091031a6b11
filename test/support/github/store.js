import { ACTIONS_BOT } from './accounts.js';
import { forbidden, invalid, notFound } from './refusal.js';

export const NO_DRAFTS = 'Draft pull requests are not supported in this repository.';

function checkLength(resource, field, text, maximum = 65_536) {
  if (!text || text.length <= maximum || [...text].length <= maximum) return;
  throw invalid(resource, { field, message: `${field} is too long (maximum is ${maximum} characters)` });
}

function checkComment(resource, body) {
  if (!body?.trim()) throw invalid(resource, { field: 'body', message: 'Body cannot be blank' });
  checkLength(resource, 'body', body);
}

/**
 * Issues, pull requests and what hangs on them, with the rules that hold whoever acts. As on GitHub, a pull request
 * is an issue with more to it, here in `pull`.
 */
export function createStore({ owner }, repository, switches) {
  const issues = new Map();
  const comments = new Map();
  const checks = [];
  let lastId = 1_000_000;
  let lastTime = 0;

  /** Strictly increasing, so that "after" is never a tie. */
  function now() {
    lastTime = Math.max(Date.now(), lastTime + 1);
    return new Date(lastTime).toISOString();
  }

  const stamp = (user) => ({ id: ++lastId, user, createdAt: now(), lastEditedAt: null });
  const pulls = () => [...issues.values()].filter((issue) => issue.pull);

  function touch(issue) {
    issue.updatedAt = now();
    return issue.updatedAt;
  }

  function found(value) {
    if (!value) throw notFound();
    return value;
  }

  function openIssue({ title, body, by }, pull) {
    if (!title) throw invalid('Issue', { field: 'title', code: 'missing_field' });
    checkLength('Issue', 'title', title, 256);
    checkLength('Issue', 'body', body);
    const issue = { ...stamp(by), number: issues.size + 1, title, body: body || null, state: 'open', closedAt: null };
    Object.assign(issue, { updatedAt: issue.createdAt, labels: [], comments: [], timeline: [], assignees: [], pull });
    Object.assign(issue, { stateReason: null, edits: [], parent: null, subIssues: [], blockedBy: [] });
    issues.set(issue.number, issue);
    return issue;
  }

  /** A fork's branch has no repository of its own: it borrows the commit of the branch of that name, if any. */
  async function openPull({ head, base, draft = false, headOwner = owner, ...issue }) {
    if (issue.by === ACTIONS_BOT && !switches.actionsMayOpenPrs) {
      throw forbidden('GitHub Actions is not permitted to create or approve pull requests.');
    }
    const fork = headOwner !== owner;
    const [headSha, baseSha] = await Promise.all([repository.branch(head), repository.branch(base)]);
    if (!baseSha) throw invalid('PullRequest', { field: 'base', code: 'invalid' });
    if (!headSha && !fork) throw invalid('PullRequest', { field: 'head', code: 'invalid' });
    if (!fork && (await repository.isAncestor(headSha, baseSha))) {
      throw invalid('PullRequest', { message: `No commits between ${base} and ${head}` });
    }
    // Nothing is awaited from here on, so of two racing requests only one wins.
    const same = ({ pull }) => pull.head === head && pull.base === base && pull.headOwner === headOwner;
    if (pulls().some((other) => other.state === 'open' && same(other))) {
      throw invalid('PullRequest', { message: `A pull request already exists for ${headOwner}:${head}.` });
    }
    if (draft && !switches.drafts) throw invalid('PullRequest', { message: NO_DRAFTS });
    const branches = { head, base, headOwner, fork, headSha: headSha ?? baseSha, baseSha };
    return openIssue(issue, { ...branches, draft, mergedAt: null, reviews: [], threads: [], reviewers: [] });
  }

  /** An open pull request follows its branch, however that was moved, and closes when the branch is deleted. */
  async function follow(issue) {
    if (!issue.pull || issue.pull.fork || issue.state !== 'open') return issue;
    const sha = await repository.branch(issue.pull.head);
    if (!sha) Object.assign(issue, { state: 'closed', closedAt: touch(issue) });
    else if (sha !== issue.pull.headSha) {
      issue.pull.headSha = sha;
      touch(issue);
    }
    return issue;
  }

  function edit(issue, { title, body }, by) {
    checkLength('Issue', 'title', title, 256);
    checkLength('Issue', 'body', body);
    if (title !== undefined && title !== issue.title) {
      issue.timeline.push({ ...stamp(by), type: 'RenamedTitleEvent', previousTitle: issue.title, currentTitle: title });
      issue.title = title;
    }
    if (body !== undefined && (body || null) !== issue.body) {
      Object.assign(issue, { body: body || null, lastEditedAt: now() });
      // Newest first. The first edit also lists the text as it was written.
      if (issue.edits.length === 0) issue.edits.push({ at: issue.createdAt, by: issue.user });
      issue.edits.unshift({ at: issue.lastEditedAt, by });
    }
    touch(issue);
  }

  /** `closer` is the pull request whose merge closes an issue. */
  async function close(issue, { by = owner, reason = 'completed', closer = null } = {}) {
    await follow(issue);
    Object.assign(issue, { state: 'closed', closedAt: touch(issue), stateReason: reason });
    issue.timeline.push({ ...stamp(by), type: 'ClosedEvent', closer });
  }

  function editComment(comment, body) {
    checkComment('IssueComment', body);
    Object.assign(comment, { body, lastEditedAt: touch(comment.issue) });
  }

  function addComment(issue, body, by) {
    checkComment('IssueComment', body);
    const comment = { ...stamp(by), issue, body, reactions: [] };
    issue.comments.push(comment);
    comments.set(comment.id, comment);
    touch(issue);
    return comment;
  }

  function deleteComment(comment) {
    comments.delete(comment.id);
    comment.issue.comments = comment.issue.comments.filter((other) => other !== comment);
  }

  function addReview(issue, { state, body, by }) {
    const review = { ...stamp(by), state, body, comments: [] };
    issue.pull.reviews.push(review);
    touch(issue);
    return review;
  }

  /** GitHub wraps every lone review comment, and every reply, in a review with no body. */
  function addReviewComment(issue, thread, body, by, review) {
    checkComment('PullRequestReviewComment', body);
    const wrapper = review ?? addReview(issue, { state: 'COMMENTED', body: '', by });
    const comment = { ...stamp(by), body, thread, review: wrapper, reactions: [] };
    thread.comments.push(comment);
    wrapper.comments.push(comment);
    return comment;
  }

  return {
    issues,
    checks,
    suites: [],
    attachments: new Map(),
    pulls,
    issue: (number) => found(issues.get(Number(number))),
    pull: (number) => found(issues.get(Number(number))?.pull && issues.get(Number(number))),
    comment: (id) => found(comments.get(Number(id))),
    stamp,
    touch,
    openIssue,
    openPull,
    follow,
    edit,
    close,
    addComment,
    editComment,
    deleteComment,
    addReview,
    addReviewComment,
  };
}

/** The id that GraphQL knows a record by, and REST's `node_id`. */
export const nodeId = (prefix, { id }) => `${prefix}_kwDO${id}`;
