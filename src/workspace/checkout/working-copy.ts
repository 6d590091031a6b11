import { join } from 'node:path';
import { capture, findExecutable } from '../../exec/process.ts';
import { exists } from '../../git/files.ts';
import type { Repository } from '../../git/repository.ts';
import { uncommittedPaths } from '../../git/status.ts';
import { type Change, pathsOf } from '../../git/trees.ts';
import { InputError } from '../../text/error.ts';
import { formatList } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import type { FrontEnd } from './front-ends.ts';

/** The working copy of Jujutsu or Sapling, which receives commits through that tool's own command. */
export class WorkingCopy {
  readonly frontEnd: FrontEnd;
  readonly #repository: Repository;
  readonly #file: string;
  readonly #env: NodeJS.ProcessEnv;
  #lastParent: string | undefined;
  #change: string | undefined;

  constructor(repository: Repository, frontEnd: FrontEnd, env: NodeJS.ProcessEnv) {
    this.frontEnd = frontEnd;
    this.#repository = repository;
    const { title, executable } = frontEnd;
    const file = findExecutable(executable, env, repository.root);
    if (!file)
      throw new InputError(`This is a checkout of ${title}, and "${executable}" is not on PATH. Put it there.`);
    this.#file = file;
    this.#env = env;
  }

  /** Undefined while it is on other work than the run began on, or on a rewritten one. */
  async parent(): Promise<string | undefined> {
    const { git } = this.#repository;
    const head = await git.commitOf('HEAD');
    if (!head || (this.#lastParent && !(await git.isAncestor(this.#lastParent, head)))) return undefined;
    if (head !== this.#lastParent) this.#change = await this.#listChanges();
    this.#lastParent = head;
    return head;
  }

  /** Returns why it could not. Jujutsu would go on, and write a conflict into the person's file. */
  async moveOnto(commit: string, changes: readonly Change[]): Promise<string | undefined> {
    const { root, git } = this.#repository;
    const change = await this.#listChanges();
    if (change !== this.#change) return 'it has moved to other work';
    if (change?.includes('\n')) return 'other changes rest on it';
    const edited = await uncommittedPaths(git);
    const meet = (one: string, other: string): boolean =>
      `${one}/`.startsWith(`${other}/`) || other.startsWith(`${one}/`);
    const inTheWay = changes.filter(
      ({ path, kind }) => edited.some((other) => meet(path, other)) || (kind === 'added' && exists(join(root, path))),
    );
    if (inTheWay.length > 0) return `your changes to ${formatList(pathsOf(inTheWay))} are in the way`;
    const failure = await this.#run(this.frontEnd.moveOnto(commit));
    if (!failure) this.#lastParent = commit;
    return failure;
  }

  /** For a commit of the working copy's own changes. `ref` is a branch to show it to the tool by. */
  async adopt(commit: string, ref: string): Promise<string | undefined> {
    const { git } = this.#repository;
    await git.text(['update-ref', ref, commit]);
    const obstacle = await this.#run(this.frontEnd.moveOnto(commit));
    await this.dropBookmark(ref);
    return obstacle;
  }

  /** Its commits stay. */
  async dropBookmark(ref: string): Promise<void> {
    const args = this.frontEnd.forget?.(ref.replace('refs/heads/', ''));
    const failure = args && (await this.#run(args));
    if (!failure) await this.#repository.git.text(['update-ref', '-d', ref]);
  }

  async #listChanges(): Promise<string | undefined> {
    const args = this.frontEnd.listChanges;
    const listed = args && (await capture({ file: this.#file, args, cwd: this.#repository.root, env: this.#env }));
    return listed?.stdout.toString().trim();
  }

  /** Returns why it failed. */
  async #run(args: readonly string[]): Promise<string | undefined> {
    const { code, stderr } = await capture({ file: this.#file, args, cwd: this.#repository.root, env: this.#env });
    return code === 0 ? undefined : `${this.frontEnd.executable} says: ${oneLine(stderr, 200)}`;
  }
}
