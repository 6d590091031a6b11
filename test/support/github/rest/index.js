import { demand } from '../accounts.js';
import { notFound } from '../refusal.js';
import { actionRoutes } from './actions.js';
import { gitDataRoutes } from './git-data.js';
import { issueRoutes } from './issues.js';
import { repositoryRoutes } from './repository.js';
import { settingsRoutes } from './settings.js';

/** Each is `[method, path under the repository, access needed, handler]`; a handler also gets the path's groups. */
const ROUTES = [...repositoryRoutes, ...gitDataRoutes, ...issueRoutes, ...actionRoutes, ...settingsRoutes];

export function serveRest(world, request) {
  const root = `/repos/${world.owner}/${world.repo}`;
  if (!request.path.startsWith(root)) throw notFound();
  for (const [method, pattern, access, handler] of ROUTES) {
    const match = method === request.method && pattern.exec(request.path.slice(root.length));
    if (!match) continue;
    demand(request.viewer, access);
    return handler(world, { ...request, body: request.body ?? {} }, ...match.slice(1));
  }
  throw notFound(`Not Found: the local GitHub does not serve ${request.method} ${request.path}`);
}
