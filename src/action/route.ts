import { whyNoMoney } from '../github/budget/cap.ts';
import type { Routing } from '../github/context.ts';
import { describeOtherDefaults, wakeLoop } from '../github/triggers/dispatch.ts';
import {
  type CommentPayload,
  FROM_REVIEW,
  type LabelPayload,
  mayAskForWork,
  type ReviewPayload,
  routeComment,
  routeLabel,
  routePull,
} from '../github/triggers/events.ts';
import { renderMorningReport } from '../github/triggers/morning-report.ts';
import { sweep } from '../github/triggers/nightly.ts';
import {
  type ClosedPullPayload,
  FROM_CLOSING,
  isSubIssuesPull,
  routeClosedIssue,
  routeClosedPull,
} from '../github/triggers/split.ts';
import type { Job } from './job.ts';

/** Names the pull requests that the event gives work to. */
export async function route(job: Job): Promise<number[]> {
  for (const message of describeOtherDefaults(job.request, job.repo.defaults)) job.log.warn(message);
  const { prs, problem } = await routeEvent(job);
  if (problem) job.log.fail(problem);
  if (prs.length > 0) job.log.info(`Pull requests to work on: ${prs.join(', ')}.`);
  return prs;
}

async function routeEvent({ repo, event, wake, log, pr, request, hasReport }: Job): Promise<Routing> {
  const { name, payload } = event;
  // Such a job runs the branch's own workflow file, so it leaves the work to the default branch's.
  if (name.startsWith('pull_request_review') && !pr) {
    const review = payload as unknown as ReviewPayload;
    if (mayAskForWork(review)) await wakeLoop(repo, review.pull_request.number, `${FROM_REVIEW}${wake.id}`);
    return { prs: [] };
  }
  if (name === 'pull_request' && payload.action === 'closed' && !pr) {
    const closed = payload as unknown as ClosedPullPayload;
    if (isSubIssuesPull(closed)) await wakeLoop(repo, closed.pull_request.number, `${FROM_CLOSING}${wake.id}`);
    return { prs: [] };
  }
  if (pr && request.startsWith(FROM_CLOSING)) return routeClosedPull(repo, pr);
  if (pr) return request.startsWith(FROM_REVIEW) ? routePull(repo, pr) : { prs: [pr] };
  if (name === 'issues' && payload.action === 'labeled') return routeLabel(repo, payload as unknown as LabelPayload);
  if (name === 'issues' && payload.action === 'closed' && payload.issue)
    return routeClosedIssue(repo, payload.issue.number);
  if (name === 'issue_comment' && payload.action === 'created')
    return routeComment(repo, payload as unknown as CommentPayload);
  if (name !== 'schedule' && name !== 'workflow_dispatch') {
    log.info(`Ralph has nothing to do for the event ${[name, payload.action].filter(Boolean).join('.')}.`);
    return { prs: [] };
  }

  const found = await sweep(repo, wake.id, new Date());
  for (const { subject, problem } of found.findings) if (problem) log.warn(`${subject}: ${problem}`);
  const refusal = whyNoMoney(found.budget);
  if (refusal) log.warn(refusal);
  await log.summary(renderMorningReport(found, repo.github.webUrl, hasReport));
  return found;
}
