import { MODE_NAMES } from '../config/modes.ts';
import type { Config } from '../config/schema.ts';
import { registryTokens } from '../exec/environment.ts';
import { SharedFile } from '../git/remote/shared-file.ts';
import { pathsOf } from '../git/trees.ts';
import { FIX_AND_CONTINUE, isProblemReport, reportProblem } from '../github/api/comments.ts';
import { hasLabel, type IssueLabels, loadPull, type Pull } from '../github/api/queries.ts';
import { loadSettings, readFile } from '../github/api/settings.ts';
import { briefFor } from '../github/briefing.ts';
import { describeBudget } from '../github/budget/cap.ts';
import { MonthShare } from '../github/budget/share.ts';
import { CheckWaiter } from '../github/checks/wait.ts';
import { refreshEpic } from '../github/epics/advance.ts';
import { identify } from '../github/names.ts';
import { PullReporter } from '../github/reporter.ts';
import { PullInbox } from '../github/requests/inbox.ts';
import { refusalOf } from '../github/requests/queue.ts';
import { showsDone } from '../github/views/status.ts';
import { type CiWorkflow, workflowsFor } from '../github/workflows/starts.ts';
import { type Emit, failedStart, type StoppedEvent } from '../journal/events.ts';
import { RunError } from '../journal/outcome.ts';
import type { Allowance } from '../journal/outside.ts';
import { logRefOf } from '../journal/paths.ts';
import { runLoop } from '../loop/open.ts';
import { loadInstructions } from '../loop/prompt/instructions.ts';
import { loadTemplates } from '../loop/prompt/templates.ts';
import { InputError, messageOf } from '../text/error.ts';
import { withoutHiddenText } from '../text/hidden.ts';
import { filesAt } from '../toolchains/files.ts';
import { provideAgent } from './agent.ts';
import { openCheckout } from './checkout.ts';
import { refuseFailedJob } from './earlier-step.ts';
import type { Job } from './job.ts';
import { closingNotes } from './notes.ts';

const SUMMARY_ROOM = 200_000;

/** What the job has done for other pull requests. */
interface Earlier {
  runs: number;
  milliseconds: number;
}

/** Runs the loop on one pull request, with what the job has left of `max-time`. Undefined when no request was spent. */
export async function workOn(job: Job, number: number, earlier: Earlier): Promise<StoppedEvent | undefined> {
  const { repo, log } = job;
  const { pull } = await loadPull(repo.github, number);
  if (!pull) throw new InputError(`There is no pull request ${number} in this repository. Check the input "pr".`);
  const refusal = refusalOf(pull, repo.defaultBranch);
  if (refusal) {
    log.info(`Pull request ${number}: ${refusal}`);
    return undefined;
  }

  let config: Config | undefined;
  try {
    config = await configFor(job, pull);
    await refuseFailedJob(job);
    if (earlier.milliseconds >= config['max-time']) {
      log.info(`This job has used up max-time, so pull request ${number} waits for the next.`);
      return undefined;
    }
    setTimeout(() => job.deadline.abort(), config['max-time'] - earlier.milliseconds).unref();
    const stop = await run(job, pull, config, earlier);
    if (!stop) log.info(`Pull request ${number} has no request to spend, so there is nothing to do.`);
    else await showOnParent(job, pull, config);
    return stop;
  } catch (error) {
    const { secrets } = job.environments;
    const [reason, detail] = [messageOf(error), error instanceof RunError ? error.detail : undefined].map(
      (text) => text && secrets.redact(text),
    );
    const stop = failedStart(`${reason}`, detail);
    log.event(stop);
    // Each new comment gets its answer. A night that meets the same problem adds none.
    const occasion = pull.comments.nodes.findLast((comment) => !isProblemReport(comment))?.fullDatabaseId ?? '';
    const problem = {
      message: stop.reason,
      detail,
      occasion,
      next: FIX_AND_CONTINUE,
    };
    await reportProblem(repo.github, number, problem).catch((failure: unknown) =>
      log.warn(`The pull request could not be told: ${messageOf(failure)}`),
    );
    if (config) await showOnParent(job, pull, config);
    return stop;
  }
}

async function showOnParent({ repo, log }: Job, pull: Pull, config: Config): Promise<void> {
  const { epic } = identify(pull);
  if (epic)
    await refreshEpic(repo, config, epic).catch((error: unknown) =>
      log.warn(`The comment on issue ${epic} could not be updated: ${messageOf(error)}`),
    );
}

