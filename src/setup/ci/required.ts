import { isCheck, kindOfName } from '../../toolchains/commands/classify.ts';
import { readAction } from './proposal/actions.ts';
import { gateCommandsOf, ONLY_MEASURES } from './proposal/choose-jobs.ts';
import { DEPLOYS, type Part, PLUMBING, SPARE } from './proposal/part.ts';
import type { SortedJob } from './proposal/place.ts';
import type { Command } from './proposal/script.ts';
import { titleOf } from './workflows/jobs.ts';
import { actionName } from './workflows/pins.ts';

// Of what is left out, these check a pull request's code in a way that no gate does. In doubt, a command counts as one.

const DECIDES_NOTHING = /^(runs only if|may fail in CI|deploys|measures)/;
const IN_OTHER_ROWS = /^runs only if (?!.*github\.).*matrix\./;
const AUDITS = /audit|vuln|deny/;
// These look at the pull request itself, or at the workflows, which no agent may change.
const NOT_OF_THE_CODE = /commit|pull.request|\bpr\b|title|label|workflows?\b|actionlint|wrapper/i;

/** A job that would only run the gates' kinds of check in another set-up is CI's own business. */
export function isRequiredJob({ job, wouldCheck = [] }: SortedJob, gates: readonly Command[]): boolean {
  const isVariant = wouldCheck.length > 0 && wouldCheck.every((one) => gates.some((gate) => isAlike(gate, one)));
  return job.isForPulls && !DECIDES_NOTHING.test(job.skipped ?? '') && !isVariant;
}

function isAlike(one: Command, other: Command): boolean {
  if (other.kind === 'build') return true;
  const toolOf = ({ folder, calls }: Command): string => `${folder} ${calls[0]?.program.split(' ')[0]}`;
  return one.kind === other.kind && (one.kind === 'test' ? toolOf(one) === toolOf(other) : one.text === other.text);
}

export function isRequiredPart(part: Part & { role: 'left-out' }, sorted: SortedJob): boolean {
  const { job, parts } = sorted;
  const { command, label, reason, step } = part;
  const scans = job.steps.some((one) => readAction(one).kind === 'scans');
  if (!job.isForPulls || (scans && !isCheck(command?.kind)) || ONLY_MEASURES.test(titleOf(job))) return false;
  if (IN_OTHER_ROWS.test(reason)) {
    const kind = kindOfName(label);
    return isCheck(kind) && !gateCommandsOf(sorted).some((gate) => gate.kind === kind);
  }
  if (reason === PLUMBING || reason === SPARE || DECIDES_NOTHING.test(reason)) return false;
  if (isCheck(command?.kind)) return true;
  if (parts.some((other) => other.role === 'left-out' && other.reason === DEPLOYS && !other.step.skipped)) return false;
  if (step.uses && !command) {
    const name = `${label} ${actionName(step.uses)}`;
    return isCheck(kindOfName(name)) && !NOT_OF_THE_CODE.test(name);
  }
  if (!command) return true;
  // What reads the results of other jobs, or puts out values for them, checks nothing itself.
  if (/\bneeds\b.*\}\}|GITHUB_OUTPUT/.test(command.text)) return false;
  if (command.kind === 'reports') return AUDITS.test(command.text);
  if (command.kind === 'writes') return kindOfName(command.text) === 'lint' && !titleOf(job).includes('fix');
  return ['other', 'build', 'history', 'docker', 'hooks'].includes(command.kind);
}
