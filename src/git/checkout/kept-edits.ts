import { join } from 'node:path';
import { byteLines } from '../../text/encoding.ts';
import { inTemporaryFolder, isSameFile, readStored, type StoredFile, writeFile, writeStored } from '../files.ts';
import type { Git } from '../git.ts';

// A shorter line may be in another file by chance.
const TELLING_LINE = 12;

/** A file before and after an edit. Undefined where there is none. */
interface Edit {
  before: StoredFile | undefined;
  after: StoredFile | undefined;
}

/**
 * Edits to tracked files that are no part of the work, such as the token that an earlier step has put in `.npmrc`.
 * They are in the files while a child runs and once the run is over, and never while git looks.
 */
export class KeptEdits {
  readonly #git: Git;
  readonly #edits: Map<string, Edit[]>;
  readonly #overridden = new Map<string, Buffer>();
  #clashes: string[] = [];

  /** With `same`, it keeps the edits of another checkout in this one. */
  constructor(git: Git, same?: KeptEdits) {
    this.#git = git;
    this.#edits = same ? same.#edits : new Map();
  }

  /** Keeps what `undo` takes out of these files. */
  async keep(paths: readonly string[], undo: () => Promise<void>): Promise<void> {
    const edited = paths.map((path) => this.#read(path));
    await undo();
    for (const [index, path] of paths.entries())
      this.#edits.set(path, [...(this.#edits.get(path) ?? []), { before: this.#read(path), after: edited[index] }]);
  }

  /** The files in which the last child's changes could not be told from a kept edit, and were undone. */
  get clashes(): readonly string[] {
    return this.#clashes;
  }

  /** The edited files that `apply` last left out, since the work has deleted or replaced them. */
  get overridden(): ReadonlyMap<string, Buffer> {
    return this.#overridden;
  }

  /** Whether a new file holds a line that an edit added, as it does when the edited file is moved or copied. */
  isCopiedIn(content: Buffer): boolean {
    return [...this.#edits.values()].flat().some(({ before, after }) => {
      const known = new Set(byteLines(before?.content));
      const added = byteLines(after?.content).filter((line) => !known.has(line) && line.trim().length >= TELLING_LINE);
      return added.length > 0 && added.every((line) => content.includes(line.trim(), 'latin1'));
    });
  }

  /** `onClash` is called before a file's changes are undone. */
  async during<Value>(child: () => Promise<Value>, onClash: (path: string) => void): Promise<Value> {
    const applied = await this.apply();
    try {
      return await child();
    } finally {
      this.#clashes = [];
      for (const [path, edit] of applied) await this.#revert(path, edit, onClash);
    }
  }

  /** Puts the edits into the files as they are now. */
  async apply(): Promise<Map<string, Edit>> {
    const applied = new Map<string, Edit>();
    for (const [path, edits] of this.#edits) {
      const before = this.#read(path);
      let after = before;
      this.#overridden.delete(path);
      for (const edit of edits) {
        const isUntouched = isSameFile(after, edit.before);
        const merged = isUntouched ? edit.after : await this.#merge(edit.before, after, edit.after, ['--union']);
        // Where the work has deleted or replaced the file, the gates must see that.
        if (isUntouched || merged) after = merged;
        else if (edit.after) this.#overridden.set(path, edit.after.content);
      }
      this.#write(path, after);
      applied.set(path, { before, after });
    }
    return applied;
  }

  async #revert(path: string, { before, after }: Edit, onClash: (path: string) => void): Promise<void> {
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
    onClash(path);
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
