import type { JobSyntax, Workflow } from '../../github/workflows/syntax.ts';
import type { Change } from './changes.ts';
import { jobOfStep } from './steps.ts';

// With any of these, a job may run though the one that it needs was skipped.
const RUNS_ANYWAY = /always\(|cancelled\(|![\s(]*(failure|success)\(/i;

/**
 * Whether new events would start nothing but what was written for them. A review runs the pull request's own workflow
 * file, so it must start no job that holds a key. And a workflow's concurrency group is joined before any `if`, so
 * each new event could cancel a run.
 */
export function mayAddEvents(workflow: Workflow, changes: readonly Change[]): boolean {
  const { jobs, env, concurrency } = workflow;
  const route = jobOfStep(workflow, 'route');
  if (concurrency || /\bsecrets\b/.test(JSON.stringify(env ?? {}))) return false;
  const isRouteCurrent = changes.every(({ path, apply }) => apply || !`jobs.${route}.if`.startsWith(path.join('.')));
  const followsAnother = (job: JobSyntax): boolean => Boolean(job.needs) && !RUNS_ANYWAY.test(`${job.if}`);
  return Object.entries(jobs).every(
    ([name, job]) => (name === route && isRouteCurrent) || isReviewJob(job) || isReportJob(job) || followsAnother(job),
  );
}

export function isReviewJob(job: JobSyntax): boolean {
  return JSON.stringify(job).includes('/ralph.yml/dispatches');
}

export function isReportJob({ steps }: JobSyntax): boolean {
  return steps.some((step) => step.with?.step === 'report');
}

/** A trigger, or a whole job, which is there for one. */
export function isAboutEvents({ path: [key, name, ...deeper] }: Change): boolean {
  return key === 'on' ? name !== 'workflow_dispatch' : key === 'jobs' && deeper.length === 0;
}
