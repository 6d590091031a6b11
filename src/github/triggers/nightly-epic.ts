import { messageOf } from '../../text/error.ts';
import type { Issue } from '../api/queries.ts';
import { whyNoMoney } from '../budget/cap.ts';
import type { GitHubContext } from '../context.ts';
import { advanceEpic } from '../epics/advance.ts';
import { loadEpic } from '../epics/load.ts';
import { lastSplit } from '../requests/label.ts';
import { refuseLabel } from './intake.ts';
import type { Finding, Sweep } from './morning-report.ts';

/** Advances one epic with the room that the night has left. Its open pull requests have had their turn. */
export async function sweepEpic(context: GitHubContext, sweep: Sweep, issue: Issue): Promise<void> {
  const { config, budget, prs, findings } = sweep;
  const report = ({ number, title }: Issue, rest: Pick<Finding, 'tonight' | 'problem' | 'waitsFor'>): void =>
    void findings.push({ subject: `#${number}`, title, ...rest });
  try {
    const { actor: by, createdAt: at = '' } = lastSplit(issue, config.label) ?? {};
    const epic =
      !(await refuseLabel(context, config, issue, { by, at })) && (await loadEpic(context.github, issue.number));
    if (!epic) return;
    const advance = await advanceEpic(context, config, epic, { room: config['max-nightly-prs'] - prs.length, budget });
    const isCapped = whyNoMoney(budget) !== undefined;
    if (advance.hold && !isCapped) report(issue, { tonight: 'rests', waitsFor: advance.hold });
    for (const { sub, kind, note, pull } of advance.rows) {
      const isNew = pull && advance.opened.includes(pull);
      if (isNew && !prs.includes(pull)) prs.push(pull);
      if (isNew) report(sub, { tonight: 'runs' });
      else if (kind === 'stuck') report(sub, { tonight: 'rests', waitsFor: note });
      else if (kind === 'ready' && (isCapped || !advance.hold))
        report(sub, { tonight: isCapped ? 'capped' : 'deferred' });
    }
  } catch (error) {
    report(issue, { tonight: 'rests', problem: messageOf(error) });
  }
}
