import { CONFIG_PATH } from '../config/schema.ts';
import { recordsOf } from './history.ts';
import type { Journal } from './records.ts';

/** What the sandbox has refused since the last run began. A later run may have another list. */
export function blockedHosts(journal: Journal): string[] {
  const run = journal.slice(
    Math.max(
      0,
      journal.findLastIndex(({ type }) => type === 'started'),
    ),
  );
  return [...new Set(recordsOf(run, 'blocked').flatMap(({ hosts }) => hosts))];
}

export function blockedMessage(hosts: readonly string[]): string {
  const [what, them] = hosts.length > 1 ? ['these hosts', 'them'] : ['a host', 'it'];
  return `The sandbox blocked ${what}. To allow ${them}, extend the list in ${CONFIG_PATH}: \`network: [${hosts.join(', ')}]\`.`;
}
