import type { Config } from '../config/schema.ts';
import type { LoopEvent, Snapshot, StoppedEvent } from '../journal/events.ts';
import { recordsOf, since } from '../journal/history.ts';
import type { Journal } from '../journal/records.ts';
import { commitsCode } from '../journal/result.ts';
import { awaitsChecks, lastRunOf } from '../journal/runs.ts';
import { totalsOf } from '../journal/totals.ts';
import { messageOf } from '../text/error.ts';
import type { GitHub } from './api/client.ts';
import { digest, postOnce } from './api/comments.ts';
import type { Pull } from './api/queries.ts';
import { loadStyle } from './api/style.ts';
import { askReviewers, DESCRIBED, describePull } from './hand-over.ts';
import { identify } from './names.ts';
import { checksRequestId } from './requests/night.ts';
import { receipt } from './requests/queue.ts';
import { postReplies } from './requests/replies.ts';
import { withChecklist } from './views/body.ts';
import { renderChecklist } from './views/checklist.ts';
import { renderClosing } from './views/closing.ts';
import type { Links } from './views/links.ts';
import { repliesOf } from './views/replies.ts';
import { isViewStale } from './views/status.ts';

// Mid-run, a view is not worth holding up the work for: the next update fixes it.
const BRIEF = { patience: 1000 };

/** Shows a run on its pull request. Nothing that fails here stops the run. */
export class PullReporter {
  readonly #github: GitHub;
  readonly #pull: Pull;
  readonly #config: Config;
  readonly #links: Links;
  readonly #warn: (message: string) => void;
  #snapshot: Snapshot | undefined;
  #shown: string | undefined;
  #isDraft: boolean;
  #described: Snapshot['commits'] | undefined;
  #isInWork = false;
  readonly #answered = new Set<string>();
  #writes: Promise<unknown> = Promise.resolve();

  constructor(github: GitHub, pull: Pull, config: Config, warn: (message: string) => void) {
    this.#config = config;
    this.#github = github;
    this.#pull = pull;
    this.#links = { webUrl: github.webUrl, branch: pull.headRefName, paths: identify(pull).paths };
    this.#warn = warn;
    this.#isDraft = pull.isDraft;
  }

  get isDraft(): boolean {
    return this.#isDraft;
  }

  handle(event: LoopEvent): void {
    if (event.type === 'snapshot') {
      this.#snapshot = event.snapshot;
      // The end of a run is for `finish` to show.
      if (lastRunOf(event.snapshot.journal).state !== 'stopped') this.#show(BRIEF);
    }
    // A question alone is no reason to take a pull request from its reviewers.
    const isWork =
      event.type === 'iteration' ? !event.task.endsWith('?') : event.type === 'committed' && commitsCode(event.result);
    if (isWork && !this.#isInWork) {
      this.#isInWork = true;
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

  /** Writes the title and the description, unless no work has come since it last did. */
  async describe(): Promise<void> {
    const snapshot = this.#snapshot;
    if (!snapshot || snapshot.commits.size === this.#described?.size || identify(this.#pull).isAdopted) return;
    this.#enqueue('The description could not be written', async () => {
      const style = await loadStyle(this.#github);
      await describePull(this.#github, this.#pull, { snapshot, style, links: this.#links, mode: this.#config.mode });
      [this.#described, this.#shown] = [snapshot.commits, undefined];
    });
    await this.settled();
  }

  async markReady(): Promise<void> {
    await this.settled();
    await this.#setDraft(false);
    this.#isInWork = false;
  }

  /** `head` is the run's last commit. `notes` are Markdown paragraphs for the closing comment. */
  async finish(stop: StoppedEvent, head: string, notes: readonly string[], isOwnRun: boolean): Promise<void> {
    const extra = [...notes];
    const journal = this.#snapshot?.journal ?? [];
    this.#reply();
    const isFinished = stop.outcome === 'done' || (stop.outcome === 'waiting' && stop.cause === 'checks');
    if (isFinished) await this.describe();
    if (stop.outcome === 'done') {
      await this.markReady().catch((error: unknown) =>
        this.#warn(`The pull request could not be marked ready: ${messageOf(error)}`),
      );
      if (this.#isDraft) extra.push('Ralph could not take this pull request out of draft. Press "Ready for review".');
    }
    // A run that only answered, or had nothing to do, has nothing new to show them.
    if (isFinished && !this.#isDraft && (this.#pull.isDraft || hasChangedCode(journal)))
      extra.unshift(...(await askReviewers(this.#github, this.#pull, this.#config.reviewers ?? [])));
    if (this.#described) extra.push(DESCRIBED);
    // A run that has pushed nothing ends on the same commit as the one before.
    const isIdle = isOwnRun && head === this.#pull.headRefOid;
    const key = `end:${head.slice(0, 12)}${isIdle ? `:${digest(`${recordsOf(journal, 'request').at(-1)?.id}`)}` : ''}`;
    const comment =
      `${renderClosing(stop, this.#snapshot, extra, isIdle && this.#isDraft === this.#pull.isDraft)}\n\n${receipt(journal, stop.cause === 'checks' ? [checksRequestId(head, 'held')] : [])}`.trimEnd();
    this.#enqueue('The closing comment could not be posted', () =>
      postOnce(this.#github, this.#pull.number, key, comment, this.#pull.comments.nodes),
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
    if (lastRun.state !== 'stopped' || !isViewStale(this.#pull.body, journal) || awaitsChecks(journal))
      return undefined;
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
    this.#reply();
  }

  #reply(): void {
    this.#enqueue('A comment could not be answered', async () => {
      const all = this.#snapshot ? [...repliesOf(this.#snapshot)] : [];
      const replies = new Map(all.filter(([id]) => !this.#answered.has(id)));
      await postReplies(this.#github, this.#pull.number, replies);
      for (const id of replies.keys()) this.#answered.add(id);
    });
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
}

function hasChangedCode(journal: Journal): boolean {
  return recordsOf(
    since(journal, ({ type }) => type === 'started'),
    'iteration',
  ).some(({ result }) => commitsCode(result));
}
