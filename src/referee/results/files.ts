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

/** pytest says where it has written its report, which is elsewhere when the command names a file of its own. */
export function readPytest(root: string, ours: string, printed: string): TestReport[] {
  const named = [...printed.matchAll(/generated xml file: (.*?) -+$/gm)].map(([, path = '']) => resolve(root, path));
  return [...new Set([...named, ours])].flatMap((path) => readReportFile(path, 'pytest') ?? []);
}

function readReportFile(path: string, runner: string): TestReport | undefined {
  const bytes = readIfFile(path);
  const text = bytes && decode(bytes).trimStart();
  if (text === undefined) return undefined;
  return text.startsWith('<') ? parseJunit(text, runner) : parseTap(text, runner);
}
