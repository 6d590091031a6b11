import { join } from 'node:path';
import type { Git } from '../git/git.ts';
import { credentials } from '../git/remote/credentials.ts';
import { fetchToMergeBase } from '../git/remote/merge-base.ts';
import { loadSettings } from '../github/api/settings.ts';
import { checkSummary } from '../github/views/check-summary.ts';
import { describeChecked } from '../journal/checked.ts';
import { FLAG_NAMES } from '../journal/evidence.ts';
import { RunError } from '../journal/outcome.ts';
import { checkBranch } from '../loop/check.ts';
import { InputError } from '../text/error.ts';
import { findCheckout } from './checkout.ts';
import type { Job } from './job.ts';

/** `step: check`. It only reads from GitHub: annotations and the summary go through the runner. */
export async function checkPull(job: Job): Promise<void> {
  const { repo, event, environments, log, signal } = job;
  if (event.name === 'pull_request_target')
    throw new InputError(
      '"step: check" runs the pull request\'s code, which must not get this event\'s write access and secrets. Use "on: pull_request".',
    );
  if (job.pr)
    throw new InputError(
      '"step: check" judges the pull request of its event, or else the checked-out commit. Leave the input "pr" out.',
    );
  const repository = await findCheckout(job);
  const { config, fault } = await loadSettings(repo.github, repo);
  if (!config) throw new InputError(fault);

  const pull = event.payload.pull_request;
  const head: string = pull?.head?.sha ?? (await repository.git.text(['rev-parse', 'HEAD']));
  const baseBranch: string = pull?.base?.ref ?? config.base ?? repo.defaultBranch;
  const checked = await checkBranch({
    repository,
    config,
    environments,
    signal,
    onRunner: true,
    findCommits: async (git) => ({ head, base: await fetchMergeBase(job, git, head, baseBranch) }),
    logFolder: join(job.temp, 'ralph-logs', 'check'),
    emit: (happened) => log.event(happened),
  });
  if (!checked) return log.fail('The check was cancelled.');

  for (const { kind, file, line, endLine, text } of checked.flags)
    log.warn(text, { title: `Ralph: ${FLAG_NAMES[kind]}`, file, startLine: line, endLine });
  await log.summary(checkSummary(checked, repo.github.webUrl, head));
  const [verdict = ''] = describeChecked(checked);
  if (checked.accepted) log.info(verdict);
  else log.fail(verdict);
}

/** The job's checkout has only GitHub's trial merge, with no history. */
async function fetchMergeBase(job: Job, git: Git, head: string, branch: string): Promise<string> {
  const url = `${job.repo.github.webUrl}.git`;
  const online = git.withSettings(credentials({ url, token: job.tokens }));
  const found = await fetchToMergeBase(git, async (flags) => {
    const refspecs = [`+${head}:refs/ralph/head`, `+refs/heads/${branch}:refs/ralph/base`];
    const { code, stderr } = await online.run(['fetch', ...flags, url, ...refspecs]);
    if (code !== 0)
      throw new RunError(`${branch} could not be fetched. Give the job "contents: read". ${stderr.trim()}`);
    return ['refs/ralph/head', 'refs/ralph/base'];
  });
  if (!found?.base) throw new RunError(`The branch shares no history with ${branch}. Rebase it onto ${branch}.`);
  return found.base;
}
