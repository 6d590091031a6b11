import { join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { exists, modifiedAt, readIfFile, remove } from '../../git/files.ts';
import { decode } from '../../text/encoding.ts';
import { parseJunit, parseTap } from './formats.ts';
import type { TestReport } from './report.ts';

// Reports that a gate leaves in the project's own folders.

const JVM_REPORTS = {
  maven: '**/target/{surefire,failsafe}-reports/TEST-*.xml',
  gradle: '**/build/test-results/**/TEST-*.xml',
};
const JVM_BUILDS = ['pom.xml', 'build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];

/** Call before the command. What it returns reads the reports that have been written since. */
export function watchReportFiles(root: string, command: string, glob: string | undefined): () => TestReport[] {
  const find = (pattern: string): string[] =>
    globSync(pattern, { cwd: root, absolute: true, dot: true, ignore: ['**/node_modules', '**/.git'] }).sort();
  const isJvm = /\b(mvn|gradle)/.test(command) || JVM_BUILDS.some((name) => exists(join(root, name)));
  const patterns = glob ? { 'test-report': glob } : isJvm ? JVM_REPORTS : {};
  // Gradle passes over tests whose reports are up to date.
  if (isJvm) for (const path of find(JVM_REPORTS.gradle)) remove(path);

  const before = new Map(
    Object.values(patterns).flatMap((pattern) => find(pattern).map((path) => [path, modifiedAt(path)])),
  );
  return () =>
    Object.entries(patterns).flatMap(([runner, pattern]) =>
      find(pattern)
        .filter((path) => modifiedAt(path) !== before.get(path))
        .flatMap((path) => readReportFile(path, runner) ?? []),
    );
}

/** Each pytest of one command writes to the same file, so a report is taken away as soon as its summary is printed. */
export class PytestReports {
  readonly #file: string;
  readonly #collected: TestReport[] = [];

  constructor(file: string) {
    this.#file = file;
  }

  collect(): void {
    const text = `${readIfFile(this.#file) ?? ''}`;
    if (!text.trimEnd().endsWith('</testsuites>')) return;
    remove(this.#file);
    this.#collected.push(parseJunit(text, 'pytest'));
  }

  /** pytest says where it has written its report, which is elsewhere when the command names a file of its own. */
  read(cwd: string, files: string, printed: string): TestReport[] {
    const named = [...printed.matchAll(/generated xml file: (.*?) -+$/gm)].map(([, path = '']) =>
      resolve(cwd, path).replace(`${cwd}/`, () => `${files}/`),
    );
    const left = [...new Set([...named, this.#file])].flatMap((path) => readReportFile(path, 'pytest') ?? []);
    return [...this.#collected, ...left];
  }
}

function readReportFile(path: string, runner: string): TestReport | undefined {
  const bytes = readIfFile(path);
  const text = bytes && decode(bytes).trimStart();
  if (text === undefined) return undefined;
  return text.startsWith('<') ? parseJunit(text, runner) : parseTap(text, runner);
}
