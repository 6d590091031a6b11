import { isCheck, kindOfName } from '../../toolchains/commands/classify.ts';
import { DEPLOYS, type Part, PLUMBING, SPARE } from './proposal/sort-steps.ts';
import type { Job } from './workflows/jobs.ts';

// Of what is left out, these can fail a pull request for its code. In doubt, something counts as one.

const DECIDES_NOTHING = /^(runs only if|may fail in CI|deploys|measures)/;
const IN_OTHER_ROWS = /^runs only if (?!.*github\.).*matrix\./;
const AUDITS = /audit|vuln|deny/;

export function isRequiredJob({ isForPulls, skipped = '' }: Job): boolean {
  return isForPulls && !DECIDES_NOTHING.test(skipped);
}

export function isRequiredPart({ command, label, reason }: Part & { role: 'left-out' }, job: readonly Part[]): boolean {
  if (IN_OTHER_ROWS.test(reason)) return isCheck(kindOfName(label));
  if (reason === PLUMBING || reason === SPARE || DECIDES_NOTHING.test(reason)) return false;
  if (isCheck(command?.kind)) return true;
  if (job.some((part) => part.role === 'left-out' && part.reason === DEPLOYS && !part.step.skipped)) return false;
  if (!command) return !/^(downloads|provides) /.test(reason);
  if (command.kind === 'reports') return AUDITS.test(command.text);
  return ['other', 'build', 'history', 'docker', 'hooks'].includes(command.kind);
}
