import { posix } from 'node:path';
import { type Language, languageOf } from '../../toolchains/syntax/languages.ts';
import type { TestReport } from '../results/report.ts';

const LANGUAGES: Record<string, Language> = {
  ...{ 'node:test': 'js', vitest: 'js', jest: 'js', mocha: 'js', ava: 'js' },
  ...{ pytest: 'python', unittest: 'python', go: 'go', cargo: 'rust', maven: 'jvm', gradle: 'jvm' },
};

/** Whether a report could speak of this file's tests. */
export function covers(report: TestReport | undefined, path: string): boolean {
  const language = languageOf(path);
  return report?.runners.some((runner) => !language || (LANGUAGES[runner] ?? language) === language) ?? false;
}

/** Finds the file of a suite, which a runner names by its path, its module or its class. */
export function suiteFinder(paths: readonly string[]): (suite: string) => string | undefined {
  const byName = new Map<string, string[]>();
  for (const path of paths) {
    const { name } = posix.parse(path);
    if (!byName.get(name)?.push(path)) byName.set(name, [path]);
  }
  const endingIn = (name: string, end: string): string[] =>
    (byName.get(name) ?? []).filter((path) =>
      [path, path.replace(/\.(py|java|kt|scala|groovy)$/, '')].some((one) => `/${one}`.endsWith(`/${end}`)),
    );

  const find = (suite: string): string | undefined => {
    if (paths.includes(suite)) return suite;
    const parts = suite.replace(/\$.*/, '').split('.');
    const guesses = [
      endingIn(posix.parse(suite).name, suite),
      ...parts.map((name, index) => endingIn(name, parts.slice(0, index + 1).join('/'))).reverse(),
    ];
    const found = guesses.find((files) => files.length > 0);
    return found?.length === 1 ? found[0] : undefined;
  };
  const known = new Map<string, string | undefined>();
  return (suite) => (known.has(suite) ? known : known.set(suite, find(suite))).get(suite);
}
