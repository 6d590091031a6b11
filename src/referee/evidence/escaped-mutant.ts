import { pathsOf } from '../../git/trees.ts';
import { languageOf } from '../../toolchains/syntax/languages.ts';
import { hangsAfter } from '../budget.ts';
import { abridged } from '../edits.ts';
import { literalsOf, namesOf, type Statement } from '../heuristics/statements.ts';
import { isSource } from '../paths.ts';
import type { Referee, Work } from '../referee.ts';
import { mutantsIn, withMutant } from './mutants.ts';
import type { Mutant } from './mutations.ts';
import type { Trials } from './trials.ts';

export interface Rewritten {
  /** The statements in question, and the test files to run. */
  statements: readonly Statement[];
  files: readonly string[];
  /** A tree that has the old tests, and on which they pass. */
  oldTests: string;
  /** The most mutants to try. */
  count: number;
}

const MOST_FILES = 12;

/** Tries mutants of the code, one at a time. Returns the first that the old tests catch and the new ones do not. */
export async function findEscapedMutant(
  referee: Referee,
  work: Work,
  trials: Trials,
  rewritten: Rewritten,
): Promise<Mutant | undefined> {
  const mutants = await mutantsFor(referee, work, rewritten);
  if (mutants.length === 0) return undefined;
  return trials.inCopy(rewritten.files, (inCopy) => tryMutants(referee, work, inCopy, rewritten, mutants));
}

async function tryMutants(
  { trees }: Referee,
  work: Work,
  trials: Trials,
  rewritten: Rewritten,
  mutants: readonly Mutant[],
): Promise<Mutant | undefined> {
  const { files, oldTests, count } = rewritten;
  const mutated = async (tree: string, mutant: Mutant): Promise<string | undefined> => {
    const content = withMutant(`${await trees.read(tree, mutant.path)}`, mutant);
    return content && trees.withFiles(tree, [{ path: mutant.path, content }]);
  };
  // A mutant can make a loop endless, and that is a way of being caught.
  const round = { expectFailure: true, timeout: hangsAfter(trials.seconds), isAltered: true };
  const isCaught = async (tree: string, note: string): Promise<boolean> =>
    (await trials.failures(tree, files, { ...round, note })).length > 0;

  let tried = 0;
  for (const mutant of mutants) {
    const withOld = await mutated(oldTests, mutant);
    const withNew = withOld && (await mutated(work.to, mutant));
    if (!withOld || !withNew) continue;
    if (!(await isCaught(withNew, 'a mutant, rewritten tests')) && (await isCaught(withOld, 'the mutant, old tests')))
      return (await isCaught(oldTests, 'old tests, no mutant')) ? undefined : mutant;
    if (++tried === count) break;
  }
  return undefined;
}

async function mutantsFor(
  { config, trees, gates }: Referee,
  { to, changes }: Work,
  { statements, files }: Rewritten,
): Promise<Mutant[]> {
  const names = new Set(statements.flatMap(namesOf));
  const languages = new Set(files.map(languageOf));
  const declarations = [...names]
    .slice(0, 100)
    .flatMap((name) =>
      ['function ', 'def ', 'func ', ') ', 'fn ', 'class ', 'const ']
        .map((word) => word + name)
        .concat(`.${name} = `, ` ${name}(`),
    );
  const isCandidate = (path: string): boolean => isSource(config, path) && languages.has(languageOf(path));
  const changed = pathsOf(changes.filter(({ kind }) => kind !== 'deleted')).filter(isCandidate);
  const stems = files.map((path) => path.replace(/.*\/(test_)?|([._-](test|spec)|Tests?)?\.\w+$/g, ''));
  const isNamesake = (path: string): number => Number(stems.some((stem) => `/${path}`.includes(`/${stem}.`)));
  const declaring = (await gates.filesWith(to, declarations))
    .filter(isCandidate)
    .sort((a, b) => isNamesake(b) - isNamesake(a));

  const hints = { names, values: [...new Set(statements.flatMap(literalsOf))].slice(0, 500) };
  const mutants: Mutant[] = [];
  for (const path of new Set([...changed.slice(0, MOST_FILES), ...declaring.slice(0, MOST_FILES)])) {
    const own = await mutantsIn(abridged(path, await trees.read(to, path)), path, hints);
    mutants.push(...own.map((mutant) => ({ ...mutant, weight: mutant.weight + isNamesake(path) })));
  }
  return mutants.sort((a, b) => b.weight - a.weight);
}
