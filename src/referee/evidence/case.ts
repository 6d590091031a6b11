import { posix } from 'node:path';
import { languageOf } from '../../toolchains/syntax/languages.ts';
import type { Edit } from '../edits.ts';
import type { GateRun } from '../gates/gates.ts';
import { partOf } from '../heuristics/inline-tests.ts';
import { readTestChanges, type TestChanges } from '../heuristics/test-changes.ts';
import { isSource, pathKinds } from '../paths.ts';
import type { Referee, Terms, Work } from '../referee.ts';
import { Trials } from './trials.ts';

/** Work that has been through the gates, with all that the further checks share. */
export interface Case {
  referee: Referee;
  work: Work;
  terms: Terms;
  project: readonly GateRun[];
  verify: readonly GateRun[];
  changes: TestChanges;
  trials: Trials;
  /** The changes to the code, without its inline tests. */
  sources(): Promise<Edit[]>;
  /** A few test files that name the changed code. */
  testsOfSources(): Promise<string[]>;
}

export async function openCase(given: Pick<Case, 'referee' | 'work' | 'terms' | 'project' | 'verify'>): Promise<Case> {
  const { referee, work, terms, project, verify } = given;
  const { config, gates } = referee;
  const known = project.filter(({ name }) => terms.baseline.some((gate) => gate.name === name));
  const changes = await readTestChanges(referee, work, { project: known, verify }, terms);
  // A `Verify:` may name a new test, which says nothing of the old ones.
  const testing = project.some(({ report }) => report) ? project : [...project, ...verify];
  const sources = async (): Promise<Edit[]> => {
    const edits = await work.read((path) => isSource(config, path) && !changes.data.has(path));
    return Promise.all(edits.map((edit) => partOf(edit, 'code')));
  };
  return {
    ...given,
    changes,
    trials: new Trials(referee, work, testing, changes.commands),
    sources,
    async testsOfSources() {
      const names = (await sources()).map(({ path }) => posix.parse(path).name);
      const files = await gates.filesWith(work.to, names);
      return files.filter((path) => pathKinds(config).isTest(path) && languageOf(path)).slice(0, 3);
    },
  };
}
