import type { Config } from '../config/schema.ts';
import type { LoopEvent, Snapshot, StoppedEvent } from '../journal/events.ts';
import { recordsOf, since } from '../journal/history.ts';
import type { Journal } from '../journal/records.ts';
import { commitsCode } from '../journal/result.ts';
import { lastRunOf } from '../journal/runs.ts';
import { totalsOf } from '../journal/totals.ts';
import { messageOf } from '../text/error.ts';
import type { GitHub } from './api/client.ts';
import { postOnce } from './api/comments.ts';
import type { Pull } from './api/queries.ts';
import { loadStyle } from './api/style.ts';
import { askReviewers, DESCRIBED, describePull } from './hand-over.ts';
import { identify } from './names.ts';
import { type Message, Outbox } from './outbox.ts';
import { replyMessages } from './requests/replies.ts';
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
  /** How many iterations the description was written from. */
  #described: number | undefined;
  #isInWork = false;
  readonly #outbox: Outbox;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(github: GitHub, pull: Pull, config: Config, warn: (message: string) => void) {
    this.#config = config;
    this.#github = github;
    this.#pull = pull;
    this.#links = { webUrl: github.webUrl, branch: pull.headRefName, paths: identify(pull).paths };
    this.#warn = warn;
    this.#outbox = new Outbox(warn);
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
      event.type === 'iteration' ? !event.isQuestion : event.type === 'committed' && commitsCode(event.result);
    if (isWork && !this.#isInWork) {
      this.#isInWork = true;
      // Where drafts are refused, the checklist alone says that work is going on.
      this.#writes = this.#writes.then(() => this.#setDraft(true).catch(() => {}));
    }
  }

  say(messages: readonly Message[]): void {
    this.#outbox.add(messages);
    if (messages.length > 0) this.#writes = this.#writes.then(() => this.#outbox.flush());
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
    const iterations = recordsOf(snapshot?.journal ?? [], 'iteration').length;
    if (!snapshot || iterations === this.#described || identify(this.#pull).isAdopted) return;
    this.#enqueue('The description could not be written', async () => {
      const style = await loadStyle(this.#github);
      await describePull(this.#github, this.#pull, { snapshot, style, links: this.#links, mode: this.#config.mode });
      this.#described = iterations;
      this.#shown = undefined;
    });
    await this.settled();
  }

  async markReady(): Promise<void> {
    await this.settled();
    await this.#setDraft(false);
    this.#isInWork = false;
  }

  /** `notes` are Markdown paragraphs for the closing comment. */
  async finish(stop: StoppedEvent, notes: readonly string[], isOwnRun: boolean): Promise<void> {
    const extra = [...notes];
    const journal = this.#snapshot?.journal ?? [];
    this.#reply();
    await this.settled();
    extra.push(...this.#outbox.describeUnsent());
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
    if (this.#described !== undefined) extra.push(DESCRIBED);
    const isIdle =
      isOwnRun &&
      this.#snapshot?.head === this.#pull.headRefOid &&
      this.#isDraft === this.#pull.isDraft &&
      endsAsBefore(journal);
    const key = `end:${this.#snapshot?.log?.commit.slice(0, 12) ?? this.#pull.headRefOid.slice(0, 12)}`;
    const comment = renderClosing(stop, this.#snapshot, extra, isIdle);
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

  /** Tells of the rules that a job has written with no run. */
  async tellOfRules(): Promise<void> {
    if (this.#snapshot?.journal.at(-1)?.type === 'remembered') this.#reply();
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
    this.#reply();
  }

  #reply(): void {
    this.#writes = this.#writes.then(() => {
      if (this.#snapshot) this.#outbox.add(replyMessages(this.#github, this.#pull, repliesOf(this.#snapshot)));
      return this.#outbox.flush();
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

/** The last run started no agent, and ended as the one before it did. */
function endsAsBefore(journal: Journal): boolean {
  const [before, last] = recordsOf(journal, 'stopped').slice(-2);
  const run = since(journal, ({ type }) => type === 'started');
  return last?.reason === before?.reason && recordsOf(run, 'iteration').length === 0;
}
