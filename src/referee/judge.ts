import { MODES } from '../config/modes.ts';
import { pathsOf } from '../git/trees.ts';
import type { Evidence, Flag, LineCounts, MutantCounts, TestCounts } from '../journal/records.ts';
import { formatList } from '../text/format.ts';
import { withoutByProducts } from './by-products.ts';
import { type Case, openCase } from './evidence/case.ts';
import { checkNewTests } from './evidence/new-tests.ts';
import { checkOldTests } from './evidence/old-tests.ts';
import { gateFailure, holdsUp } from './evidence/proof.ts';
import { flagShortcuts } from './flags/flags.ts';
import { checkGates, dueGates } from './gates/due.ts';
import { type Gate, type GateRun, isConstant, isRed, withExpected } from './gates/gates.ts';
import { checkHook } from './hook.ts';
import { measure } from './measure/measure.ts';
import { isDocumentation, isSource } from './paths.ts';
import type { Failure, Finding, Referee, Refusal, Terms, Work } from './referee.ts';
import { countsOf, mergeReports } from './results/report.ts';
import { workBetween } from './work.ts';

export interface Judgement {
  /** Undefined when the work is accepted. */
  refusal?: Refusal;
  /** What was judged: `to`, less the files that turn out to be a gate's. */
  tree: string;
  flags: Flag[];
  /** How the project's gates did, and then the `verify` commands. */
  project: GateRun[];
  verify: GateRun[];
  /** Its tests fail on the old code. */
  proven?: boolean;
  /** What accepted work rests on. */
  evidence?: Evidence;
  /** Null when no runner gave a report. */
  tests: TestCounts | null;
  /** Null where they cannot be had. */
  lines?: LineCounts | null;
  mutants?: MutantCounts | null;
  /** The time for judging ran out. */
  cutShort?: true;
}

/** Judges the difference between two trees. If the gates are cancelled meanwhile, the answer means nothing. */
export async function judge(referee: Referee, from: string, to: string, given: Terms): Promise<Judgement> {
  const { config, gates } = referee;
  const rules = MODES[config.mode];
  const work = await workBetween(referee, from, to, given.merge);
  const refused = (refusal: Refusal): Judgement => ({
    refusal,
    tree: to,
    flags: [],
    project: [],
    verify: [],
    tests: null,
  });
  const code = rules.docsOnly && !given.merge ? refuseCode(work) : undefined;
  if (code) return refused(code);

  const own = dueGates(await gates.projectGates(to, given.seenGates), work, given);
  const terms = await withBaselineOf(referee, own, from, given);
  const hasChange = work.changes.length > 0 || terms.merge !== undefined;
  const known = hasChange || terms.scope === 'clean' ? [] : greenRuns(own, terms);
  const verify = terms.verify.map(
    (command, index): Gate => ({ name: index ? `verify ${index + 1}` : 'verify', kind: 'verify', command }),
  );
  const due = [...own.slice(known.length), ...(terms.isFinished ? verify : [])];
  if (terms.scope === 'clean') await gates.clean();
  const failure = due.length > 0 || hasChange ? await gates.setUp(to) : undefined;
  if (failure) return refused(failure);
  const sources = pathsOf(work.changes).filter((path) => isSource(config, path));
  const round = { rounds: rules.gateRounds, sources };
  const runs = [...known, ...(await gates.run(to, withExpected(due, terms.baseline), round))];
  const lighter = await withoutByProducts(referee, work, runs);
  if (lighter) return judge(referee, from, lighter, terms);

  const ran = { project: runs.slice(0, own.length), verify: runs.slice(own.length) };
  const judgement = { ...ran, tree: to, flags: [], tests: testCounts(ran, terms) };
  const ofGates = checkGates(ran, terms, hasChange);
  if (ofGates.refusal) return { ...judgement, ...ofGates };
  const isUnverified = ofGates.flags.some(({ kind }) => kind === 'unverified');
  const evidence = isUnverified ? 'unverified' : 'checked';
  if (!hasChange) return { ...judgement, flags: ofGates.flags, evidence, lines: null, mutants: null };

  const subject = await openCase({ referee, work, terms, ...ran });
  const ofWork = await weigh(subject);
  if (ofWork.refusal) return { ...judgement, refusal: ofWork.refusal };
  const { flags, isProven, ...measured } = await prove(subject, ofWork.failure);
  const ofHook = await checkHook(referee, work);
  if (ofHook) return { ...judgement, refusal: ofHook };
  return {
    ...judgement,
    ...measured,
    flags: [...ofGates.flags, ...ofWork.flags, ...flags],
    evidence: isProven && !isUnverified ? 'proven' : evidence,
  };
}

