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

export function flagItem(flag: Flag, links: Pick<Links, 'webUrl' | 'branch'>, commit?: string): string {
  const { kind, file, line = 1, text } = flag;
  const place = file ? `, [${inlineMarkdown(`${placeOf(flag)}`, 200)}](${fileUrl(links, file, commit)}#L${line})` : '';
  return `- **${FLAG_NAMES[kind]}**${place}: ${inlineMarkdown(text, 400)}`;
}
