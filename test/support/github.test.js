import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { App, Octokit } from 'octokit';
import { expect, onTestFinished, test } from 'vitest';
import { startGitHub } from './github/index.js';

const repo = { owner: 'alice', repo: 'demo' };
const WORKFLOW = '.github/workflows/ralph.yml';
const files = { 'a.txt': 'a\n', [WORKFLOW]: 'on:\n  workflow_dispatch:\n    inputs:\n      pr: {}\n' };

async function start(switches) {
  const gh = await startGitHub({ files, ...switches });
  onTestFinished(gh.stop);
  const Client = Octokit.defaults({ baseUrl: gh.apiUrl, throttle: { enabled: false }, retry: { enabled: false } });
  const as = (token) => new Client({ auth: token });
  const job = as(gh.tokens.job);
  const query = (fields) => job.graphql(`{ repository(owner: "alice", name: "demo") { ${fields} } }`);
  const openPull = (more) => job.rest.pulls.create({ ...repo, head: 'work', base: 'main', title: 'Work', ...more });
  return { gh, Client, as, job, query, openPull };
}

const refused = (request, status, text = '') =>
  expect(request).rejects.toMatchObject({ status, message: expect.stringContaining(text) });
const failed = (request, error) => expect(request).rejects.toMatchObject({ errors: [error] });

test('tokens are checked', async () => {
  const { gh, as, job } = await start();
  const comment = { ...repo, issue_number: await gh.openIssue(), body: 'Hello' };
  await refused(as('unknown').rest.repos.get(repo), 401, 'Bad credentials');
  await refused(as(gh.tokens.readOnly).rest.issues.createComment(comment), 403);
  await refused(as(gh.tokens.tina).rest.git.createRef({ ...repo, ref: 'refs/heads/x', sha: '' }), 403);
  const { data } = await job.rest.repos.getCollaboratorPermissionLevel({ ...repo, username: 'tina' });
  expect(data.permission).toBe('read');
  gh.expireToken(gh.tokens.job);
  await refused(job.rest.repos.get(repo), 401);
});

test('pull requests are refused as GitHub refuses them', async () => {
  const { gh, job, openPull } = await start({ drafts: false, actionsMayOpenPrs: false });
  await gh.setBranch('work', await gh.git('rev-parse', 'main'));
  await refused(openPull(), 403, 'GitHub Actions is not permitted to create or approve pull requests');
  gh.switches.actionsMayOpenPrs = true;
  await refused(openPull(), 422, 'No commits between main and work');
  await gh.push('work', { 'b.txt': 'b\n' });
  await refused(openPull({ draft: true }), 422, 'Draft pull requests are not supported');
  await refused(openPull({ body: 'x'.repeat(65_537) }), 422, 'too long');
  const { data } = await openPull();
  await refused(openPull(), 422, 'A pull request already exists for alice:work');
  const mutation = `mutation { convertPullRequestToDraft(input: { pullRequestId: "${data.node_id}" }) { __typename } }`;
  await failed(job.graphql(mutation), { type: 'UNPROCESSABLE' });

  const headSha = await gh.push('work', { 'b.txt': 'c\n' });
  await gh.merge(1);
  expect(await gh.pull(1)).toMatchObject({ headSha, state: 'closed' });
  expect(await gh.file('main', 'b.txt')).toBe('c\n');
});

test('refs are the locks', async () => {
  const { gh, job } = await start();
  const main = await gh.git('rev-parse', 'main');
  const { data: base } = await job.rest.git.getCommit({ ...repo, commit_sha: main });
  const tree = [
    { path: 'a.txt', mode: '100644', sha: null },
    { path: 'new/é.txt', mode: '100644', content: 'é' },
  ];
  const { data: made } = await job.rest.git.createTree({ ...repo, base_tree: base.tree.sha, tree });
  const { data: commit } = await job.rest.git.createCommit({ ...repo, tree: made.sha, parents: [main], message: 'M' });
  const create = () => job.rest.git.createRef({ ...repo, ref: 'refs/heads/ralph/x', sha: commit.sha });
  await create();
  await refused(create(), 422, 'Reference already exists');
  await refused(job.rest.git.updateRef({ ...repo, ref: 'heads/ralph/x', sha: main }), 422, 'not a fast forward');
  await refused(job.rest.repos.getContent({ ...repo, ref: 'ralph/x', path: 'a.txt' }), 404);
  expect(await gh.file('ralph/x', 'new/é.txt')).toBe('é');
});

