import { stringify } from 'yaml';
import type { Workflow } from '../../github/workflows/syntax.ts';
import { isReviewJob } from './events.ts';
import { jobOfStep } from './steps.ts';

// The review job has no checkout, so a workflow's own working directory is not there.
const PLAIN_SHELL = '\n    defaults:\n      run:\n        shell: bash\n        working-directory: .';

/** The template, with its new parts as this workflow needs them. */
export function fitTemplate(template: string, workflow: Workflow): string {
  return withJobNames(fitReviewJob(fitEvents(template, workflow), workflow), workflow);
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
  const runner = stringify(jobs[jobOfStep(workflow, 'route')]?.['runs-on'] ?? 'ubuntu-latest', {
    collectionStyle: 'flow',
    lineWidth: 0,
  });
  const freeName = 'review' in jobs ? 'ralph-review' : 'review';
  const name = Object.entries(jobs).find(([, job]) => isReviewJob(job))?.[0] ?? freeName;
  return template.replace(
    /^ {2}review:([\s\S]*?runs-on: ).*/m,
    (_, between) => `  ${name}:${between}${runner.trim()}${workflow.defaults ? PLAIN_SHELL : ''}`,
  );
}
