import type { TestCounts } from '../../journal/records.ts';
import { groupBy } from '../../text/group.ts';

export type TestStatus = 'passed' | 'failed' | 'skipped';

export interface TestResult {
  /** Its file where the runner says, and otherwise its class or package. It may be empty. */
  suite: string;
  /** Its own title. Empty where the runner only counts, and for a file that could not be loaded. */
  name: string;
  status: TestStatus;
}

/** What the test runners that one command started have said. */
export interface TestReport {
  runners: string[];
  tests: TestResult[];
  /** False when a runner began and never came to its end. */
  isComplete: boolean;
}

/** A test that a later report has too was run again, and its last result stands. */
export function mergeReports(reports: readonly (TestReport | undefined)[]): TestReport | undefined {
  const given = reports.filter((report) => report !== undefined);
  const later = new Set<string>();
  const parts = given.toReversed().map(({ tests }) => {
    const kept = tests.filter((test) => !test.name || !later.has(idOf(test)));
    for (const test of kept) later.add(idOf(test));
    return kept;
  });
  const isComplete = given.every((report) => report.isComplete);
  const tests = parts.reverse().flat();
  if (tests.length === 0 && isComplete) return undefined;
  return { runners: [...new Set(given.flatMap(({ runners }) => runners))], tests, isComplete };
}

export function withStatus(report: TestReport | undefined, status: TestStatus): TestResult[] {
  return report?.tests.filter((test) => test.status === status) ?? [];
}

/** Those of `tests` that `others` lack. A test that has only moved to another file is the same test. */
export function missingFrom(others: readonly TestResult[], tests: readonly TestResult[]): TestResult[] {
  const [unmatched, spare] = cancel(tests, others, idOf);
  const [left, rest] = cancel(unmatched, spare, ({ name }) => name);
  // unittest names a test only when it fails, so one with no name may be any.
  const isCounted = ({ suite, name }: TestResult): boolean => !suite && !name;
  let [wild, named] = [rest.filter(isCounted).length, rest.filter((test) => !isCounted(test)).length];
  return left.filter((test) => (isCounted(test) ? named-- <= 0 : wild-- <= 0));
}

export function countsOf(report: TestReport, before: TestReport | undefined): TestCounts {
  const count = (status: TestStatus): number => withStatus(report, status).length;
  const added = missingFrom(before?.tests ?? [], report.tests).length;
  return { passed: count('passed'), failed: count('failed'), skipped: count('skipped'), added };
}

/** How a message names it. */
export function titleOf({ suite, name }: TestResult): string {
  return name ? `"${name}"` : suite;
}

export function idOf({ suite, name }: TestResult): string {
  return `${suite}\n${name}`;
}

/** What is left of each list, once the tests with the same key are paired off. */
function cancel(
  one: readonly TestResult[],
  other: readonly TestResult[],
  keyOf: (test: TestResult) => string,
): [TestResult[], TestResult[]] {
  const waiting = groupBy(other, keyOf);
  const left = one.filter((test) => !waiting.get(keyOf(test))?.pop());
  return [left, [...waiting.values()].flat()];
}
