import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { placeFor } from '../../git/checkout/copy.ts';
import { stashFolder, WORKERS_PREFIX } from '../../git/checkout/recovery.ts';
import { followHistory } from '../../git/checkout/worker-tree.ts';
import { makeFolder, remove } from '../../git/files.ts';
import { pathsOf } from '../../git/trees.ts';
import type { Emit } from '../../journal/events.ts';
import { freeTasks } from '../../plan/schedule.ts';
import { messageOf } from '../../text/error.ts';
import { inHand } from '../spending.ts';
import type { Attempt, State } from '../state.ts';
import { announceDrop } from '../workspace/drops.ts';
import { Installs } from './installs.ts';
import { type Origin, openTree, type Place } from './tree.ts';

/** A worker's tree, for one attempt. */
export interface WorkerTree extends Place {
  /** For work that could not be collected. On a person's machine it goes to a stash. */
  stash(): Promise<void>;
}

/** The workers' trees. Each is made when it is first needed, and kept until the run ends. */
export class Workers {
  readonly #origin: Origin;
  readonly #installs: Installs;
  readonly #trees = new Map<number, Promise<Place>>();
  readonly #roots = new Map<number, string>();
  #folder: string | undefined;
  #noted = '';

  constructor(origin: Origin) {
    this.#origin = origin;
    this.#installs = new Installs(origin);
  }

  /** The worker's tree, at the head and with its dependencies. */
  async enter(worker: number, state: State): Promise<WorkerTree> {
    const { workspace: first, emit } = this.#origin;
    const place = await this.#tree(worker, state);
    const { checkout, options } = place.workspace;
    followHistory(options.repository, first.options.repository);
    await checkout.advanceTo(state.head, state.tree);
    await this.#installs.ensure(worker, place, state.tree);

    return {
      ...place,
      async stash() {
        const paths = first.onRunner
          ? []
          : await stashFolder(first.checkout, checkout.root, state.head).catch(() => []);
        const message = `Worker ${worker}'s unfinished work is in a stash: see "git stash show -p".`;
        if (paths.length > 0) emit({ type: 'notice', level: 'warning', message, repeat: true });
      },
    };
  }

  /** Begins to make the trees for the tasks that are free. A fault waits for the worker that needs its tree. */
  prepare(state: State): void {
    const wanted = Math.min(this.#origin.config.parallel, freeTasks(state.files.tasks).length);
    for (let worker = 1; worker <= wanted; worker++) this.#tree(worker, state).catch(() => {});
    this.checkpoint(state);
  }

  /** Installs in every tree now, with variables that no `setup` may have once an agent has run. */
  async setUpAll(state: State, tree: string, env: NodeJS.ProcessEnv): Promise<void> {
    for (let worker = 1; worker <= this.#origin.config.parallel; worker++)
      await this.#installs.ensure(worker, await this.#tree(worker, state), tree, env);
  }

  /** No agent works in the checkout, so what has changed there may be a person's. The logs get a copy. */
  async dropChanges(): Promise<void> {
    const { checkout } = this.#origin.workspace;
    const changes = await checkout.scan();
    announceDrop(this.#origin, changes, 'while tasks run side by side, the checkout is where their work is judged');
    await checkout.discard(changes);
  }

  /** Readies the checkout to judge a worker's attempt. The gates must see nothing but commits. */
  async takeIn({ start, tree, n }: Attempt): Promise<void> {
    const { checkout, transcript, onRunner } = this.#origin.workspace;
    transcript.open(`iteration-${n}`);
    await this.dropChanges();
    // A tree cannot tell a file that is deleted from one that is only untracked, and ignored.
    const changes = onRunner ? [] : await checkout.trees.diff(start, tree);
    if (changes.some(({ path }) => path.endsWith('.gitignore')))
      checkout.untracked.copy(pathsOf(changes.filter(({ kind }) => kind === 'deleted')));
  }

  /** Makes the checkout hold this tree, with nothing staged. */
  async show(tree: string): Promise<void> {
    const { checkout } = this.#origin.workspace;
    await checkout.switchTo(tree);
    checkout.sharedIndex.share(tree);
  }

  /** Notes what the next run must save and clear away, should this one be killed. */
  checkpoint(state: State): void {
    if (!this.#folder) return;
    const workers = {
      folder: this.#folder,
      busy: state.working.map(({ assignment: { worker = 0 }, state: { head } }) => ({
        root: `${this.#roots.get(worker)}`,
        base: head,
      })),
      attempts: inHand(state).map(({ tree, base }) => ({ tree, base })),
    };
    if (JSON.stringify(workers) === this.#noted) return;
    // Set first, so that a full disk is a fault only once.
    this.#noted = JSON.stringify(workers);
    this.#origin.workspace.noteWorkers(workers);
  }

  /** Call once no agent is at work. */
  async close(): Promise<void> {
    const { emit } = this.#origin;
    const trees = [...this.#trees.values()];
    this.#trees.clear();
    await Promise.allSettled(trees.map(async (tree) => (await tree).workspace.close()));
    try {
      if (this.#folder) remove(this.#folder);
      await this.#installs.handBack();
    } catch (error) {
      emit({
        type: 'notice',
        level: 'warning',
        message: `The workers' trees could not be tidied up: ${messageOf(error)}`,
      });
    }
  }

  #tree(worker: number, state: State): Promise<Place> {
    const known = this.#trees.get(worker);
    if (known) return known;
    this.#folder ??= realpathSync(mkdtempSync(join(tmpdir(), WORKERS_PREFIX)));
    const own = join(this.#folder, `${worker}`);
    makeFolder(own);
    const root = placeFor(this.#origin.workspace.checkout.root, own);
    const emit: Emit = (event) => {
      if (event.type === 'command' && event.name === 'setup') this.#installs.noteRun();
      this.#origin.emit(event);
    };
    const tree = openTree({ ...this.#origin, emit }, worker, root, state);
    this.#roots.set(worker, root);
    this.#trees.set(worker, tree);
    return tree;
  }
}
