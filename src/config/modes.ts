/** What the loop enforces in a mode. What its prompt asks is in `prompts/modes/`. */
export interface ModeRules {
  /** Times in a row that every gate must pass. Above one, a failed gate is not retried. */
  gateRounds: number;
  /** Each planned task has a `Verify:` line, and the review answers each must-have. */
  mustHaves: boolean;
  /** The work's tests must fail on the old code. */
  testsFirst: boolean;
  /** Something should fail without the work. */
  mendsFault: boolean;
  /** Work goes back to its builder once, for tests of the lines that they miss. */
  closesGaps: boolean;
  docsOnly: boolean;
}

const basic: ModeRules = {
  gateRounds: 1,
  mustHaves: false,
  testsFirst: false,
  mendsFault: false,
  closesGaps: false,
  docsOnly: false,
};

export const MODES = {
  basic,
  spec: { ...basic, mustHaves: true, closesGaps: true },
  tdd: { ...basic, testsFirst: true, closesGaps: true },
  fix: { ...basic, gateRounds: 5, mendsFault: true },
  explore: { ...basic, docsOnly: true },
} as const satisfies Record<string, ModeRules>;

export type Mode = keyof typeof MODES;
export const MODE_NAMES = Object.keys(MODES) as [Mode, ...Mode[]];
