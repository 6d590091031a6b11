import sodium from 'libsodium-wrappers';
import { invalid, notFound, Refusal, unprocessable } from '../refusal.js';

await sodium.ready;
const KEYS = sodium.crypto_box_keypair();
const KEY_ID = '568250167242549743';
const BASE64 = sodium.base64_variants.ORIGINAL;

/** What an admin has set. `organisation` is undefined for a person's repository, and `rules` is by branch. */
export const createSettings = () => ({ labels: [], secrets: {}, variables: {}, rules: {}, organisation: undefined });

export const settingsRoutes = [
  ['GET', /^\/labels\/(.+)$/, 'read', getLabel],
  ['POST', /^\/labels$/, 'write', createLabel],
  ['GET', /^\/actions\/secrets$/, 'write', ({ settings }) => listed('secrets', settings)],
  ['GET', /^\/actions\/organization-(secrets|variables)$/, 'write', listShared],
  ['GET', /^\/actions\/secrets\/public-key$/, 'write', publicKey],
  ['PUT', /^\/actions\/secrets\/(\w+)$/, 'write', storeSecret],
  ['GET', /^\/actions\/variables\/(\w+)$/, 'write', getVariable],
  ['GET', /^\/actions\/permissions\/workflow$/, 'admin', getPermissions],
  ['PUT', /^\/actions\/permissions\/workflow$/, 'admin', setPermissions],
  ['GET', /^\/rules\/branches\/(.+)$/, 'read', ({ settings }, _, branch) => ({ body: settings.rules[branch] ?? [] })],
];

function getLabel({ settings }, _request, name) {
  if (!settings.labels.some((label) => label.toLowerCase() === name.toLowerCase())) throw notFound();
  return { body: { name } };
}

function createLabel({ settings }, { body: { name } }) {
  if (settings.labels.includes(name)) throw invalid('Label', { code: 'already_exists', field: 'name' });
  settings.labels.push(name);
  return { status: 201, body: { name } };
}

function listed(kind, owner) {
  const items = Object.entries(owner[kind] ?? {}).map(([name, value]) => ({
    name,
    ...(kind === 'variables' && { value }),
  }));
  return { body: { total_count: items.length, [kind]: items } };
}

function listShared({ settings: { organisation } }, _request, kind) {
  if (!organisation) throw unprocessable('Validation Failed');
  return listed(kind, organisation);
}

function publicKey() {
  return { body: { key_id: KEY_ID, key: sodium.to_base64(KEYS.publicKey, BASE64) } };
}

function storeSecret({ settings }, { body }, name) {
  if (body.key_id !== KEY_ID) throw unprocessable('Bad key_id');
  const sealed = sodium.from_base64(body.encrypted_value, BASE64);
  settings.secrets[name] = sodium.crypto_box_seal_open(sealed, KEYS.publicKey, KEYS.privateKey, 'text');
  return { status: 201, body: {} };
}

function getVariable({ settings }, _request, name) {
  if (!(name in settings.variables)) throw notFound();
  return { body: { name, value: settings.variables[name] } };
}

function getPermissions({ switches }) {
  return {
    body: { default_workflow_permissions: 'read', can_approve_pull_request_reviews: switches.actionsMayOpenPrs },
  };
}

function setPermissions({ settings, switches }, { body }) {
  if (settings.organisation?.actionsMayOpenPrs === false) throw new Refusal(409, 'Conflict');
  switches.actionsMayOpenPrs = body.can_approve_pull_request_reviews;
  return { status: 204 };
}
