import { pathsOf } from '../../git/trees.ts';
import { isSource, matcher, pathKinds } from '../paths.ts';
import type { Referee, Terms, Work } from '../referee.ts';

/** The reason that was given for a change to one of these files. `isLoss` says that the change takes tests away. */
export type ReasonFor = (paths: readonly string[], isLoss?: boolean) => string | undefined;

/** A reason covers the files that it is about. `blanket` lists the globs that are about nothing in particular, and `unmatched` those about no file. */
export async function readReasons(
  { config, trees }: Referee,
  work: Work,
  { testChanges }: Terms,
): Promise<{ reasonFor: ReasonFor; blanket: string[]; unmatched: string[] }> {
  const given = config['test-changes'] === 'forbid' ? [] : testChanges.filter(({ file, reason }) => file && reason);
  const all = given.length > 0 ? [...(await trees.paths(work.from)), ...pathsOf(work.changes)] : [];
  const tests = [...new Set(all.filter(pathKinds(config).isTest))];
  const reasons = given.map(({ file, reason }) => {
    const [matches, isExact] = [matcher([file]), all.includes(file.replace(/^\.?\//, ''))];
    const hasAllTests = !isExact && tests.every(matches);
    const isEverything =
      !/\w/.test(file) || (hasAllTests && all.some((path) => matches(path) && isSource(config, path)));
    // A change of behaviour may touch every test file. It does not call for the loss of any one test.
    return { file, reason, matches, isEverything, isEveryTest: hasAllTests && tests.length > 1 };
  });
  return {
    reasonFor: (paths, isLoss) =>
      reasons.find(
        ({ matches, isEverything, isEveryTest }) => !isEverything && !(isLoss && isEveryTest) && paths.some(matches),
      )?.reason,
    unmatched: reasons.filter(({ matches }) => !all.some(matches)).map(({ file }) => file),
    blanket: reasons.filter(({ isEverything, isEveryTest }) => isEverything || isEveryTest).map(({ file }) => file),
  };
}
