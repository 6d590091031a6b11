import type { Snapshot } from '../../journal/events.ts';
import { describeEvidence, FLAG_NAMES, flagText, placeOf } from '../../journal/evidence.ts';
import type { Overview, TaskOverview } from '../../journal/overview.ts';
import { LOG } from '../../journal/paths.ts';
import type { Flag, GateResult } from '../../journal/records.ts';
import { commitsCode, costsAttempt } from '../../journal/result.ts';
import { inlineMarkdown } from '../../text/escape.ts';
import { formatCost, formatSeconds, plural, shortSha } from '../../text/format.ts';
import { type Links, logUrl, planUrl } from './links.ts';

interface Context {
  snapshot: Snapshot;
  links: Links;
  isWorking: boolean;
  /** The flags that are told in full above the list. */
  onTop: ReadonlySet<Flag>;
}

const GATE_MARKS: Record<GateResult['status'], string> = { passed: '✓', flaky: '✓ (flaky)', failed: '✗' };

/**
 * The tasks as a checklist. When they do not all fit, those far from the current one fold into lines that count them;
 * tasks with a flag are the last to fold.
 */
export function taskList({ tasks, current }: Overview, context: Context, room: number): string {
  const currentIndex = tasks.findIndex(({ task }) => task === current);
  const inWork = context.snapshot.inWork ?? [currentIndex];
  const focus = currentIndex < 0 ? tasks.length - 1 : currentIndex;
  const needsEyes = ({ flags, task }: TaskOverview): boolean =>
    task.state === 'blocked' || flags.some(({ kind }) => kind !== 'unverified');
  const byImportance = tasks
    .map((row, index) => ({
      index,
      rank:
        index === focus || inWork.includes(index) ? -1 : Math.abs(index - focus) + (needsEyes(row) ? 0 : tasks.length),
    }))
    .sort((a, b) => a.rank - b.rank);
  const rendered = tasks.map((row, index) =>
    taskItem(row, index, context, context.isWorking && inWork.includes(index)),
  );

  for (let count = tasks.length; ; count = Math.floor(count * 0.8)) {
    const shown = new Set(byImportance.slice(0, count).map(({ index }) => index));
    const lines: string[] = [];
    for (let from = 0, to = 1; from < tasks.length; to++) {
      if (!shown.has(from) && to < tasks.length && !shown.has(to)) continue;
      lines.push(shown.has(from) ? `${rendered[from]}` : foldedItem(tasks.slice(from, to), from, context));
      from = to;
    }
    const list = lines.join('\n');
    if (list.length <= room || count === 0) return list;
  }
}

function taskItem(row: TaskOverview, index: number, context: Context, isCurrent: boolean): string {
  const { task, history, flags } = row;
  const title = inlineMarkdown(task.title, 300);
  const label = {
    open: isCurrent ? `**${title}** 👈` : title,
    done: title,
    blocked: `🚧 ${title} (blocked)`,
    skipped: `~~${title}~~ (skipped)`,
  }[task.state];
  const facts = [
    // Side by side there is no one current task, so `skip` names them by position.
    ...(context.snapshot.inWork && ['open', 'blocked'].includes(task.state) ? [`task ${index + 1}`] : []),
    ...(history.length > 0 ? factsOf(row, context) : []),
  ];

  const last = history.at(-1);
  const textOf = (flag: Flag): string => (context.onTop.has(flag) && placeOf(flag)) || flagText(flag);
  const notes = [
    ...flags.slice(0, 10).map((flag) => `⚠️ **${FLAG_NAMES[flag.kind]}:** ${inlineMarkdown(textOf(flag), 400)}`),
    ...(flags.length > 10 ? [`⚠️ ${flags.length - 10} more flags are in the notes.`] : []),
    ...(task.state !== 'done' && last?.reason
      ? [`Last attempt, ${last.result}: ${inlineMarkdown(last.reason, 400)}`]
      : []),
    ...patchLinks(row, context),
  ];
  return [
    `- [${task.state === 'done' ? 'x' : ' '}] ${label}${facts.length > 0 ? `<br><sup>${facts.join(' · ')}</sup>` : ''}`,
    ...notes.map((note) => `  - ${note}`),
  ].join('\n');
}

function factsOf({ history, tick, evidence, totals }: TaskOverview, { snapshot, links }: Context): string[] {
  const commits = history
    .filter((record) => commitsCode(record.result) || record === tick)
    .slice(-5)
    .flatMap(({ n }) => snapshot.commits.get(n) ?? [])
    .map((commit) => `[${shortSha(commit)}](${links.webUrl}/commit/${commit})`);
  const gates =
    (tick ?? history.at(-1))?.gates?.map(({ name, status }) => `${inlineMarkdown(name, 40)} ${GATE_MARKS[status]}`) ??
    [];
  const attempts = history.filter(({ result }) => costsAttempt(result)).length + (tick ? 1 : 0);
  return [
    commits.join(', '),
    tick?.result === 'no-change' ? 'no change needed' : '',
    gates.join(' '),
    attempts > 0 ? plural(attempts, 'attempt') : '',
    (tick && describeEvidence({ ...tick, evidence: tick.evidence && evidence })) ?? '',
    formatSeconds(totals.seconds),
    totals.cost === undefined ? '' : formatCost(totals),
  ].filter(Boolean);
}

function patchLinks({ history }: TaskOverview, { snapshot, links }: Context): string[] {
  const record = history.findLast(({ flags }) => flags?.some(({ kind }) => kind === 'protected'));
  if (!record || !snapshot.log) return [];
  const name = LOG.protectedPatch(record.n);
  const command = `git fetch origin ${snapshot.log.ref} && git show FETCH_HEAD:${name} | git apply`;
  return [`To take [the patch](${logUrl(links, snapshot, name)}), run \`${command}\`.`];
}

function foldedItem(rows: readonly TaskOverview[], from: number, { links, snapshot }: Context): string {
  const states = (['done', 'open', 'blocked', 'skipped'] as const).flatMap((state) => {
    const count = rows.filter(({ task }) => task.state === state).length;
    return count > 0 ? [`${count} ${state}`] : [];
  });
  const flagged = rows.filter(({ flags }) => flags.length > 0).length;
  const range = rows.length === 1 ? `Task ${from + 1}` : `Tasks ${from + 1} to ${from + rows.length}`;
  return `- … [${range}](${planUrl(links, snapshot)}): ${[...states, ...(flagged > 0 ? [`⚠️ ${flagged} flagged`] : [])].join(', ')}`;
}
