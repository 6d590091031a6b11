import type { GateRun } from '../../referee/gates/gates.ts';

/** The last lines of runners that Ralph cannot ask for a report: RSpec, Minitest, PHPUnit, Pest, .NET, ExUnit, CTest and Bun. */
const SUMMARIES = [
  /^(\d+) (?:examples?|runs?|tests?), \d+ (?:failures?|assertions?)/gm,
  /^OK \((\d+) tests?, /gm,
  /^ *Tests: +(?:.*?, )??(\d+)(?:, Assertions| passed)/gm,
  /^(?:Passed|Failed)!.* Total: +(\d+)/gm,
  /^Test summary: total: (\d+)/gm,
  /tests failed out of (\d+)$/gm,
  /^Ran (\d+) tests? across/gm,
];

/** How many tests a gate ran. Undefined where it does not say. */
export function testsRunBy({ report, output }: Pick<GateRun, 'report' | 'output'>): number | undefined {
  if (report) return report.tests.filter(({ status }) => status !== 'skipped').length;
  const counts = SUMMARIES.flatMap((summary) => [...output.matchAll(summary)].map(([, count]) => Number(count)));
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : undefined;
}
