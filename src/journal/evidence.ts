import { plural } from '../text/format.ts';
import type { CheckResult, Flag, IterationRecord, TestCounts } from './records.ts';

// The words for what a tick rests on, which every view shares.

export const FLAG_NAMES: Record<Flag['kind'], string> = {
  unverified: 'Unverified',
  'test-change': 'Test change',
  flaky: 'Flaky',
  instructions: 'Instructions for agents',
  protected: 'Protected',
  unproven: 'Not proven',
  'special-case': 'Special case',
  'runner-detection': 'Detects the tests',
  'early-exit': 'Early exit',
  'always-equal': 'Equal to everything',
  stub: 'Stub',
  suppression: 'Suppression',
  'loosened-setting': 'Loosened setting',
  'swallowed-assertion': 'Swallowed assertion',
  'weak-test': 'Weak test',
  'forged-result': 'Forged result',
  'ignored-file': 'Ignored file',
  'not-run': 'Not run',
  survived: 'Mutant survived',
  disputed: 'Disputed',
};

export type Grounds = Pick<IterationRecord, 'evidence' | 'tests' | 'lines' | 'mutants' | 'cutShort'>;

/** Whether it is about code that the tests do not hold. */
export function isGap({ kind }: Flag): boolean {
  return kind === 'not-run' || kind === 'survived';
}

/** "proven, 12 tests passed, 1 added, 4 of 4 changed lines run". Undefined for a record that has no evidence. */
export function describeEvidence({ evidence, tests, lines, mutants, cutShort }: Grounds): string | undefined {
  if (!evidence || (!tests && evidence === 'unverified')) return evidence;
  const parts = [
    evidence,
    tests ? describeTests(tests) : 'by exit codes (no test report)',
    lines && `${lines.run} of ${plural(lines.changed, 'changed line')} run`,
    mutants && `${mutants.caught} of ${plural(mutants.tried, 'mutant')} caught`,
    cutShort && 'cut short by the time for judging',
  ];
  return parts.filter(Boolean).join(', ');
}

function describeTests(tests: TestCounts): string {
  const others = (['failed', 'skipped', 'added'] as const).flatMap((name) =>
    tests[name] > 0 ? `${tests[name]} ${name}` : [],
  );
  return [`${plural(tests.passed, 'test')} passed`, ...others].join(', ');
}

export function describeCheck({ requirement, base, head }: CheckResult): string {
  return `${requirement} (${base} on the base, ${head} on the work)`;
}

export function placeOf({ file, line, endLine = line }: Flag): string | undefined {
  if (!file || !line) return file;
  return endLine === line ? `${file}:${line}` : `${file}:${line}-${endLine}`;
}

/** Its text, with its place unless the text begins with that. */
export function flagText(flag: Flag): string {
  return flag.file && flag.kind !== 'test-change' ? `${placeOf(flag)}: ${flag.text}` : flag.text;
}
