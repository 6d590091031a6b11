import { pathsOf } from '../../git/trees.ts';
import { literalsOf, namesOf, type Statement } from '../code/statements.ts';
import { languageOf } from '../code/tokens.ts';
import { isSource } from '../paths.ts';
import type { Referee, Work } from '../referee.ts';
import { type Fault, faultsIn, withFault } from './faults.ts';
import type { Trials } from './trials.ts';

export interface Probe {
  /** The statements in question, and the test files to run. */
  statements: readonly Statement[];
  files: readonly string[];
  /** A tree that has the old tests, and on which they pass. */
  oldTests: string;
  /** The most faults to try. */
  count: number;
  /** What the gates took on the work. */
  seconds: number;
}

const MOST_FILES = 12;

/** Puts small faults into the code, one at a time. Returns the first that the old tests catch and the new ones do not. */
export async function findEscapedFault(
  referee: Referee,
  work: Work,
  trials: Trials,
  probe: Probe,
): Promise<Fault | undefined> {
  const faults = await faultsFor(referee, work, probe);
  if (faults.length === 0) return undefined;
  return trials.inCopy(probe.files, (inCopy) => tryFaults(referee, work, inCopy, probe, faults));
}

async function tryFaults(
  { trees }: Referee,
  work: Work,
  trials: Trials,
  probe: Probe,
  faults: readonly Fault[],
): Promise<Fault | undefined> {
  const { files, oldTests, count, seconds } = probe;
  const faulty = async (tree: string, fault: Fault): Promise<string | undefined> => {
    const content = withFault(`${await trees.read(tree, fault.path)}`, fault);
    return content && trees.withFiles(tree, [{ path: fault.path, content }]);
  };
  // A fault can make a loop endless, and that is a way of being caught.
  const round = { expectFailure: true, timeout: 10_000 + 3000 * seconds };
  const isCaught = async (tree: string, note: string): Promise<boolean> =>
    (await trials.failures(tree, files, { ...round, note })).length > 0;

  let tried = 0;
  for (const fault of faults) {
    const withOld = await faulty(oldTests, fault);
    const withNew = withOld && (await faulty(work.to, fault));
    if (!withOld || !withNew) continue;
    if (!(await isCaught(withNew, 'a fault put in, should fail')) && (await isCaught(withOld, 'the fault, old tests')))
      return (await isCaught(oldTests, 'old tests, no fault')) ? undefined : fault;
    if (++tried === count) break;
  }
  return undefined;
}

async function faultsFor(
  { config, trees, gates }: Referee,
  { to, changes }: Work,
  { statements, files }: Probe,
): Promise<Fault[]> {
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

  const hints = { names, values: statements.flatMap(literalsOf) };
  const faults: Fault[] = [];
  for (const path of new Set([...changed.slice(0, MOST_FILES), ...declaring.slice(0, MOST_FILES)])) {
    const own = faultsIn(`${await trees.read(to, path)}`, path, hints);
    faults.push(...own.map((fault) => ({ ...fault, weight: fault.weight + isNamesake(path) })));
  }
  return faults.sort((a, b) => b.weight - a.weight);
}
