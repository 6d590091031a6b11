import { randomUUID } from 'node:crypto';
import { DEFAULT_BRANCH } from './git/repository.js';
import { relationActs } from './relations.js';
import { commentJson, issueJson, labelJson, pullJson } from './rest/documents.js';
import { nodeId } from './store.js';
import { webhook } from './webhooks.js';

const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)/gi;

/** What people, and other services, do on GitHub. Nobody's access is checked: checking it is the product's job. */
export function peopleActs(world) {
  return { ...issueActs(world), ...relationActs(world), ...pullActs(world), ...reviewActs(world), ...checkActs(world) };
}

async function issueEvent(world, issue, action, by, more) {
  if (!issue.pull) return webhook(world, 'issues', by, { action, issue: issueJson(world, issue), ...more });
  const pull_request = await pullJson(world, issue);
  return webhook(world, 'pull_request', by, { action, number: issue.number, pull_request, ...more });
}

async function edit(world, issue, { title, body, by = 'alice' }) {
  const changes = {};
  if (title !== undefined) changes.title = { from: issue.title };
  if (body !== undefined) changes.body = { from: issue.body ?? '' };
  world.store.edit(issue, { title, body }, by);
  return issueEvent(world, issue, 'edited', by, { changes });
}

function issueActs(world) {
  const { store } = world;

  function commentEvent(comment, action, by, more) {
    const documents = { issue: issueJson(world, comment.issue), comment: commentJson(world, comment) };
    return webhook(world, 'issue_comment', by, { action, ...documents, ...more });
  }

  function relabel(number, name, by, action) {
    const issue = store.issue(number);
    issue.labels = issue.labels.filter((other) => other !== name);
    if (action === 'labeled') issue.labels.push(name);
    issue.timeline.push({ ...store.stamp(by), type: action === 'labeled' ? 'LabeledEvent' : 'UnlabeledEvent', name });
    store.touch(issue);
    return issueEvent(world, issue, action, by, { label: labelJson(name) });
  }

  return {
    openIssue: async ({ title = 'An issue', body, by = 'alice' } = {}) => store.openIssue({ title, body, by }).number,
    /** A label that is there already counts as taken off and put on again. */
    label: async (number, name = 'ralph', by = 'alice') => relabel(number, name, by, 'labeled'),
    unlabel: async (number, name = 'ralph', by = 'alice') => relabel(number, name, by, 'unlabeled'),
    editIssue: async (number, changes) => edit(world, store.issue(number), changes),
    async comment(number, body, by = 'alice') {
      return commentEvent(store.addComment(store.issue(number), body, by), 'created', by);
    },
    async editComment(id, body, by) {
      const comment = store.comment(id);
      const changes = { body: { from: comment.body } };
      store.editComment(comment, body);
      comment.editor = by ?? comment.user;
      return commentEvent(comment, 'edited', by ?? comment.user, { changes });
    },
    /** Uploads a file, as dragging it into a text box does. Returns its address. */
    attach(content, type = 'image/png') {
      const id = randomUUID();
      store.attachments.set(id, { content, type });
      return `${world.url}/user-attachments/assets/${id}`;
    },
    async react(id, content, by = 'alice') {
      store.comment(id).reactions.push({ ...store.stamp(by), content });
    },
    /** `reason` is `completed`, `not_planned` or `duplicate`. */
    async close(number, by = 'alice', reason = undefined) {
      await store.close(store.issue(number), { by, reason });
      return issueEvent(world, store.issue(number), 'closed', by);
    },
    async reopen(number, by = 'alice') {
      const issue = store.issue(number);
      Object.assign(issue, { state: 'open', closedAt: null, stateReason: 'reopened' });
      issue.timeline.push({ ...store.stamp(by), type: 'ReopenedEvent' });
      store.touch(issue);
      return issueEvent(world, issue, 'reopened', by);
    },
  };
}

function pullActs(world) {
  const { store, repository } = world;
  return {
    async openPull({ head, base = DEFAULT_BRANCH, title = 'A pull request', body, by = 'alice', draft, fork }) {
      const forker = by === world.owner ? 'mallory' : by;
      return (await store.openPull({ head, base, title, body, by, draft, headOwner: fork ? forker : world.owner }))
        .number;
    },
    editPull: async (number, changes) => edit(world, store.pull(number), changes),
    async merge(number, by = 'alice') {
      const issue = await store.follow(store.pull(number));
      const { pull } = issue;
      await repository.merge(pull.base, pull.headSha, `Merge pull request #${number} from ${pull.head}`);
      await store.close(issue);
      pull.mergedAt = issue.closedAt;
      const closes = pull.base === DEFAULT_BRANCH ? (issue.body ?? '').matchAll(CLOSING_KEYWORD) : [];
      for (const [, closed] of closes) {
        if (store.issues.has(Number(closed))) await store.close(store.issue(closed), { by, closer: issue });
      }
      return issueEvent(world, issue, 'closed', by);
    },
    async enqueue(number, isQueued = true) {
      store.pull(number).pull.isQueued = isQueued;
    },
    async setBase(number, base) {
      Object.assign(store.pull(number).pull, { base, baseSha: await repository.branch(base) });
    },
    push: repository.push,
    async setBranch(branch, sha) {
      const affected = store.pulls().filter(({ pull }) => pull.head === branch);
      // Before, so that a pull request closed by a deletion keeps its last commit.
      await Promise.all(affected.map(store.follow));
      await repository.git(['update-ref', ...(sha ? [`refs/heads/${branch}`, sha] : ['-d', `refs/heads/${branch}`])]);
      await Promise.all(affected.map(store.follow));
    },
  };
}

