import type { Config } from '../../config/schema.ts';
import { isLeftToTheNight } from '../../journal/outcome.ts';
import { overviewOf } from '../../journal/overview.ts';
import { lastRunOf, resumesUsed } from '../../journal/runs.ts';
import { inlineMarkdown } from '../../text/escape.ts';
import { formatCost, plural } from '../../text/format.ts';
import { type Budget, describeBudget } from '../budget/cap.ts';
import { identify } from '../names.ts';
import type { Stored } from '../requests/stored.ts';
import { nextStep, progressText, stateName } from '../views/status.ts';

/** One line of the morning's report. */
export interface Finding {
  /** "#12", or a routine's name. */
  subject: string;
  title: string;
  stored?: Stored;
  /** `deferred` had work, and no room under `max-nightly-prs`. `capped` had no money under `max-monthly-cost`. */
  tonight: 'runs' | 'deferred' | 'capped' | 'rests';
  problem?: string;
  /** Markdown that says what a person must do before it starts. */
  waitsFor?: string;
  /** Why no label stands behind its pull request any more. */
  lostLabel?: string;
  /** What writers have said that no run has taken up, since it was not said to Ralph. */
  unanswered?: { by: string; url: string }[];
}

export interface Sweep {
  prs: number[];
  findings: Finding[];
  config: Config;
  budget: Budget;
}

// A step summary over 1 MiB is dropped, and a row is well under 1.5 KiB.
const MOST_ROWS = 600;
const MOST_LINKS = 3;

/** The sweep's job summary. Where a report follows, it has only what that cannot know: why something was not started. */
export function renderMorningReport(
  { prs, findings, config, budget }: Sweep,
  webUrl: string,
  hasReport = false,
): string {
  const isHeldBack = ({ problem, waitsFor, tonight }: Finding): boolean =>
    Boolean(problem ?? waitsFor) || tonight === 'deferred' || tonight === 'capped';
  const shown = (hasReport ? findings.filter(isHeldBack) : findings).filter(
    ({ stored, tonight, problem }) =>
      problem || tonight !== 'rests' || !stored || stored.journal.length > 0 || !identify(stored.pull).isAdopted,
  );
  const title = `## Ralph's night\n\nThis run works on ${plural(prs.length, 'pull request')}. Each one's job has its own summary.\n\n${inlineMarkdown(describeBudget(budget))}`;
  if (shown.length === 0) return `${title}\n`;
  const rows = shown.slice(0, MOST_ROWS).map((finding) => `| ${cells(finding, config, webUrl).join(' | ')} |`);
  const more = shown.length > MOST_ROWS ? `\n… and ${shown.length - MOST_ROWS} more.\n` : '';
  return `${title}\n\n| Work | State | Progress | Cost | Needs |\n| --- | --- | --- | --- | --- |\n${rows.join('\n')}\n${more}`;
}

function cells(finding: Finding, config: Config, webUrl: string): string[] {
  const { subject, title, stored } = finding;
  const link = subject.startsWith('#')
    ? `[${subject}](${webUrl}/${stored ? 'pull' : 'issues'}/${subject.slice(1)})`
    : `Routine \`${subject}\`:`;
  const work = `${link} ${inlineMarkdown(title, 60)}`;
  if (!stored)
    return [
      work,
      finding.tonight === 'runs' ? stateName({ state: 'new' }) : 'Not started',
      '',
      '',
      needs(finding, config),
    ];
  const overview = overviewOf(stored.tasks, stored.journal);
  const lastRun = lastRunOf(stored.journal);
  const state = lastRun.state === 'unfinished' ? '🔄 Working, or its job died' : stateName(lastRun);
  return [
    work,
    state,
    progressText(overview),
    formatCost(overview.totals),
    unanswered(finding) + needs(finding, config),
  ];
}

function unanswered({ unanswered: all = [] }: Finding): string {
  if (all.length === 0) return '';
  const links = all.slice(0, MOST_LINKS).map(({ by, url }) => `[${inlineMarkdown(by)}](${url})`);
  const more = all.length > MOST_LINKS ? ', …' : '';
  return `**${plural(all.length, 'unanswered comment')}** (${links.join(', ')}${more}): \`/ralph continue\` takes that up. `;
}

function needs({ problem, waitsFor, lostLabel, tonight, stored }: Finding, config: Config): string {
  if (problem) return `⚠️ ${inlineMarkdown(problem, 200)}`;
  if (waitsFor) return waitsFor;
  if (tonight === 'capped') return 'Money: `max-monthly-cost` allows no paid work.';
  if (tonight === 'runs') return 'Nothing: this run works on it.';
  if (tonight === 'deferred' || !stored) return 'Another night: `max-nightly-prs` is reached.';
  const { journal, pull } = stored;
  if (pull.isInMergeQueue) return 'Nothing: it is in the merge queue.';
  const lastRun = lastRunOf(journal);
  const stop = lastRun.state === 'stopped' ? lastRun.stop : undefined;
  const wouldResume = !stop || isLeftToTheNight(stop);
  if (wouldResume && lostLabel) return `${lostLabel} To go on, undo that, or comment \`/ralph continue\`.`;
  if (wouldResume && resumesUsed(journal) >= config['max-resumes'])
    return '`max-resumes` is used up. Comment `/ralph continue`.';
  return stop
    ? `${inlineMarkdown(stop.cause === 'question' ? `${stop.detail}` : stop.reason, 150)} ${nextStep(stop)}`
    : 'Comment `/ralph continue`.';
}
