import type { Snapshot } from '../../journal/events.ts';
import { LOG, type StatePaths } from '../../journal/paths.ts';
import { awaitsChecks, hasEndedDone } from '../../journal/runs.ts';

export interface Links {
  /** The repository's page. */
  webUrl: string;
  branch: string;
  paths: StatePaths;
}

export function fileUrl({ webUrl, branch }: Pick<Links, 'webUrl' | 'branch'>, path: string, commit?: string): string {
  const encoded = `${commit ?? branch}/${path}`.split('/').map(encodeURIComponent).join('/');
  // A bracket would end a Markdown link.
  return `${webUrl}/blob/${encoded.replaceAll('(', '%28').replaceAll(')', '%29')}`;
}

/** GitHub's pages know a log only by its commits. */
export function logUrl(links: Links, { log }: Snapshot, name: string): string {
  return fileUrl(links, name, log?.commit);
}

/** While work goes on, people edit the plan on its branch. Afterwards a merge may take that away. */
export function planUrl(links: Links, snapshot: Snapshot): string {
  if (snapshot.isPlanInLog) return logUrl(links, snapshot, LOG.plan);
  const isFinished = hasEndedDone(snapshot.journal) || awaitsChecks(snapshot.journal);
  return fileUrl(links, links.paths.plan, isFinished ? snapshot.head : undefined);
}
