import { setTimeout as sleep } from 'node:timers/promises';
import type { Checks } from '../../journal/outside.ts';
import { messageOf } from '../../text/error.ts';
import { formatSeconds, shortSha } from '../../text/format.ts';
import type { GitHubContext } from '../context.ts';
import type { CiWorkflow } from '../workflows/starts.ts';
import { CHECKS_UNREADABLE, readChecks } from './rollup.ts';
import { checkTasks } from './tasks.ts';
import { verdictOn } from './verdict.ts';

export interface WaitOptions {
  /** `wait-for-checks`, in milliseconds. Each commit gets that long. */
  patience: number;
  ci(commit: string): Promise<CiWorkflow[]>;
  isJobsToken(): boolean;
  pull: { readonly isDraft: boolean; describe(): Promise<void>; markReady(): Promise<void> };
}

const PAUSE_MS = { least: 250, most: 30_000 };

/** Waits for the repository's CI, one look at a time, so that the loop can read its inbox in between. */
export class CheckWaiter {
  readonly #context: GitHubContext;
  readonly #options: WaitOptions;
  #current: { commit: string; since: number; startedAt: number } | undefined;

  constructor(context: GitHubContext, options: WaitOptions) {
    this.#context = context;
    this.#options = options;
  }

  async poll(commit: string, signal: AbortSignal): Promise<Checks> {
    const { patience, pull } = this.#options;
    if (this.#current?.commit !== commit) {
      this.#context.log(`Waiting up to ${formatSeconds(patience / 1000)} for the checks of ${shortSha(commit)}.`);
      // A check may be about the title.
      await pull.describe();
      this.#current = { commit, since: performance.now(), startedAt: performance.now() };
    }
    const current = this.#current;
    const pause = Math.min(PAUSE_MS.most, Math.max(PAUSE_MS.least, (performance.now() - current.startedAt) / 4));
    await sleep(pause, undefined, { signal }).catch(() => {});
    if (signal.aborted) return { state: 'pending' };
    const [waited, sinceStart] = [performance.now() - current.since, performance.now() - current.startedAt];
    try {
      const found = await readChecks(this.#context, commit);
      if (!found) return { state: 'held', reason: CHECKS_UNREADABLE };
      const ci = await this.#options.ci(commit);
      const isJobsToken = this.#options.isJobsToken();
      const verdict = verdictOn({ ...found, ci, isJobsToken, isDraft: pull.isDraft, sinceStart, waited, patience });
      if (verdict.state === 'failed')
        return { state: 'failed', tasks: await checkTasks(this.#context.github, commit, found.checks) };
      if (verdict.state !== 'needs-ready') return verdict as Checks;
      await pull.markReady();
      current.startedAt = performance.now();
    } catch (error) {
      if (waited >= patience) return { state: 'held', reason: `The checks could not be read. ${messageOf(error)}` };
    }
    return { state: 'pending' };
  }
}
