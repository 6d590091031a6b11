import type { Flag, LineCounts, MutantCounts } from '../../journal/records.ts';
import { oneLine } from '../../text/visible.ts';
import type { Step } from '../../toolchains/syntax/steps.ts';
import type { Basis, Case } from '../evidence/case.ts';
import { isDangerous, type Mutant } from '../evidence/mutations.ts';
import { type ChangedFile, changedCode } from './changed-code.ts';
import { linesRun, type Trace, traceSteps } from './coverage.ts';
import { aFewOf, mutantsOf, type Tally, tryMutants } from './mutation.ts';

/** How well the tests hold the lines that the work changes. */
export interface Measure {
  lines: LineCounts | null;
  mutants: MutantCounts | null;
  /** Lines that no test runs, and mutants that none catches. */
  gaps: Flag[];
  /** Whether a mutant can be made of those lines. */
  canMutate: boolean;
  /** Time ran out on a line or a mutant that the tests concerned had missed. */
  hasDoubt: boolean;
}

const MOST_RANGES = 30;
const CONTROL = { note: 'in a copy', expectFailure: true, isAltered: true };

/** With `earlier` gaps, only the mutants that survived then are tried. */
export async function measure(subject: Case<Basis>, earlier?: readonly Flag[]): Promise<Measure> {
  const { referee, work, budget } = subject;
  const files = await changedCode(subject);
  const trace: Trace = { ran: new Set(), isComplete: false };
  const tally: Tally = { caught: [], survived: [], open: new Set() };
  let isTraced = true;
  const mayRun = (step: Step, file: ChangedFile): boolean =>
    trace.ran.has(step) || (!trace.isComplete && subject.trials.isReported(file.path));

  if (subject.trials.canTest && files.some(({ code }) => code?.lines.size))
    await budget.within(() =>
      referee.gates.inCopy(work.to, async (run) => {
        const trials = subject.trials.through(run);
        isTraced = (await budget.within(() => traceSteps(subject, trials, files, trace).then(() => true))) ?? false;
        const all = mutantsOf(
          files.filter(({ text }) => referee.gates.isConfined || !isDangerous(text)),
          mayRun,
        );
        const mutants = earlier ? all.filter((mutant) => hasSurvived(mutant, earlier)) : aFewOf(all);
        // A failure must be the mutant's doing.
        const hasPassed = trace.near !== undefined || trace.isComplete;
        if (mutants.length > 0 && (hasPassed || (await trials.passesWhole(work.to, CONTROL))))
          await tryMutants(subject, trials, { files, mutants, near: trace.near }, tally);
      }),
    );

  const known = files.flatMap((file) => {
    const lines = linesRun(subject, file, trace);
    return lines?.size ? { file, lines } : [];
  });
  const states = known.flatMap(({ lines }) => [...lines.values()]);
  const tried = tally.caught.length + tally.survived.length;
  return {
    lines: states.length > 0 ? { changed: states.length, run: states.filter(Boolean).length } : null,
    mutants: tried > 0 ? { tried, caught: tally.caught.length } : null,
    gaps: [
      ...known.flatMap(({ file, lines }) => notRunFlags(file, lines)).slice(0, MOST_RANGES),
      ...tally.survived.map(survivedFlag),
    ],
    hasDoubt: !isTraced || tally.open.size > 0,
    canMutate: files.some(({ isPassedOver }) => isPassedOver) || mutantsOf(files, () => true).length > 0,
  };
}

/** One for each range. Only a line that has run, or one that is not new, ends a range. */
function notRunFlags({ path, text, added }: ChangedFile, lines: ReadonlyMap<number, boolean>): Flag[] {
  const texts = text.split('\n');
  const ranges: { line: number; endLine: number }[] = [];
  let isOpen = false;
  for (const [index, own] of texts.entries()) {
    const line = index + 1;
    const last = ranges.at(-1);
    if (lines.get(line) !== false) isOpen &&= !lines.has(line) && (added.has(line) || !/\w/.test(own));
    else if (isOpen && last) last.endLine = line;
    else isOpen = ranges.push({ line, endLine: line }) > 0;
  }
  return ranges.map(({ line, endLine }) => {
    const which = endLine > line ? 'these lines' : 'this line';
    const text = `No test runs ${which}: ${oneLine(texts[line - 1] ?? '', 120)}`;
    return { kind: 'not-run', file: path, line, endLine, text };
  });
}

function survivedFlag({ path, line, wrong }: Mutant): Flag {
  return { kind: 'survived', file: path, line, text: `The tests still pass with this line as: ${oneLine(wrong, 160)}` };
}

function hasSurvived(mutant: Mutant, earlier: readonly Flag[]): boolean {
  const own = survivedFlag(mutant);
  return earlier.some(({ file, text }) => file === own.file && text === own.text);
}
