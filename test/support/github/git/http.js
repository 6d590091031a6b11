import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isBot } from '../accounts.js';
import { serveLfs } from './lfs.js';

// Neither the job's token nor the App's has the `workflows` permission.
const WORKFLOW_GUARD = {
  GIT_CONFIG_COUNT: '2',
  GIT_CONFIG_KEY_0: 'core.hooksPath',
  GIT_CONFIG_VALUE_0: fileURLToPath(new URL('hooks', import.meta.url)),
  GIT_CONFIG_KEY_1: 'receive.procReceiveRefs',
  GIT_CONFIG_VALUE_1: 'refs/heads',
};

/** Clone, fetch and push, by git's own CGI program. Refusals are plain text, which git prints after `remote:`. */
export async function serveGit(world, request) {
  const { owner, repo, accounts, repository } = world;
  const { method, path, query, headers, raw, token } = request;
  let viewer;
  try {
    viewer = accounts.authenticate(token);
  } catch {
    const challenge = { 'www-authenticate': 'Basic realm="GitHub"' };
    return { status: 401, headers: challenge, body: 'Invalid username or token.\n' };
  }
  const [, name, action] = /^\/([^/]+\/[^/]+?)(?:\.git)?\/(.*)$/.exec(path);
  if (name !== `${owner}/${repo}`) return { status: 404, body: 'Repository not found.\n' };
  if (action.startsWith('info/lfs/')) return serveLfs(world, viewer, action.slice('info/lfs/'.length), request);
  if ([action, query.service].includes('git-receive-pack') && !viewer.may.write) {
    return { status: 403, body: `Permission to ${name}.git denied to ${viewer.login}.\n` };
  }

  const env = {
    GIT_PROJECT_ROOT: repository.home,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: headers['git-protocol'] ?? '',
    REQUEST_METHOD: method,
    PATH_INFO: `/${basename(repository.dir)}/${action}`,
    QUERY_STRING: new URLSearchParams(query).toString(),
    CONTENT_TYPE: headers['content-type'] ?? '',
    CONTENT_LENGTH: String(raw.length),
    HTTP_CONTENT_ENCODING: headers['content-encoding'] ?? '',
    REMOTE_USER: viewer.login,
    REQUIRES_SIGNATURES: world.switches.requiresSignatures ? '1' : '',
    ...(isBot(viewer.login) && WORKFLOW_GUARD),
  };
  return parseCgi(await repository.run(['http-backend'], { env, input: raw }));
}

function parseCgi(output) {
  const end = output.indexOf('\r\n\r\n');
  const lines = output.toString('latin1', 0, end).split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  return { status: Number.parseInt(Status, 10), headers, body: output.subarray(end + 4) };
}
