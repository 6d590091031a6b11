import { MODES } from '../config/modes.ts';
import { storedContent } from '../git/files.ts';
import type { Flag } from '../journal/records.ts';
import type { Report } from '../journal/report.ts';
import type { Result } from '../journal/result.ts';
import type { Task } from '../plan/plan.ts';
import { formatList } from '../text/format.ts';
import { withoutNewByProducts } from './gates/by-products.ts';
import { describeFailures, type Gate, type GateRun, runsTests } from './gates/gates.ts';
import { calledFiles } from './heuristics/gate-scripts.ts';
import { movedOutOfReach } from './heuristics/moved-tests.ts';
import { checkNewTests } from './heuristics/new-tests.ts';
import { checkOldTests, type Finding } from './heuristics/old-tests.ts';
import { readTestChanges } from './heuristics/test-changes.ts';
import { isDocumentation, pathKinds } from './paths.ts';
import type { Referee } from './referee.ts';
import { pathsOf, type Work } from './work.ts';

export interface Case {
  task: Task;
  work: Work;
  report: Report | undefined;
  /** The gates detected so far. */
  seenGates: Record<string, string>;
  /** Set when the work finishes a merge: the files that git could not merge by itself. */
  conflicts?: readonly string[];
  /** An earlier step of this task has already shown its tests to fail on the old code. */
  isProven: boolean;
  /** The task came from a review or a failing check. */
  isFeedback: boolean;
}

export interface Verdict {
  result: Extract<Result, 'passed' | 'progress' | 'no-change' | 'rejected' | 'blocked'>;
  reason?: string;
  output?: string;
  flags: Flag[];
  /** How the project's gates did, and then the task's own. */
  project: GateRun[];
  verify: GateRun[];
  proven?: boolean;
}

/** Judges staged work. If the run's signal fires meanwhile, the verdict means nothing. */
export async function judge(referee: Referee, theCase: Case): Promise<Verdict> {
  const { task, work, report, conflicts } = theCase;
  const { config } = referee.options;
  const verdict: Verdict = { result: 'rejected', flags: [], project: [], verify: [] };

  const early = objection(referee, theCase);
  if (early) return { ...verdict, ...early };
  const failedSetup = await referee.setup.ensure();
  if (failedSetup) return { ...verdict, ...failedSetup };

  const hasChange = work.changes.length > 0 || conflicts !== undefined;
  const result = !hasChange ? 'no-change' : report?.status === 'progress' && !conflicts ? 'progress' : 'passed';
  const project = referee.projectGates(theCase.seenGates);
  const verify = task.verify.map(
    (command, index): Gate => ({ name: index === 0 ? 'verify' : `verify ${index + 1}`, command }),
  );
  // The task's own check is not expected to pass before the task is finished.
  const runs = await referee.gates.run(result === 'progress' ? project : [...project, ...verify], {
    rounds: MODES[config.mode].gateRounds,
  });
  const lighter = await withoutNewByProducts(referee, work, runs);
  if (lighter) return judge(referee, { ...theCase, work: lighter });
  verdict.project = runs.slice(0, project.length);
  verdict.verify = runs.slice(project.length);

  const wasRed = ({ name }: GateRun): boolean => referee.redGates.some((gate) => gate.name === name);
  const mayBeRed = (run: GateRun): boolean =>
    verdict.project.includes(run) && hasChange && (task.gatesLater || (result === 'progress' && wasRed(run)));
  const failed = runs.filter((run) => run.status === 'failed' && !mayBeRed(run));
  if (failed.length > 0) {
    const { reason, output } = describeFailures(failed);
    return {
      ...verdict,
      output,
      reason: failed.some(wasRed)
        ? `${reason} It was red before too, and no task is ticked until it is mended.`
        : reason,
    };
  }

  const flags = gateFlags(runs, result);
  if (hasChange && config['test-changes'] !== 'allow') {
    const finding = await judgeTestChanges(referee, theCase, verdict, verify);
    if (finding.refusal) return { ...verdict, ...finding.refusal };
    flags.push(...finding.flags);
  }
  if (hasChange && MODES[config.mode].testsFirst && !conflicts && !theCase.isProven) {
    const finding = await checkNewTests(referee, work, project.length > 0 ? project : verify, theCase.isFeedback);
    if (finding.refusal) return { ...verdict, ...finding.refusal };
    flags.push(...finding.flags);
    verdict.proven = finding.proven;
  }
  return { ...verdict, result, flags };
}

