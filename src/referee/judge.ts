import { MODES } from '../config/modes.ts';
import { pathsOf } from '../git/trees.ts';
import type { Flag } from '../journal/records.ts';
import { formatList } from '../text/format.ts';
import { withoutByProducts } from './by-products.ts';
import { describeFailures, type Gate, type GateRun, isRed } from './gates/gates.ts';
import { checkNewTests } from './heuristics/new-tests.ts';
import { checkOldTests } from './heuristics/old-tests.ts';
import { isDocumentation } from './paths.ts';
import type { Finding, Referee, Refusal, Terms, Work } from './referee.ts';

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
}

/** Judges the difference between two trees. If the gates are cancelled meanwhile, the answer means nothing. */
export async function judge(referee: Referee, from: string, to: string, terms: Terms): Promise<Judgement> {
  const { config, trees, gates } = referee;
  const rules = MODES[config.mode];
  const work: Work = { from, to, changes: await trees.diff(from, to) };
  const early = (rules.docsOnly && !terms.merge ? refuseCode(work) : undefined) ?? (await gates.setUp(to));
  if (early) return { refusal: early, tree: to, flags: [], project: [], verify: [] };

  const own = await gates.projectGates(to, terms.seenGates);
  const more = terms.verify.map(
    (command, index): Gate => ({ name: index ? `verify ${index + 1}` : 'verify', command }),
  );
  const runs = await gates.run(to, terms.isFinished ? [...own, ...more] : own, { rounds: rules.gateRounds });
  const lighter = await withoutByProducts(referee, work, runs);
  if (lighter) return judge(referee, from, lighter, terms);

  const ran = { project: runs.slice(0, own.length), verify: runs.slice(own.length) };
  const hasChange = work.changes.length > 0 || terms.merge !== undefined;
  const checks: (() => Finding | Promise<Finding>)[] = [() => checkGates(ran, terms, hasChange)];
  if (hasChange && config['test-changes'] !== 'allow') checks.push(() => checkOldTests(referee, work, terms, ran));
  if (hasChange && terms.proof !== 'none' && !terms.merge)
    checks.push(() => checkNewTests(referee, work, terms, own.length > 0 ? own : more));

  const judgement: Judgement = { tree: to, flags: [], ...ran };
  for (const check of checks) {
    const finding = await check();
    if (finding.refusal) return { ...judgement, flags: [], refusal: finding.refusal };
    judgement.flags.push(...finding.flags);
    judgement.proven ??= finding.proven;
  }
  return judgement;
}

function refuseCode({ changes }: Work): Refusal | undefined {
  const code = pathsOf(changes).filter((path) => !isDocumentation(path));
  return code.length > 0
    ? { reason: `In explore mode only documentation may change. Put back: ${formatList(code)}.` }
    : undefined;
}

function checkGates(
  { project, verify }: Pick<Judgement, 'project' | 'verify'>,
  terms: Terms,
  hasChange: boolean,
): Finding {
  const wasRed = ({ name }: GateRun): boolean => terms.baseline.some((gate) => gate.name === name && isRed(gate));
  const mayBeRed = (run: GateRun): boolean => hasChange && (terms.mayLeaveRed || (!terms.isFinished && wasRed(run)));
  const failed = [...project.filter((run) => !mayBeRed(run)), ...verify].filter(isRed);
  if (failed.length === 0) return { flags: gateFlags([...project, ...verify], terms) };
  const { reason, output } = describeFailures(failed);
  const history = failed.some(wasRed) ? ' It was red before too, and no task is ticked until it is fixed.' : '';
  return { refusal: { reason: reason + history, output } };
}

function gateFlags(runs: readonly GateRun[], { isFinished }: Terms): Flag[] {
  const named = (status: GateRun['status']): string[] =>
    runs.filter((run) => run.status === status).map(({ name }) => `"${name}"`);
  const flags = named('flaky').map(
    (name): Flag => ({ kind: 'flaky', text: `The gate ${name} failed, and passed when tried again.` }),
  );
  if (!isFinished) return flags;
  if (runs.length === 0) flags.push({ kind: 'unverified', text: 'There is no gate, so nothing checked this work.' });
  if (named('failed').length > 0)
    flags.push({ kind: 'unverified', text: `The plan lets this task leave ${formatList(named('failed'))} red.` });
  return flags;
}
