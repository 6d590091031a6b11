import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { graphqlFaults } from './graphql.js';
import { restFaults } from './openapi.js';

// Its requests are its own, not Ralph's, and many are wrong on purpose.
const TEST_OF_THE_LOCAL_GITHUB = 'test/support/github.test.js';

const RECORDINGS = [
  ['this tier', process.env.GITHUB_REQUESTS_FILE],
  ['npm test', process.env.EARLIER_REQUESTS_FILE],
].filter(([, file]) => file);

function read(file, kind) {
  const lines = new Set(readFileSync(file, 'utf8').split('\n').filter(Boolean));
  const requests = [...lines].map((line) => JSON.parse(line));
  return requests.filter((request) => request.kind === kind && request.test !== TEST_OF_THE_LOCAL_GITHUB);
}

describe.for(RECORDINGS)('in the recording of %s', ([, file]) => {
  test.for([
    ['rest', restFaults],
    ['graphql', graphqlFaults],
  ])('every %s request is valid', async ([kind, faultsOf], { annotate }) => {
    const requests = read(file, kind);
    const faults = requests.flatMap((request) =>
      faultsOf(request).map((fault) => `${request.method} ${request.url}: ${fault} (${request.test})`),
    );

    expect(requests.length, `the number of requests in ${file}`).toBeGreaterThan(0);
    expect([...new Set(faults)]).toEqual([]);
    await annotate(`${requests.length} requests`);
  });
});

describe('the check finds fault with', () => {
  const entry = { path: 'a', mode: '100644', content: '' };
  test.for([
    ['GET /pull/1', undefined, 'no such operation'],
    ['PUT /pulls/1', {}, 'no such operation'],
    ['GET /pulls/undefined', undefined, 'path/pull_number must be integer'],
    ['GET /pulls?state=merged', undefined, 'query/state must be equal to one of the allowed values'],
    ['GET /pulls?perPage=1', undefined, 'query must NOT have additional properties: perPage'],
    ['POST /pulls', undefined, 'body must be object'],
    ['POST /pulls', { head: 'a' }, "body must have required property 'base'"],
    ['POST /pulls', { head: 'a', base: 'b', draft: 'true' }, 'body/draft must be boolean'],
    ['POST /git/trees', { tree: [{ ...entry, text: '' }] }, 'body/tree/0 must NOT have additional properties: text'],
    ['DELETE /issues/comments/1', { id: 1 }, 'body boolean schema is false'],
    ['GET /import', undefined, 'deprecated'],
  ])('%s with %j', ([route, body, fault]) => {
    const [method, path] = route.split(' ');
    expect(restFaults({ method, url: `/repos/alice/demo${path}`, body })).toEqual([fault]);
  });

  test.for([
    ['{ viewer {', {}, 'Syntax Error'],
    ['{ viewer { nickname } }', {}, 'Cannot query field "nickname"'],
    ['query ($id: ID!) { node(id: $id) { id } }', { ID: 'a' }, '"$id" of required type "ID!" was not provided'],
    ['{ viewer { issues(first: 101) { nodes { id } } } }', {}, 'exceeds the limit of 100'],
    ['{ viewer { pullRequests(first: 1) { nodes { databaseId } } } }', {}, 'deprecated'],
  ])('%s with %j', ([query, variables, fault]) => {
    expect(graphqlFaults({ method: 'POST', body: { query, variables } })).toEqual([expect.stringContaining(fault)]);
  });
});
