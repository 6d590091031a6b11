import type { GitHub } from './api/client.ts';
import type { OtherLayers } from './api/settings.ts';

/** What the App and the Action's `route` step each bring to the code that they share. */
export interface GitHubContext extends OtherLayers {
  github: GitHub;
  defaultBranch: string;
  /** The name of Ralph's own workflow, whose jobs are no part of the repository's CI. */
  workflow?: string;
  log(message: string): void;
}

/** What an event turned out to ask for. */
export interface Routing {
  /** The pull requests that have a request to spend. */
  prs: number[];
  /** Why something that a writer asked for cannot go on. They have been told. */
  problem?: string;
}

export const NOTHING: Routing = { prs: [] };
