import { WORKFLOW_PATH } from '../config/schema.ts';
import { RunError } from '../journal/outcome.ts';
import { oneLine } from '../text/visible.ts';
import type { Job } from './job.ts';

/** No agent is paid to work on a runner that was not prepared. Ralph's step runs all the same, so that people hear of it. */
export async function refuseFailedJob({ failedRun, repo: { github }, runUrl }: Job): Promise<void> {
  if (!failedRun) return;
  const jobs = await github
    .paginate(github.rest.actions.listJobsForWorkflowRun, { ...github.repo, run_id: failedRun.id })
    .catch(() => []);
  const own = jobs.find(({ status, runner_name }) => status === 'in_progress' && runner_name === failedRun.runner);
  const name = own?.steps?.find(({ conclusion }) => conclusion === 'failure')?.name;
  const step = name ? `The step "${oneLine(name, 200)}"` : 'A step';
  throw new RunError(
    `${step} failed before Ralph's. Mend or remove it in the loop job of ${WORKFLOW_PATH}, on the default branch.`,
    `Its output is at ${runUrl}`,
  );
}
