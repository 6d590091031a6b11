import { randomBytes } from 'node:crypto';
import { forbidden, Refusal } from './refusal.js';

export const ACTIONS_BOT = 'github-actions[bot]';
export const APP_BOT = 'ralph[bot]';
const ACTIONS_APP_ID = 15368;

export const isBot = (login) => login.endsWith('[bot]');

const random = (bytes) => randomBytes(bytes).toString('hex');

/** Installation tokens are `ghs_APPID_JWT`, which a pattern for 40 characters misses. */
export const installationToken = (appId) => `ghs_${appId}_eyJ${random(12)}.eyJ${random(24)}.${random(16)}`;

/** Who holds which token, and what they may do. */
export function createAccounts() {
  const roles = { alice: 'admin', bob: 'write', tina: 'triage', mallory: 'none' };
  const holders = new Map();

  function grant(token, login, { readOnly = false } = {}) {
    holders.set(token, { login, readOnly });
    return token;
  }

  const tokens = {
    job: grant(installationToken(ACTIONS_APP_ID), ACTIONS_BOT),
    readOnly: grant(installationToken(ACTIONS_APP_ID), ACTIONS_BOT, { readOnly: true }),
    ...Object.fromEntries(Object.keys(roles).map((login) => [login, grant(`ghp_${random(18)}`, login)])),
  };

  /** Anonymous requests are refused too, so that a forgotten token shows. */
  function authenticate(token) {
    const holder = holders.get(token);
    if (!holder) throw new Refusal(401, token ? 'Bad credentials' : 'Requires authentication');
    const { login, readOnly } = holder;
    const writer = isBot(login) || ['admin', 'maintain', 'write'].includes(roles[login]);
    return {
      login,
      may: { read: true, comment: !readOnly, write: !readOnly && writer, admin: roles[login] === 'admin' },
    };
  }

  return { roles, tokens, grant, authenticate, expire: (token) => void holders.delete(token) };
}

export function demand(viewer, access) {
  if (viewer.may[access]) return;
  throw forbidden(isBot(viewer.login) ? undefined : 'Resource not accessible by personal access token');
}

/** The token in an Authorization header: `token T` or `Bearer T` for the API, basic for git. */
export function tokenOf(header = '') {
  const [scheme, value] = header.split(' ');
  if (scheme.toLowerCase() !== 'basic') return value;
  return Buffer.from(value ?? '', 'base64')
    .toString()
    .split(':')[1];
}
