import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import * as core from '@actions/core';
import { context } from '@actions/github';
import { defaults } from '@actions/github/lib/utils';
import { Octokit } from '@octokit/core';
import { textLayer, variableLayer } from '../config/layers.ts';
import type { Environments } from '../exec/environment.ts';
import { GitHub } from '../github/api/client.ts';
import type { GitHubContext } from '../github/context.ts';
import type { Wake } from '../github/requests/inbox.ts';
import { InputError } from '../text/error.ts';
import type { JobLog } from './log.ts';
import { JobTokens } from './token.ts';

/** All that the runner tells the Action. */
export interface Job {
  repo: GitHubContext;
  event: { name: string; payload: typeof context.payload };
  wake: Wake;
  pr: number | undefined;
  request: string;
  agentVersion: string | undefined;
  /** A later job reports on the night's work. */
  hasReport?: boolean;
  tokens: JobTokens;
  /** The checkout, and the input that named it. */
  workspace: string;
  workingDirectory: string | undefined;
  /** Goes through the runner's proxy. */
  fetch: typeof fetch;
  temp: string;
  runUrl: string;
  /** Set when a step before Ralph's has failed. */
  failedRun: { id: number; runner: string | undefined } | undefined;
  environments: Environments;
  log: JobLog;
  signal: AbortSignal;
  /** Aborted at `max-time`, once that is known. It ends the waits on GitHub. */
  deadline: AbortController;
}

const CONFIG_INPUTS = ['agent', 'model', 'effort', 'mode', 'max-iterations', 'max-time', 'max-cost'];

export async function readJob(
  env: NodeJS.ProcessEnv,
  services: Pick<Job, 'environments' | 'log' | 'signal'>,
): Promise<Job> {
  const { log, signal } = services;
  const token = core.getInput('token') || env.RALPH_JOB_TOKEN || env.GITHUB_TOKEN;
  if (!token) throw new InputError('There is no token. Leave the input "token" out to use the job\'s own.');
  const tokens = new JobTokens(token, env.RALPH_JOB_TOKEN || env.GITHUB_TOKEN, () =>
    log.warn("GitHub no longer accepts the given token, so Ralph goes on with the job's own."),
  );

  const { owner, repo: name } = context.repo;
  const webUrl = `${context.serverUrl}/${owner}/${name}`;
  // `defaults` carries the runner's API address and proxy.
  const transport = new Octokit(defaults);
  const graphqlUrl = env.GITHUB_GRAPHQL_URL ?? `${context.apiUrl.replace(/\/v3$/, '')}/graphql`;
  const deadline = new AbortController();
  const github = new GitHub({
    deadline: deadline.signal,
    log: (message) => log.info(message),
    transport,
    owner,
    repo: name,
    graphqlUrl,
    webUrl,
    token: tokens,
    signal,
  });
  const defaultBranch: string =
    context.payload.repository?.default_branch ?? (await github.rest.repos.get(github.repo)).data.default_branch;

  const inputs = textLayer(
    (key) => (CONFIG_INPUTS.includes(key) ? core.getInput(key) : undefined),
    (key) => `The input "${key}"`,
  );
  const workingDirectory = core.getInput('working-directory') || undefined;
  const runId = env.GITHUB_RUN_ID ?? String(Date.now());
  // Tells this job from every other, and from its own re-runs.
  const key = `${runId}.${env.GITHUB_RUN_ATTEMPT ?? 1}`;
  const isByHand = context.eventName === 'workflow_dispatch' && !core.getInput('request');
  return {
    ...services,
    repo: {
      github,
      defaultBranch,
      workflow: env.GITHUB_WORKFLOW,
      defaults: env.RALPH_DEFAULTS,
      overrides: [variableLayer(env), inputs],
      log: (message) => log.info(message),
    },
    event: { name: context.eventName, payload: context.payload },
    wake: { kind: context.eventName === 'schedule' ? 'schedule' : isByHand ? 'dispatch' : 'event', id: key },
    pr: readPullNumber(),
    request: core.getInput('request'),
    agentVersion: core.getInput('agent-version') || undefined,
    hasReport: core.getInput('has-report') === 'true',
    tokens,
    deadline,
    workspace: resolve(env.GITHUB_WORKSPACE ?? '.', workingDirectory ?? '.'),
    workingDirectory,
    fetch: defaults.request?.fetch,
    temp: env.RUNNER_TEMP ?? tmpdir(),
    runUrl: `${webUrl}/actions/runs/${runId}`,
    failedRun: core.getInput('job-status') === 'failure' ? { id: Number(runId), runner: env.RUNNER_NAME } : undefined,
  };
}

function readPullNumber(): number | undefined {
  const input = core.getInput('pr');
  if (input && !/^#?[1-9]\d{0,8}$/.test(input))
    throw new InputError(`The input "pr" cannot be "${input}". Give a pull request's number.`);
  return input ? Number(input.replace('#', '')) : undefined;
}
