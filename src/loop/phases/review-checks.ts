import type { IncomingTask } from '../../journal/inbox.ts';
import { LOG } from '../../journal/paths.ts';
import type { Check, CheckResult, Shown } from '../../journal/records.ts';
import { latestChecks } from '../../journal/review-checks.ts';
import { type CheckRun, type CheckSet, runChecks } from '../../referee/review-checks.ts';
import { oneLine, tail } from '../../text/visible.ts';
import type { Run } from '../context.ts';
import type { Contents, StateFiles } from '../files.ts';
import type { Ended, LogEdits, State } from '../state.ts';

// The review proposes a check for each requirement, and the loop runs them.

export interface Checked {
  checks: CheckResult[];
  log: LogEdits;
}

export const MOST_CHECKS = 20;
const LONGEST_OUTPUT = 1500;

/** The checks that the log keeps. */
export function keptChecks({ journal, log }: StateFiles): CheckSet {
  const files = [...log].flatMap(([name, content]) => {
    const path = LOG.pathOfCheckFile(name);
    return path ? [[path, content] as const] : [];
  });
  return { checks: latestChecks(journal), files: new Map(files) };
}

/** Those, with a review's own. One for the same requirement takes the old one's place. */
export function checksAfter(files: StateFiles, { report, checkFiles }: Ended): CheckSet {
  const kept = keptChecks(files);
  const keyOf = ({ requirement }: Check): string => requirement.toLowerCase().replace(/\.$/, '');
  const checks = new Map<string, Check>(kept.checks.map((check) => [keyOf(check), check]));
  const given = new Map<string, number>();
  for (const { requirement, run } of report?.checks ?? []) {
    const check = { requirement: oneLine(requirement, 200), run };
    const count = (given.get(keyOf(check)) ?? 0) + 1;
    given.set(keyOf(check), count);
    if (count > 1) check.requirement += ` (${count})`;
    checks.set(keyOf(check), { ...(checks.get(keyOf(check)) ?? check), run });
  }
  const own = checkFiles?.map(({ path, base64 }) => [path, Buffer.from(base64, 'base64')] as const);
  return { checks: [...checks.values()].slice(-MOST_CHECKS), files: own ? new Map(own) : kept.files };
}

/** Runs a review's checks on the base and on the head. */
export async function checkBothSides(run: Run, state: State, set: CheckSet): Promise<Checked> {
  const { gates } = await run.crew.referee({ ...state, head: state.base });
  const side = { gates, tree: await run.store.trees.treeOf(state.base), baseline: state.baseline?.runs ?? [] };
  const onBase = await runChecks({ ...side, isBase: true }, set);
  const checks = set.checks.map(({ requirement, run: command }, index) => {
    const { status, ...seen } = onBase[index] as CheckRun;
    return { requirement, run: command, base: status, before: shownOf(run, seen) };
  });
  return checkHeadSide(run, state, set, { checks, runs: onBase });
}

/** Runs the kept checks on the head again. The base has not changed. */
export function checkAgain(run: Run, state: State): Promise<Checked> {
  return checkHeadSide(run, state, keptChecks(state.files), { checks: latestChecks(state.files.journal), runs: [] });
}

/** Runs one kept check on a builder's work. */
export async function checkWork(run: Run, state: State, attempt: Ended, check: Check, tree: string): Promise<CheckRun> {
  const { gates } = await run.crew.referee(state, attempt);
  const set = { ...keptChecks(state.files), checks: [check] };
  return (await runChecks({ gates, tree, baseline: state.baseline?.runs ?? [] }, set))[0] as CheckRun;
}

async function checkHeadSide(
  run: Run,
  state: State,
  set: CheckSet,
  base: { checks: readonly Omit<CheckResult, 'head' | 'after'>[]; runs: readonly CheckRun[] },
): Promise<Checked> {
  const { gates } = await run.crew.referee(state);
  const onHead = await runChecks({ gates, tree: state.tree, baseline: state.baseline?.runs ?? [] }, set);
  const checks = base.checks.map((check, index): CheckResult => {
    const { status, ...seen } = onHead[index] as CheckRun;
    return { ...check, head: status, after: shownOf(run, seen) };
  });
  const pictures = [...base.runs, ...onHead].flatMap((one) => one.pictures);
  const files = new Map(pictures.map(({ name, content }) => [LOG.picture(name), content]));
  return {
    checks,
    log: logEdits(state.files.log, set, checks, files),
  };
}

function shownOf({ secrets }: Run, { output, pictures }: Omit<CheckRun, 'status'>): Shown {
  const shown = pictures
    .filter(({ content }) => !secrets.areIn(content))
    .map(({ title, name }) => ({ title: secrets.redact(oneLine(title, 100)), file: LOG.picture(name) }));
  return { output: tail(output, LONGEST_OUTPUT), pictures: shown };
}

/** The log is to have the files that these checks need and the pictures that they show, and no earlier ones. */
function logEdits(log: Contents, set: CheckSet, checks: readonly CheckResult[], pictures: Contents): LogEdits {
  const edits = new Map<string, Buffer | undefined>();
  for (const name of log.keys()) if (LOG.pathOfCheckFile(name) || LOG.isPicture(name)) edits.set(name, undefined);
  for (const [path, content] of set.files) edits.set(LOG.checkFile(path), content);
  for (const { file } of checks.flatMap(({ before, after }) => [...before.pictures, ...after.pictures]))
    edits.set(file, pictures.get(file) ?? log.get(file));
  return edits;
}

export function taskFor({ requirement }: CheckResult): IncomingTask {
  return { title: `Meet the requirement: ${requirement}`, origin: 'review', requirement };
}
