import type { NewFile } from '../../git/trees.ts';
import { grammarOf } from '../../toolchains/syntax/languages.ts';
import type { Step } from '../../toolchains/syntax/steps.ts';
import { hangsAfter } from '../budget.ts';
import type { Basis, Case } from '../evidence/case.ts';
import { type Mutant, mutantAt, plainMutation } from '../evidence/mutations.ts';
import type { Trials } from '../evidence/trials.ts';
import type { GateRun } from '../gates/gates.ts';
import { withStatus } from '../results/report.ts';
import type { ChangedFile } from './changed-code.ts';
import type { Trace } from './coverage.ts';

// Whether the tests would notice if the changed lines were wrong.

export interface StepMutant extends Mutant {
  step: Step;
}

export interface Tally {
  caught: StepMutant[];
  survived: StepMutant[];
  /** The tests concerned have let these through, and the others are yet to be asked. */
  open: Set<StepMutant>;
}

type Fate = 'caught' | 'survived' | 'unknown';

const MOST_MUTANTS = 6;
const WITH_MUTANT = { note: 'a mutant, should fail', expectFailure: true, isAltered: true };

/** The surest mutant of each line that `mayRun`. On one such as `if (a) return b`, a part that has not run goes first. */
export function mutantsOf(
  files: readonly ChangedFile[],
  mayRun: (step: Step, file: ChangedFile) => boolean,
): StepMutant[] {
  return files.flatMap((file) => {
    const { path, text, code } = file;
    const byLine = new Map<number, StepMutant>();
    for (const [node, step] of code?.stepOf ?? []) {
      const hasLineRun = [...(code?.lines.get(node.line) ?? [])].some((one) => mayRun(one, file));
      const mutation = hasLineRun ? plainMutation(node, step, path) : undefined;
      const weight = mutation ? mutation.weight + (mayRun(step, file) ? 0 : 100) : 0;
      if (mutation && weight > (byLine.get(node.line)?.weight ?? 0))
        byLine.set(node.line, { ...mutantAt({ path, text }, node, mutation), weight, step });
    }
    return [...byLine.values()];
  });
}

/** Spread evenly. */
export function aFewOf(all: readonly StepMutant[]): StepMutant[] {
  const count = Math.min(MOST_MUTANTS, all.length);
  return Array.from({ length: count }, (_, index) => all[Math.floor((index * all.length) / count)] as StepMutant);
}

/** Tries each on the tests concerned, and what these let through on all. `tally` has what was seen, even if time runs out. */
export async function tryMutants(
  subject: Case<Basis>,
  trials: Trials,
  { files, mutants, near }: { files: readonly ChangedFile[]; mutants: readonly StepMutant[]; near: Trace['near'] },
  tally: Tally,
): Promise<void> {
  const { referee, work, budget } = subject;
  const fateOf = async (some: readonly StepMutant[], tests?: Trace['near']): Promise<Fate> => {
    const seconds = tests?.seconds ?? trials.seconds;
    // Once one has been caught, the rest must leave time for a run on the old code.
    budget.expect(tally.caught.length > 0 ? 2 * seconds : seconds);
    const tree = await referee.trees.withFiles(work.to, mutatedFiles(files, some));
    const round = { ...WITH_MUTANT, timeout: hangsAfter(seconds), byExitCode: !tests };
    const { failed, isBuilt } = await trials.run(tree, tests?.files, round);
    if (!isBuilt) return 'unknown';
    if (failed.length === 0) return 'survived';
    // Another part of the command may have caught it, or may only dislike its text.
    const telling = failed.filter(({ report }) => !report?.isComplete || withStatus(report, 'failed').length > 0);
    const isCaught = telling.some((run) => isByTest(run) || some.every(needsNoCompiler));
    return isCaught ? 'caught' : 'unknown';
  };

  const { open } = tally;
  for (const mutant of mutants) {
    const fate = near && !near.ran.has(mutant.step) ? 'survived' : await fateOf([mutant], near);
    if (fate === 'survived' && near) open.add(mutant);
    else if (fate !== 'unknown') tally[fate].push(mutant);
  }
  // Other tests seldom catch what those did not, so one run may settle them all.
  const haveAllSurvived = open.size > 1 && (await fateOf([...open])) === 'survived';
  for (const mutant of open) {
    const fate = haveAllSurvived ? 'survived' : await fateOf([mutant]);
    if (fate !== 'unknown') tally[fate].push(mutant);
    open.delete(mutant);
  }
}

function mutatedFiles(files: readonly ChangedFile[], mutants: readonly Mutant[]): NewFile[] {
  return files.flatMap(({ path, mode, text }) => {
    const own = mutants.filter((mutant) => mutant.path === path);
    if (own.length === 0) return [];
    const lines = text.split('\n');
    for (const { line, wrong } of own) lines[line - 1] = wrong;
    return { path, mode, content: lines.join('\n') };
  });
}

/** A mutant can make a loop endless, and that is a way of being caught. Failing to compile is not. */
function isByTest({ report, cause }: GateRun): boolean {
  return cause === 'timeout' || withStatus(report, 'failed').some(({ name }) => name);
}

function needsNoCompiler({ path }: Mutant): boolean {
  return grammarOf(path) === 'javascript' || grammarOf(path) === 'python';
}
