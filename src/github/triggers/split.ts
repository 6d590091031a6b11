import { InputError, messageOf } from '../../text/error.ts';
import { reportProblem } from '../api/comments.ts';
import { loadAll } from '../api/paging.ts';
import { type Issue, loadPull } from '../api/queries.ts';
import { loadSettings, type Settings } from '../api/settings.ts';
import { type GitHubContext, NOTHING, type Routing } from '../context.ts';
import { advanceEpic } from '../epics/advance.ts';
import { loadEpic } from '../epics/load.ts';
import { identify } from '../names.ts';
import { lastSplit, splitLabels } from '../requests/label.ts';
import { refuseLabel } from './intake.ts';

// The events that may move an epic on. Each only says which to look at.

export interface ClosedPullPayload {
  pull_request: { number: number; body?: string | null; head: { ref: string; repo: { full_name: string } | null } };
  repository: { full_name: string };
}

/** What a dispatch's `request` starts with when its pull request was merged or closed. */
export const FROM_CLOSING = 'closed:';

/** For an open issue that has the label. */
export async function routeSplit(context: GitHubContext, settings: Settings, issue: Issue): Promise<Routing> {
  const { github } = context;
  const { actor: by, createdAt: at = '' } = lastSplit(issue, settings.label) ?? {};
  if (await refuseLabel(context, settings, issue, { by, at })) return NOTHING;
  try {
    if (!settings.config) throw new InputError(settings.fault);
    const epic = await loadEpic(github, issue.number);
    return epic ? await advanceEpic(context, settings.config, epic) : NOTHING;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const next = 'Fix that. Then remove the label and add it again, or leave it to the nightly run.';
    await reportProblem(github, issue.number, { message: error.message, occasion: at, next });
    return { prs: [], problem: error.message };
  }
}

/** Advances each epic in which the issue is a sub-issue, or blocks one. Most repositories have none. */
export async function routeClosedIssue(context: GitHubContext, number: number): Promise<Routing> {
  const { github, log } = context;
  const { config } = await loadSettings(github, context);
  if (!config) {
    log('The configuration has a fault, so no sub-issue is started.');
    return NOTHING;
  }
  const labels = JSON.stringify(splitLabels(config.label));
  const parents = await loadAll<Pick<Issue, 'number'>>(
    github,
    (paging) => `issues(${paging}, states: OPEN, labels: ${labels})`,
    'number',
  );
  const routing: Routing = { prs: [] };
  for (const parent of parents) {
    // One epic's fault must not keep another's pull requests from their jobs. The night reports it.
    try {
      const epic = await loadEpic(github, parent.number);
      if (!epic?.issues.has(number)) continue;
      const room = config['max-nightly-prs'] - routing.prs.length;
      routing.prs.push(...(await advanceEpic(context, config, epic, { room })).prs);
    } catch (error) {
      log(`Warning: issue ${parent.number} is left to the nightly run: ${messageOf(error)}`);
    }
  }
  if (routing.prs.length === 0) log(`No sub-issue starts now that issue ${number} is closed or has merged.`);
  return routing;
}

/** As far as the event itself tells. */
export function isSubIssuesPull({ pull_request: { number, body, head }, repository }: ClosedPullPayload): boolean {
  const { epic } = identify({ number, body: body ?? '', headRefName: head.ref });
  return head.repo?.full_name === repository.full_name && epic !== undefined;
}

/** A merge into another branch than the default closes no issue, and nor does a pull request that is only closed. */
export async function routeClosedPull(context: GitHubContext, number: number): Promise<Routing> {
  const { pull } = await loadPull(context.github, number);
  const issue = pull && !pull.isCrossRepository && identify(pull).issue;
  return issue ? routeClosedIssue(context, issue) : NOTHING;
}
