import { RunError } from '../journal/outcome.ts';

/** The commits that a branch and its log are at. */
export interface Tips {
  head: string;
  /** Undefined until the log has been begun. */
  log: string | undefined;
}

/** Where a piece of work stands. */
export interface Position extends Tips {
  /** The branch that it is to be merged into, if there is one: its name, its head, and their merge base. */
  target?: { branch: string; tip: string; base: string };
  /** The branch has been deleted, and `head` is where it was last seen. */
  isBranchGone?: boolean;
}

/** What one push is to bring. */
export interface Push {
  from: Tips;
  /** A descendant of the head. Without one, only the log moves, wherever the branch is by now. */
  commit?: string;
  /** Makes the log's next commit, given the branch's new head. Signing gives that another id than `commit`. */
  commitLog(head: string): Promise<string>;
}

/** Where work that the log cannot take has been put. With neither, it could be put nowhere. */
export interface Rescue {
  branch?: string;
  /** A patch on this machine. */
  file?: string;
}

/** The server refused a push for what is in it. `detail` has its words. */
export class RefusedContent extends RunError {}

/** Moves a branch and its log together, or not at all. */
export interface Publisher {
  readonly logRef: string;
  /** Undefined when the branch was gone before it was first seen. */
  fetch(): Promise<Position | undefined>;
  /** Undefined when someone else has moved either first. That makes the push the lock between two runs. */
  publish(push: Push): Promise<Tips | undefined>;
  /** Throws if no commit on top of `head` could be signed as it must be. */
  checkSigning(head: string): Promise<void>;
  /** Throws if the server would refuse this descendant of `since`. The branch stays as it is. */
  tryOut(commit: string, since: string): Promise<void>;
  /** Keeps a descendant of `since` that neither the branch nor the log can take. */
  rescue(commit: string, since: string): Promise<Rescue>;
}
