import { recordsOf } from '../../journal/history.ts';
import type { CheckResult, Journal } from '../../journal/records.ts';
import { commitsCode, ticks } from '../../journal/result.ts';
import { checkOf, disputeOf, latestChecks } from '../../journal/review-checks.ts';
import { fence } from '../../text/escape.ts';
import { oneLine } from '../../text/visible.ts';
import type { StateFiles } from '../files.ts';
import type { Assignment } from '../state.ts';
import { newest, paragraphs, section } from './sections.ts';

// The parts of a prompt that are about the review and its checks.

const MOST_BYTES = 5000;

export function buildersSection(journal: Journal): string {
  const lines = recordsOf(journal.slice(-200), 'iteration')
    .filter(({ result, summary, lastWords }) => (commitsCode(result) || ticks(result)) && (summary || lastWords))
    .map(({ task, summary, lastWords }) => {
      const words = [...new Set([summary, lastWords])].filter(Boolean).join(' ');
      return `- On "${oneLine(task, 80)}": ${oneLine(words, 1500)}`;
    });
  const lead = 'These are claims, not facts. A shortcut is often admitted here.';
  return section(
    'What the builders said last',
    lines.length > 0 ? paragraphs(lead, newest(lines, MOST_BYTES).join('\n')) : '',
  );
}

export function earlierChecksSection({ journal, tasks }: StateFiles): string {
  const describe = (check: CheckResult): string => {
    const dispute = disputeOf(check, tasks);
    const outcome = `It ${check.head} when last run.${dispute ? ` A builder disputes it: ${oneLine(dispute, 600)}` : ''}`;
    return `- ${check.requirement}: \`${oneLine(check.run, 300)}\`. ${outcome}`;
  };
  const lines = latestChecks(journal).map(describe).join('\n');
  const lead = 'They are kept, and their files are in `$RALPH_CHECKS`. To replace one, give its requirement again.';
  return section('Checks from earlier reviews', lines && paragraphs(lead, lines));
}

/** For the task that a failing check has become. */
export function ownCheckSection({ task }: Assignment, { journal }: StateFiles): string {
  const check = task && checkOf(task, journal);
  if (!check) return '';
  return section(
    "The review's check",
    paragraphs(
      'This must exit 0 too. Its files are in `$RALPH_CHECKS`, where your edits do not last. Copy none into the repository.',
      fence(check.run, 'sh'),
      check.after.output && `It printed:\n\n${fence(check.after.output)}`,
      'A model wrote it, and it may be wrong. If it asks for what the goal does not, change nothing, report `no-change`, and say why in `summary`. People then see both sides.',
    ),
  );
}
