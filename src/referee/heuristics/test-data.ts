import { posix } from 'node:path';
import { type Change, pathsOf } from '../../git/trees.ts';
import { STATE_ROOT } from '../../journal/paths.ts';
import { isDependencyFile } from '../../toolchains/dependencies.ts';
import { languageOf } from '../../toolchains/syntax/languages.ts';
import { isSource, pathKinds } from '../paths.ts';
import type { Referee, Work } from '../referee.ts';
import { mayBeHarness } from './harness.ts';

const USUAL_PLACE =
  /(^|\/)(_*(fixtures?|snapshots?|mocks)_*|test[-_]?(data|cases|vectors)|goldens?|expected|cassettes|spec|e2e)\/|\.(snap|golden|ambr|expected|approved)(\.\w+)?$/i;
const DATA = /\.(json[l5]?|ndjson|ya?ml|toml|[ct]sv|txt|xml|html|out)$/i;

/**
 * The changed files outside the `tests` globs whose values are part of the tests. No product code names them, and either
 * their place says so, or they change along with the code while the tests that name them do not.
 */
export async function testDataIn({ config, gates, trees }: Referee, { to, changes }: Work): Promise<Set<string>> {
  const { isTest } = pathKinds(config);
  const changed = new Set(pathsOf(changes));
  const changesCode = changes.some(({ path }) => isSource(config, path));
  const mayBeData = ({ path, kind }: Change): boolean => {
    if (isTest(path) || mayBeHarness(path) || isDependencyFile(path) || path.startsWith(`${STATE_ROOT}/`)) return false;
    return USUAL_PLACE.test(path) || (changesCode && kind !== 'added' && DATA.test(path));
  };
  const paths = pathsOf(changes.filter(mayBeData));
  const naming = await gates.filesWith(to, [...new Set(paths.map((path) => posix.basename(path)))]);
  const texts = await trees.readAll(to, naming.filter(languageOf));

  const isOfTests = (path: string): boolean => {
    const readers = [...texts.keys()].filter(
      (other) => other !== path && texts.get(other)?.includes(posix.basename(path)),
    );
    // Rust keeps its tests in the product's files.
    if (USUAL_PLACE.test(path))
      return readers.every((one) => isTest(one) || USUAL_PLACE.test(one) || one.endsWith('.rs'));
    return readers.length > 0 && readers.every((one) => isTest(one) && !changed.has(one));
  };
  return new Set(paths.filter(isOfTests));
}
