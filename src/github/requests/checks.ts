import type { IncomingTask } from '../../journal/inbox.ts';
import { oneLine, tail, visible } from '../../text/visible.ts';
import type { GitHub } from '../api/client.ts';
import type { Connection } from '../api/queries.ts';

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
  commits: Connection<{ commit: { oid: string; statusCheckRollup: { contexts: Connection<Check | null> } | null } }>;
}

const FAILED = ['FAILURE', 'TIMED_OUT', 'ERROR'];
const LOG_TAIL = 5000;

const checksFields = (ofRun: string, ofStatus: string): string =>
  `commits(last: 1) { nodes { commit { oid statusCheckRollup { contexts(first: 100) { nodes {
    ... on CheckRun { conclusion ${ofRun} } ... on StatusContext { state ${ofStatus} } } } } } } }`;

/** Enough of a pull request for `failedChecks`. */
export const CHECK_STATE_FIELDS = checksFields('', '');

export function failedChecks({ commits }: WithChecks): Check[] {
  const checks = commits.nodes[0]?.commit.statusCheckRollup?.contexts.nodes ?? [];
  return checks.filter((check): check is Check => FAILED.includes(check?.conclusion ?? check?.state ?? ''));
}

/** A task for each check that fails on the head commit. */
export async function checkTasks(github: GitHub, number: number): Promise<IncomingTask[]> {
  const fields = checksFields(
    'databaseId name title summary checkSuite { workflowRun { workflow { name } } }',
    'context description',
  );
  const { pull } = await github.query<{ pull: WithChecks }>(`pull: pullRequest(number: ${number}) { ${fields} }`);
  const tasks: IncomingTask[] = [];
  for (const check of failedChecks(pull)) {
    const workflow = check.checkSuite?.workflowRun?.workflow.name;
    const name = oneLine([workflow, check.name ?? check.context].filter(Boolean).join(' / '), 100);
    const log = workflow ? await readLog(github, check) : undefined;
    const said = [check.title, check.summary, check.description].filter(Boolean).join('\n');
    tasks.push({
      title: `Fix the failing check "${name}"`,
      details: log
        ? `The end of its log:\n${log}`
        : `Its log could not be read, so find what it runs and run that.\n${tail(visible(said), LOG_TAIL)}`.trim(),
      origin: 'check',
      source: `check:${pull.commits.nodes[0]?.commit.oid}:${name}`,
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
