import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { runRecords, seedPull } from './seed.js';

/**
 * One server for the owner `acme`, in front of local GitHubs that each hold one repository. `hubs` has them by name,
 * and one may stand under several. A name with none is listed, and cannot be read.
 */
export async function startOwner({ onTestFinished }, hubs) {
  const served = { requests: 0 };
  const server = createServer(async (request, response) => {
    served.requests += 1;
    const body = request.method === 'POST' ? await json(request) : undefined;
    const answer = (value, status = 200) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (body?.query.includes('repositoryOwner'))
      return answer({ data: { repositoryOwner: list(hubs, body.variables) } });

    const name = body?.variables.repo ?? request.url.split('/')[3];
    const gh = hubs[name];
    if (!gh) return answer({ data: { repository: null } });
    const sent = body && { ...body, variables: { ...body.variables, owner: gh.owner, repo: gh.repo } };
    const found = await fetch(gh.url + request.url.replace(`/acme/${name}/`, `/${gh.owner}/${gh.repo}/`), {
      method: request.method,
      headers: { authorization: `Bearer ${gh.tokens.job}`, 'content-type': 'application/json' },
      body: sent && JSON.stringify(sent),
    });
    answer(await found.json(), found.status);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { served, env: { GITHUB_API_URL: `http://127.0.0.1:${server.address().port}`, GH_TOKEN: 'a-token' } };
}

function list(hubs, { owner, cursor }) {
  if (owner !== 'acme') return null;
  const from = Number(cursor ?? 0);
  const names = Object.keys(hubs);
  const nodes = names.slice(from, from + 100).map((name) => ({ name, workflow: { oid: '1' } }));
  return { repositories: { nodes, pageInfo: { hasNextPage: from + 100 < names.length, endCursor: `${from + 100}` } } };
}

/** A pull request of one run that cost this much, and that is then `merged`, `closed` or left `open`. */
export async function seedWork(gh, { state = 'open', stop = { outcome: 'done' }, cost = 0.5, ...more } = {}) {
  const at = new Date(Date.now() + 60_000).toISOString();
  const records = runRecords('label', stop, { result: 'passed', cost }).map((record) => ({
    ...record,
    ...(record.type === 'iteration' && { agent: 'claude', evidence: 'proven', cost: cost ?? undefined }),
    at,
  }));
  const pr = await seedPull(gh, records, { plan: '- [x] One\n', ...more });
  if (state !== 'open') await (state === 'merged' ? gh.merge(pr) : gh.close(pr));
  return pr;
}
