import { flatten, joinFolder } from '../../../toolchains/commands/calls.ts';
import { isCheck, kindOfName, kindOfProgram } from '../../../toolchains/commands/classify.ts';
import { type Kind, MIGRATES, type Refused } from '../../../toolchains/commands/programs.ts';
import type { WorkflowStep } from '../../../toolchains/ecosystems/ecosystem.ts';
import { type Files, isOutside } from '../../../toolchains/files.ts';
import { startsInBackground } from '../../../toolchains/shell.ts';
import { isUnresolved } from '../workflows/expressions.ts';
import type { Job } from '../workflows/jobs.ts';
import type { Step } from '../workflows/steps.ts';
import { type Action, readAction } from './actions.ts';
import { commandLine } from './command-line.ts';
import { installsProjectAsRoot, toRunAgain } from './from-the-code.ts';
import { type Command, commandsOf, withoutFixFlag } from './script.ts';
import { missingValue, variablesOf } from './variables.ts';
import { FAILS_ON_A_CHANGE } from './writers.ts';

/** A step, or one command of it. It is a gate, or is copied to Ralph's workflow, or is left out. */
export type Part = { step: Step; label: string } & (
  | { role: 'gate'; command: Command; installer?: WorkflowStep }
  | { role: 'copied'; command?: Command; isWholeStep: boolean }
  | { role: 'left-out'; command?: Command; reason: string }
);

/** What the steps so far mean for the next. */
interface Before {
  /** The step that is left out, and that later tests need. */
  lacking?: string;
  /** That step brings or changes files, which even a linter may be there to read. */
  lacksFiles?: boolean;
  hasDeployed?: boolean;
  hasGate?: boolean;
  /** A build or a test has run, whose files a copied step would not find. */
  hasBuilt?: boolean;
  /** A copied step has started containers, which later ones may wait for or fill. */
  hasContainers?: boolean;
  /** What starts a server in the background, and waits for it. Each test after it does so itself, on its own task's code. */
  server?: string[];
  /** What a copied step makes from the code, which each test after it makes anew. */
  again?: string[];
}

export const PLUMBING = 'is plumbing';
export const UNKNOWN = 'is not known as a check';
export const SPARE = 'serves no gate';
export const DEPLOYS = 'deploys, publishes or pushes';

const REASONS: Partial<Record<Kind, string>> = {
  deploys: DEPLOYS,
  writes: 'rewrites files',
  hooks: 'runs hooks, which may rewrite files',
  docker: 'uses Docker',
  history: "needs git's history or index",
  reports: 'talks to an outside service',
  server: 'starts a server for later steps',
  plumbing: PLUMBING,
} satisfies Record<Refused | 'plumbing', string>;

const ACTION_REASONS: Record<Exclude<Action['kind'], 'prepares' | undefined>, string> = {
  plumbing: PLUMBING,
  deploys: DEPLOYS,
  download: 'downloads what no gate builds',
  provides: 'provides what gates do not have',
  scans: 'scans the code',
};

const REMOVES_PACKAGES = / --(sync|omit|prod(uction)?|no-dev)\b|^poetry sync /;

// The name must begin so. "Add a package that the tests need" does not.
const SAYS_WHAT_IT_IS =
  /^((run|execute) )?(the |all )?(unit |integration )?(tests?|specs|lint(ers?|ing)?|type ?check|build$)( |$)(?!set ?up|dep)/i;

