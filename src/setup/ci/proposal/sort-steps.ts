import { flatten, joinFolder } from '../../../toolchains/commands/calls.ts';
import { isCheck, kindOfName, kindOfProgram } from '../../../toolchains/commands/classify.ts';
import { programsOf } from '../../../toolchains/commands/launchers.ts';
import type { Kind } from '../../../toolchains/commands/programs.ts';
import type { Files } from '../../../toolchains/files.ts';
import { startsInBackground } from '../../../toolchains/shell.ts';
import type { Job } from '../workflows/jobs.ts';
import { MAY_FAIL, type Step } from '../workflows/steps.ts';
import { type Action, readAction } from './actions.ts';
import { type Before, remember, whyTooLate } from './before.ts';
import { commandLine, inSubshell } from './command-line.ts';
import { toRunAgain } from './from-the-code.ts';
import { DEPLOYS, type Part, PLUMBING, whyRefused } from './part.ts';
import { type Command, commandsOf } from './script.ts';
import { withSecondLook } from './second-look.ts';
import { missingValue, variablesOf } from './variables.ts';

const ACTION_REASONS: Record<Exclude<Action['kind'], 'prepares' | undefined>, string> = {
  plumbing: PLUMBING,
  deploys: DEPLOYS,
  download: 'downloads what no gate builds',
  provides: 'provides what gates do not have',
  scans: 'scans the code',
};

// The name must begin so. "Add a package that the tests need" does not.
const SAYS_WHAT_IT_IS =
  /^((run|execute) )?(the |all )?(unit |integration )?(tests?|specs|lint(ers?|ing)?|type ?check|build$)( |$)(?!set ?up|dep)/i;

const BUILDS_AND_TESTS = /(,| and| &) tests?\b/i;

/** Says of each part of a job what becomes of it. `isBuilt` is whether a gate builds what the job downloads. */
export function sortSteps(job: Job, isBuilt: boolean, files: Files): Part[] {
  const checkout = job.steps.find(
    (step) => /^actions\/checkout@/.test(step.uses ?? '') && readAction(step).kind === 'plumbing',
  );
  const before: Before = { isOnOtherSystem: job.isOnOtherSystem };
  const parts = job.steps.flatMap((step): Part[] => {
    const action = step.uses ? actionInJob(step, job) : {};
    const script = step.run ?? action.command;
    // That a toolchain may fail to install in some rows does not make it needless.
    const isStillNeeded = step.skipped === MAY_FAIL && action.kind === 'prepares';
    if (step.skipped && !isStillNeeded) return [leftOut(step, action.kind === 'plumbing' ? PLUMBING : step.skipped)];
    if (step.run && !/^(bash|sh)\b/.test(step.shell ?? 'bash')) return [leftOut(step, `is a ${step.shell} script`)];
    if (!script) return [sortAction(step, action.kind === 'download' && isBuilt ? 'plumbing' : action.kind, before)];
    const folder = fromRoot(step.uses ? (step.with['working-directory'] ?? '.') : step.folder, checkout?.with.path);
    return sortCommands(step, commandsOf(script, folder, step.shell, files), action, before, files);
  });
  return withSecondLook(parts, before, files);
}

/** An unknown action that is named after a later step's program installs that. */
function actionInJob(step: Step, { steps }: Job): Action {
  const action = readAction(step);
  if (action.kind || action.command) return action;
  const tool = /\/(?:action-)?([\w-]+?)(?:-action)?@/.exec(step.uses ?? '')?.[1];
  const later = steps.slice(steps.indexOf(step) + 1).flatMap(({ run }) => programsOf(run ?? ''));
  return later.some((program) => program.split(' ')[0] === tool) ? { kind: 'prepares' } : action;
}

function leftOut(step: Step, reason: string): Part {
  return { step, label: step.label, role: 'left-out', reason };
}

function sortAction(step: Step, kind: Action['kind'], before: Before): Part {
  if (kind === 'prepares') return { step, label: step.label, role: 'copied', isWholeStep: true };
  before.hasDeployed ||= kind === 'deploys';
  before.lacksFiles ||= kind === 'download';
  if (kind === 'provides' || kind === 'download' || kind === 'scans') before.lacking ??= step.label;
  return leftOut(step, kind ? ACTION_REASONS[kind] : 'is an action, not a command');
}