test('git checks the token, and keeps the job out of workflows', async () => {
  const { gh } = await start();
  const home = await mkdtemp(join(tmpdir(), 'ralph-rig-'));
  onTestFinished(() => rm(home, { recursive: true }));
  const cwd = join(home, 'work');
  await mkdir(cwd);
  await gh.checkout(cwd);
  const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1', GIT_TERMINAL_PROMPT: '0' };
  const git = (...args) => execa('git', args, { cwd, env, extendEnv: false });
  const push = (token) => git('push', gh.cloneUrl.replace('//', `//x-access-token:${token}@`), 'HEAD:refs/heads/work');
  async function change(path) {
    await writeFile(join(cwd, path), 'changed\n');
    await git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-am', 'Change');
  }

  await change('a.txt');
  await expect(push('unknown')).rejects.toThrow('Authentication failed');
  await expect(push(gh.tokens.readOnly)).rejects.toThrow('403');
  await push(gh.tokens.job);
  expect(await gh.file('work', 'a.txt')).toBe('changed\n');
  await change(WORKFLOW);
  await expect(push(gh.tokens.job)).rejects.toThrow('(refusing to allow a GitHub App to create or update workflow');
  await push(gh.tokens.bob);
  expect(await gh.file('work', WORKFLOW)).toBe('changed\n');
});

test('an App dispatches only what the workflow declares, on Enterprise too', async () => {
  const { gh, Client } = await start({ enterprise: true });
  const app = new App({ appId: gh.app.id, privateKey: gh.app.privateKey, Octokit: Client });
  const { rest } = await app.getInstallationOctokit(gh.app.installationId);
  const dispatch = (more) =>
    rest.actions.createWorkflowDispatch({ ...repo, workflow_id: 'ralph.yml', ref: 'main', ...more });
  await dispatch({ inputs: { pr: '1' } });
  await refused(dispatch({ workflow_id: 'other.yml' }), 404);
  await refused(dispatch({ inputs: { request: 'x' } }), 422, 'Unexpected inputs');
  await refused(dispatch({ baseUrl: gh.url }), 404);
  gh.switches.workflowDisabled = true;
  await refused(dispatch(), 422, 'disabled');
  expect(gh.dispatches).toEqual([{ workflow: 'ralph.yml', ref: 'main', inputs: { pr: '1' } }]);
});

test("GraphQL keeps to GitHub's schema and limits", async () => {
  const { gh, query } = await start({ checksReadable: false });
  await failed(query('noSuchField'), { message: expect.stringContaining('noSuchField') });
  await failed(query('issues { nodes { id } }'), { type: 'MISSING_PAGINATION_BOUNDARIES' });
  await failed(query('issues(first: 101) { nodes { id } }'), { type: 'EXCESSIVE_PAGINATION' });
  const threads = 'reviewThreads(first: 100) { nodes { comments(first: 100) { nodes { id } } } }';
  await failed(query(`pullRequests(first: 100) { nodes { ${threads} } }`), { type: 'MAX_NODE_LIMIT_EXCEEDED' });
  await failed(query('issue(number: 9) { id }'), { type: 'NOT_FOUND' });
  await failed(query('object(expression: "main") { ... on Commit { statusCheckRollup { state } } }'), {
    type: 'FORBIDDEN',
  });

  const number = await gh.openIssue();
  for (const body of ['a', 'b', 'c']) await gh.comment(number, body);
  const page = async (args) => {
    const { repository } = await query(
      `issue(number: 1) { comments(${args}) { nodes { body } pageInfo { startCursor } } }`,
    );
    return repository.issue.comments;
  };
  const cursor = (await page('last: 2')).pageInfo.startCursor;
  expect((await page(`last: 2, before: "${cursor}"`)).nodes).toEqual([{ body: 'a' }]);
  expect((await page(`first: 2, after: "${cursor}"`)).nodes).toEqual([{ body: 'c' }]);
});

test('an intercepted request is applied only when asked', async () => {
  const { gh, job } = await start();
  const issue_number = await gh.openIssue();
  const say = (body) => job.rest.issues.createComment({ ...repo, issue_number, body });
  const undo = gh.intercept(({ body }) => ({ status: 502, after: body.body === 'applied' }));
  await refused(say('dropped'), 502);
  await refused(say('applied'), 502);
  undo();
  await say('passed');
  expect((await gh.comments(issue_number)).map(({ body }) => body)).toEqual(['applied', 'passed']);
  expect(gh.requests.map(({ status }) => status)).toEqual([502, 502, 201]);
});
