import { dirname, join } from 'node:path';
import { WORKFLOW_PATH } from '../../../config/schema.ts';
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

/** No comment in a workflow can silence actionlint, so a project that has it is told how to. */
export function actionlintAdvice(root: string): string | undefined {
  const read = (path: string): string => readIfFile(join(root, path))?.toString() ?? '';
  const folder = dirname(WORKFLOW_PATH);
  const callers = ['.pre-commit-config.yaml', ...listFolder(join(root, folder)).map((name) => `${folder}/${name}`)]
    .map(read)
    .filter((text) => text.includes('actionlint'));
  const settings = [...callers, read('.github/actionlint.yaml'), read('.github/actionlint.yml')].join('');
  if (!settings || settings.includes('cache-mode') || !read(WORKFLOW_PATH).includes('cache-mode:')) return undefined;
  return `Your actionlint may not know the key "cache-mode" in ${WORKFLOW_PATH}. If so, give it "-ignore cache-mode".`;
}
