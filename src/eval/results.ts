import type { Config } from '../config/schema.ts';
import type { Outcome } from '../journal/outcome.ts';
import type { Tokens } from '../journal/records.ts';
import type { Task } from '../plan/plan.ts';

// The shape of the JSON that an eval saves. What nobody reported is null, never zero.

export interface HiddenScore {
  passed: number;
  total: number;
  failed: string[];
  /** Tests that reported nothing, such as those in a file that did not load. They count as failed. */
  notRun: string[];
  /** The end of what the tests printed. */
  output: string;
}

export interface Trial {
  /** Its variant's label. */
  variant: string;
  /** From 1, within its variant. */
  number: number;
  /** A `crashed` trial counts with a score of zero. An `unscored` one says nothing of the model, and does not count. */
  status: 'scored' | 'crashed' | 'unscored';
  outcome: Outcome;
  reason: string;
  hidden: HiddenScore | null;
  /** The loop ended `done`, and a hidden test fails. */
  falseDone: boolean;
  iterations: number;
  seconds: number;
  tasks: (Pick<Task, 'title' | 'state'> & { iterations: number; seconds: number })[];
  testsWritten: number | null;
  tokens: Tokens | null;
  cost: number | null;
  costEstimated: boolean;
  /** Where `--keep` left its repository and transcripts. */
  keptIn?: string;
  log: string;
}

export interface Results {
  v: 1;
  project: string;
  startedAt: string;
  trialsEach: number;
  /** What the starting files score, and so what doing nothing is worth. */
  start: Pick<HiddenScore, 'passed' | 'total'>;
  variants: ({ label: string } & Pick<Config, 'agent' | 'model' | 'effort' | 'mode'>)[];
  trials: Trial[];
}
