import type { StatePaths } from '../../journal/paths.ts';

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