function reviewActs(world) {
  const { store, repository } = world;

  function findThread(id) {
    for (const issue of store.pulls()) {
      const thread = issue.pull.threads.find((candidate) => nodeId('PRRT', candidate) === id);
      if (thread) return { issue, thread };
    }
    throw new Error(`No review thread ${id}`);
  }

  async function addThread(
    issue,
    { path = 'README.md', line = 1, startLine = null, body, by = 'alice', resolved = false, outdated = false },
    review,
  ) {
    // GitHub's hunk ends at the line that is commented on.
    const file = await repository.read(`${(await store.follow(issue)).pull.headSha}:${path}`);
    const lines = `${file?.data ?? ''}`.split('\n').slice(0, line);
    const diffHunk = [`@@ -0,0 +1,${line} @@`, ...lines.map((text) => `+${text}`)].join('\n');
    const thread = { ...store.stamp(by), path, line, startLine, diffHunk, resolved, outdated, comments: [] };
    store.addReviewComment(issue, thread, body, by, review);
    issue.pull.threads.push(thread);
    return nodeId('PRRT', thread);
  }

  async function addReview(issue, { state = 'COMMENTED', body = '', by = 'alice', comments = [] } = {}) {
    const review = store.addReview(issue, { state: state.toUpperCase(), body, by });
    for (const comment of comments) await addThread(issue, { ...comment, by }, review);
    return review;
  }

  return {
    review: async (number, options) => (await addReview(store.pull(number), options)).id,
    /** Like `review`, and returns the webhook. */
    async submitReview(number, options) {
      const { id, state, body, user } = await addReview(store.pull(number), options);
      const review = { id, node_id: nodeId('PRR', { id }), state: state.toLowerCase(), body: body || null };
      const pull_request = await pullJson(world, store.pull(number));
      return webhook(world, 'pull_request_review', user, { action: 'submitted', review, pull_request });
    },
    reviewThread: (number, options) => addThread(store.pull(number), options),
    async reply(id, body, by = 'alice') {
      const { issue, thread } = findThread(id);
      return store.addReviewComment(issue, thread, body, by).id;
    },
    /** Like `reply`, and returns the webhook. */
    async submitReply(id, body, by = 'alice') {
      const { issue, thread } = findThread(id);
      const reply = commentJson(world, store.addReviewComment(issue, thread, body, by), issue);
      const comment = { ...reply, in_reply_to_id: thread.comments[0].id };
      const pull_request = await pullJson(world, issue);
      return webhook(world, 'pull_request_review_comment', by, { action: 'created', comment, pull_request });
    },
    /** Edits the first comment of a thread. */
    async editThread(id, body) {
      const { issue, thread } = findThread(id);
      const [comment] = thread.comments;
      Object.assign(comment, { body, lastEditedAt: store.touch(issue), editor: comment.user });
    },
    async resolveThread(id, resolved = true) {
      findThread(id).thread.resolved = resolved;
    },
  };
}

function checkActs({ store }) {
  /** A second status under one name replaces the first. A second check run is listed beside it. */
  function report(check) {
    const { id } = store.stamp();
    const old = store.checks.findIndex(({ sha, name }) => sha === check.sha && name === check.name);
    if (old >= 0 && check.type === 'StatusContext') store.checks.splice(old, 1);
    store.checks.push({ ...check, id });
    return id;
  }

  return {
    /** `conclusion: null` is still running; `workflow: null` is a check from outside Actions, which has no log. */
    async check(sha, { name = 'test', conclusion = 'failure', log = '', workflow = 'CI', title, summary } = {}) {
      return report({ type: 'CheckRun', sha, name, result: conclusion?.toUpperCase(), log, workflow, title, summary });
    },
    /** A workflow's run that has no job yet. */
    async workflowRun(sha, { workflow = 'CI', conclusion = null } = {}) {
      store.suites.push({ sha, workflow, result: conclusion?.toUpperCase() ?? null });
    },
    async status(sha, { context, state = 'failure', description, targetUrl }) {
      return report({ type: 'StatusContext', sha, name: context, result: state.toUpperCase(), description, targetUrl });
    },
  };
}
