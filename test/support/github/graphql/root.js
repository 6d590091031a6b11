import { demand } from '../accounts.js';
import { DEFAULT_BRANCH } from '../git/repository.js';
import { isSigned } from '../git/signature.js';
import { notFound, unprocessable } from '../refusal.js';
import { repositoryJson } from '../rest/documents.js';
import { NO_DRAFTS, nodeId } from '../store.js';
import { objectNode } from './git-objects.js';
import { actorNode, issueNode, stateOf } from './issues.js';

/** Queries and mutations. `world` also holds the `viewer`. */
export function rootNode(world) {
  return {
    viewer: { login: world.viewer.login },
    repository({ owner, name }) {
      if (owner === world.owner && name === world.repo) return repositoryNode(world);
      throw notFound(`Could not resolve to a Repository with the name '${owner}/${name}'.`);
    },
    updateRefs: ({ input }) => updateRefs(world, input),
    addReaction: ({ input }) => reactToReview(world, input),
    markPullRequestReadyForReview: ({ input }) => setDraft(world, input, false),
    convertPullRequestToDraft: ({ input }) => setDraft(world, input, true),
  };
}

function repositoryNode(world) {
  const { store, repository } = world;

  async function one(number, description, fits) {
    const issue = store.issues.get(number);
    if (!issue || !fits(issue)) throw notFound(`Could not resolve to ${description} with the number of ${number}.`);
    return issueNode(world, await store.follow(issue));
  }

  async function many(issues, { states, labels, headRefName, baseRefName, orderBy }) {
    const named = issues
      .filter(({ pull }) => !headRefName || pull.head === headRefName)
      .filter(({ pull }) => !baseRefName || pull.base === baseRefName)
      // Any one of the labels is enough.
      .filter((issue) => !labels || labels.some((label) => issue.labels.includes(label)));
    const current = await Promise.all(named.map(store.follow));
    const chosen = current.filter((issue) => !states || states.includes(stateOf(issue)));
    if (orderBy?.field === 'UPDATED_AT') chosen.sort((a, b) => Date.parse(a.updatedAt) - Date.parse(b.updatedAt));
    if (orderBy?.field === 'COMMENTS') chosen.sort((a, b) => a.comments.length - b.comments.length);
    if (orderBy?.direction === 'DESC') chosen.reverse();
    return chosen.map((issue) => issueNode(world, issue));
  }

  async function ref(name) {
    const sha = await repository.branch(name);
    return sha ? { name, prefix: 'refs/heads/', target: () => objectNode(world, sha) } : null;
  }

  const isIssue = (issue) => !issue.pull;
  return {
    id: repositoryJson(world).node_id,
    pullRequestTemplates: () => templatesOf(repository),
    name: world.repo,
    nameWithOwner: `${world.owner}/${world.repo}`,
    owner: actorNode(world.owner),
    url: `${world.url}/${world.owner}/${world.repo}`,
    defaultBranchRef: () => ref(DEFAULT_BRANCH),
    ref: ({ qualifiedName }) => ref(qualifiedName.replace(/^refs\/heads\//, '')),
    object: ({ expression, oid }) => objectNode(world, expression ?? oid),
    issue: ({ number }) => one(number, 'an Issue', isIssue),
    pullRequest: ({ number }) => one(number, 'a PullRequest', (issue) => issue.pull),
    issueOrPullRequest: ({ number }) => one(number, 'an issue or pull request', () => true),
    issues: (args) => many([...store.issues.values()].filter(isIssue), args),
    pullRequests: (args) => many(store.pulls(), args),
  };
}

function reactToReview(world, { subjectId, content, clientMutationId }) {
  const reviews = world.store.pulls().flatMap(({ pull }) => pull.reviews);
  const review = reviews.find((candidate) => nodeId('PRR', candidate) === subjectId);
  if (!review) throw notFound(`Could not resolve to a node with the global id of '${subjectId}'`);
  review.reactions = [content];
  return { clientMutationId };
}

async function setDraft(world, { pullRequestId, clientMutationId }, draft) {
  const issue = world.store.pulls().find((candidate) => nodeId('PR', candidate) === pullRequestId);
  if (!issue) throw notFound(`Could not resolve to a node with the global id of '${pullRequestId}'`);
  demand(world.viewer, 'write');
  if (draft && !world.switches.drafts) throw unprocessable(NO_DRAFTS);
  issue.pull.draft = draft;
  world.store.touch(issue);
  return { clientMutationId, pullRequest: issueNode(world, await world.store.follow(issue)) };
}

async function templatesOf(repository) {
  const paths = ['.github/', '', 'docs/'].flatMap((folder) =>
    ['pull_request_template.md', 'PULL_REQUEST_TEMPLATE.md'].map((name) => folder + name),
  );
  const files = await Promise.all(paths.map((path) => repository.read(`${DEFAULT_BRANCH}:${path}`)));
  return files.flatMap((file, index) =>
    file ? { filename: paths[index].split('/').at(-1), body: `${file.data}` } : [],
  );
}

/** All or none, each only from its `beforeOid`. */
async function updateRefs(world, { repositoryId, refUpdates, clientMutationId }) {
  const { repository, switches } = world;
  if (repositoryId !== repositoryJson(world).node_id)
    throw notFound(`Could not resolve to a node with the global id of '${repositoryId}'`);
  demand(world.viewer, 'write');
  for (const { name, beforeOid, afterOid, force } of refUpdates) {
    if (!force && beforeOid && !(await repository.isAncestor(beforeOid, afterOid)))
      throw unprocessable('Update is not a fast forward');
    if (switches.requiresSignatures && name.startsWith('refs/heads/') && !isSigned(await repository.read(afterOid)))
      throw unprocessable('Repository rule violations found\n\nCommits must have verified signatures.');
  }
  const input = refUpdates
    .map(({ name, beforeOid = '', afterOid }) => `${`update ${name} ${afterOid} ${beforeOid}`.trim()}\n`)
    .join('');
  await repository
    .git(['update-ref', '--stdin'], { input })
    .catch(() => Promise.reject(unprocessable('Reference update failed')));
  return { clientMutationId };
}
