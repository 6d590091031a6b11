import { RunError } from '../journal/outcome.ts';
import { shortSha } from '../text/format.ts';
import type { Git } from './git.ts';

/** Where a branch stands. */
export interface Position {
  head: string;
  /** The branch that it is to be merged into, if there is one: its name, its head, and their merge base. */
  target?: { branch: string; tip: string; base: string };
}

/** Where work that the branch cannot take has been put. With neither, it could be put nowhere. */
export interface Rescue {
  branch?: string;
  /** A patch on this machine. */
  file?: string;
}

/** The server refused a commit for what is in it. `detail` has its words. */
export class RefusedContent extends RunError {}

/** Moves the branch where others see it. */
export interface Publisher {
  /** Whether others can move the branch too, and what stays on this machine is lost. */
  readonly isRemote: boolean;
  /** Undefined when the branch has been deleted. */
  fetch(): Promise<Position | undefined>;
  /**
   * Moves the branch from `expected` to a descendant. Returns its new head, which has another id if it was signed on the
   * way. Undefined when someone else has moved or deleted the branch first.
   */
  publish(commit: string, expected: string): Promise<string | undefined>;
  /** Throws if the server would refuse this descendant of `since`. The branch stays as it is. */
  tryOut(commit: string, since: string): Promise<void>;
  /** Keeps a descendant of `since` that the branch cannot take. */
  rescue(commit: string, since: string): Promise<Rescue>;
}

/** For a run on a person's machine, where committing is all there is to do. */
export function publishNowhere(checkout: { head: string; git: Git }): Publisher {
  return {
    isRemote: false,
    fetch: async () => ({ head: checkout.head }),
    publish: async (commit) => commit,
    tryOut: async () => {},
    async rescue(commit) {
      const branch = `ralph-rescued-${shortSha(commit)}`;
      await checkout.git.text(['update-ref', `refs/heads/${branch}`, commit]);
      return { branch };
    },
  };
}
