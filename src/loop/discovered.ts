import { isPersonsRequest, recordsOf, since } from '../journal/history.ts';
import type { IncomingTask } from '../journal/inbox.ts';
import { formatList } from '../text/format.ts';
import { withoutHiddenText } from '../text/hidden.ts';
import { oneLine } from '../text/visible.ts';
import type { Run } from './run-state.ts';

// An agent that adds a task for each one that it finishes would never end.
const MOST_AN_ITERATION = 5;
const MOST_A_REQUEST = 20;
const LONGEST_TITLE = 300;

/** The tasks that a builder named, less duplicates and within the caps. */
export function discoveredTasks(run: Run, texts: readonly string[]): IncomingTask[] {
  if (texts.length === 0) return [];
  const { plan, journal } = run.books;
  const fresh = newTasks(texts, 'agent', plan?.tasks.map(({ title }) => title) ?? []);
  const used = recordsOf(since(journal, isPersonsRequest), 'task').filter(({ origin }) => origin === 'agent').length;
  const room = Math.max(0, Math.min(MOST_AN_ITERATION, MOST_A_REQUEST - used));
  if (fresh.length > room) {
    const names = formatList(fresh.slice(room).map(({ title }) => `"${title}"`));
    run.notice(
      'warning',
      `Agents may add ${MOST_AN_ITERATION} tasks an iteration and ${MOST_A_REQUEST} a request. Not added: ${names}.`,
    );
  }
  return fresh.slice(0, room);
}

/** An agent's texts as tasks, each once, and none that `known` already has. */
export function newTasks(
  texts: readonly string[],
  origin: IncomingTask['origin'],
  known: readonly string[],
): IncomingTask[] {
  const seen = new Set(known.map(essence));
  return texts.flatMap((raw) => {
    const text = withoutHiddenText(raw).replace(/^[-*]\s+(\[.?\]\s+)?/, '');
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
