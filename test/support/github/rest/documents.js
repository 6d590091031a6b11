import { ACTIONS_BOT, isBot } from '../accounts.js';
import { DEFAULT_BRANCH } from '../git/repository.js';
import { nodeId } from '../store.js';

// The JSON that REST answers and webhook payloads share.

const stableId = (name) => [...name].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)) % 9_999_991, 7);

export const htmlUrl = ({ url, owner, repo }, { number, pull }) =>
  `${url}/${owner}/${repo}/${pull ? 'pull' : 'issues'}/${number}`;

export function userJson(login) {
  const id = login === ACTIONS_BOT ? 41_898_282 : stableId(login);
  return { login, id, node_id: nodeId('U', { id }), type: isBot(login) ? 'Bot' : 'User', site_admin: false };
}

export const labelJson = (name) => ({ id: stableId(name), name, color: 'ededed', default: false, description: null });

export function repositoryJson(world, owner = world.owner) {
  const fullName = `${owner}/${world.repo}`;
  const id = stableId(fullName);
  return {
    id,
    node_id: nodeId('R', { id }),
    name: world.repo,
    full_name: fullName,
    owner: userJson(owner),
    private: false,
    fork: owner !== world.owner,
    archived: false,
    default_branch: DEFAULT_BRANCH,
    url: `${world.apiUrl}/repos/${fullName}`,
    html_url: `${world.url}/${fullName}`,
    clone_url: `${world.url}/${fullName}.git`,
  };
}

/** Triage shows as a collaborator too, which is why this is no proof of write access. */
function association({ owner, accounts }, login) {
  if (login === owner) return 'OWNER';
  return (accounts.roles[login] ?? 'none') === 'none' ? 'NONE' : 'COLLABORATOR';
}

function sharedFields(world, issue) {
  return {
    id: issue.id,
    node_id: nodeId(issue.pull ? 'PR' : 'I', issue),
    number: issue.number,
    title: issue.title,
    body: issue.body,
    state: issue.state,
    locked: false,
    user: userJson(issue.user),
    author_association: association(world, issue.user),
    labels: issue.labels.map(labelJson),
    comments: issue.comments.length,
    html_url: htmlUrl(world, issue),
    created_at: issue.createdAt,
    updated_at: issue.updatedAt,
    closed_at: issue.closedAt,
  };
}

export function issueJson(world, issue) {
  const fields = sharedFields(world, issue);
  if (!issue.pull) return { ...fields, state_reason: issue.stateReason };
  const url = `${world.apiUrl}/repos/${world.owner}/${world.repo}/pulls/${issue.number}`;
  const pull_request = { url, html_url: fields.html_url, merged_at: issue.pull.mergedAt };
  return { ...fields, draft: issue.pull.draft, pull_request };
}

export async function pullJson(world, issue) {
  const { pull } = await world.store.follow(issue);
  const side = (owner, ref, sha) => {
    return { label: `${owner}:${ref}`, ref, sha, user: userJson(owner), repo: repositoryJson(world, owner) };
  };
  return {
    ...sharedFields(world, issue),
    draft: pull.draft,
    merged: pull.mergedAt !== null,
    merged_at: pull.mergedAt,
    head: side(pull.headOwner, pull.head, pull.headSha),
    base: side(world.owner, pull.base, pull.baseSha),
  };
}

/** A review comment is the same but for its prefix and anchor. */
export function commentJson(world, comment, issue = comment.issue) {
  return {
    id: comment.id,
    node_id: nodeId(comment.issue ? 'IC' : 'PRRC', comment),
    body: comment.body,
    user: userJson(comment.user),
    author_association: association(world, comment.user),
    html_url: `${htmlUrl(world, issue)}#${comment.issue ? 'issuecomment-' : 'discussion_r'}${comment.id}`,
    created_at: comment.createdAt,
    updated_at: comment.lastEditedAt ?? comment.createdAt,
  };
}
