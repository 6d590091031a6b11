import { stripVTControlCharacters } from 'node:util';
import type { TestReport, TestResult, TestStatus } from './report.ts';

// The runners whose report is what they print. No library reads these, short of changing the user's command.

type Counts = Record<TestStatus, number>;

const GO = /^ *--- (PASS|FAIL|SKIP): (\S+)|^(ok|FAIL) *\t(\S+)|^(FAIL)$/gm;
const GO_JSON = /^\{"Time":.*?"Output":("(?:\\.|[^"\\])*").*$/gm;
const CARGO = /^test (.+?)(?: \(line \d+\))?(?: - [a-z ]+)? \.\.\. (ok|FAILED|ignored)\b/gm;
const CARGO_END = /^test result: \w+\. (.*)/gm;
const UNITTEST_END = /^Ran (\d+) tests? in \S+\n+(?:OK|FAILED|NO TESTS RAN)(.*)/gm;
const UNITTEST_FAILURE = /^(?:FAIL|ERROR): (\S+) \((\S+?)\)/gm;
const SUMMARY = /^(?:Tests: +(.* total)| +Tests {2}(\d.*\)))$/gm;
const WORTH_KEEPING =
  /^(?: *--- [A-Z]{4}: |(?:ok|FAIL) *\t|FAIL$|test .* \.\.\. |test result: |running \d+ tests?$|Ran \d+ tests? in |OK\b|FAILED \(|NO TESTS RAN|FAIL: |ERROR: |Tests: | +Tests {2}|.*generated xml file: ).*/gm;
const MOST_CHARACTERS = 32 * 1024 * 1024;
const STATUSES: Record<string, TestStatus> = { PASS: 'passed', ok: 'passed', SKIP: 'skipped', ignored: 'skipped' };

/** Keeps, of all that a command prints, the lines that report on tests. */
export class PrintedLines {
  #kept = { stdout: '', stderr: '' };

  add(lines: string, stream: 'stdout' | 'stderr'): void {
    if (this.#kept[stream].length > MOST_CHARACTERS) return;
    const plain = lines.includes('\u001b') ? stripVTControlCharacters(lines) : lines;
    const found = plain.replace(GO_JSON, (_, output) => JSON.parse(output)).match(WORTH_KEEPING);
    if (found) this.#kept[stream] += `${found.map((line) => line.slice(0, 1000)).join('\n')}\n`;
  }

  get text(): string {
    return this.#kept.stdout + this.#kept.stderr;
  }
}

/** `go test`, which names its tests when it is verbose. */
export function readGo(text: string): TestReport | undefined {
  const tests: TestResult[] = [];
  let [own, hasFailed]: [Omit<TestResult, 'suite'>[], boolean] = [[], false];
  for (const [, word = '', name, verdict, suite, bareFailure] of text.matchAll(GO)) {
    if (name) own.push({ name, status: STATUSES[word] ?? 'failed' });
    hasFailed ||= verdict === 'FAIL' || (bareFailure !== undefined && own.length > 0);
    if (!suite) continue;
    // A test of a test tool may print a failure that it expects.
    own = own.filter(({ status }) => hasFailed || status !== 'failed');
    if (hasFailed && !own.some(({ status }) => status === 'failed')) own.push({ name: '', status: 'failed' });
    for (const test of own) tests.push({ ...test, suite });
    [own, hasFailed] = [[], false];
  }
  return tests.length > 0 ? { runners: ['go'], tests, isComplete: true } : undefined;
}

export function readCargo(text: string): TestReport | undefined {
  const begun = text.match(/^running \d+ tests?$/gm)?.length ?? 0;
  const ends = [...text.matchAll(CARGO_END)].map(([, counts = '']) => counts);
  const named = [...text.matchAll(CARGO)].map(
    ([, name = '', word = '']): TestResult => ({ suite: '', name, status: STATUSES[word] ?? 'failed' }),
  );
  if (begun === 0) return undefined;
  return { runners: ['cargo'], tests: fitted(named, countsIn(ends.join())), isComplete: ends.length >= begun };
}

export function readUnittest(text: string): TestReport | undefined {
  const ends = [...text.matchAll(UNITTEST_END)];
  if (ends.length === 0) return undefined;
  const notes = ends.map(([, , note]) => note).join();
  const failed = sum(notes, /(?:(?<!expected )failures|errors|unexpected successes)=(\d+)/g);
  const skipped = sum(notes, /(?:skipped|expected failures)=(\d+)/g);
  // Each subtest that fails or is skipped is counted, and only its parent is among those that ran.
  const passed = Math.max(0, sum(text, /^Ran (\d+) test/gm) - failed - skipped);
  const named = [...text.matchAll(UNITTEST_FAILURE)].map(
    ([, name = '', suite = '']): TestResult => ({ suite, name, status: 'failed' }),
  );
  return { runners: ['unittest'], tests: fitted(named, { passed, failed, skipped }), isComplete: true };
}

/** Jest's and Vitest's last lines, for a script that sets `NODE_OPTIONS` itself and so drops the preload. */
export function readSummary(text: string): TestReport | undefined {
  const lines = [...text.matchAll(SUMMARY)];
  if (lines.length === 0) return undefined;
  const runners = [lines[0]?.[1] ? 'jest' : 'vitest'];
  return { runners, tests: fitted([], countsIn(lines.map(([line]) => line).join())), isComplete: true };
}

function countsIn(text: string): Counts {
  return {
    passed: sum(text, /(\d+) passed/g),
    failed: sum(text, /(\d+) failed/g),
    skipped: sum(text, /(\d+) (?:skipped|ignored|todo)/g),
  };
}

function sum(text: string, pattern: RegExp): number {
  return [...text.matchAll(pattern)].reduce((total, [, digits]) => total + Number(digits), 0);
}

/** As many tests as the runner counted, with the names that it gave. */
function fitted(named: readonly TestResult[], counts: Counts): TestResult[] {
  return (Object.keys(counts) as TestStatus[]).flatMap((status) => {
    const own = named.filter((test) => test.status === status);
    const length = Math.min(counts[status], 1_000_000);
    return Array.from({ length }, (_, index) => own[index] ?? { suite: '', name: '', status });
  });
}
