import { join } from 'node:path';
import { listFolder, readIfFile } from '../../../git/files.ts';

/** Keeps Prettier and oxfmt off a whole YAML file, whatever their version and options. */
export const UNFORMATTED = '# prettier-ignore\n---\n';

/** A YAML file that the project's yamllint, if it has one, passes over. No layout suits all of its configurations. */
export function unlinted(root: string, yaml: string): string {
  const usesYamllint =
    listFolder(root).some((name) => name.startsWith('.yamllint')) ||
    readIfFile(join(root, '.pre-commit-config.yaml'))?.includes('yamllint');
  return usesYamllint ? `# yamllint disable-file\n${yaml}` : yaml;
}
