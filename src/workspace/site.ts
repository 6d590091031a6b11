import type { Config } from '../config/schema.ts';
import type { Environments } from '../exec/environment.ts';
import type { Repository } from '../git/repository.ts';
import type { Emit } from '../journal/events.ts';
import type { RunFolder } from './folder.ts';
import type { Source } from './git-folder.ts';
import type { Seed } from './seed.ts';
import type { Submodules } from './submodules.ts';

/** When a `setup` that is detected, and not configured, is run. A person's checkout has its dependencies already. */
export type DetectedSetup = 'always' | 'on-change' | 'never';

/** Is the same for two trees if one's install will do for the other. */
export type Installed = string;

/** Whoever is given this may stop a job, and hears what goes on. */
export interface Watch {
  signal: AbortSignal;
  emit: Emit;
}

/** What all the workers and trees of one run share. */
export interface Site {
  readonly repository: Repository;
  readonly environments: Environments;
  readonly config: Config;
  /** The branch that each tree's git is on. */
  readonly branch: string | undefined;
  readonly detectedSetup: DetectedSetup;
  readonly folder: RunFolder;
  readonly seed: Seed;
  readonly source: Source;
  readonly submodules: Submodules;
  /** What the checkout's own dependencies are good for. Undefined where `setup` must run first. */
  readonly installedInCheckout: Installed | undefined;
  /** What a workflow's earlier steps have installed for, with the network open. */
  readonly installedAhead: Installed | undefined;
  /** Set in a sparse checkout. */
  readonly inView: { base: string; paths: readonly string[] } | undefined;
  /** The first tree to try an overlay finds that out for all. */
  canOverlay: Promise<boolean> | undefined;
  /** The checkout's ignored files as a layer for trees to lie over, relative to the folder of the trees. */
  seedLayer(): Promise<string>;
  /** Runs `setup`. Trees that install into one Python environment take turns. */
  installing<Value>(install: () => Promise<Value>): Promise<Value>;
  warnOfLeftOut(paths: readonly string[]): void;
  announceDrop(emit: Emit, paths: readonly string[], why: string): void;
}
