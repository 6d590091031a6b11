import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { APP_BOT, installationToken } from './accounts.js';

const APP_ID = 4242;
export const INSTALLATION_ID = 7001;

let key;
/** A key takes a tenth of a second to make, and most tests have no App. */
function privateKey() {
  key ??= generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' });
  return key;
}

/** The App's own endpoints, which take a JWT. `emulate` has these right, and starts on the first call to one. */
export function createApp(site, accounts) {
  let emulator;

  async function serve({ method, path, headers, body }) {
    emulator ??= startEmulator(site);
    const response = await fetch(`${(await emulator).url}${path}`, {
      method,
      headers: { authorization: headers.authorization ?? '', 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const answer = await response.json();
    if (answer.token) {
      const readOnly = !Object.values(answer.permissions).includes('write');
      answer.token = accounts.grant(installationToken(APP_ID), APP_BOT, { readOnly });
    }
    return { status: response.status, body: answer };
  }

  return {
    credentials: {
      id: APP_ID,
      installationId: INSTALLATION_ID,
      webhookSecret: randomBytes(20).toString('hex'),
      get privateKey() {
        return privateKey();
      },
    },
    serves: (path) => /^\/app(\/|$)|^\/repos\/[^/]+\/[^/]+\/installation$/.test(path),
    serve,
    stop: async () => (await emulator)?.close(),
  };
}

async function startEmulator({ owner, repo }) {
  const { createEmulator } = await import('emulate');
  const app = {
    app_id: APP_ID,
    slug: 'ralph',
    name: 'Ralph',
    private_key: privateKey(),
    permissions: { metadata: 'read', contents: 'write', pull_requests: 'write', issues: 'write', actions: 'write' },
    events: ['issues', 'issue_comment', 'pull_request', 'pull_request_review', 'pull_request_review_comment'],
    installations: [{ installation_id: INSTALLATION_ID, account: owner, repository_selection: 'all' }],
  };
  const github = { users: [{ login: owner }], repos: [{ owner, name: repo }], apps: [app] };
  const emulator = await createEmulator({ service: 'github', hostname: '127.0.0.1', port: 0, seed: { github } });
  // It calls itself localhost, which may resolve to ::1.
  return { url: `http://127.0.0.1:${new URL(emulator.url).port}`, close: () => emulator.close() };
}