/** What shows that the work does something. None of this refuses it. */
async function prove(
  subject: Case,
  seen: Failure | undefined,
): Promise<Pick<Judgement, 'flags' | 'lines' | 'mutants' | 'cutShort' | 'proven'> & { isProven: boolean }> {
  const { terms, budget } = subject;
  // A merge's changes are other people's.
  if (terms.merge) return { flags: [], lines: null, mutants: null, isProven: false };
  const measured = await measure(subject);
  // A gap rules proof out, so the old code is only tried where its mode asks, or for work that has none.
  const mayBeProven = measured.gaps.length === 0;
  const late = mayBeProven && !asksForFailure(terms) ? await checkNewTests(subject) : undefined;
  const ofTests = seen ?? (late?.refusal ? undefined : late?.failure);
  const failure = ofTests ?? (mayBeProven || terms.isFix ? await budget.within(() => gateFailure(subject)) : undefined);
  const text = 'The fault never showed: no gate or test fails without this work.';
  const hasShown = failure || terms.baseline.some(isRed) || budget.isCutShort;
  return {
    flags:
      terms.isFix && terms.isFinished && !hasShown ? [{ kind: 'unproven', text }, ...measured.gaps] : measured.gaps,
    lines: measured.lines,
    mutants: measured.mutants,
    cutShort: budget.isCutShort || undefined,
    proven: ofTests && true,
    isProven: holdsUp(failure, measured),
  };
}

function asksForFailure({ proof, isFix }: Terms): boolean {
  return proof !== 'none' || isFix === true;
}

/** How these gates have done without the work, if all are green. They need not run again on the same tree. */
function greenRuns(gates: readonly Gate[], { baseline }: Terms): GateRun[] {
  const runs = gates.flatMap(
    ({ name, command }) => baseline.find((run) => run.name === name && run.command === command && !isRed(run)) ?? [],
  );
  return runs.length === gates.length ? runs : [];
}

/** The checks that go beyond the gates' own word. */
async function weigh(subject: Case): Promise<Finding> {
  const { referee, terms } = subject;
  const none: Finding = { flags: [] };
  const ofOld = referee.config['test-changes'] === 'allow' ? none : await checkOldTests(subject);
  if (ofOld.refusal) return ofOld;
  const ofNew = terms.merge || !asksForFailure(terms) ? none : await checkNewTests(subject);
  if (ofNew.refusal) return ofNew;
  return { flags: [...ofOld.flags, ...ofNew.flags, ...(await flagShortcuts(subject))], failure: ofNew.failure };
}

/** A gate with `paths` is first run when some work touches them, so it has yet to be seen without that work. */
async function withBaselineOf({ gates }: Referee, due: readonly Gate[], from: string, terms: Terms): Promise<Terms> {
  const isKnown = (gate: Gate): boolean =>
    isConstant(gate) || terms.scope === 'clean' || terms.baseline.some(({ name }) => name === gate.name);
  const unseen = due.filter((gate) => !isKnown(gate));
  if (unseen.length === 0) return terms;
  // What a merge starts from has conflict markers.
  const before = terms.merge?.ours ?? from;
  await gates.setUp(before);
  const runs = await gates.trial(before, unseen, { note: 'before the work', isBaseline: true });
  return { ...terms, baseline: [...terms.baseline, ...runs] };
}

function testCounts(
  { project, verify }: Pick<Judgement, 'project' | 'verify'>,
  { baseline }: Terms,
): TestCounts | null {
  const reportOf = (runs: readonly GateRun[]): GateRun['report'] => mergeReports(runs.map((run) => run.report));
  const report = reportOf(project) ?? reportOf(verify);
  // A gate that has not run before has no tests that are known to be new.
  const before = project.flatMap(
    (run) => baseline.find(({ name }) => name === run.name) ?? (isConstant(run) ? [] : run),
  );
  return report ? countsOf(report, reportOf(project) ? reportOf(before) : report) : null;
}

function refuseCode({ changes }: Work): Refusal | undefined {
  const code = pathsOf(changes).filter((path) => !isDocumentation(path));
  return code.length > 0
    ? { reason: `In explore mode only documentation may change. Put back: ${formatList(code)}.` }
    : undefined;
}