async function run(job: Job, pull: Pull, config: Config, earlier: Earlier): Promise<StoppedEvent | undefined> {
  const { repo, environments, log, signal } = job;
  const { paths } = identify(pull);
  const templates = await loadTemplates(config, (path) => readFile(repo.github, path));
  const instructions = await loadInstructions((path) => readFile(repo.github, path));
  const pullUrl = `${repo.github.webUrl}/pull/${pull.number}`;
  const warn = (message: string): void => log.warn(message);
  const reporter = new PullReporter(repo.github, pull, config, warn);
  const inbox = new PullInbox(repo, config, pull, job.wake, (messages) => reporter.say(messages));
  let head = pull.headRefOid;
  let base: string | undefined;
  const emit: Emit = (event) => {
    if (event.type === 'snapshot') {
      inbox.started(event.snapshot.tasks);
      head = event.snapshot.head ?? head;
      base = event.snapshot.base;
    }
    log.event(event);
    reporter.handle(event);
  };

  const { workspace, publisher, remote, close } = await openCheckout(job, pull, config, emit);
  const share = new MonthShare(
    repo.github,
    new SharedFile(remote, workspace.trees, logRefOf('budget')),
    config,
    pull.number,
  );
  const claim = (): Promise<Allowance> =>
    share.claim((budget) => log[budget.fault ? 'warn' : 'info'](describeBudget(budget)));
  const ci = async (commit: string): Promise<CiWorkflow[]> =>
    workflowsFor(await filesAt(workspace.trees, commit, '.github/workflows'), {
      branch: pull.headRefName,
      base: pull.baseRefName,
      changed: base === undefined ? undefined : pathsOf(await workspace.trees.diff(base, commit)),
    });
  const patience = config['wait-for-checks'];
  const waiter = new CheckWaiter(repo, { patience, ci, isJobsToken: () => job.tokens.isJobsOwn, pull: reporter });
  const stop = await runLoop({
    workspace,
    publisher,
    config,
    paths,
    templates,
    signal,
    emit,
    hasPassedChecks: showsDone(pull.body),
    // `agent-version` names a version of the builder's CLI.
    findAgent: (own) => provideAgent(own.agent === config.agent ? job : { ...job, agentVersion: undefined }, own),
    inbox: (journal) => reporter.settled().then(() => inbox.read(journal)),
    pollChecks: patience > 0 ? (commit, ends) => waiter.poll(commit, ends) : undefined,
    brief: briefFor(repo.github, pull, job.fetch, warn),
    claimAllowance: Number.isFinite(config['max-monthly-cost']) ? claim : undefined,
    // The trees' git is gone once the run has ended.
    onEnd: () => share.release(),
    instructions,
    pull: { repository: `${repo.github.repo.owner}/${repo.github.repo.repo}`, pullRequest: pull.number, url: pullUrl },
    goal: adoptedGoal(pull),
    url: job.runUrl,
    timeUsed: earlier.milliseconds,
    // An earlier pull request's agent has had the run of this machine.
    setupEnv: earlier.runs === 0 ? registryTokens(environments) : {},
  }).finally(() => share.release().then(close));
  const shown = stop ?? reporter.unshownStop();
  await reporter.tellOfRules();
  if (!shown) return undefined;

  if (shown.cause === 'taken-over') await reporter.refresh();
  else {
    // Where the run has waited for CI, its outcome says so. And one that pushed nothing has started none.
    const mayNeedApproval =
      patience === 0 &&
      (!stop || head !== pull.headRefOid) &&
      (await ci(head)).some(({ onPull, isRuledOut }) => onPull && !isRuledOut);
    const notes = [...(await inbox.closingNotes(shown.outcome)), ...closingNotes(job, mayNeedApproval)];
    await reporter.finish(shown, notes, stop !== undefined);
  }
  await log.summary(`## [#${pull.number}](${pullUrl})\n\n${reporter.checklist(SUMMARY_ROOM)}`);
  return stop;
}

async function configFor({ repo }: Job, pull: Pull): Promise<Config> {
  const { config, fault } = await loadSettings(repo.github, repo);
  if (!config) throw new InputError(fault);
  const identity = identify(pull);
  const { issue } = identity.issue ? await loadPull(repo.github, pull.number, identity) : {};
  const picks = (labelled: Pick<IssueLabels, 'labels'> | null | undefined): Config['mode'] | undefined =>
    MODE_NAMES.find(
      (mode) => labelled && (hasLabel(labelled, `ralph:${mode}`) || hasLabel(labelled, `${config.label}:${mode}`)),
    );
  return { ...config, mode: picks(pull) ?? picks(issue) ?? picks(issue?.parent) ?? config.mode };
}

/** For a person's pull request, and for one of Ralph's whose files are gone from its history. */
function adoptedGoal({ title, body, baseRefName }: Pull): string {
  const note = `This pull request already has work on it: see its diff from \`origin/${baseRefName}\`. Plan only what the guidance and the feedback ask for, or else what is missing.`;
  return [`# ${withoutHiddenText(title)}`, note, withoutHiddenText(body)].filter(Boolean).join('\n\n');
}
