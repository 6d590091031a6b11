import { isDeepStrictEqual } from 'node:util';
import { oneLine } from '../../text/visible.ts';
import type { CallOptions } from '../api/client.ts';
import type { Connection, Page } from '../api/queries.ts';
import type { GitHubContext } from '../context.ts';
import { isBeyondCode } from './beyond-code.ts';
import type { Check } from './check.ts';

// How a commit's checks stand.

/** `held` when only checks fail that no code can fix. */
export type Summary = 'passed' | 'failed' | 'held' | 'open';

type Run = { event?: string; workflow: { databaseId?: number; name: string } } | null;

/** A check run, or a commit status, which has only the last three. */
interface Context {
  databaseId?: number;
  name?: string;
  conclusion?: string | null;
  title?: string | null;
  summary?: string | null;
  checkSuite?: { databaseId?: number; conclusion?: string | null; workflowRun: Run } | null;
  context?: string;
  state?: string;
  description?: string | null;
}

/** The rollup is null when there is no check, or when the token may not read them. */
interface Commit {
  statusCheckRollup: { contexts: Page<Context | null> } | null;
  checkSuites?: Connection<{ databaseId?: number; conclusion: string | null; workflowRun: Run } | null> | null;
}

export interface WithChecks {
  commits: Connection<{ commit: Commit }>;
}

const STATES: Record<string, Check['state']> = {
  ...{ SUCCESS: 'passed', NEUTRAL: 'passed', SKIPPED: 'skipped', ACTION_REQUIRED: 'unapproved' },
  ...{ FAILURE: 'failed', TIMED_OUT: 'failed', ERROR: 'failed' },
  ...{ CANCELLED: 'cancelled', STALE: 'cancelled', STARTUP_FAILURE: 'cancelled' },
};

export const CHECKS_UNREADABLE =
  "The token may not read this pull request's checks, so Ralph cannot see any that fail. Give the job `checks: read` and `statuses: read`. A fine-grained personal token cannot read checks at all.";

const LONGEST_NAME = 400;
const RUN = 'databaseId conclusion workflowRun { event workflow { databaseId name } }';
const rollupFields = (paging: string, ofRun = '', ofStatus = ''): string =>
  `statusCheckRollup { contexts(${paging}) { pageInfo { hasNextPage endCursor } nodes {
    ... on CheckRun { databaseId name conclusion checkSuite { ${RUN} } ${ofRun} }
    ... on StatusContext { context state ${ofStatus} } } } }`;

/** Enough of a pull request for `checksOf`. */
export const CHECK_STATE_FIELDS = `commits(last: 1) { nodes { commit { ${rollupFields('last: 100')} } } }`;

export function checksOf({ commits }: WithChecks, context: Pick<GitHubContext, 'workflow'>): Check[] {
  return latest(commits.nodes[0]?.commit.statusCheckRollup?.contexts.nodes ?? [], context);
}

export function summaryOf(checks: readonly Check[]): Summary {
  const states = checks.map(({ state }) => state).filter((state) => state !== 'skipped');
  if (states.includes('failed'))
    return checks.every((check) => check.state !== 'failed' || isBeyondCode(check)) ? 'held' : 'failed';
  return states.length > 0 && states.every((state) => state === 'passed') ? 'passed' : 'open';
}

/**
 * Undefined when the token may not read them. `runs` are the workflows' own states, which tell of a job that does not
 * exist yet because it waits for another, or for approval.
 */
export async function readChecks(
  context: GitHubContext,
  commit: string,
  options?: CallOptions,
): Promise<{ checks: Check[]; runs: Check[] } | undefined> {
  const contexts: (Context | null)[] = [];
  let suites: Commit['checkSuites'];
  // Octokit's pagination cannot follow a connection that may be null.
  for (let cursor: string | null = null, hasMore = true; hasMore; ) {
    const fields: string = `${rollupFields(`first: 100, after: ${JSON.stringify(cursor)}`, 'title summary', 'description')}
      checkSuites(last: 100) { nodes { ${RUN} } }`;
    const { found, forbidden = [] }: { found: Commit | null; forbidden?: string[] } = await context.github.query(
      `found: object(oid: "${commit}") { ... on Commit { ${fields} } }`,
      options,
    );
    // Without leave to read Actions, only the workflows are missing.
    if (forbidden.some((path) => !path.includes('checkSuite'))) return undefined;
    contexts.push(...(found?.statusCheckRollup?.contexts.nodes ?? []));
    suites = found?.checkSuites;
    ({ hasNextPage: hasMore = false, endCursor: cursor = null } = found?.statusCheckRollup?.contexts.pageInfo ?? {});
  }
  // An App that never runs anything still gets a suite, which stays queued.
  const runs = (suites?.nodes ?? []).map(
    (suite) => suite?.workflowRun && { conclusion: suite.conclusion, checkSuite: suite },
  );
  return { checks: latest(contexts, context, runs), runs: latest(runs, context) };
}

/** A job that gathers the results of others fails when they are cancelled. That says nothing of the code. */
function asItsRunStands(check: Context, all: readonly Context[]): Context {
  const { checkSuite: suite } = check;
  if (STATES[`${check.conclusion}`] !== 'failed' || !suite?.workflowRun) return check;
  const isUnfinished = (one: Context): boolean => one.checkSuite?.conclusion === null;
  const isLaterRun = ({ checkSuite: other }: Context): boolean =>
    isDeepStrictEqual(other?.workflowRun, suite.workflowRun) && Number(other?.databaseId) > Number(suite.databaseId);
  const isCancelledBeside = (one: Context): boolean =>
    one.checkSuite?.databaseId === suite.databaseId && one.conclusion === 'CANCELLED';
  if (all.some((one) => isUnfinished(one) && (isLaterRun(one) || isCancelledBeside(one))))
    return { ...check, conclusion: null };
  if (suite.conclusion !== 'CANCELLED' && suite.conclusion !== 'STALE') return check;
  return { ...check, conclusion: all.some(isLaterRun) ? 'SKIPPED' : 'CANCELLED' };
}

/** GitHub also lists the runs that a later one of the same name has replaced. */
function latest(
  contexts: readonly (Context | null | undefined)[],
  { workflow: own = 'Ralph' }: Pick<GitHubContext, 'workflow'>,
  runs: readonly (Context | null | undefined)[] = [],
): Check[] {
  const all = [...contexts, ...runs].flatMap((one) => one ?? []);
  const checks = contexts
    .flatMap((one) => (one ? asItsRunStands(one, all) : []))
    .sort((a, b) => (a.databaseId ?? 0) - (b.databaseId ?? 0))
    .flatMap(
      ({
        checkSuite,
        name,
        context,
        conclusion,
        state,
        databaseId,
        title,
        summary,
        description,
      }): [string, Check][] => {
        const workflow = checkSuite?.workflowRun?.workflow.name;
        const check = {
          name: oneLine([workflow, name ?? context].filter(Boolean).join(' / '), LONGEST_NAME),
          state: STATES[`${conclusion ?? state}`] ?? 'running',
          workflow,
          job: workflow ? databaseId : undefined,
          said: [title, summary, description].filter(Boolean).join('\n'),
        };
        // Two workflows may have one name. Where GitHub does not say which it is, only its suite tells.
        const source = checkSuite?.workflowRun?.workflow.databaseId ?? checkSuite?.databaseId;
        const key = JSON.stringify([workflow, source, checkSuite?.workflowRun?.event, name, context]);
        return workflow === own ? [] : [[key, check]];
      },
    );
  return [...new Map(checks).values()];
}
