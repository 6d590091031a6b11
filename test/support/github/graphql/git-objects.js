import { parseCommit, parseTree } from '../git/objects.js';
import { forbidden } from '../refusal.js';

// GitHub does not document where it cuts a blob's text, so this size is a guess.
const TEXT_LIMIT = 512_000;
const PASSING = ['SUCCESS', 'NEUTRAL', 'SKIPPED'];

/** The Blob, Tree or Commit of that name. A missing one is null with no error. */
export async function objectNode(world, name) {
  const object = await world.repository.read(name);
  if (!object) return null;
  return {
    oid: object.oid,
    ...{ blob: blobFields, tree: treeFields, commit: commitFields }[object.type](world, object),
  };
}

function blobFields(_world, { data }) {
  const isBinary = data.subarray(0, 8000).includes(0);
  return {
    __typename: 'Blob',
    byteSize: data.length,
    isBinary,
    isTruncated: !isBinary && data.length > TEXT_LIMIT,
    text: () => (isBinary ? null : data.toString('utf8', 0, TEXT_LIMIT)),
  };
}

function treeFields(world, object) {
  const entry = ({ mode, ...rest }) => {
    return { ...rest, mode: Number.parseInt(mode, 8), object: () => objectNode(world, rest.oid) };
  };
  return { __typename: 'Tree', entries: () => parseTree(object).map(entry) };
}

function commitFields(world, object) {
  const { oid, message, parents, tree, committer } = parseCommit(object);
  const nodes = (shas) => Promise.all(shas.map((sha) => objectNode(world, sha)));
  return {
    __typename: 'Commit',
    message,
    messageHeadline: message.split('\n')[0],
    committedDate: committer.date,
    tree: () => objectNode(world, tree),
    parents: () => nodes(parents),
    async history({ path }) {
      const shas = await world.repository.git(['--literal-pathspecs', 'rev-list', oid, '--', ...(path ? [path] : [])]);
      return nodes(shas.split('\n').filter(Boolean));
    },
    statusCheckRollup: () => rollupNode(world, oid),
    checkSuites: () => suiteNodes(world, oid),
  };
}

/** A workflow's suite follows its jobs. An App that runs nothing has one too, which stays queued. */
function suiteNodes({ store, switches }, sha) {
  if (!switches.checksReadable) throw forbidden();
  const jobs = store.checks.filter((check) => check.sha === sha && check.workflow);
  const started = store.suites.filter((suite) => suite.sha === sha);
  const runs = [...new Map([...jobs, ...started].map((run) => [run.workflow, run])).values()];
  const suites = runs.map(({ workflow, result = null }) => ({
    databaseId: idOf(workflow),
    conclusion: result,
    workflowRun: { event: 'pull_request', workflow: { databaseId: idOf(workflow), name: workflow } },
  }));
  return [{ databaseId: idOf(), conclusion: null, workflowRun: null }, ...suites];
}

const idOf = (name = '') => [...name].reduce((id, letter) => (id * 31 + letter.codePointAt(0)) % 1e9, 1);

function rollupNode(world, sha) {
  if (!world.switches.checksReadable) throw forbidden();
  const checks = world.store.checks.filter((check) => check.sha === sha);
  if (checks.length === 0) return null;
  const unpassed = checks.map(({ result }) => result ?? 'PENDING').filter((result) => !PASSING.includes(result));
  const state = unpassed.length === 0 ? 'SUCCESS' : unpassed.every((one) => one === 'PENDING') ? 'PENDING' : 'FAILURE';
  return { state, contexts: () => checks.map((check) => contextNode(world, check)) };
}

function contextNode(
  { url, owner, repo, store },
  { sha, type, id, name, result, workflow, title, summary, description, targetUrl },
) {
  if (type === 'StatusContext') return { __typename: type, context: name, state: result, description, targetUrl };
  return {
    __typename: type,
    databaseId: id,
    name,
    status: result ? 'COMPLETED' : 'IN_PROGRESS',
    conclusion: result,
    title,
    summary,
    detailsUrl: `${url}/${owner}/${repo}/${workflow ? `actions/runs/${id}/job` : 'runs'}/${id}`,
    checkSuite: {
      databaseId: idOf(workflow),
      conclusion: store.suites.findLast((suite) => suite.sha === sha && suite.workflow === workflow)?.result ?? result,
      workflowRun: workflow
        ? { event: 'pull_request', workflow: { databaseId: idOf(workflow), name: workflow } }
        : null,
    },
  };
}
