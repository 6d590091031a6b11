import { join } from 'node:path';
import { inTemporaryFolder, isSameFile, readStored, type StoredFile, writeFile, writeStored } from '../git/files.ts';
import type { Git } from '../git/git.ts';
import { byteLines } from '../text/encoding.ts';

// A shorter line may be in another file by chance.
const TELLING_LINE = 12;

/** A file before and after an edit. Undefined where there is none. */
export interface Edit {
  before: StoredFile | undefined;
  after: StoredFile | undefined;
}

/**
 * Edits to tracked files that are no part of the work, such as the token that an earlier step has put in `.npmrc`.
 * They are in a tree's files while a job runs, and never while git looks.
 */
export class KeptEdits {
  readonly #git: Git;
  readonly #edits: ReadonlyMap<string, Edit>;
  #clashes: string[] = [];

  /** `git` works in the tree. */
  constructor(git: Git, edits: ReadonlyMap<string, Edit>) {
    this.#git = git;
    this.#edits = edits;
  }

  /** The files in which the last child's changes could not be told from a kept edit, and were undone. */
  get clashes(): readonly string[] {
    return this.#clashes;
  }

  /** Whether a new file holds a line that an edit added, as it does when the edited file is moved or copied. */
  isCopiedIn(content: Buffer): boolean {
    return [...this.#edits.values()].some(({ before, after }) => {
      const known = new Set(byteLines(before?.content));
      const added = byteLines(after?.content).filter((line) => !known.has(line) && line.trim().length >= TELLING_LINE);
      return added.length > 0 && added.every((line) => content.includes(line.trim(), 'latin1'));
    });
  }

  async during<Value>(job: () => Promise<Value>): Promise<Value> {
    const applied = new Map<string, Edit>();
    for (const [path, edit] of this.#edits) applied.set(path, await this.#apply(path, edit));
    try {
      return await job();
    } finally {
      this.#clashes = [];
      for (const [path, edit] of applied) await this.#revert(path, edit);
    }
  }

  async #apply(path: string, edit: Edit): Promise<Edit> {
    const before = this.#read(path);
    // Where the work has deleted or replaced the file, the gates must see that.
    const after = isSameFile(before, edit.before)
      ? edit.after
      : ((await this.#merge(edit.before, before, edit.after, ['--union'])) ?? before);
    this.#write(path, after);
    return { before, after };
  }

  async #revert(path: string, { before, after }: Edit): Promise<void> {
    const now = this.#read(path);
    // A child that took the edit out, as `git stash` does, or that deleted the file, leaves nothing to separate.
    if (isSameFile(now, after) || isSameFile(now, before)) return this.#write(path, before);
    if (!now || !after) return;

    const known = new Set(byteLines(before?.content));
    const added = new Set(byteLines(after?.content).filter((line) => !known.has(line)));
    const without = (file: StoredFile): StoredFile => ({
      ...file,
      content: Buffer.from(
        byteLines(file?.content)
          .filter((line) => !added.has(line))
          .join(''),
        'latin1',
      ),
    });
    // Git takes lines that are added side by side for a conflict.
    const onlyAdds = isSameFile(without(after), before);
    const own = onlyAdds ? without(now) : await this.#merge(after, now, before, []);
    const isClean = own && ![...added].some((line) => /\w/.test(line) && own.content.includes(line.trim(), 'latin1'));
    if (isClean) return this.#write(path, own);
    this.#clashes.push(path);
    this.#write(path, before);
  }

  /** `ours`, with the changes from `base` to `theirs`. Undefined when git cannot merge them. */
  async #merge(
    base: StoredFile | undefined,
    ours: StoredFile | undefined,
    theirs: StoredFile | undefined,
    flags: readonly string[],
  ): Promise<StoredFile | undefined> {
    if (!base || !ours || !theirs) return undefined;
    const mode = ours.mode === base.mode ? theirs.mode : ours.mode;
    if (base.content.equals(theirs.content)) return { mode, content: ours.content };
    if (base.content.equals(ours.content)) return { mode, content: theirs.content };
    return inTemporaryFolder(async (folder) => {
      const sides = Object.entries({ ours, base, theirs });
      for (const [name, { content }] of sides) writeFile(join(folder, name), content);
      const files = sides.map(([name]) => join(folder, name));
      const { code, stdout } = await this.#git.run(['merge-file', '--stdout', ...flags, ...files]);
      return code === 0 ? { mode, content: stdout } : undefined;
    });
  }

  #read(path: string): StoredFile | undefined {
    return readStored(join(this.#git.cwd, path));
  }

  #write(path: string, file: StoredFile | undefined): void {
    writeStored(join(this.#git.cwd, path), file);
  }
}
