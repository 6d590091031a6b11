import nock from 'nock';
import { Octokit } from 'octokit';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { GitHub } from '../../src/github/api/client.ts';
import { postOnce } from '../../src/github/api/comments.ts';

const waits = vi.hoisted(() => []);
vi.mock('node:timers/promises', () => ({ setTimeout: async (wait) => void waits.push(wait) }));

const API = 'http://127.0.0.1:9';
const PULL = '/repos/a/b/pulls/1';
const transport = new Octokit({
  baseUrl: API,
  throttle: { enabled: false },
  retry: { enabled: false },
  request: { fetch: (...args) => globalThis.fetch(...args) },
});
const github = new GitHub({ transport, owner: 'a', repo: 'b', graphqlUrl: `${API}/graphql`, webUrl: API });
const getPull = () => github.rest.pulls.get({ ...github.repo, pull_number: 1 });

beforeAll(() => nock.disableNetConnect());
afterEach(() => {
  const pending = nock.pendingMocks();
  nock.cleanAll();
  waits.length = 0;
  expect(pending).toEqual([]);
});

test('waits as long as GitHub asks, and backs off from server errors and lost connections', async () => {
  const reset = `${Math.floor(Date.now() / 1000) + 300}`;
  nock(API).get(PULL).reply(502).get(PULL).replyWithError('socket hang up');
  nock(API).get(PULL).reply(403, { message: 'secondary rate limit' }, { 'retry-after': '7' });
  nock(API).get(PULL).reply(403, { message: 'You have exceeded a secondary rate limit' });
  nock(API).get(PULL).reply(403, {}, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset });
  nock(API).get(PULL).reply(200, { number: 1 });
  expect((await getPull()).data).toEqual({ number: 1 });
  expect(waits).toEqual([100, 400, 7000, 60_000, expect.closeTo(300_000, -5)]);
});

test.for(['RATE_LIMITED', 'RATE_LIMIT'])("waits out GraphQL's %s, which comes as a 200", async (type) => {
  nock(API)
    .post('/graphql')
    .reply(200, { errors: [{ type, message: 'limit' }] }, { 'retry-after': '3' });
  nock(API)
    .post('/graphql')
    .reply(200, { data: { repository: { name: 'b' } } });
  expect([await github.query('name'), waits]).toEqual([{ name: 'b' }, [3000]]);
});

test('does not retry a refusal, and gives up on an outage', async () => {
  nock(API).get(PULL).reply(403, { message: 'Resource not accessible by integration' });
  await expect(getPull()).rejects.toThrow('not accessible');
  nock(API).get(PULL).times(10).reply(503);
  await expect(getPull()).rejects.toMatchObject({ status: 503 });
});

test("does not post again when the answer to a comment was lost, and is not fooled by a stranger's marker", async () => {
  const comment = (id, viewerDidAuthor) => ({
    fullDatabaseId: id,
    body: '<!-- ralph:key -->\nHi',
    author: { login: 'x' },
    viewerDidAuthor,
  });
  const page = (...nodes) => ({ data: { repository: { found: { comments: { nodes, pageInfo: {} } } } } });
  nock(API)
    .post('/graphql')
    .reply(200, page(comment('1', false)));
  nock(API).post('/repos/a/b/issues/1/comments', { body: '<!-- ralph:key -->\nHi' }).reply(502);
  nock(API)
    .post('/graphql')
    .twice()
    .reply(200, page(comment('1', false), comment('2', true)));
  await expect(postOnce(github, 1, 'key', 'Hi')).resolves.toBeUndefined();
});

test("one of many calls leaves the token's last requests to others, and any call waits out its hour", async () => {
  const limit = (left) => ({
    'x-ratelimit-remaining': left,
    'x-ratelimit-reset': `${Math.ceil(Date.now() / 1000) + 3000}`,
  });
  nock(API).get(PULL).twice().reply(200, {}, limit('50')).get(PULL).reply(403, {}, limit('0')).get(PULL).reply(200, {});
  await getPull();
  await getPull();
  expect(waits).toEqual([]);
  await github.rest.pulls.get({ ...github.repo, pull_number: 1, request: { sparesLimit: true } });
  expect(waits.map((wait) => Math.round(wait / 60_000))).toEqual([50, 50]);
});
