import { describeEvidence, flagText } from './evidence.ts';
import type { Evidence, Flag, TestCounts } from './records.ts';

/** The verdict on a branch, as `check --json` prints it. */
export interface Checked {
  type: 'checked';
  accepted: boolean;
  /** Null when it is not accepted. */
  evidence: Evidence | null;
  tests: TestCounts | null;
  flags: Flag[];
  reasons: string[];
}

export function describeChecked({ accepted, evidence, tests, flags, reasons }: Checked): string[] {
  return [
    accepted
      ? `Accepted: ${describeEvidence({ evidence: evidence ?? undefined, tests })}.`
      : `Not accepted. ${reasons.join(' ')}`,
    ...flags.map((flag) => `  ${flag.kind}: ${flagText(flag)}`),
  ];
}