function sortCommands(
  step: Step,
  commands: readonly Command[],
  { installer }: Action,
  before: Before,
  files: Files,
): Part[] {
  const working = commands.filter(
    ({ kind, text }) => (kind !== 'plumbing' && text !== 'git status') || (before.server && text.startsWith('sleep')),
  );
  // A later step may read what this one puts out.
  if (working.length === 0 && step.id && step.run?.includes('GITHUB_OUTPUT'))
    return [{ step, label: step.label, role: 'copied', isWholeStep: true }];
  if (working.length === 0) return [leftOut(step, PLUMBING)];

  const parts = working.flatMap((found): Part[] => {
    const label = working.length > 1 ? found.text : step.label;
    const command = { ...found, kind: kindInJob(found, label, before) };
    if (isPartOfServer(command, step, before)) {
      before.server = [...(before.server ?? []), inSubshell(commandLine(command, variablesOf(step).env))];
      return [];
    }
    const isGate = isCheck(command.kind) || command.kind === 'build';
    const reason = whyRefused(command, step, isGate) ?? whyTooLate(command, isGate, before, files);
    remember(before, { command, label, isGate, reason });
    if (reason) return [{ step, label, command, role: 'left-out', reason }];
    if (isGate) return [{ step, label, command: withWhatRunsFirst(command, before), role: 'gate', installer }];
    const again = !missingValue(command.text, step) && toRunAgain(command, label, files);
    if (again) before.again = [...(before.again ?? []), inSubshell(commandLine(again, variablesOf(step).env))];
    return [{ step, label, command, role: 'copied', isWholeStep: false }];
  });
  const isWholeStep = !step.uses && parts.length === working.length && parts.every(({ role }) => role === 'copied');
  return parts.map((part) => (part.role === 'copied' ? { ...part, isWholeStep } : part));
}

function kindInJob({ kind, calls, text }: Command, label: string, { hasContainers, hasBuilt }: Before): Kind {
  if (kind === 'other' && SAYS_WHAT_IT_IS.test(label)) return kindOfName(label) ?? 'test';
  if (kind === 'build' && BUILDS_AND_TESTS.test(label) && /^\S+\.\w+/.test(calls[0]?.program ?? '')) return 'test';
  // A script may put its command together in a variable, and have it as its name.
  const named = kind === 'other' && text.includes(label) ? kindOfProgram(label) : undefined;
  if (isCheck(named)) return named;
  if (kind !== 'docker' || hasBuilt) return kind;
  // Docker may only fetch or fill a database. It must not build the project, or run its checks.
  const programs = flatten(calls)
    .map(({ program }) => program)
    .filter((program) => program.startsWith('docker'));
  const mayBeProject = programs.some(
    (program) => /\bbuildx?\b/.test(program) || (!hasContainers && program.includes('compose')),
  );
  const isCheckInContainer = isCheck(kindOfName(label.replace(/^docker /, ''))) && !/^set ?up\b/i.test(label);
  return mayBeProject || isCheckInContainer ? kind : 'machine';
}

function isPartOfServer(command: Command, step: Step, { server, lacking }: Before): boolean {
  const isWaiting = server !== undefined && ['other', 'plumbing'].includes(command.kind);
  const starts =
    command.kind === 'server' && startsInBackground(command.text) && !/\b(sudo|docker)\b/.test(command.text);
  return (isWaiting || starts) && !lacking && !missingValue(command.text, step);
}

function withWhatRunsFirst(command: Command, { again = [], server = [] }: Before): Command {
  const isTest = command.kind !== 'lint' && command.kind !== 'build';
  return isTest ? { ...command, first: [...again, ...server] } : command;
}

/** A folder in the runner's workspace, as a path from the repository's root. */
function fromRoot(folder: string, checkoutPath = '.'): string {
  const inWorkspace = (path: string): string =>
    joinFolder('.', path.replace(/^(\$\{\{\s*github\.workspace\s*\}\}|\$GITHUB_WORKSPACE)/, '.'));
  const [path, root] = [inWorkspace(folder), inWorkspace(checkoutPath)];
  if (root === '.') return path;
  return `${path}/`.startsWith(`${root}/`) ? joinFolder('.', path.slice(root.length + 1)) : joinFolder('..', path);
}
