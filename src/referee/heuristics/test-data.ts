import { posix } from 'node:path';
import type { Change } from '../../git/trees.ts';
import { STATE_ROOT } from '../../journal/paths.ts';
import { isDependencyFile } from '../../toolchains/dependencies.ts';
import { languageOf } from '../../toolchains/syntax/languages.ts';
import { isDocumentation, pathKinds } from '../paths.ts';
import type { Referee, Work } from '../referee.ts';
import { mayBeHarness } from './harness.ts';

const USUAL_PLACE =
  /(^|\/)(_*(fixtures?|snapshots?|mocks)_*|test[-_]?(data|cases|vectors)|goldens?|expected|cassettes|spec|e2e)\/|\.(snap|golden|ambr|expected|approved)(\.\w+)?$/i;
const DATA = /\.(json[l5]?|ndjson|ya?ml|toml|[ct]sv|txt|xml|html|out|md|rst)$/i;

/** The changed files outside the `tests` globs that only tests read. The values in them are part of those tests. */
export async function testDataIn({ config, gates }: Referee, { to, changes }: Work): Promise<Set<string>> {
  const { isTest } = pathKinds(config);
  const mayBeData = ({ path, kind }: Change): boolean => {
    if (isTest(path) || mayBeHarness(path) || isDependencyFile(path) || path.startsWith(`${STATE_ROOT}/`)) return false;
    const isAboutProject = isDocumentation(path) && (!path.includes('/') || /^docs?\//.test(path));
    return USUAL_PLACE.test(path) || (kind !== 'added' && DATA.test(path) && !isAboutProject);
  };
  const found = new Set<string>();
  const known = new Map<string, string[]>();
  const codeNaming = async (word: string): Promise<string[]> => {
    if (!known.has(word)) known.set(word, (await gates.filesWith(to, [word])).filter(languageOf));
    return known.get(word) ?? [];
  };
  for (const { path } of changes.filter(mayBeData)) {
    const isUsual = USUAL_PLACE.test(path);
    const readers = (await codeNaming(posix.basename(path))).filter((reader) => reader !== path);
    const isOfTests = (reader: string): boolean =>
      isTest(reader) || USUAL_PLACE.test(reader) || (isUsual && reader.endsWith('.rs'));
    if (readers.every(isOfTests) && (isUsual || readers.length > 0)) found.add(path);
  }
  return found;
}
