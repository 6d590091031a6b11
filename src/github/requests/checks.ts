import type { IncomingTask } from '../../journal/inbox.ts';
import { oneLine, tail, visible } from '../../text/visible.ts';
import type { GitHub } from '../api/client.ts';
import type { Connection, Page } from '../api/queries.ts';

/** A check run, or a commit status, which has only the last three. */
interface Check {
  databaseId?: number;
  name?: string;
  conclusion?: string | null;
  title?: string | null;
  summary?: string | null;
  checkSuite?: { workflowRun: { workflow: { name: string } } | null } | null;
  context?: string;
  state?: string;
  description?: string | null;
}

/** The rollup is null when there is no check, or when the token may not read them. */
export interface WithChecks {
  commits: Connection<{ commit: { oid: string; statusCheckRollup: { contexts: Page<Check | null> } | null } }>;
}

const FAILED = ['FAILURE', 'TIMED_OUT', 'ERROR'];
const LOG_TAIL = 5000;

export const CHECKS_UNREADABLE =
  "The token may not read this pull request's checks, so Ralph cannot see any that fail. Give the job `checks: read` and `statuses: read`. A fine-grained personal token cannot read checks at all.";

const checksFields = (paging: string, ofRun = '', ofStatus = ''): string =>
  `commits(last: 1) { nodes { commit { oid statusCheckRollup { contexts(${paging}) { pageInfo { hasNextPage endCursor } nodes {
    ... on CheckRun { databaseId name conclusion checkSuite { workflowRun { workflow { name } } } ${ofRun} }
    ... on StatusContext { context state ${ofStatus} } } } } } } }`;

/** Enough of a pull request for `hasFailedCheck`. */
export const CHECK_STATE_FIELDS = checksFields('last: 100');

export function hasFailedCheck(pull: WithChecks): boolean {
  return failedAmong(checksOf(pull)).length > 0;
}

function checksOf({ commits }: WithChecks): Check[] {
  return commits.nodes[0]?.commit.statusCheckRollup?.contexts.nodes.filter((check) => check !== null) ?? [];
}

/** GitHub also lists the runs that a later one of the same name has replaced. */
function failedAmong(checks: readonly Check[]): Check[] {
  const oldestFirst = checks.toSorted((a, b) => (a.databaseId ?? 0) - (b.databaseId ?? 0));
  const latest = new Map(oldestFirst.map((check) => [nameOf(check), check]));
  return [...latest.values()].filter((check) => FAILED.includes(check.conclusion ?? check.state ?? ''));
}

function nameOf({ checkSuite, name, context }: Check): string {
  return [checkSuite?.workflowRun?.workflow.name, name ?? context].filter(Boolean).join(' / ');
}

/** Without leave to read Actions, only the names of the workflows are missing. */
function hidesChecks(forbidden: readonly string[] = []): boolean {
  return forbidden.some((path) => !path.includes('checkSuite'));
}

export async function canReadChecks(github: GitHub, number: number): Promise<boolean> {
  const query = `pull: pullRequest(number: ${number}) { ${checksFields('last: 1')} }`;
  return !hidesChecks((await github.query<{ forbidden?: string[] }>(query, { patience: 1000 })).forbidden);
}

/** A task for each check that fails on the head commit. Undefined when the token may not read them. */
export async function checkTasks(github: GitHub, number: number): Promise<IncomingTask[] | undefined> {
  const checks: Check[] = [];
  let head: string | undefined;
  // Octokit's pagination cannot follow a connection that is inside a list, or that may be null.
  for (let cursor: string | null = null, hasMore = true; hasMore; ) {
    const fields = checksFields(`first: 100, after: ${JSON.stringify(cursor)}`, 'title summary', 'description');
    const { pull, forbidden }: { pull: WithChecks; forbidden?: string[] } = await github.query(
      `pull: pullRequest(number: ${number}) { ${fields} }`,
    );
    if (hidesChecks(forbidden)) return undefined;
    const commit = pull.commits.nodes[0]?.commit;
    checks.push(...checksOf(pull));
    head = commit?.oid;
    ({ hasNextPage: hasMore = false, endCursor: cursor = null } = commit?.statusCheckRollup?.contexts.pageInfo ?? {});
  }

  const tasks: IncomingTask[] = [];
  for (const check of failedAmong(checks)) {
    const workflow = check.checkSuite?.workflowRun?.workflow.name;
    const name = oneLine(nameOf(check), 100);
    const log = workflow ? await readLog(github, check) : undefined;
    const said = [check.title, check.summary, check.description].filter(Boolean).join('\n');
    tasks.push({
      title: `Fix the failing check "${name}"`,
      details: log
        ? `The end of its log:\n${log}`
        : `Its log could not be read, so find what it runs and run that.\n${tail(visible(said), LOG_TAIL)}`.trim(),
      origin: 'check',
      source: `check:${head}:${name}`,
    });
  }
  return tasks;
}

async function readLog(github: GitHub, { databaseId }: Check): Promise<string | undefined> {
  const job = { ...github.repo, job_id: Number(databaseId), request: { patience: 1000 } };
  const response = await github.rest.actions.downloadJobLogsForWorkflowRun(job).catch(() => undefined);
  const data = response?.data as string | ArrayBuffer | undefined;
  if (data === undefined) return undefined;
  const log = typeof data === 'string' ? data : Buffer.from(data).toString();
  // What follows the last error is the runner cleaning up.
  const error = log.lastIndexOf('##[error]');
  const end = error < 0 ? log.length : `${log}\n`.indexOf('\n', error);
  return tail(
    visible(log.slice(Math.max(0, end - 4 * LOG_TAIL), end))
      .replace(/^\d{4}-\S+Z /gm, '')
      .trim(),
    LOG_TAIL,
  );
}
