import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Executor, Finished, Job } from '../../exec/executor.ts';
import { exists, inTemporaryFolder, listFolder, writeFile } from '../../git/files.ts';
import { PytestReports, watchReportFiles } from './files.ts';
import { parseEvents, parseTap } from './formats.ts';
import { type Lcov, readLcov } from './lcov.ts';
import preload from './preload.cjs' with { type: 'text' };
import { PrintedLines, readCargo, readGo, readSummary, readUnittest } from './printed.ts';
import { mergeReports, type TestReport, withStatus } from './report.ts';
import vitestReporter from './vitest-reporter.mjs' with { type: 'text' };

export interface Reported extends Finished {
  /** Undefined when no runner that Ralph can ask has run a test. */
  report?: TestReport;
  lcov?: Lcov;
}

export interface Question extends Omit<Job, 'role' | 'command' | 'cwd'> {
  command: string;
  /** The tree's path as the command sees it, and as Ralph does. */
  cwd: string;
  files: string;
  /** A glob for the report of a runner that cannot be asked. */
  reportFile?: string;
  /** The only tests that Go need run. */
  goTests?: readonly string[];
  skipsLinters?: boolean;
  /** The files to look for in lcov files. */
  sources?: readonly string[];
}

// What Go and AVA print only because they were asked. It would push a failure out of the end of the output.
const ASKED_FOR = /^(=== (RUN|PAUSE|CONT|NAME) .*| *--- PASS: .*|ok \d+ - .*)\n/gm;

/** Runs a command as it is, in an environment that has any test runner in it report each test. */
export async function runWithReport(executor: Executor, { sources = [], ...question }: Question): Promise<Reported> {
  // A file's time may lag the clock by a tick.
  const since = Date.now() - 20;
  const reported = await ask(executor, question);
  if (sources.length === 0) return reported;
  return { ...reported, lcov: readLcov({ root: question.files, cwd: question.cwd, since }, sources) };
}

function ask(executor: Executor, question: Question): Promise<Reported> {
  const { command, cwd, files, reportFile, goTests, skipsLinters, ...rest } = question;
  const job: Job = { ...rest, cwd, role: 'gate', command: { script: command } };
  if (reportFile === 'off') return executor.run(job);
  return inTemporaryFolder(async (temporary) => {
    const folder = realpathSync(temporary);
    writeFile(join(folder, 'preload.cjs'), preload);
    writeFile(join(folder, 'vitest-reporter.mjs'), vitestReporter);
    if (skipsLinters) writeFile(join(folder, 'skip-linters'), '');
    const junit = join(folder, 'pytest.xml');
    const append = {
      NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'preload.cjs'))}`,
      PYTEST_ADDOPTS: `--junitxml=${JSON.stringify(junit)}`,
      // `-json` would change what `go list` and `go env` print too.
      GOFLAGS: `-test.v=true${goTests?.length ? ` -test.run=^(${goTests.join('|')})$` : ''}`,
    };
    const [printed, readFiles] = [new PrintedLines(), watchReportFiles(files, command, reportFile)];
    const pytest = new PytestReports(junit);
    const onLines: Job['onLines'] = (lines, stream) => {
      printed.add(lines, stream);
      pytest.collect();
    };
    const finished = await executor.run({ ...job, append, onLines, hides: ASKED_FOR });
    // pytest without its JUnit plugin, or a Node that may not read the preload.
    const isOurFault = /unrecognized arguments:.* --junitxml|MODULE_NOT_FOUND|ERR_ACCESS_DENIED/.test(finished.output);
    if (finished.code !== 0 && isOurFault && finished.output.includes(folder)) return executor.run(job);

    const { text } = printed;
    const fromNode = readPreloaded(folder);
    const reports = reportFile
      ? readFiles()
      : [
          ...(fromNode.length > 0 ? fromNode : [readSummary(text)]),
          ...[...pytest.read(cwd, files, text), ...readFiles(), readGo(text), readCargo(text), readUnittest(text)],
        ];
    const report = mergeReports(reports) ?? (reportFile ? reports[0] : undefined);
    for (const test of report?.tests ?? []) test.suite = test.suite.replace(/^file:\/\//, '').replace(`${cwd}/`, '');
    // Go and AVA print more when they are asked, which can trip up a script that reads what they print.
    const printsMore = exists(join(files, 'go.mod')) || report?.runners.some((name) => name === 'go' || name === 'ava');
    const mayBeMisread = printsMore && !goTests && withStatus(report, 'failed').length === 0;
    return { ...(finished.code && mayBeMisread ? await executor.run(job) : finished), report };
  }, executor.temp);
}

function readPreloaded(folder: string): TestReport[] {
  return listFolder(folder)
    .filter((name) => /^\d.*\.(events|tap)$/.test(name))
    .sort()
    .map((name) => {
      const text = readFileSync(join(folder, name), 'utf8');
      return name.endsWith('.tap') ? parseTap(text, 'ava') : parseEvents(text);
    });
}
