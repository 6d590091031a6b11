import type { Snapshot, StoppedEvent } from '../../journal/events.ts';
import { recordsOf, since } from '../../journal/history.ts';
import { type Overview, overviewOf } from '../../journal/overview.ts';
import type { Flag, Journal } from '../../journal/records.ts';
import { formatCost, plural } from '../../text/format.ts';
import { heading, stopParagraphs } from './status.ts';

const SHORTCUT = 'may have taken a shortcut';
const FLAG_COUNTS: Partial<Record<Flag['kind'], string>> = {
  'test-change': 'changed what the tests demand',
  unverified: 'ticked unverified',
  protected: 'left a patch for protected paths',
  instructions: 'changed what agents are told',
  flaky: 'met a flaky gate',
  disputed: "disputed the review's check",
  unproven: 'could not show a test failing first',
};

/** The one comment that ends a run: the outcome, why, and what to do next. */
export function renderClosing(
  stop: StoppedEvent,
  snapshot: Snapshot | undefined,
  notes: readonly string[],
  isIdle = false,
): string {
  const overview = overviewOf(snapshot?.tasks ?? [], snapshot?.journal ?? []);
  return [
    heading({ state: 'stopped', stop }, overview),
    ...(isIdle ? ['There was nothing new to do, so nothing was pushed.'] : []),
    ...stopParagraphs(stop),
    ...flagSummary(overview),
    ...missedSkips(snapshot?.journal ?? []),
    ...notes,
    `<sub>Outcome \`${stop.outcome}\` · this run: ${plural(stop.iterations, 'iteration')}, ${formatCost(stop)}</sub>`,
  ].join('\n\n');
}

function missedSkips(journal: Journal): string[] {
  const requests = recordsOf(
    since(journal.slice(0, -1), ({ type }) => type === 'stopped'),
    'request',
  );
  const missed = requests.some(({ kind, task, answer }) => kind === 'skip' && !task && !answer);
  return missed ? ['A `/ralph skip` skipped nothing, since the task that it meant was already done or skipped.'] : [];
}

function flagSummary({ tasks }: Overview): string[] {
  const wordsFor = ({ kind }: Flag): string => FLAG_COUNTS[kind] ?? SHORTCUT;
  const counts = [SHORTCUT, ...Object.values(FLAG_COUNTS)].flatMap((words) => {
    const count = tasks.filter(({ flags }) => flags.some((flag) => wordsFor(flag) === words)).length;
    return count > 0 ? [`${plural(count, 'task')} ${words}`] : [];
  });
  return counts.length > 0 ? [`⚠️ Worth a look in the checklist: ${counts.join('; ')}.`] : [];
}
