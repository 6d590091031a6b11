import { describeEvidence, flagText } from './evidence.ts';
import type { Evidence, Flag, LineCounts, MutantCounts, TestCounts } from './records.ts';

/** The verdict on a branch, as `check --json` prints it. */
export interface Checked {
  type: 'checked';
  accepted: boolean;
  /** Null when it is not accepted. */
  evidence: Evidence | null;
  tests: TestCounts | null;
  lines: LineCounts | null;
  mutants: MutantCounts | null;
  cutShort?: true;
  flags: Flag[];
  reasons: string[];
}

export function describeChecked({ accepted, evidence, flags, reasons, ...counts }: Checked): string[] {
  return [
    accepted
      ? `Accepted: ${describeEvidence({ ...counts, evidence: evidence ?? undefined })}.`
      : `Not accepted. ${reasons.join(' ')}`,
    ...flags.map((flag) => `  ${flag.kind}: ${flagText(flag)}`),
  ];
}