/** What decides the case before any gate runs. */
function objection(
  { options }: Referee,
  { work, report, conflicts }: Case,
): Pick<Verdict, 'result' | 'reason'> | undefined {
  const reject = (reason: string): Pick<Verdict, 'result' | 'reason'> => ({ result: 'rejected', reason });
  if (work.refusal) return reject(work.refusal);

  const hasMarkers = (path: string): boolean =>
    /^(<{7}|>{7}) /m.test(`${storedContent(options.workspace.tree.absolute(path))}`);
  const unresolved = conflicts?.filter(hasMarkers) ?? [];
  const beyondReach = unresolved.filter(pathKinds(options.config).isProtected);
  if (beyondReach.length > 0)
    return {
      result: 'blocked',
      reason: `The conflict is in ${formatList(beyondReach)}, which Ralph may not change. Merge the base by hand.`,
    };
  if (unresolved.length > 0) return reject(`Conflict markers are left in ${formatList(unresolved)}.`);

  // Git leaves no markers in a binary file, or in one that a side deleted. It just keeps one side.
  const unmarked = report ? [] : (conflicts ?? []).filter((path) => !pathsOf(work.changes).includes(path));
  if (unmarked.length > 0) {
    return reject(
      `The conflict in ${formatList(unmarked)} has no markers, and was left as it was. Look at both sides with git, and choose one. If it is right as it is, say so in the report.`,
    );
  }

  if (work.changes.length === 0 && !conflicts) {
    if (work.offer)
      return { result: 'blocked', reason: 'The work changes only protected paths, so a person must apply it.' };
    if (report?.status !== 'no-change')
      return reject('The agent changed nothing. If the task needs no change, the report must say "no-change".');
  }
  const code =
    MODES[options.config.mode].docsOnly && !conflicts
      ? pathsOf(work.changes).filter((path) => !isDocumentation(path))
      : [];
  return code.length > 0
    ? reject(`In explore mode only documentation may change. Put back: ${formatList(code)}.`)
    : undefined;
}

async function judgeTestChanges(
  referee: Referee,
  theCase: Case,
  verdict: Verdict,
  verify: readonly Gate[],
): Promise<Finding> {
  const { work, report, conflicts = [] } = theCase;
  const known = verdict.project.filter(({ name }) => referee.baseline?.some((gate) => gate.name === name));
  const changes = await readTestChanges(referee.options, work, { project: known, verify }, conflicts);

  const passed = known.filter(({ status }) => status !== 'failed');
  if (passed.length < known.length) {
    // A gate that is red either way cannot tell whether the old tests still pass.
    changes.weakenings.push(...changes.rewritten.map((path) => ({ path, how: 'was rewritten while a gate is red' })));
  }
  // Old tests cover less of new code, and a `Verify:` may name a new test, so either can fail for no fault of the work.
  // They have a say only where no other gate would run the tests.
  const sure = passed.filter(({ name }) => !name.includes('coverage'));
  const runsTouchedFile = ({ command }: Gate): boolean =>
    changes.touched.some(({ path }) => calledFiles(command).includes(path));
  const gates = sure.some(runsTests)
    ? [...sure, ...verdict.verify.filter(runsTouchedFile)]
    : [...passed, ...verdict.verify.filter((gate) => runsTouchedFile(gate) || runsTests(gate))];
  changes.weakenings.push(...(await movedOutOfReach(referee, changes.moves, gates)));
  return checkOldTests(referee, work, changes, gates, report);
}

function gateFlags(runs: readonly GateRun[], result: Verdict['result']): Flag[] {
  const named = (status: GateRun['status']): string[] =>
    runs.filter((run) => run.status === status).map(({ name }) => `"${name}"`);
  const flags = named('flaky').map(
    (name): Flag => ({ kind: 'flaky', text: `The gate ${name} failed, and passed when tried again.` }),
  );
  if (result === 'progress') return flags;
  if (runs.length === 0) flags.push({ kind: 'unverified', text: 'There is no gate, so nothing checked this work.' });
  if (named('failed').length > 0)
    flags.push({ kind: 'unverified', text: `The plan lets this task leave ${formatList(named('failed'))} red.` });
  return flags;
}
