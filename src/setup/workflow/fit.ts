import { stringify } from 'yaml';
import type { Workflow } from '../../github/workflows/syntax.ts';
import { isReportJob, isReviewJob } from './events.ts';
import { jobOfStep } from './steps.ts';

// The review job has no checkout, so a workflow's own working directory is not there.
const PLAIN_SHELL = '\n    defaults:\n      run:\n        shell: bash\n        working-directory: .';

/** The template, with its new parts as this workflow needs them. */
export function fitTemplate(template: string, workflow: Workflow): string {
  return withJobNames(fitReportJob(fitReviewJob(fitEvents(template, workflow), workflow), workflow), workflow);
}

export function withJobNames(template: string, workflow: Workflow): string {
  return template.replace(/^ {2}(route|loop):$/gm, (_, step: 'route' | 'loop') => `  ${jobOfStep(workflow, step)}:`);
}

/** An event without `types` has its usual ones, which naming ours would take away. */
function fitEvents(template: string, { on }: Workflow): string {
  return template.replace(/^ {2}(pull_request\w*):\n {4}types: \[(.*)\]\n/gm, (lines, event: string, types: string) => {
    if (on[event] === undefined || on[event]?.types) return lines;
    return event === 'pull_request' ? lines.replace(types, `opened, synchronize, reopened, ${types}`) : '';
  });
}

/** It runs where `route` does, which may be a self-hosted runner, and under a name that is not taken. */
function fitReviewJob(template: string, workflow: Workflow): string {
  const { jobs } = workflow;
  const freeName = 'review' in jobs ? 'ralph-review' : 'review';
  const name = Object.entries(jobs).find(([, job]) => isReviewJob(job))?.[0] ?? freeName;
  return template.replace(
    /^ {2}review:([\s\S]*?runs-on: ).*/m,
    (_, between) => `  ${name}:${between}${runnerOf(workflow)}${workflow.defaults ? PLAIN_SHELL : ''}`,
  );
}

/** Likewise, and it uses the Action that `route` does. */
function fitReportJob(template: string, workflow: Workflow): string {
  const { jobs } = workflow;
  const [route, loop] = [jobOfStep(workflow, 'route'), jobOfStep(workflow, 'loop')];
  const action = jobs[route]?.steps.find((step) => step.with?.step === 'route')?.uses;
  const name =
    Object.entries(jobs).find(([, job]) => isReportJob(job))?.[0] ?? ('report' in jobs ? 'ralph-report' : 'report');
  return template.replace(/^ {2}report:\n(?: {4}.*\n)+\n/m, (job) =>
    action && loop in jobs
      ? job
          .replace('report', name)
          .replace('[route, loop]', `[${route}, ${loop}]`)
          .replace('ubuntu-latest', () => runnerOf(workflow))
          .replace(/(?<=uses: )\S+(.*)/, (_, comment) => action + (action.startsWith('./') ? '' : comment))
      : '',
  );
}

function runnerOf(workflow: Workflow): string {
  const runner = workflow.jobs[jobOfStep(workflow, 'route')]?.['runs-on'] ?? 'ubuntu-latest';
  return stringify(runner, { collectionStyle: 'flow', lineWidth: 0 }).trim();
}
