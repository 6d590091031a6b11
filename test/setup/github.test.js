import { expect, test } from 'vitest';
import { findToken } from '../../src/cli/github/token.ts';
import { resolveConfig } from '../../src/config/resolve.ts';
import { parseRemote, readOrigin } from '../../src/git/remote/address.ts';
import { checkRules } from '../../src/setup/doctor/rules.ts';
import { neededKeys } from '../../src/setup/workflow/steps.ts';
import * as direct from '../support/direct.js';

const configOf = (values) => resolveConfig([{ values }]);

const named = (operator, pattern, negate) => ({
  type: 'branch_name_pattern',
  parameters: { operator, pattern, negate },
});
const SIGN_OFF = { type: 'commit_message_pattern', parameters: { operator: 'contains', pattern: 'Signed-off-by:' } };

test.for([
  ['onBase', { type: 'required_signatures' }, { 'sign-commits': true }],
  ['onBranch', { type: 'required_signatures' }, { 'sign-commits': true }],
  ['onBranch', SIGN_OFF, { 'sign-off': true }],
  ['onBase', { type: 'required_status_checks' }, { 'wait-for-checks': '30m' }],
  ['onBranch', named('starts_with', 'feature/'), { 'branch-prefix': 'feature/' }],
  ['onBranch', named('regex', '(?i)\\A(FIX|feat)/.+\\z'), { 'branch-prefix': 'fix/' }],
  ['onBranch', named('contains', 'ralph', true), { 'branch-prefix': 'bot/' }],
])('%s, the rule %j needs %j', ([where, rule, values]) => {
  const check = (config) =>
    checkRules({ branch: `${config['branch-prefix']}issue-1`, onBranch: [], onBase: [], [where]: [rule] }, config);
  expect(check(configOf({}))).toMatchObject([{ text: expect.stringContaining(`"${Object.keys(values)[0]}`) }]);
  expect(check(configOf(values))).toEqual([]);
});

test('rules against pushes matter only where Ralph pushes', () => {
  const rules = [{ type: 'pull_request' }, { type: 'non_fast_forward' }, named('regex', '(?P<go>only)')];
  const check = (where) =>
    checkRules({ branch: 'ralph/issue-1', onBranch: [], onBase: [], [where]: rules }, configOf({}));
  expect(check('onBase')).toEqual([]);
  expect(check('onBranch')).toMatchObject([{ level: 'warning', text: expect.stringContaining(': pull_request.') }]);
});

test('the secrets are those that the workflow passes, and a cloud provider needs none', () => {
  const secrets = (env) =>
    neededKeys(configOf({}), [{ env }]).map(({ choices }) => choices.map(({ secret }) => secret));
  expect(secrets({ ANTHROPIC_API_KEY: `\${{ secrets.team_key }}` })).toEqual([['TEAM_KEY']]);
  expect(secrets({ CLAUDE_CODE_USE_BEDROCK: 1 })).toEqual([]);
});

test.for([
  ['git@github.com:a/b.c.git', 'https://github.com', false],
  ['https://x:token@github.com/a/b.c/', 'https://github.com', false],
  ['ssh://git@ssh.github.com:443/a/b.c.git', 'https://github.com', false],
  ['https://GitHub.com/a/b.c', 'https://github.com', false],
  ['work:a/b.c', 'https://github.com', false],
  ['acme@acme.ghe.com:a/b.c.git', 'https://acme.ghe.com', false],
  ['https://github.com-x.example.com/a/b.c', 'https://github.com-x.example.com', true],
  ['https://git.example.com:8443/a/b.c', 'https://git.example.com:8443', true],
  ['ssh://git@git.example.com:22/a/b.c', 'https://git.example.com', true],
])('the remote %s', ([url, server, isEnterpriseServer]) => {
  expect(parseRemote(url)).toEqual({ server, isEnterpriseServer, owner: 'a', repo: 'b.c' });
});

test('a local path is no remote on GitHub', () => {
  expect(['/srv/a/b', '../a/b', 'file:///a/b'].map(parseRemote)).toEqual([undefined, undefined, undefined]);
});

test.for([
  ['github.work', 'github.com', 'https://github.com'],
  ['work', 'git.example.com', 'https://git.example.com'],
  ['git.example.com', '10.0.0.5', 'https://git.example.com'],
])('the host %s, which ssh knows as %s', async ([alias, host, server], context) => {
  const { dir, machine, sh } = direct.localProject(context);
  sh(
    `git remote add origin git@${alias}:a/b; printf '#!/bin/sh\necho hostname ${host}\n' > ../bin/ssh; chmod +x ../bin/ssh`,
  );
  expect(await readOrigin(dir, machine.env)).toMatchObject({ server });
});

test.for([
  ['https://api.github.com', { GITHUB_API_URL: 'https://api.github.com' }, 'login for github.com'],
  ['https://git.example.com/api/v3', {}, 'login for git.example.com'],
  ['https://git.example.com/api/v3', { GH_HOST: 'git.example.com' }, 'enterprise'],
])('the token for %s, with %j', async ([api, env, token], context) => {
  const { dir, machine, sh } = direct.localProject(context);
  sh(`printf '#!/bin/sh\necho \${GH_ENTERPRISE_TOKEN:-login for $4}\n' > ../bin/gh; chmod +x ../bin/gh`);
  expect(await findToken(api, dir, { ...machine.env, GH_ENTERPRISE_TOKEN: 'enterprise', ...env })).toBe(token);
});
