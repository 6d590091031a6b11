import { plural } from '../text/format.ts';
import type { Flag, IterationRecord } from './records.ts';

// The words for what a tick rests on, which every view shares.

export const FLAG_NAMES: Record<Flag['kind'], string> = {
  unverified: 'Unverified',
  'test-change': 'Test change',
  flaky: 'Flaky',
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
};

/** "proven, 12 tests passed, 1 added". Undefined for a record that has no evidence. */
export function describeEvidence({ evidence, tests }: Pick<IterationRecord, 'evidence' | 'tests'>): string | undefined {
  if (!evidence || (!tests && evidence === 'unverified')) return evidence;
  if (!tests) return `${evidence}, by exit codes (no test report)`;
  const others = (['failed', 'skipped', 'added'] as const).flatMap((name) =>
    tests[name] > 0 ? `${tests[name]} ${name}` : [],
  );
  return [evidence, `${plural(tests.passed, 'test')} passed`, ...others].join(', ');
}

export function placeOf({ file, line }: Flag): string | undefined {
  return file && `${file}${line ? `:${line}` : ''}`;
}

/** Its text, with its place unless the text begins with that. */
export function flagText(flag: Flag): string {
  return flag.file && flag.kind !== 'test-change' ? `${placeOf(flag)}: ${flag.text}` : flag.text;
}
