import { hasKnownCost } from '../../agents/choose.ts';
import { exists } from '../../git/files.ts';
import { recordsOf } from '../../journal/history.ts';
import { messageOf } from '../../text/error.ts';
import { RunFolder } from '../../workspace/folder.ts';
import { KeptEdits } from '../../workspace/kept-edits.ts';
import type { PrivateTree } from '../../workspace/tree.ts';
import { Worktree } from '../../workspace/worktree.ts';
import type { Begun, Ended, Made, Patches, Product, Standing } from '../state.ts';
import { assumedCost } from './agent.ts';
import { collect, type Given } from './collect.ts';
import type { WorkersOptions } from './desk.ts';

/** What the next run needs in order to take an attempt up, should this one be killed before the log has it. */
interface Note {
  logRef: string;
  begun: Begun;
  given: { product: Product; startedAt: number };
  tree: { root: string; index: string; leftAlone: string[] };
  /** Set once the agent has ended, and once its work is in git's store. */
  made?: Made;
  patches?: { protected?: string };
}

const KILLED = 'The run was killed.';

/** Notes on this machine's disk of the attempts that are nowhere else yet. */
export class Notes {
  readonly #options: WorkersOptions;
  readonly #own = new Map<string, Note>();
  /** The folder of each attempt that a killed run has left. */
  readonly #found = new Map<string, RunFolder>();
  #abandoned: RunFolder[] = [];

  constructor(options: WorkersOptions) {
    this.#options = options;
  }

  begin(begun: Begun, { files, leftAlone }: PrivateTree, { product, startedAt }: Given): void {
    const { workspace, publisher } = this.#options;
    // A runner's next job starts with an empty temporary folder.
    if (workspace.onRunner) return;
    const tree = { root: files.root, index: files.index, leftAlone: [...leftAlone] };
    const note: Note = { logRef: publisher.logRef, begun, given: { product, startedAt }, tree };
    this.#own.set(begun.id, note);
    workspace.folder.writeNote(begun.id, note);
  }

  update({ id }: Begun, { made, patches }: { made: Made; patches?: Patches }): void {
    const note = this.#own.get(id);
    const encoded = patches && { protected: patches.protected?.toString('base64') };
    try {
      if (note) this.#options.workspace.folder.writeNote(id, { ...note, made, patches: encoded });
    } catch {
      // On a full disk the first note stands, and is enough to find the work.
    }
  }

  release(attempt: Begun & Partial<Made>): void {
    if (attempt.ending?.kind === 'unsaved') return;
    (this.#found.get(attempt.id) ?? this.#options.workspace.folder).removeNote(attempt.id);
    this.#own.delete(attempt.id);
  }

  async recover(state: Standing): Promise<Ended[]> {
    const { workspace, publisher, emit } = this.#options;
    const attempts: Ended[] = [];
    this.#abandoned = await RunFolder.abandoned(workspace.repository);
    for (const folder of this.#abandoned)
      for (const note of folder.readNotes<Note>().filter(({ logRef }) => logRef === publisher.logRef)) {
        try {
          const attempt = await this.#takeUp(note, state);
          this.#found.set(note.begun.id, folder);
          if (attempt) attempts.push(attempt);
          else folder.removeNote(note.begun.id);
        } catch (error) {
          const message = `An earlier run's work on "${note.begun.title}" could not be taken up, and stays in ${note.tree.root}. ${messageOf(error)}`;
          emit({ type: 'notice', level: 'warning', message, repeat: true });
        }
      }
    return attempts.sort((a, b) => a.n - b.n);
  }

  /** Removes what killed runs have left, where nothing in it is needed any more. */
  async close(): Promise<void> {
    await Promise.allSettled(this.#abandoned.map((folder) => folder.close()));
  }

  /** Undefined when the log has it after all, or nothing is left of it. */
  async #takeUp(note: Note, { files, baseline }: Standing): Promise<Ended | undefined> {
    const { workspace, store, config } = this.#options;
    const { begun, given, made, patches } = note;
    const records = [...recordsOf(files.journal, 'attempt'), ...recordsOf(files.journal, 'iteration')];
    const isRecorded = records.some(({ n, task }) => n === begun.n && task === begun.title);
    if (made && patches) {
      const work = made.tree === made.start ? undefined : await store.patcher.make(made.start, made.tree);
      const guarded = patches.protected === undefined ? undefined : Buffer.from(patches.protected, 'base64');
      return isRecorded ? undefined : { ...begun, ...made, patches: { work, protected: guarded }, isOnLog: false };
    }
    if (!exists(note.tree.root)) return undefined;

    const { source, submodules } = workspace;
    const worktree = new Worktree({ ...note.tree, source, submodules, leftAlone: new Set(note.tree.leftAlone) });
    await worktree.adopt(given.product.tree);
    const tree = { files: worktree, keptEdits: new KeptEdits(worktree.git, new Map()), entries: () => [] };
    const quiet = { ...this.#options, tree, emit: () => {} };
    const product = await collect(quiet, begun, { ...given, placed: new Map() }, { baseline, files });
    const cost = hasKnownCost(config, workspace.environments.agent)
      ? { cost: assumedCost(files.journal, 0), estimated: true }
      : {};
    const outcome: Omit<Made, keyof Product> = made ?? {
      ending: { kind: 'cancelled', reason: KILLED },
      usage: cost,
      seconds: 0,
      hasWorked: true,
    };
    // Its cost is on the log if only its work could not be saved.
    return { ...begun, ...outcome, ...product, usage: isRecorded ? {} : outcome.usage, isOnLog: false };
  }
}
