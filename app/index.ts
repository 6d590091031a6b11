import type { Probot } from 'probot';
import { type ReviewPayload, routeComment, routeLabel, routeReview } from '../src/github/triggers/events.ts';
import { isSubIssuesPull, routeClosedIssue, routeClosedPull } from '../src/github/triggers/split.ts';
import { deliver } from './deliver.ts';
import { refuseDefaultSecret } from './secret.ts';

/** The Probot function. It holds no state, so any number of replicas can run it. */
export default async function ralph(app: Probot): Promise<void> {
  app.on('issues.labeled', (context) => {
    const { issue, label, sender } = context.payload;
    return deliver(context, `label:${issue.number}:${label?.name}:${sender.login}:${issue.updated_at}`, (repo) =>
      routeLabel(repo, context.payload),
    );
  });
  app.on('issues.closed', (context) => {
    const { number, updated_at: at } = context.payload.issue;
    return deliver(context, `closed:${number}:${at}`, (repo) => routeClosedIssue(repo, number));
  });
  app.on('pull_request.closed', async (context) => {
    const { number, updated_at: at } = context.payload.pull_request;
    if (isSubIssuesPull(context.payload))
      await deliver(context, `closed:${number}:${at}`, (repo) => routeClosedPull(repo, number));
  });
  app.on('issue_comment.created', (context) =>
    deliver(context, `comment:${context.payload.comment.id}`, (repo) => routeComment(repo, context.payload)),
  );
  app.on(['pull_request_review.submitted', 'pull_request_review_comment.created'], (context) => {
    const { payload } = context;
    const identity = 'comment' in payload ? `reply:${payload.comment.id}` : `review:${payload.review.id}`;
    return deliver(context, identity, (repo) => routeReview(repo, payload as ReviewPayload));
  });
  await refuseDefaultSecret(app);
}
