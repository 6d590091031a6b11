import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AGENT_CLIS, credentialOf } from '../../src/agents/choose.ts';
import { splitEnvironment } from '../../src/exec/environment.ts';
import { createMachine, writeFiles } from '../support/machine.js';

const KEY = 'madeUp0123456789madeUp';

test.for([
  [{ CLAUDE_CODE_USE_BEDROCK: '1' }, 'AWS_SECRET_ACCESS_KEY', KEY],
  [{ CLAUDE_CODE_USE_BEDROCK: '1' }, 'AWS_ACCESS_KEY_ID', KEY],
  [{ CLAUDE_CODE_USE_MANTLE: '1' }, 'AWS_SESSION_TOKEN', KEY],
  [{ CLAUDE_CODE_USE_FOUNDRY: '1' }, 'ANTHROPIC_FOUNDRY_API_KEY', KEY],
  [{ ANTHROPIC_FEDERATION_RULE_ID: 'rule' }, 'ANTHROPIC_IDENTITY_TOKEN', KEY],
  [{ ANTHROPIC_FEDERATION_RULE_ID: 'rule' }, 'ANTHROPIC_IDENTITY_TOKEN_FILE', { file: `${KEY}\n` }],
  [
    { CLAUDE_CODE_USE_VERTEX: '1' },
    'GOOGLE_APPLICATION_CREDENTIALS',
    { file: JSON.stringify({ type: 'service_account', private_key: `-----BEGIN PRIVATE KEY-----\n${KEY}\n` }) },
  ],
  [{ ANTHROPIC_AUTH_TOKEN: 'the-gateways-token' }, 'ANTHROPIC_CUSTOM_HEADERS', `X-Team: platform\nX-Api-Key: ${KEY}`],
])('with %j, Claude Code has a key, and %s is for the agent alone', ([route, name, value], { onTestFinished }) => {
  const { dir, remove } = createMachine();
  onTestFinished(remove);
  writeFiles(dir, { key: value.file ?? '' });
  const { agent, project, secrets } = splitEnvironment({ ...route, [name]: value.file ? join(dir, 'key') : value });

  expect([credentialOf(AGENT_CLIS.claude, agent), name in agent, name in project]).toEqual([
    Object.keys(route)[0],
    true,
    false,
  ]);
  expect([secrets.redact(`got ${KEY}`), secrets.foundIn(KEY)]).toEqual(['got ***', true]);
  expect(secrets.foundIn('service_account -----BEGIN PRIVATE KEY----- platform')).toBe(false);
});

test.for([
  ['AWS_SECRET_ACCESS_KEY', KEY, '***'],
  ['NPM_TOKEN', KEY, '***'],
  ['PGPASSWORD', 'hunter2hunter2', '***'],
  ['STRIPE_KEY', KEY, '***'],
  ['db_passwd', KEY, '***'],
  ['AWS_SECRET_ACCESS_KEY', `/${KEY}`, '***'],
  ['PUBLICATION_TOKEN', KEY, '***'],
  ['TF_VAR_secretKey', KEY, '***'],
  ['SSH_PRIVATEKEY', KEY, '***'],
  ['DOCKER_AUTH', KEY, '***'],
  ['WEBHOOK_SECRET_URL', `https://example.com/${KEY}`, '***'],
  ['SECRET_JSON', `{"pin":"${KEY}"}`, '***'],
  ['SIGNING_KEY', process.execPath, process.execPath],
  ['CACHE_KEY', KEY, KEY],
  ['POSTGRES_PASSWORD', 'postgres', 'postgres'],
  ['PWD', '/home/me/My Project', '/home/me/My Project'],
  ['TOKEN_URL', 'https://example.com/token', 'https://example.com/token'],
  ['STRIPE_PUBLIC_KEY', KEY, KEY],
  ['KEYBOARD_LAYOUT', 'us-international', 'us-international'],
])('%s=%s is no credential of the run, and shows as %s', ([name, value, shown]) => {
  const { project, secrets } = splitEnvironment({ CLAUDE_CODE_USE_BEDROCK: '0', [name]: value });
  expect([project[name], secrets.foundIn(value), secrets.redact(value)]).toEqual([value, false, shown]);
});
