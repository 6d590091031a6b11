import type { Snapshot } from '../../journal/events.ts';
import { FLAG_NAMES, placeOf } from '../../journal/evidence.ts';
import type { Overview } from '../../journal/overview.ts';
import type { Flag } from '../../journal/records.ts';
import { inlineMarkdown } from '../../text/escape.ts';
import { fileUrl, type Links } from './links.ts';

const MOST_SHOWN = 10;

/** The flags that point at a line, each linked to it as its own commit has it. */
export function flagList({ tasks }: Overview, { commits }: Snapshot, links: Links): { text: string; shown: Set<Flag> } {
  const all = tasks.flatMap(({ flags, history }) =>
    flags
      .filter(({ file }) => file)
      .map((flag) => ({ flag, commit: commits.get(history.find((record) => record.flags?.includes(flag))?.n ?? 0) })),
  );
  const shown = all.slice(0, MOST_SHOWN);
  const lines = shown.map(({ flag, commit }) => flagItem(flag, links, commit));
  const more = all.length > shown.length ? [`- ${all.length - shown.length} more are under their tasks.`] : [];
  const text = all.length > 0 ? `⚠️ **Look at these first**\n\n${[...lines, ...more].join('\n')}` : '';
  return { text, shown: new Set(shown.map(({ flag }) => flag)) };
}

/** The changed lines that no test runs, and those that a test runs and does not hold. */
export function gapList({ gaps }: Overview, { commits }: Snapshot, links: Links): string {
  const lines = gaps.slice(0, MOST_SHOWN).map(({ flag, iteration = 0, commit = commits.get(iteration) }) => {
    const [words, code] = flag.text.split(/: (.*)/s);
    const quoted = code && !code.includes('`') ? `\`${code}\`` : code;
    return `- ${placeLink(flag, links, commit)}: ${inlineMarkdown(`${words}: ${quoted}`, 400)}`;
  });
  const more = gaps.length > lines.length ? [`- ${gaps.length - lines.length} more are in the notes.`] : [];
  return gaps.length > 0 ? `**What the tests miss**\n\n${[...lines, ...more].join('\n')}` : '';
}

export function flagItem(flag: Flag, links: Pick<Links, 'webUrl' | 'branch'>, commit?: string): string {
  const place = flag.file ? `, ${placeLink(flag, links, commit)}` : '';
  return `- **${FLAG_NAMES[flag.kind]}**${place}: ${inlineMarkdown(flag.text, 400)}`;
}

function placeLink(flag: Flag, links: Pick<Links, 'webUrl' | 'branch'>, commit: string | undefined): string {
  const { file = '', line = 1, endLine = line } = flag;
  const anchor = endLine > line ? `#L${line}-L${endLine}` : `#L${line}`;
  return `[${inlineMarkdown(placeOf(flag) ?? '', 200)}](${fileUrl(links, file, commit)}${anchor})`;
}
