export interface Check {
  name: string;
  /** `unapproved` waits for a person to let it run, and `cancelled` ended without a verdict. */
  state: 'passed' | 'failed' | 'skipped' | 'running' | 'unapproved' | 'cancelled';
  /** When it is GitHub Actions', its workflow's name and its job's id. */
  workflow?: string;
  job?: number;
  said: string;
}
