/** Where a branch stands. */
export interface Position {
  head: string;
  /** The branch that it is to be merged into, if there is one: its head, and their merge base. */
  target?: { tip: string; base: string };
}

/** Moves the branch where others see it. */
export interface Publisher {
  /** Whether others can move the branch too, and what stays on this machine is lost. */
  readonly isRemote: boolean;
  /** Undefined when the branch has been deleted. */
  fetch(): Promise<Position | undefined>;
  /** Moves the branch from `expected` to a descendant. False when someone else has moved or deleted it first. */
  publish(commit: string, expected: string): Promise<boolean>;
  /** Puts a commit that the branch cannot take on a branch of its own, and returns that branch's name. */
  rescue(commit: string): Promise<string | undefined>;
}

/** For a run on a person's machine, where committing is all there is to do. */
export function publishNowhere(checkout: { head: string }): Publisher {
  return {
    isRemote: false,
    fetch: async () => ({ head: checkout.head }),
    publish: async () => true,
    rescue: async () => undefined,
  };
}
