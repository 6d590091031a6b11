import type { LoopEvent, Snapshot, StoppedEvent } from '../journal/events.ts';
import { recordsOf, since } from '../journal/history.ts';
import { overviewOf } from '../journal/overview.ts';
import { lastRunOf } from '../journal/runs.ts';
import { totalsOf } from '../journal/totals.ts';
import { messageOf } from '../text/error.ts';
import { shortSha } from '../text/format.ts';
import type { GitHub } from './api/client.ts';
import { postOnce } from './api/comments.ts';
import type { Pull } from './api/queries.ts';
import { identify } from './names.ts';
import { replyToThreads } from './requests/feedback.ts';
import { receipt } from './requests/queue.ts';
import { withChecklist } from './views/body.ts';
import { renderChecklist } from './views/checklist.ts';
import { renderClosing } from './views/closing.ts';
import type { Links } from './views/links.ts';
import { isViewStale } from './views/status.ts';

// Mid-run, a view is not worth holding up the work for: the next update fixes it.
const BRIEF = { patience: 1000 };

/** Shows a run on its pull request. Nothing that fails here stops the run. */
export class PullReporter {
  readonly #github: GitHub;
  readonly #pull: Pull;
  readonly #links: Links;
  readonly #warn: (message: string) => void;
  #snapshot: Snapshot | undefined;
  #shown: string | undefined;
  #isDraft: boolean;
  #hasWorked = false;
  readonly #answered = new Set<string>();
  #writes: Promise<unknown> = Promise.resolve();

  constructor(github: GitHub, pull: Pull, warn: (message: string) => void) {
    this.#github = github;
    this.#pull = pull;
    this.#links = { webUrl: github.webUrl, branch: pull.headRefName, paths: identify(pull).paths };
    this.#warn = warn;
    this.#isDraft = pull.isDraft;
  }

  handle(event: LoopEvent): void {
    if (event.type === 'snapshot') {
      this.#snapshot = event.snapshot;
      // The end of a run is for `finish` to show.
      if (lastRunOf(event.snapshot.journal).state !== 'stopped') this.#show(BRIEF);
    }
    if (event.type === 'iteration' && !this.#hasWorked) {
      this.#hasWorked = true;
      // Where drafts are refused, the checklist alone says that work is going on.
      this.#writes = this.#writes.then(() => this.#setDraft(true).catch(() => {}));
    }
  }

  /** Resolves once all that has been handed over is on GitHub, or has failed. */
  async settled(): Promise<void> {
    await this.#writes;
  }

  /** The checklist as it stands, in at most `room` characters. */
  checklist(room: number): string {
    return this.#snapshot ? renderChecklist(this.#snapshot, this.#links, room) : '';
  }

  /** `head` is the run's last commit. `notes` are Markdown paragraphs for the closing comment. */
  async finish(stop: StoppedEvent, head: string, notes: readonly string[]): Promise<void> {
    const extra = [...notes];
    if (stop.outcome === 'done') {
      this.#enqueue('The pull request could not be marked ready', () => this.#setDraft(false));
      await this.settled();
      if (this.#isDraft) extra.push('Ralph could not take this pull request out of draft. Press "Ready for review".');
    }
    const comment =
      `${renderClosing(stop, this.#snapshot, extra)}\n\n${receipt(this.#snapshot?.journal ?? [])}`.trimEnd();
    this.#enqueue('The closing comment could not be posted', () =>
      postOnce(this.#github, this.#pull.number, `end:${head.slice(0, 12)}`, comment, this.#pull.comments.nodes),
    );
    // Last, since a checklist that is out of date is how a night knows that a job died before this point.
    this.#show();
    await this.settled();
  }

  /** Shows the checklist, and leaves the rest to the job whose run it now is. */
  async refresh(): Promise<void> {
    this.#show();
    await this.settled();
  }

  /** The end of the last run, if its job never got to show it. */
  unshownStop(): StoppedEvent | undefined {
    const journal = this.#snapshot?.journal ?? [];
    const lastRun = lastRunOf(journal);
    if (lastRun.state !== 'stopped' || !isViewStale(this.#pull.body, journal)) return undefined;
    const { iterations, cost = null } = totalsOf(
      recordsOf(
        since(journal, ({ type }) => type === 'started'),
        'iteration',
      ),
    );
    return { ...lastRun.stop, type: 'stopped', iterations, cost };
  }

  #show(options?: typeof BRIEF): void {
    this.#enqueue('The checklist could not be updated', () => this.#updateChecklist(options));
    this.#enqueue('A review thread could not be answered', () => this.#answerThreads());
  }

  #enqueue(failure: string, write: () => Promise<void>): void {
    this.#writes = this.#writes.then(write).catch((error: unknown) => this.#warn(`${failure}: ${messageOf(error)}`));
  }

  async #updateChecklist(options?: typeof BRIEF): Promise<void> {
    const whole = this.checklist(Number.POSITIVE_INFINITY);
    if (whole === this.#shown) return;
    // Read just before writing: the last writer wins, and a person may be editing.
    const { rest, repo } = this.#github;
    const pull = { ...repo, pull_number: this.#pull.number, request: { ...options } };
    const { body } = (await rest.pulls.get(pull)).data;
    const fresh = withChecklist(body ?? '', (room) => this.checklist(room));
    if (fresh !== (body ?? '')) await rest.pulls.update({ ...pull, body: fresh });
    this.#shown = whole;
  }

  async #setDraft(isDraft: boolean): Promise<void> {
    if (this.#isDraft === isDraft) return;
    const mutation = isDraft ? 'convertPullRequestToDraft' : 'markPullRequestReadyForReview';
    await this.#github.graphql(
      `mutation ($id: ID!) { ${mutation}(input: { pullRequestId: $id }) { clientMutationId } }`,
      { id: this.#pull.id },
    );
    this.#isDraft = isDraft;
  }

  async #answerThreads(): Promise<void> {
    const { journal = [], tasks = [], commits } = this.#snapshot ?? {};
    const replies = new Map<string, string>();
    for (const { task, tick } of overviewOf(tasks, journal).tasks) {
      const { origin, source = '' } = task.origin ?? {};
      const commit = tick && commits?.get(tick.n);
      if (origin !== 'thread' || this.#answered.has(source) || !commit) continue;
      replies.set(
        source,
        tick.result === 'no-change'
          ? `Looked at in ${shortSha(commit)}, and found to need no change.`
          : `Addressed in ${commit}.`,
      );
    }
    if (replies.size === 0) return;
    await replyToThreads(this.#github, this.#pull.number, replies);
    for (const source of replies.keys()) this.#answered.add(source);
  }
}
