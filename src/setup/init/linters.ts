import { dirname, join } from 'node:path';
import { ACTION_FOLDER, WORKFLOW_PATH } from '../../config/schema.ts';
import { listFolder, readIfFile, writeFile } from '../../git/files.ts';

/** Keeps Prettier and oxfmt off a whole YAML file, whatever their version and options. */
export const UNFORMATTED = '# prettier-ignore\n---\n';

/** A YAML file that the project's yamllint, if it has one, passes over. No layout suits all of its configurations. */
export function unlinted(root: string, yaml: string): string {
  const usesYamllint =
    listFolder(root).some((name) => name.startsWith('.yamllint')) ||
    callersIn(root).some((text) => /yamllint(?! disable)/.test(text));
  return usesYamllint && !yaml.includes('# yamllint ') ? `# yamllint disable-file\n${yaml}` : yaml;
}

/** Adds the Action's copy to `.prettierignore`, where a formatter is given one configuration and so reads none beside it. */
export function ignoreCopy(root: string): string | undefined {
  const isGivenOne = callersIn(root).some((text) =>
    /\b(prettier|oxfmt)\b.* (--config[ =]|-c \S*oxfmt|--no-config|--disable-nested-config)/.test(text),
  );
  const path = join(root, '.prettierignore');
  const before = readIfFile(path) ?? Buffer.of();
  if (!isGivenOne || /^\/?\.github\/?(actions\/?(ralph\/?)?)?\r?$/m.test(`${before}`)) return undefined;
  writeFile(path, Buffer.concat([before, Buffer.from(`${/[^\n]$/.test(`${before}`) ? '\n' : ''}${ACTION_FOLDER}/\n`)]));
  return `Added ${ACTION_FOLDER}/ to .prettierignore. Commit that too.`;
}

export function largeFileAdvice(root: string): string | undefined {
  return read(root, '.pre-commit-config.yaml').includes('check-added-large-files')
    ? `Your hook check-added-large-files would refuse the Action's copy. Commit it with SKIP=check-added-large-files, or use --uses.`
    : undefined;
}

function read(root: string, path: string): string {
  return readIfFile(join(root, path))?.toString() ?? '';
}

/** The texts of the files that say how a project runs its checks. */
function callersIn(root: string): string[] {
  const folder = dirname(WORKFLOW_PATH);
  const workflows = listFolder(join(root, folder)).map((name) => `${folder}/${name}`);
  return ['package.json', 'Makefile', '.pre-commit-config.yaml', ...workflows].map((path) => read(root, path));
}

/** No comment in a workflow can silence actionlint, so a project that has it is told how to. */
export function actionlintAdvice(root: string): string | undefined {
  const callers = callersIn(root).filter((text) => text.includes('actionlint'));
  const settings = [...callers, read(root, '.github/actionlint.yaml'), read(root, '.github/actionlint.yml')].join('');
  if (!settings || settings.includes('cache-mode') || !read(root, WORKFLOW_PATH).includes('cache-mode:'))
    return undefined;
  return `Your actionlint may not know the key "cache-mode" in ${WORKFLOW_PATH}. If so, give it "-ignore cache-mode".`;
}
