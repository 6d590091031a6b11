import type { Phase } from '../config/schema.ts';
import type { IncomingTask } from './inbox.ts';
import type { Stop } from './outcome.ts';

// What the loop asks of a pull request, besides its inbox. A run on a person's machine has none of it.

/** How the repository's own CI stands on a commit. It is `held` when waiting or working on would not help. */
export type Checks =
  { state: 'pending' | 'passed' } | { state: 'failed'; tasks: IncomingTask[] } | { state: 'held'; reason: string };

/** Waits a little, and looks. */
export type PollChecks = (commit: string, signal: AbortSignal) => Promise<Checks>;

/** What an agent, which has no token, cannot fetch for itself. */
export interface Briefing {
  images: { url: string; file: string }[];
  /** For a review that is to describe the pull request: the repository's template, and recent titles. */
  style?: { template?: string; titles: string[] };
  /** For a review: what the pull request now says of itself. */
  description?: string;
}

/** `text` is what the agent will read, and `folder` is where files may go. */
export type Brief = (phase: Phase, text: string, folder: string) => Promise<Briefing>;

/** What the whole run may spend, whatever `max-cost` says, and why it pauses once that is used. */
export interface Allowance {
  dollars: number;
  stop: Stop & { outcome: 'paused' };
}
