import { joinFolder } from '../../../toolchains/commands/calls.ts';
import { isCheck, kindOfName } from '../../../toolchains/commands/classify.ts';
import type { Kind, Refused } from '../../../toolchains/commands/programs.ts';
import type { WorkflowStep } from '../../../toolchains/ecosystems/ecosystem.ts';
import { type Files, isOutside } from '../../../toolchains/files.ts';
import { isUnresolved } from '../workflows/expressions.ts';
import type { Job } from '../workflows/jobs.ts';
import type { Step } from '../workflows/steps.ts';
import { type Action, readAction } from './actions.ts';
import { type Command, commandsOf } from './script.ts';
import { missingValue } from './variables.ts';

/** A step, or one command of it. */
export interface Part {
  step: Step;
  label: string;
  command?: Command;
  tool?: WorkflowStep;
  /** Why it is left out. */
  reason?: string;
}

export const PLUMBING = 'is plumbing';
const DEPLOYS = 'deploys, publishes or pushes';

const REASONS: Partial<Record<Kind, string>> = {
  deploys: DEPLOYS,
  writes: 'rewrites files',
  edits: 'rewrites files',
  hooks: 'runs hooks, which may rewrite files',
  docker: 'uses Docker',
  history: "needs git's history or index",
  reports: 'uploads a report',
  server: 'starts a server for later steps',
  plumbing: PLUMBING,
} satisfies Record<Refused | 'plumbing', string>;

const ACTION_REASONS: Record<NonNullable<Action['kind']>, string> = {
  plumbing: PLUMBING,
  deploys: DEPLOYS,
  download: 'downloads what no gate builds',
  provides: 'provides what gates do not have',
};

/** Says of each part of a job whether it can be used. `isBuilt` is whether a gate builds what the job downloads. */
export function sortSteps(job: Job, isBuilt: boolean, files: Files): Part[] {
  const checkout = job.steps.find(
    (step) => /^actions\/checkout@/.test(step.uses ?? '') && readAction(step).kind === 'plumbing',
  );
  const parts: Part[] = [];
  // What an earlier step that is left out means for the later ones.
  let lacking: string | undefined;
  let hasDeployed = false;

  for (const step of job.steps) {
    const { label } = step;
    const action = step.uses ? readAction(step) : {};
    const script = step.run ?? action.command;
    if (step.skipped) parts.push({ step, label, reason: action.kind === 'plumbing' ? PLUMBING : step.skipped });
    else if (step.run && !/^(bash|sh)\b/.test(step.shell ?? 'bash'))
      parts.push({ step, label, reason: `is a ${step.shell} script` });
    else if (script) {
      const folder = fromRoot(step.uses ? (step.with['working-directory'] ?? '.') : step.folder, checkout?.with.path);
      const commands = commandsOf(script, folder, step.shell, files).map((found) => named(found, step));
      const working = commands.filter(({ kind }) => kind !== 'plumbing');
      if (working.length === 0) parts.push({ step, label, reason: PLUMBING });
      for (const command of working) {
        const reason =
          whyRefused(command, step) ??
          (hasDeployed ? 'comes after a step that deploys' : command.kind === 'lint' ? undefined : lacking);
        const part = { step, label: working.length > 1 ? command.text : label, command, tool: action.tool, reason };
        parts.push(part);
        hasDeployed ||= command.kind === 'deploys';
        if (provides(command) || (reason && command.kind === 'build')) lacking ??= `needs "${part.label}"`;
      }
    } else if (action.tool) parts.push({ step, label, tool: action.tool });
    else {
      const kind = action.kind === 'download' && isBuilt ? 'plumbing' : action.kind;
      parts.push({ step, label, reason: kind ? ACTION_REASONS[kind] : 'is an action, not a command' });
      hasDeployed ||= kind === 'deploys';
      if (kind === 'provides' || kind === 'download') lacking ??= `needs "${label}"`;
    }
  }
  return withoutSpare(parts, hasDeployed);
}

/** A folder in the runner's workspace, as a path from the repository's root. */
function fromRoot(folder: string, checkoutPath = '.'): string {
  const inWorkspace = (path: string): string =>
    joinFolder('.', path.replace(/^(\$\{\{\s*github\.workspace\s*\}\}|\$GITHUB_WORKSPACE)/, '.'));
  const [path, root] = [inWorkspace(folder), inWorkspace(checkoutPath)];
  if (root === '.') return path;
  return `${path}/`.startsWith(`${root}/`) ? joinFolder('.', path.slice(root.length + 1)) : joinFolder('..', path);
}

/** A program that is not known is what its step's name says. */
function named(command: Command, { label, run }: Step): Command {
  if (command.kind !== 'other' || label === run) return command;
  if (/^(show|print|dump|list|log|output|debug)\b/i.test(label)) return { ...command, kind: 'plumbing' };
  const kind = kindOfName(label);
  if (kind === 'deploys' || kind === 'writes') return { ...command, kind };
  const isAside = /^(merge|wait|set ?up|prepare|create|generate|get|check (for|if|whether))\b/i.test(label);
  return isCheck(kind) && !isAside ? { ...command, kind } : command;
}

function whyRefused({ kind, text, before, folder }: Command, step: Step): string | undefined {
  if (REASONS[kind]) return REASONS[kind];
  if (isOutside(folder) || isUnresolved(folder)) return 'runs in a folder that only CI has';
  if (/\|\|\s*(true|:|exit 0)$/.test(text) && !text.includes('\n')) return 'may fail in CI';
  return missingValue([...before, text].join('\n'), kind, step);
}

function provides({ kind, text }: Command): boolean {
  return (
    kind === 'server' || (kind === 'docker' && /\b(up|build|load|start|create)\b|\brun\b.* (-d|--detach)\b/.test(text))
  );
}

/** Leaves out what leads to no check. A build is one in itself, unless it is made to be deployed. */
function withoutSpare(parts: Part[], deploys: boolean): Part[] {
  const last = parts.findLastIndex(
    ({ command, reason }) => !reason && (isCheck(command?.kind) || (command?.kind === 'build' && !deploys)),
  );
  return parts.map((part, index) => {
    if (part.reason || index <= last) return part;
    return { ...part, reason: part.command?.kind === 'other' ? 'is not known as a check' : 'serves no gate' };
  });
}
