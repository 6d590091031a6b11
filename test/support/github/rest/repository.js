import { ACTIONS_BOT, APP_BOT, isBot } from '../accounts.js';
import { parseTree } from '../git/objects.js';
import { DEFAULT_BRANCH } from '../git/repository.js';
import { notFound } from '../refusal.js';
import { repositoryJson, userJson } from './documents.js';
import { blobJson } from './git-data.js';

const INLINE_LIMIT = 1024 * 1024;

export const repositoryRoutes = [
  ['GET', /^$/, 'read', (world) => ({ body: repositoryJson(world) })],
  ['GET', /^\/collaborators\/([^/]+)\/permission$/, 'read', getPermission],
  ['GET', /^\/contents(?:\/(.*))?$/, 'read', getContents],
];

function getPermission({ accounts }, _request, login) {
  if (isBot(login) && ![ACTIONS_BOT, APP_BOT].includes(login)) throw notFound(`${login} is not a user`);
  const role = accounts.roles[login] ?? 'none';
  const permission = { maintain: 'write', triage: 'read' }[role] ?? role;
  return { body: { permission, role_name: role === 'none' ? '' : role, user: userJson(login) } };
}

async function getContents({ repository }, { query: { ref = DEFAULT_BRANCH }, headers }, path = '') {
  const commit = await repository.commit(ref);
  if (!commit) throw notFound(`No commit found for the ref ${ref}`);
  const object = await repository.read(`${commit.oid}:${path}`);
  if (!object) throw notFound();

  if (object.type === 'tree') {
    const entries = parseTree(object).map(async ({ name, type, oid }) => {
      const size = type === 'blob' ? (await repository.read(oid)).data.length : 0;
      return { type: type === 'tree' ? 'dir' : 'file', name, path: path ? `${path}/${name}` : name, sha: oid, size };
    });
    return { body: await Promise.all(entries) };
  }
  if (/[.+]raw\b/.test(headers.accept ?? '')) return { body: object.data };
  // A larger file comes without its content, which is then to be had from the blobs endpoint.
  const withheld = object.data.length > INLINE_LIMIT && { encoding: 'none', content: '' };
  return { body: { type: 'file', name: path.split('/').at(-1), path, ...blobJson(object), ...withheld } };
}
