import { expect, test } from 'vitest';
import { RefusedContent } from '../../src/git/publisher.ts';
import { pushError, readTrace, waitAfterGit } from '../../src/git/remote/failures.ts';

const MINUTE = 60_000;
const http = (status) => `fatal: unable to access 'https://host/a/b.git/': The requested URL returned error: ${status}`;
const rejected = (why) => ` ! [remote rejected] abc -> ralph/issue-1 (${why})`;
const WORKFLOW_TIMEOUT = rejected('Unable to determine if workflow can be created or updated due to timeout');

test.for([
  ['an outage', http(503), {}, 29, 1000],
  ['an outage of half an hour', http(503), {}, 30, undefined],
  ['a 429', http(429), { 'retry-after': '70' }, 0, 70_000],
  ['a 403 that says when to come back', http(403), { 'retry-after': '5' }, 20, 5000],
  ['a 403 that names a rate limit', `remote: API rate limit exceeded\n${http(403)}`, {}, 20, 1000],
  ['a wait that is longer than the patience', http(429), { 'retry-after': '3600' }, 0, undefined],
  ['a bare 403', http(403), {}, 1, 1000],
  ['a bare 403 that stays', http(403), {}, 2, undefined],
  ['a 403 that names a permission', `remote: Permission to a/b.git denied to x.\n${http(403)}`, {}, 0, undefined],
  ["the workflow check's timeout", WORKFLOW_TIMEOUT, {}, 10, 1000],
  ['a rule', rejected('push declined due to repository rule violations'), {}, 0, undefined],
  ['a failure that is not known', 'fatal: SSL certificate problem', {}, 1, 1000],
  ['one that stays', 'fatal: SSL certificate problem', {}, 2, undefined],
  ['a bad token', http(401), {}, 0, undefined],
])('after %s, git waits as it should', ([, output, headers, minutes, wait]) => {
  expect(waitAfterGit({ output, headers }, 1000, { elapsed: minutes * MINUTE, hasPushed: true })).toBe(wait);
});

test.for([
  ['GH013: Repository rule violations found\n- Push cannot contain secrets', true, /Take the secret out/],
  ['GH001: Large files detected', true, /rules/],
  ['GH013: Repository rule violations found\n- Changes must be made through a pull request.', false, /rules/],
  ['GH006: Protected branch update failed\n- has been added to a merge queue', false, /merge queue/],
  [WORKFLOW_TIMEOUT, false, /workflows permission/],
  [http(503), false, /GitHub was down/],
])('the refusal %j is told from others', ([output, isContent, advice]) => {
  const error = pushError('work', output);
  expect([error instanceof RefusedContent, error.message]).toEqual([isContent, expect.stringMatching(advice)]);
});

test("only the last answer's headers are read from git's trace, and none of the trace is kept", () => {
  const lines = [
    '<= Recv header: HTTP/1.1 200 OK',
    '<= Recv header: X-RateLimit-Remaining: 0',
    '=> Send header: Authorization: Basic x',
    '<= Recv header: HTTP/2 429',
    '<= Recv header: Retry-After: 7',
  ];
  const trace = lines.map((line) => `12:00:00.000001 http.c:678              ${line}\n`).join('');
  expect(readTrace(trace + http(429))).toEqual({ output: http(429), headers: { 'retry-after': '7' } });
});
