import type { Snapshot } from '../../journal/events.ts';
import type { Overview } from '../../journal/overview.ts';
import type { CheckResult, Shown } from '../../journal/records.ts';
import { disputeOf, latestChecks } from '../../journal/review-checks.ts';
import { fencedMarkdown, inlineMarkdown } from '../../text/escape.ts';
import { head, tail } from '../../text/visible.ts';
import { type Links, logUrl } from './links.ts';

// What the review's checks have shown, before and after.

const MARKS: Record<CheckResult['head'], string> = { passed: '✅ passes', failed: '❌ fails' };
// In characters, for all commands and outputs together. A pull request's body holds 65,536.
const ROOM = 18_000;

export function checkTable({ tasks }: Overview, snapshot: Snapshot, links: Links): string {
  const checks = latestChecks(snapshot.journal);
  if (checks.length === 0) return '';
  const tracked = tasks.map(({ task }) => task);
  const rows = checks.map((check) => {
    const after = disputeOf(check, tracked) ? `${MARKS.failed}, disputed` : MARKS[check.head];
    return row([cell(check.requirement), MARKS[check.base], after]);
  });
  const disputes = checks.flatMap((check) => {
    const dispute = disputeOf(check, tracked);
    if (!dispute) return [];
    return `⚠️ **Disputed:** ${inlineMarkdown(check.requirement)}. The review's check fails, and the builder says: ${inlineMarkdown(dispute, 600)}`;
  });
  return [
    [row(['Requirement', 'Before', 'After']), row(['---', '---', '---']), ...rows].join('\n'),
    ...disputes,
    ...checks.map((check) => pictures(check, (file) => `${logUrl(links, snapshot, file)}?raw=true`)),
    commands(checks, snapshot.log && `${links.webUrl}/tree/${snapshot.log.commit}`),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Those of one name stand side by side. */
function pictures({ requirement, before, after }: CheckResult, urlOf: (file: string) => string): string {
  const titles = new Set([...after.pictures, ...before.pictures].map(({ title }) => title));
  if (titles.size === 0) return '';
  const image = (shown: Shown, title: string, side: string): string => {
    const picture = shown.pictures.find((one) => one.title === title);
    return picture ? `![${side}](${urlOf(picture.file)})` : 'No picture';
  };
  const rows = [...titles].map((title) => row([image(before, title, 'Before'), image(after, title, 'After')]));
  return `**${inlineMarkdown(requirement)}**\n\n${[row(['Before', 'After']), row(['---', '---']), ...rows].join('\n')}`;
}

function commands(checks: readonly CheckResult[], logPage: string | undefined): string {
  const share = Math.floor(ROOM / checks.length / 3);
  const printed = (side: string, { output }: Shown): string[] =>
    output.trim() ? [`${side}:`, fencedMarkdown(tail(output, share))] : [];
  const parts = checks.flatMap(({ requirement, run, before, after }) => [
    `**${inlineMarkdown(requirement)}**`,
    fencedMarkdown(head(run, share), 'sh'),
    ...printed('Before', before),
    ...printed('After', after),
  ]);
  const lead = `The review wrote these checks, and Ralph ran them on the base and on this branch.${logPage ? ` The files in \`$RALPH_CHECKS\` are [in the log](${logPage}).` : ''}`;
  return `<details><summary>The commands and their output</summary>\n\n${[lead, ...parts].join('\n\n')}\n\n</details>`;
}

function row(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}

/** A bar ends a cell even inside a code span. */
function cell(text: string): string {
  return inlineMarkdown(text).replace(/\\?\|/g, '\\|');
}
