import { Octokit } from '@octokit/core';
import { route } from '../../src/action/route.ts';
import { GitHub } from '../../src/github/api/client.ts';
import { SCHEDULE } from './runner.js';

let runs = 0;

/** What the Action's `route` step has of the local GitHub. */
export function contextOf(gh, log = () => {}) {
  const transport = new Octokit({ baseUrl: gh.apiUrl, auth: gh.tokens.job });
  const { owner, repo, graphqlUrl } = gh;
  const github = new GitHub({ transport, owner, repo, graphqlUrl, webUrl: `${gh.url}/${owner}/${repo}` });
  return { github, defaultBranch: 'main', overrides: [], log };
}

/** Routes an event in this process, as that step does. `problem` is what would fail the step. */
export async function routeEvent(gh, event, inputs) {
  const result = { problem: undefined, summary: '' };
  const log = {
    info() {},
    warn() {},
    fail: (problem) => Object.assign(result, { problem }),
    summary: (summary) => Object.assign(result, { summary }),
  };
  const prs = await route({
    repo: contextOf(gh),
    event,
    request: '',
    ...inputs,
    wake: { id: `routed-${++runs}` },
    log,
  });
  return { ...result, prs };
}

/** The pull requests that a night would work on. */
export const tonight = async (gh) => (await routeEvent(gh, SCHEDULE)).prs;
