import { pathsOf } from '../../git/trees.ts';
import { formatList, plural } from '../../text/format.ts';
import { groupBy } from '../../text/group.ts';
import { type GateRun, isRed } from '../gates/gates.ts';
import type { TestChanges } from '../heuristics/test-changes.ts';
import { countTests } from '../heuristics/test-counts.ts';
import type { Weakening } from '../heuristics/test-files.ts';
import type { Referee, Work } from '../referee.ts';
import { missingFrom, type TestReport, type TestResult, withStatus } from '../results/report.ts';
import { covers, suiteFinder } from './suites.ts';

/** The tests that ran before the work and no longer do, by each runner's own report. */
export async function lostTests(
  referee: Referee,
  work: Work,
  changes: TestChanges,
  baseline: readonly GateRun[],
  runs: readonly GateRun[],
): Promise<Weakening[]> {
  const found: Weakening[] = [];
  for (const run of runs) {
    const before = baseline.find(({ name }) => name === run.name)?.report;
    // A red gate may have stopped at its first failure, or before its tests.
    if (!before || isRed(run) || missingFrom(ran(run.report), ran(before)).length === 0) continue;
    const fileOf = suiteFinder(await referee.trees.paths(work.from));
    const compare = (old: TestReport | undefined): Weakening[] => compareReports(old, run, work, changes, fileOf);
    let lost = compare(before);
    // A runner with a cache passes over what it has seen, and would now do so without the work too.
    const isEdited = (path: string | undefined): boolean => changes.edits.some((edit) => edit.path === path);
    if (lost.some(({ path }) => !isEdited(path)) && !changes.touched.some(({ isHarness }) => isHarness)) {
      const [again] = await referee.gates.trial(work.from, [run], { note: 'old code', expectFailure: true });
      const cached = new Set(missingFrom(again?.report?.tests ?? [], before.tests));
      const tests = before.tests.filter((test) => !cached.has(test) || isEdited(fileOf(test.suite)));
      lost = compare({ ...before, tests });
    }
    found.push(...lost);
  }
  return found;
}

function ran(report: TestReport | undefined): TestResult[] {
  return report?.tests.filter(({ status, name, suite }) => status !== 'skipped' && (name || !suite)) ?? [];
}

function compareReports(
  before: TestReport | undefined,
  { name: gate, report: after }: GateRun,
  work: Work,
  { edits, own, touched }: TestChanges,
  fileOf: (suite: string) => string | undefined,
): Weakening[] {
  const title = ({ name }: TestResult): string => name.replace(/^.*::|[[/].*/g, '');
  const placeOf = (test: TestResult): string | undefined =>
    fileOf(test.suite) ?? [...edits, ...own].find((edit) => test.name && edit.before.includes(title(test)))?.path;
  const isOwn = (test: TestResult): boolean =>
    own.some(({ path, before: text }) => {
      const kept = edits.find((edit) => edit.path === path)?.before ?? '';
      return path === placeOf(test) && (!kept || (text.includes(title(test)) && !kept.includes(title(test))));
    });
  const ownCount = own.reduce(
    (sum, edit) => sum + Math.max(0, countTests(edit.before).tests - countTests(edit.after).tests),
    0,
  );
  let unnamedOwn = ownCount;
  const gone = missingFrom(ran(after), ran(before)).filter((test) => (test.name ? !isOwn(test) : unnamedOwn-- <= 0));
  const fresh = missingFrom(ran(before), ran(after));
  const skipped = missingFrom(withStatus(before, 'skipped'), withStatus(after, 'skipped')).map(({ name }) => name);
  // Another runner has other names for them all.
  const isSameRunner = `${before?.runners}` === `${after?.runners}`;
  if (!isSameRunner && gone.length <= fresh.length) return [];

  const groups = groupBy(gone, placeOf);
  const rewritten = edits.filter(({ path, kind }) => kind !== 'added' && covers(before, path));
  return [...groups].flatMap(([file, tests]): Weakening | [] => {
    const isEdited = file ? rewritten.some(({ path }) => path === file) : rewritten.length > 0;
    const isSkipped = tests.some(({ name }) => name && skipped.includes(name));
    // A title may hold a date or a port.
    const suites = new Set(tests.map(({ suite }) => suite));
    const lost = tests.length - fresh.filter(({ suite }) => suites.has(suite)).length;
    if (!isSkipped && (isEdited ? gone.length <= fresh.length : lost <= 0)) return [];

    const names = formatList(
      tests.flatMap(({ name }) => (name ? `"${name}"` : [])),
      3,
    );
    const count = `${plural(names ? tests.length : Math.max(lost, 1), 'test')}${names && ` (${names})`}`;
    const causes = isEdited && file ? [] : pathsOf(touched.length > 0 ? touched : work.changes);
    const path = file ?? rewritten[0]?.path ?? `${causes[0]}`;
    const how = isSkipped
      ? `now skips ${count}`
      : `${file || isEdited ? 'has' : 'leaves'} ${count} that the gate "${gate}" no longer runs`;
    return { path, how, causes, isLoss: true, unless: isEdited && !isSkipped ? 'values-kept' : undefined };
  });
}
