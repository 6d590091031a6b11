import { once } from 'node:events';
import { createServer } from 'node:http';
import { createAccounts } from './accounts.js';
import { createApp } from './app.js';
import { checkout } from './git/checkout.js';
import { createRepository } from './git/repository.js';
import { peopleActs } from './people.js';
import { readers } from './readers.js';
import { createSettings } from './rest/settings.js';
import { createFront } from './server.js';
import { createStore } from './store.js';
import { deliver } from './webhooks.js';

const DEFAULT_SWITCHES = {
  actionsMayOpenPrs: true,
  drafts: true,
  workflowDisabled: false,
  logsReadable: true,
  checksReadable: true,
  enterprise: false,
  isPrivate: false,
  requiresSignatures: false,
};

/** Starts a GitHub on loopback that holds one repository, alice/demo, with `files` on its default branch. */
export async function startGitHub({ files = { 'README.md': '# Demo\n' }, ...chosen } = {}) {
  const unknown = Object.keys(chosen).filter((name) => !(name in DEFAULT_SWITCHES));
  if (unknown.length > 0) throw new Error(`The local GitHub has no switch ${unknown.join(', ')}`);

  const repository = await createRepository(files);
  const server = createServer();
  // Closing an idle connection races with a client that reuses it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const url = `http://127.0.0.1:${server.address().port}`;
  const switches = { ...DEFAULT_SWITCHES, ...chosen };
  const site = {
    url,
    apiUrl: switches.enterprise ? `${url}/api/v3` : url,
    graphqlUrl: switches.enterprise ? `${url}/api/graphql` : `${url}/graphql`,
    owner: 'alice',
    repo: 'demo',
  };
  const accounts = createAccounts();
  const app = createApp(site, accounts);
  const store = createStore(site, repository, switches);
  const settings = createSettings();
  const world = {
    ...site,
    switches,
    settings,
    repository,
    accounts,
    app,
    store,
    dispatches: [],
    lfsObjects: new Map(),
  };
  const front = createFront(world);
  server.on('request', front.listener);

  return {
    ...site,
    switches,
    settings,
    bareDir: repository.dir,
    cloneUrl: `${url}/${site.owner}/${site.repo}.git`,
    tokens: accounts.tokens,
    roles: accounts.roles,
    expireToken: accounts.expire,
    app: app.credentials,
    requests: front.requests,
    intercept: front.intercept,
    dispatches: world.dispatches,
    lfsObjects: world.lfsObjects,
    ...peopleActs(world),
    ...readers(world),
    deliver: (appUrl, event, options) => deliver(appUrl, event, { secret: app.credentials.webhookSecret, ...options }),
    checkout: (dir) => checkout(repository, `${url}/${site.owner}/${site.repo}`, dir),
    async stop() {
      server.close();
      server.closeAllConnections();
      await Promise.all([app.stop(), repository.remove()]);
    },
  };
}
