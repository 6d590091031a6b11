import { posix } from 'node:path';
import { pathsOf } from '../../git/trees.ts';
import { languageOf } from '../../toolchains/syntax/languages.ts';
import { Budget } from '../budget.ts';
import type { Edit } from '../edits.ts';
import type { GateRun } from '../gates/gates.ts';
import { partOf } from '../heuristics/inline-tests.ts';
import { readTestChanges, type TestChanges } from '../heuristics/test-changes.ts';
import { isSource, pathKinds } from '../paths.ts';
import type { Referee, Terms, Work } from '../referee.ts';
import { Trials } from './trials.ts';

/** Work that has been through the gates, with all that the further checks share. */
export interface Case<Known = Terms> {
  referee: Referee;
  work: Work;
  terms: Known;
  project: readonly GateRun[];
  verify: readonly GateRun[];
  changes: TestChanges;
  trials: Trials;
  budget: Budget;
  /** The changes to the code, without its inline tests. */
  sources(): Promise<Edit[]>;
  /** A few test files that name the changed code. */
  testsOfSources(): Promise<string[]>;
  /** The test files that the work has written to, or else those. */
  testsConcerned(): Promise<string[]>;
}

/** What a case needs at the least. Measuring needs no more. */
export type Basis = Pick<Terms, 'baseline' | 'merge' | 'base'>;

export async function openCase<Known extends Basis>(
  given: Pick<Case<Known>, 'referee' | 'work' | 'terms' | 'project' | 'verify'>,
): Promise<Case<Known>> {
  const { work, terms, project, verify } = given;
  const budget = new Budget([...project, ...verify]);
  const referee = { ...given.referee, gates: budget.bound(given.referee.gates) };
  const { config, gates } = referee;
  const known = project.filter(({ name }) => terms.baseline.some((gate) => gate.name === name));
  const changes = await readTestChanges(referee, work, { project: known, verify }, terms);
  // A `Verify:` may name a new test, which says nothing of the old ones.
  const testing = project.some(({ report }) => report) ? project : [...project, ...verify];
  const sources = async (): Promise<Edit[]> => {
    const edits = await work.read((path) => isSource(config, path) && !changes.data.has(path));
    return Promise.all(edits.map((edit) => partOf(edit, 'code')));
  };
  const trials = new Trials(referee, work, testing, changes.commands);
  const testsOfSources = async (): Promise<string[]> => {
    const names = (await sources()).map(({ path }) => posix.parse(path).name);
    const files = await gates.filesWith(work.to, names);
    return files.filter((path) => pathKinds(config).isTest(path) && languageOf(path)).slice(0, 3);
  };
  const testsConcerned = async (): Promise<string[]> => {
    const written = await trials.narrowing.concerned(pathsOf(changes.written));
    return written?.length ? written : testsOfSources();
  };
  return { ...given, referee, budget, changes, trials, sources, testsOfSources, testsConcerned };
}
