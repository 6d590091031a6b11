import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { isBot } from '../accounts.js';
import { parseCommit, parseTree } from '../git/objects.js';
import { SIGNATURE } from '../git/signature.js';
import { forbidden, notFound, unprocessable } from '../refusal.js';

const NO_OBJECT = '0'.repeat(40);
const MODES = ['100644', '100755', '040000', '160000', '120000'];

export const gitDataRoutes = [
  ['GET', /^\/git\/ref\/(.+)$/, 'read', getRef],
  ['GET', /^\/git\/matching-refs\/(.+)$/, 'read', matchingRefs],
  ['GET', /^\/git\/commits\/(\w+)$/, 'read', getCommit],
  ['GET', /^\/git\/blobs\/(\w+)$/, 'read', getBlob],
  ['POST', /^\/git\/trees$/, 'write', createTree],
  ['POST', /^\/git\/commits$/, 'write', createCommit],
  ['POST', /^\/git\/refs$/, 'write', createRef],
  ['PATCH', /^\/git\/refs\/heads\/(.+)$/, 'write', updateRef],
];

export function blobJson({ oid, data }) {
  return {
    sha: oid,
    size: data.length,
    encoding: 'base64',
    content: data.toString('base64').replace(/.{1,60}/g, '$&\n'),
  };
}

function commitJson(object) {
  const { oid, tree, parents, ...rest } = parseCommit(object);
  return { sha: oid, tree: { sha: tree }, parents: parents.map((sha) => ({ sha })), ...rest };
}

const refJson = (ref, sha) => ({ ref, object: { type: 'commit', sha } });

/** These endpoints take whole SHAs only, never the other names that git would accept. */
async function exact(repository, sha, type, refusal) {
  const object = /^[0-9a-f]{40}$/.test(sha) ? await repository.read(sha) : undefined;
  if (object?.type !== type) throw refusal;
  return object;
}

async function getRef({ repository }, _request, name) {
  const sha = (await repository.read(`refs/${name}`))?.oid;
  if (!sha) throw notFound();
  return { body: refJson(`refs/${name}`, sha) };
}

async function matchingRefs({ repository }, _request, start) {
  const lines = (await repository.git(['for-each-ref', '--format=%(refname) %(objectname)'])).split('\n');
  return { body: lines.filter((line) => line.startsWith(`refs/${start}`)).map((line) => refJson(...line.split(' '))) };
}

async function getCommit({ repository }, _request, sha) {
  return { body: commitJson(await exact(repository, sha, 'commit', notFound())) };
}

async function getBlob({ repository }, _request, sha) {
  return { body: blobJson(await exact(repository, sha, 'blob', notFound())) };
}

async function createTree({ repository }, { body: { base_tree: base, tree }, viewer }) {
  if (!Array.isArray(tree) || tree.length === 0) throw unprocessable('Invalid tree info');
  if (isBot(viewer.login) && tree.some(({ path }) => path?.startsWith('.github/workflows/'))) throw forbidden();
  if (base && !(await repository.read(`${base}^{tree}`))) throw unprocessable('base_tree is not a valid tree oid');

  const lines = await Promise.all(tree.map((entry) => indexLine(repository, base, entry)));
  const env = { GIT_INDEX_FILE: join(repository.home, `index-${randomUUID()}`) };
  if (base) await repository.git(['read-tree', base], { env });
  await repository.git(['update-index', '-z', '--index-info'], { env, input: lines.join('') });
  const sha = await repository.git(['write-tree'], { env });
  const entries = parseTree(await repository.read(sha));
  const listed = entries.map(({ name, mode, type, oid }) => ({ path: name, mode, type, sha: oid }));
  return { status: 201, body: { sha, tree: listed, truncated: false } };
}

async function indexLine(repository, base, { path, mode, sha, content }) {
  if (!path || path.split('/').some((part) => ['', '.', '..', '.git'].includes(part))) {
    throw unprocessable('tree.path contains a malformed path component');
  }
  if (!MODES.includes(mode)) throw unprocessable('Must supply a valid tree.mode');
  if ((sha === undefined) === (content === undefined)) {
    throw unprocessable('Must supply either tree.sha or tree.content');
  }
  if (sha === null) {
    // Deleting a file that is not there is an error on GitHub.
    const old = base && (await repository.read(`${base}:${path}`));
    if (old?.type !== 'blob') throw unprocessable('GitRPC::BadObjectState');
    return `0 ${NO_OBJECT}\t${path}\0`;
  }
  if (sha) await exact(repository, sha, 'blob', unprocessable(`tree.sha ${sha} is not a valid blob`));
  return `${mode} ${sha ?? (await repository.git(['hash-object', '-w', '--stdin'], { input: content }))}\t${path}\0`;
}

async function createCommit({ repository }, { body, viewer }) {
  const { message, tree, parents = [] } = body;
  if (typeof message !== 'string') throw unprocessable('Invalid request.\n\n"message" wasn\'t supplied.');
  await exact(repository, tree, 'tree', unprocessable('Tree SHA does not exist'));
  for (const parent of parents) {
    await exact(repository, parent, 'commit', unprocessable('Parent SHA does not exist or is not a commit object'));
  }
  const author = body.author ?? { name: viewer.login, email: `${viewer.login}@users.noreply.github.com` };
  const env = { ...identity('AUTHOR', author), ...identity('COMMITTER', body.committer ?? author) };
  const args = ['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])];
  let sha = await repository.git(args, { env, input: message });
  // Only what an App makes in its own name.
  const verified = isBot(viewer.login) && !body.author && !body.committer && !body.signature;
  if (verified) {
    const signed = `${(await repository.read(sha)).data}`.replace(
      /^committer .*>( .*)/m,
      `committer GitHub <noreply@github.com>$1\n${SIGNATURE}`,
    );
    sha = await repository.git(['hash-object', '-w', '-t', 'commit', '--stdin'], { input: signed });
  }
  const verification = { verified, reason: verified ? 'valid' : 'unsigned' };
  return { status: 201, body: { ...commitJson(await repository.read(sha)), verification } };
}

const identity = (role, { name, email, date }) => ({
  [`GIT_${role}_NAME`]: name,
  [`GIT_${role}_EMAIL`]: email,
  [`GIT_${role}_DATE`]: date,
});

// Both writes name the value that they expect, so git's own lock decides a race, with a push too.

async function createRef({ repository }, { body: { ref, sha } }) {
  if (!/^refs\/[^/]+\/./.test(ref)) throw unprocessable('Reference name must start with refs/ and have two slashes');
  await exact(repository, sha, 'commit', unprocessable('Object does not exist'));
  await repository.git(['update-ref', ref, sha, NO_OBJECT]).catch(async () => {
    throw unprocessable((await repository.read(ref)) ? 'Reference already exists' : 'Reference update failed');
  });
  return { status: 201, body: refJson(ref, sha) };
}

async function updateRef({ repository }, { body: { sha, force } }, branch) {
  const ref = `refs/heads/${branch}`;
  const old = await repository.branch(branch);
  if (!old) throw unprocessable('Reference does not exist');
  await exact(repository, sha, 'commit', unprocessable('Object does not exist'));
  const behind = unprocessable('Update is not a fast forward');
  if (!force && !(await repository.isAncestor(old, sha))) throw behind;
  await repository.git(['update-ref', ref, sha, ...(force ? [] : [old])]).catch(() => Promise.reject(behind));
  return { body: refJson(ref, sha) };
}
