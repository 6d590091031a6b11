import { createHash } from 'node:crypto';
import type { Context } from 'probot';
import { GitHub } from '../src/github/api/client.ts';
import type { GitHubContext, Routing } from '../src/github/context.ts';
import { wakeLoop, withDefaultsMark } from '../src/github/triggers/dispatch.ts';

type Delivery =
  | Context<'issues.labeled'>
  | Context<'issues.closed'>
  | Context<'pull_request.closed'>
  | Context<'issue_comment.created'>
  | Context<'pull_request_review.submitted' | 'pull_request_review_comment.created'>;

// Copies of an event that arrive together share one handling. This only saves requests: each step is safe to repeat.
const inFlight = new Map<string, Promise<void>>();

/** Routes an event, and starts the workflow for each pull request that has work. `identity` is the same for its copies. */
export function deliver(
  context: Delivery,
  identity: string,
  route: (repo: GitHubContext) => Promise<Routing>,
): Promise<void> {
  const request = createHash('sha1')
    .update(`${context.payload.repository.full_name} ${identity}`)
    .digest('hex')
    .slice(0, 16);
  const handling =
    inFlight.get(request) ?? handle(contextOf(context), request, route).finally(() => inFlight.delete(request));
  inFlight.set(request, handling);
  return handling;
}

/** Probot answers a slow delivery after nine seconds and lets its handling go on, so a closed server may still be at work. */
export async function deliveriesSettled(): Promise<void> {
  await Promise.allSettled(inFlight.values());
}

async function handle(
  repo: GitHubContext,
  request: string,
  route: (repo: GitHubContext) => Promise<Routing>,
): Promise<void> {
  for (const pr of (await route(repo)).prs) await wakeLoop(repo, pr, withDefaultsMark(request, repo.defaults));
}

function contextOf(context: Delivery): GitHubContext {
  const { octokit, payload, log } = context;
  const { owner, name } = payload.repository;
  const graphqlUrl = `${octokit.request.endpoint.DEFAULTS.baseUrl.replace(/\/v3\/?$/, '')}/graphql`;
  return {
    github: new GitHub({
      transport: octokit,
      owner: owner.login,
      repo: name,
      graphqlUrl,
      webUrl: payload.repository.html_url,
    }),
    defaultBranch: payload.repository.default_branch,
    // An App is not given the Actions variables, so its host sets this one again.
    defaults: process.env.RALPH_DEFAULTS,
    overrides: [],
    log: (message) => log.info({ repository: payload.repository.full_name }, message),
  };
}
