import type { IncomingTask } from '../../journal/inbox.ts';
import { tail, visible } from '../../text/visible.ts';
import type { GitHub } from '../api/client.ts';
import { isBeyondCode } from './beyond-code.ts';
import type { Check } from './check.ts';

const LOG_TAIL = 5000;

/** A task for each failing check that code may fix. */
export async function checkTasks(github: GitHub, head: string, checks: readonly Check[]): Promise<IncomingTask[]> {
  const tasks: IncomingTask[] = [];
  for (const { name, job, said } of checks.filter((check) => check.state === 'failed' && !isBeyondCode(check))) {
    const log = job ? await readLog(github, job) : undefined;
    const details = log
      ? `The end of its log:\n${log}`
      : `Its log could not be read, so find what it runs and run that.\n${tail(visible(said), LOG_TAIL)}`.trim();
    const title = `Fix the failing check "${name}"`;
    tasks.push({ title, details, origin: 'check', source: `check:${head}:${name}` });
  }
  return tasks;
}

async function readLog(github: GitHub, id: number): Promise<string | undefined> {
  const job = { ...github.repo, job_id: id, request: { patience: 1000 } };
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