/** Says of each part of a job what becomes of it. `isBuilt` is whether a gate builds what the job downloads. */
export function sortSteps(job: Job, isBuilt: boolean, files: Files): Part[] {
  const checkout = job.steps.find(
    (step) => /^actions\/checkout@/.test(step.uses ?? '') && readAction(step).kind === 'plumbing',
  );
  const before: Before = {};
  const parts = job.steps.flatMap((step): Part[] => {
    const action = step.uses ? readAction(step) : {};
    const script = step.run ?? action.command;
    if (step.skipped) return [leftOut(step, action.kind === 'plumbing' ? PLUMBING : step.skipped)];
    if (step.run && !/^(bash|sh)\b/.test(step.shell ?? 'bash')) return [leftOut(step, `is a ${step.shell} script`)];
    if (!script) return [sortAction(step, action.kind === 'download' && isBuilt ? 'plumbing' : action.kind, before)];
    const folder = fromRoot(step.uses ? (step.with['working-directory'] ?? '.') : step.folder, checkout?.with.path);
    return sortCommands(step, commandsOf(script, folder, step.shell, files), action, before, files);
  });
  return withoutSpare(withWritersAsChecks(parts, before, files), before);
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
    const reason = whyRefused(command, step, isGate) ?? whyTooLate(command, isGate, before);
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

function remember(
  before: Before,
  { command, label, isGate, reason }: { command: Command; label: string; isGate: boolean; reason?: string },
): void {
  const { kind, text } = command;
  const isNeededLater = kind === 'build' || kind === 'edits' || installsProjectAsRoot(command);
  before.hasDeployed ||= kind === 'deploys';
  before.hasGate ||= isGate && !reason;
  before.hasBuilt ||= isGate && kind !== 'lint';
  before.hasContainers ||= !reason && text.startsWith('docker');
  if (provides(command) || (reason && isNeededLater)) before.lacking ??= label;
  before.lacksFiles ||= reason !== undefined && kind === 'edits';
}

function kindInJob({ kind, calls, text }: Command, label: string, { hasContainers, hasBuilt }: Before): Kind {
  if (kind === 'other' && SAYS_WHAT_IT_IS.test(label)) return kindOfName(label) ?? 'test';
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

/** So that its folder and its variables stay its own. */
function inSubshell(script: string): string {
  return /^(cd|export) |\n(cd|export) /.test(script) ? `(\n${script}\n)` : script;
}

function withWhatRunsFirst(command: Command, { again = [], server = [] }: Before): Command {
  const isTest = command.kind !== 'lint' && command.kind !== 'build';
  return isTest ? { ...command, first: [...again, ...server] } : command;
}

function whyRefused(command: Command, step: Step, isGate: boolean): string | undefined {
  const { kind, text, before, folder } = command;
  if (installsProjectAsRoot(command)) return 'installs the project as root, which no gate can do for its own code';
  if (REASONS[kind]) return REASONS[kind];
  if (isOutside(folder) || isUnresolved(folder)) return 'runs in a folder that only CI has';
  if (!isGate) return undefined;
  if (/\|\|\s*(true|:|exit 0)$/.test(text) && !text.includes('\n')) return 'may fail in CI';
  return missingValue([...before, text].join('\n'), step);
}

function whyTooLate({ kind, text }: Command, isGate: boolean, before: Before): string | undefined {
  if (before.hasDeployed) return 'comes after a step that deploys';
  // Installs run before all gates.
  if (kind === 'install' && before.hasGate && REMOVES_PACKAGES.test(text))
    return 'removes what an earlier gate may need';
  const standsAlone =
    (kind === 'lint' && !before.lacksFiles) || kind === 'install' || (kind === 'machine' && !text.startsWith('docker'));
  if (standsAlone) return undefined;
  if (before.lacking) return `needs "${before.lacking}"`;
  return !isGate && before.hasBuilt ? UNKNOWN : undefined;
}

/** A folder in the runner's workspace, as a path from the repository's root. */
function fromRoot(folder: string, checkoutPath = '.'): string {
  const inWorkspace = (path: string): string =>
    joinFolder('.', path.replace(/^(\$\{\{\s*github\.workspace\s*\}\}|\$GITHUB_WORKSPACE)/, '.'));
  const [path, root] = [inWorkspace(folder), inWorkspace(checkoutPath)];
  if (root === '.') return path;
  return `${path}/`.startsWith(`${root}/`) ? joinFolder('.', path.slice(root.length + 1)) : joinFolder('..', path);
}

function provides({ kind, text }: Command): boolean {
  return (
    kind === 'server' || (kind === 'docker' && /\b(up|build|load|start|create)\b|\brun\b.* (-d|--detach)\b/.test(text))
  );
}

/** Commands that rewrite files are checks where `git diff --exit-code` comes next, or without their fix flag. */
function withWritersAsChecks(parts: readonly Part[], { lacksFiles }: Before, files: Files): Part[] {
  const isWriter = ({ command }: Part): boolean => command?.kind === 'writes';
  const used = new Set<Part>();
  const sorted = parts.map((part, index): Part => {
    const { step, label, command } = part;
    if (!command || !isWriter(part) || whyRefused({ ...command, kind: 'lint' }, step, true)) return part;
    const next = parts.slice(index).find((other) => !isWriter(other));
    if (next?.command && FAILS_ON_A_CHANGE.test(next.command.text)) {
      used.add(next);
      const text = `${command.text} && ${next.command.text}`;
      return { step, label, role: 'gate', command: { ...command, text, kind: 'lint' } };
    }
    const isTooLate = lacksFiles || parts.slice(0, index).some((other) => other.command?.kind === 'deploys');
    const linter = isTooLate ? undefined : withoutFixFlag(command, files);
    return linter ? { step, label, role: 'gate', command: linter } : part;
  });
  return sorted.filter((part) => !used.has(part));
}

/** Leaves out what leads to no check. A build is one in itself, unless it is made to be deployed. */
function withoutSpare(parts: readonly Part[], { hasDeployed }: Before): Part[] {
  const isUnknown = ({ command }: Part): boolean => command?.kind === 'other';
  const last = parts.findLastIndex(({ role, command }, index) => {
    if (role !== 'gate') return false;
    if (command.kind !== 'build') return true;
    // A database that is filled for a command which is no gate proves nothing.
    return !hasDeployed && !(MIGRATES.test(command.text) && parts.slice(index).some(isUnknown));
  });
  return parts.map((part, index) => {
    if (part.role === 'left-out' || index <= last) return part;
    const { step, label, command } = part;
    const mayBeCheck = command ? command.kind === 'other' : step.uses && !/setup|toolchain|install/.test(step.uses);
    return { step, label, command, role: 'left-out', reason: mayBeCheck ? UNKNOWN : SPARE };
  });
}
