import { recordsOf } from '../../journal/history.ts';
import type { Overview } from '../../journal/overview.ts';
import type { Journal } from '../../journal/records.ts';
import { latestChecks } from '../../journal/review-checks.ts';
import { inlineMarkdown } from '../../text/escape.ts';
import { plural } from '../../text/format.ts';

const MOST_LINES = 25;

/** What the last review found. One that did not finish is never shown as clean. */
export function reviewSection(journal: Journal, { tasks }: Overview): string[] {
  const review = recordsOf(journal, 'iteration').findLast(({ phase }) => phase === 'review');
  if (!review) return [];
  if (review.result !== 'reviewed') {
    return [
      `**Review:** ⚠️ it did not finish (${review.result}). ${inlineMarkdown(review.reason ?? '', 400)}`.trimEnd(),
    ];
  }

  const { findings = [], mustHaves = [], summary = '' } = review;
  const isFixed = (title: string): boolean =>
    tasks.findLast(({ task }) => (task.origin?.title ?? task.title) === title)?.task.state === 'done';
  const failed = review.checks?.filter(({ head }) => head === 'failed') ?? [];
  const count = failed.length + findings.length;
  const verdict = count === 0 ? 'nothing found.' : `${plural(count, 'finding')}.`;
  const passesNow = (requirement: string): boolean =>
    latestChecks(journal).some((check) => check.requirement === requirement && check.head === 'passed');
  const lines = [
    ...failed.map(
      ({ requirement }) =>
        `- ${passesNow(requirement) ? 'Fixed, and its check passes' : 'Its check fails'}: ${inlineMarkdown(requirement)}`,
    ),
    ...findings.map(
      (title) => `- ${isFixed(title) ? 'Fixed, not reviewed again' : 'Open'}: ${inlineMarkdown(title, 300)}`,
    ),
    ...mustHaves
      .toSorted((a, b) => Number(a.met) - Number(b.met))
      .map(({ text, met }) => `- ${met ? '✅ Met' : '❌ Not met when reviewed'}: ${inlineMarkdown(text, 200)}`),
  ];
  const more = lines.length > MOST_LINES ? [`- … and ${lines.length - MOST_LINES} more, in the journal`] : [];
  return [
    `**Review:** ${verdict} ${inlineMarkdown(summary, 1000)}`.trimEnd(),
    [...lines.slice(0, MOST_LINES), ...more].join('\n'),
  ].filter(Boolean);
}
