import { blockedHosts, blockedMessage } from '../../journal/blocked.ts';
import type { Snapshot } from '../../journal/events.ts';
import { recordsOf } from '../../journal/history.ts';
import { type Overview, overviewOf } from '../../journal/overview.ts';
import { LOG } from '../../journal/paths.ts';
import { type LastRun, lastRunOf } from '../../journal/runs.ts';
import { inlineMarkdown } from '../../text/escape.ts';
import { formatList, formatTokens } from '../../text/format.ts';
import { commandTable } from '../commands.ts';
import { flagList } from './flag-list.ts';
import { type Links, logUrl, planUrl } from './links.ts';
import { reviewSection } from './review-section.ts';
import { heading, stopParagraphs, totalsText } from './status.ts';
import { taskList } from './task-list.ts';

const BAR_CELLS = 20;

/** The view of the work that people see on the pull request, in at most `room` characters where that can be done. */
export function renderChecklist(snapshot: Snapshot, links: Links, room: number): string {
  const { journal, tasks } = snapshot;
  const lastRun = lastRunOf(journal);
  const overview = overviewOf(tasks, journal);
  const flags = flagList(overview, snapshot, links);
  const isDone = lastRun.state === 'stopped' && lastRun.stop.outcome === 'done';
  const bar = isDone ? [] : progressBar(overview);
  const top = [heading(lastRun, overview), ...bar, ...stateParagraphs(lastRun, snapshot), flags.text];
  // Two lists in a row would run together.
  if (flags.text) top.push('**Tasks**');
  const bottom = [...reviewSection(journal, overview), footer(overview, snapshot, links), commands()];

  const whole = (list: string): string => [...top, list, ...bottom].filter(Boolean).join('\n\n');
  const list = taskList(
    overview,
    { snapshot, links, isWorking: lastRun.state === 'unfinished', onTop: flags.shown },
    room - whole('').length - 2,
  );
  return [whole(list), `${top[0]}\n\n${footer(overview, snapshot, links)}`].find((text) => text.length <= room) ?? '';
}

function progressBar({ done, total }: Overview): string[] {
  if (total === 0) return [];
  const filled = Math.floor((done / total) * BAR_CELLS);
  return [`\`${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)}\` ${Math.floor((done / total) * 100)}%`];
}

function stateParagraphs(lastRun: LastRun, { tasks, redGates, warnings, journal }: Snapshot): string[] {
  const paragraphs = lastRun.state === 'stopped' ? stopParagraphs(lastRun.stop) : [];
  if (tasks.length === 0 && lastRun.state !== 'stopped') paragraphs.push('The first iteration writes the plan.');
  if (redGates.length > 0) {
    paragraphs.push(
      `🔴 **Red on this branch:** ${inlineMarkdown(formatList(redGates), 300)}. No task is ticked until that is fixed.`,
    );
  }
  const blocked = blockedHosts(journal);
  if (blocked.length > 0) paragraphs.push(`🚧 ${inlineMarkdown(blockedMessage(blocked), 2500)}`);
  if (warnings.length > 0) {
    const lines = warnings.slice(0, 10).map((warning) => `- ${inlineMarkdown(warning, 300)}`);
    paragraphs.push(
      `<details><summary>Notes on reading the plan (${warnings.length})</summary>\n\n${lines.join('\n')}\n\n</details>`,
    );
  }
  return paragraphs;
}

function footer({ totals, tasks }: Overview, snapshot: Snapshot, links: Links): string {
  const { journal } = snapshot;
  const run = recordsOf(journal, 'started').at(-1)?.url;
  const hasTokens = totals.tokens.input + totals.tokens.output > 0;
  const parts = [
    totals.iterations > 0 && `**Total:** ${totalsText(totals)}`,
    hasTokens && `tokens: ${formatTokens(totals.tokens)}`,
    // The journal is a file that any writer can change, so its address is only trusted if it points into this repository.
    run?.startsWith(`${links.webUrl}/`) && /^[\w:/.%-]+$/.test(run) && `[run](${run})`,
    tasks.length > 0 && `[plan](${planUrl(links, snapshot)})`,
    snapshot.log && `[notes](${logUrl(links, snapshot, LOG.progress)})`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function commands(): string {
  const note = 'This list is a view, and only the loop ticks it. To change the tasks, edit the plan.';
  return `<details><summary>Commands</summary>\n\n${commandTable()}\n\n${note}\n\n</details>`;
}
