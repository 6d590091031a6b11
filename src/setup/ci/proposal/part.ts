import type { Kind, Refused } from '../../../toolchains/commands/programs.ts';
import type { WorkflowStep } from '../../../toolchains/ecosystems/ecosystem.ts';
import { isOutside } from '../../../toolchains/files.ts';
import { isUnresolved } from '../workflows/expressions.ts';
import { MAY_FAIL, type Step } from '../workflows/steps.ts';
import { installsProjectAsRoot } from './from-the-code.ts';
import type { Command } from './script.ts';
import { missingValue } from './variables.ts';

/** A step, or one command of it. It is a gate, or is copied to Ralph's workflow, or is left out. */
export type Part = { step: Step; label: string } & (
  | { role: 'gate'; command: Command; installer?: WorkflowStep }
  | { role: 'copied'; command?: Command; isWholeStep: boolean }
  | { role: 'left-out'; command?: Command; reason: string }
);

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

/** Why a command can be neither a gate nor a step of Ralph's, wherever it stands in its job. */
export function whyRefused(command: Command, step: Step, isGate: boolean): string | undefined {
  const { kind, text, before, folder } = command;
  if (installsProjectAsRoot(command)) return 'installs the project as root, which no gate can do for its own code';
  if (REASONS[kind]) return REASONS[kind];
  if (isOutside(folder) || isUnresolved(folder)) return 'runs in a folder that only CI has';
  if (!isGate) return undefined;
  if (/\|\|\s*(true|:|exit 0)$/.test(text) && !text.includes('\n')) return MAY_FAIL;
  return missingValue([...before, text].join('\n'), step);
}
