import { defaultsLayer } from '../../config/layers.ts';
import { WORKFLOW_PATH } from '../../config/schema.ts';
import { messageOf } from '../../text/error.ts';
import { digest, reportProblem } from '../api/comments.ts';
import { statusOf } from '../api/failures.ts';
import type { GitHubContext } from '../context.ts';

const DEFAULTS_MARK = '-defaults-';
const ADVICE: Record<number, string> = {
  403: 'The App may not start workflows. Grant it write permission for Actions.',
  404: `There is no ${WORKFLOW_PATH} on the default branch. Add it with "ralph init".`,
  422: `${WORKFLOW_PATH} cannot be started. Enable it in the Actions tab, and check that it has a workflow_dispatch trigger with the inputs "pr" and "request".`,
};

/** Starts the workflow for a pull request, with identifiers only. A second start finds nothing to spend, so it may be retried. */
export async function wakeLoop(
  { github, defaultBranch, log }: GitHubContext,
  pr: number,
  request: string,
): Promise<void> {
  const workflow = { ...github.repo, workflow_id: 'ralph.yml' };
  const dispatch = (): Promise<unknown> =>
    github.rest.actions.createWorkflowDispatch({
      ...workflow,
      ref: defaultBranch,
      inputs: { pr: String(pr), request },
    });
  try {
    await dispatch().catch(async (error: unknown) => {
      // GitHub turns a public repository's workflow off after 60 quiet days. One that a person turned off stays off.
      const found = statusOf(error) === 422 ? await github.rest.actions.getWorkflow(workflow) : undefined;
      if (found?.data.state !== 'disabled_inactivity') throw error;
      await github.rest.actions.enableWorkflow(workflow);
      await dispatch();
    });
    log(`Started the workflow for pull request ${pr}.`);
  } catch (error) {
    const message = ADVICE[statusOf(error) ?? 0];
    if (!message) throw error;
    log(message);
    await reportProblem(github, pr, {
      message,
      detail: `GitHub said: ${messageOf(error)}`,
      occasion: request,
      next: 'Fix that, then comment `/ralph continue`.',
    });
  }
}

/** An App cannot read the Actions variables, so its request says which defaults it has worked from. */
export function withDefaultsMark(request: string, defaults: string | undefined): string {
  return `${request}${DEFAULTS_MARK}${defaultsDigest(defaults)}`;
}

/** Markdown for a job that the App has started from other defaults than the job's own. */
export function describeOtherDefaults(request: string, defaults: string | undefined): string[] {
  const [, theirs] = request.split(DEFAULTS_MARK);
  if (theirs === undefined || theirs === defaultsDigest(defaults)) return [];
  return [
    "⚠️ The App and this workflow have different `RALPH_DEFAULTS`, so they may disagree on the label, the base and who is trusted. Give the App's host the text of the Actions variable.",
  ];
}

/** It goes by the values, whatever their order and layout. */
function defaultsDigest(defaults: string | undefined): string {
  try {
    return digest(JSON.stringify(Object.entries(defaultsLayer(defaults).values).sort()));
  } catch {
    return 'broken';
  }
}
