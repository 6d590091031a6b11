import type { Config } from '../../config/schema.ts';
import type { Journal } from '../../journal/records.ts';
import { lastRunOf } from '../../journal/runs.ts';
import { isTrusted } from '../api/access.ts';
import type { GitHub } from '../api/client.ts';
import { hasLabel, type IssueEvent, type IssueLabels, lastLabelling, type Pull } from '../api/queries.ts';
import { identify } from '../names.ts';

// Which label stands behind a pull request: its issue's own, or the one that splits that issue's parent.

type LabelSettings = Pick<Config, 'label' | 'trusted-bots'>;

/** Either the reason why none does, or the labelling that may ask for one more run. */
export type LabelState =
  | { lost: string; isParents?: true; again?: undefined }
  | { lost?: undefined; isParents?: undefined; again?: IssueEvent };

const PARENT_LOST = 'The label was removed from the parent issue, or this issue was taken out of it.';

export function splitLabels(label: string): string[] {
  return [...new Set([`${label}:split`, 'ralph:split'])];
}

export function isSplit(issue: Pick<IssueLabels, 'labels'>, label: string): boolean {
  return splitLabels(label).some((name) => hasLabel(issue, name));
}

/** The latest, of the labels that the issue still has. */
export function lastSplit(issue: IssueLabels, label: string): IssueEvent | undefined {
  const events = splitLabels(label).flatMap((name) => (hasLabel(issue, name) && lastLabelling(issue, name)) || []);
  return events.sort((a, b) => a.createdAt.localeCompare(b.createdAt)).at(-1);
}

/** Such an issue gets no pull request of its own, whatever other label it has. */
export function isSplitByWriter(github: GitHub, issue: IssueLabels, settings: LabelSettings): Promise<boolean> {
  return isTrusted(github, lastSplit(issue, settings.label)?.actor, settings['trusted-bots']);
}

export async function labelBehind(
  github: GitHub,
  { pull, journal, issue }: { pull: Pull; journal: Journal; issue: IssueLabels | undefined },
  settings: LabelSettings,
): Promise<LabelState> {
  const { label, 'trusted-bots': bots } = settings;
  if (!issue) return {};
  const trusts = async (event: IssueEvent | undefined): Promise<boolean> => isTrusted(github, event?.actor, bots);
  if (await isSplitByWriter(github, issue, settings))
    return { lost: 'The issue has been split, so its sub-issues get the pull requests.' };
  const own = hasLabel(issue, label) ? { again: lastLabelling(issue, label) } : undefined;
  const { epic } = identify(pull);
  if (!epic) return own ?? { lost: 'The label was removed from the issue.' };

  // A form or a bot may label every new issue, and that must not outlast the parent's label.
  if (own && (await trusts(own.again))) return own;
  const split = issue.parent?.number === epic ? lastSplit(issue.parent, label) : undefined;
  if (!(await trusts(split))) return { lost: PARENT_LOST, isParents: true };
  // To label the parent again takes up what its removal stopped, but lifts no `/ralph stop` and retries nothing stalled.
  const lastRun = lastRunOf(journal);
  return { again: lastRun.state === 'stopped' && lastRun.stop.cause === 'parent-label-removed' ? split : undefined };
}
