import { isPersonsRequest, recordsOf, since } from '../../journal/history.ts';
import type { IncomingTask } from '../../journal/inbox.ts';
import { formatList } from '../../text/format.ts';
import { oneLine, visible } from '../../text/visible.ts';
import type { StateFiles } from '../files.ts';
import type { Verdict } from '../state.ts';

// An agent that adds a task for each one that it finishes would never end.
const MOST_AN_ITERATION = 5;
const MOST_A_REQUEST = 20;
const LONGEST_TITLE = 300;

/** The tasks that a builder named, less duplicates and within the caps. */
export function discoveredTasks(
  { tasks, journal }: StateFiles,
  texts: readonly string[],
): Pick<Verdict, 'newTasks' | 'warnings'> {
  if (texts.length === 0) return {};
  const fresh = newTasks(
    texts,
    'agent',
    tasks.map(({ title }) => title),
  );
  const used = recordsOf(since(journal, isPersonsRequest), 'task').filter(({ origin }) => origin === 'agent').length;
  const room = Math.max(0, Math.min(MOST_AN_ITERATION, MOST_A_REQUEST - used));
  const names = formatList(fresh.slice(room).map(({ title }) => `"${title}"`));
  const caps = `Agents may add ${MOST_AN_ITERATION} tasks an iteration and ${MOST_A_REQUEST} a request.`;
  return { newTasks: fresh.slice(0, room), warnings: names ? [`${caps} Not added: ${names}.`] : [] };
}

/** An agent's texts as tasks, each once, and none that `known` already has. */
export function newTasks(
  texts: readonly string[],
  origin: IncomingTask['origin'],
  known: readonly string[],
): IncomingTask[] {
  const seen = new Set(known.map(essence));
  return texts.flatMap((raw) => {
    const text = visible(raw)
      .trim()
      .replace(/^[-*]\s+(\[.?\]\s+)?/, '');
    const title = oneLine(text, LONGEST_TITLE);
    if (!essence(title) || seen.has(essence(title))) return [];
    seen.add(essence(title));
    return [{ title, origin, details: title === oneLine(text) ? undefined : text }];
  });
}

/** What is left of a text when case, spacing and punctuation are ignored. */
export function essence(text: string): string {
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}
