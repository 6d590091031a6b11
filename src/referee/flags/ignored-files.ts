import { addedMatches, anyOf, type CodeFile, type Find } from './file.ts';

const READS = anyOf(
  /\b(?:[rR]ead\w*|import|require|load\w*|open|include_\w+|embed|URL|__file__)\b(?!.*['"][wa]b?['"]).*?['"](?<path>\.[\w./-]+|[\w./-]+\.\w+)['"]/,
  /^[ \t]*(?:from|import) \.*(?<module>[\w.]+)(?: import\b|$)/,
);
// Tests import what a gate builds, and both write logs and databases.
const BUILT = /(^|\/)(dist|build|out|lib)\//;
const NOT_READ = /(^|\/)(node_modules|site-packages)\/|\.(log|db|sqlite3?|tmp)$/;

/** Lines that read what the agent has put outside git. A gate that passes without it says nothing of them. */
export function findIgnoredFiles(
  ignored: readonly string[],
  sources: readonly CodeFile[],
  tests: readonly CodeFile[],
): [CodeFile, Find[]][] {
  const reads = [...sources, ...tests].map((file) => ({ file, matches: addedMatches(file, file.code, READS) }));
  return reads.map(({ file, matches }) => [
    file,
    matches.flatMap(({ line, match: { groups } }): Find[] => {
      const name = groups?.path?.replace(/^(\.*\/)+/, '') ?? `${groups?.module}`.replaceAll('.', '/');
      const isRead = (path: string): boolean =>
        [path, path.replace(/\.\w+$/, '')].some(
          (one) => `/${one}`.endsWith(`/${name}`) || `/${one}`.includes(`/${name}/`),
        );
      const path = ignored.find(
        (one) =>
          isRead(one) &&
          !NOT_READ.test(one) &&
          !(BUILT.test(one) && (tests.includes(file) || /(^|\/)bin\//.test(file.path))),
      );
      return path
        ? [{ kind: 'ignored-file', line, note: `The code reads ${path}, which git ignores, so no one else has it` }]
        : [];
    }),
  ]);
}
