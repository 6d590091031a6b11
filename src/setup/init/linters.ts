import { WORKFLOW_PATH } from '../../config/schema.ts';
import { ownWorkflows } from '../../github/workflows/read.ts';
import type { Files } from '../../toolchains/files.ts';

// What keeps a project's own checks green on the two files that `init` adds.

/** Keeps Prettier and oxfmt off a whole YAML file, whatever their version and options. */
export const UNFORMATTED = '# prettier-ignore\n---\n';

/** By a tool's name, the comment that has it pass a file over. No text or layout suits all of their configurations. */
const DIRECTIVES: [tool: RegExp, comment: string][] = [
  // This one counts only on the first line.
  [/yamllint|super-linter|mega-?linter/, '# yamllint disable-file'],
  [/editorconfig-checker|\becrc\b|super-linter|mega-?linter/, '# editorconfig-checker-disable-file'],
  [/yamlfmt/, '# !yamlfmt!:ignore'],
  [/cspell|mega-?linter/, '# cspell:disable'],
];
const RUNS_ACTIONLINT = /actionlint|check-github-workflows|super-linter|mega-?linter/;
const CALLERS = ['package.json', 'Makefile', 'justfile', 'tox.ini', '.pre-commit-config.yaml'];
const FIRST_COMMENT = /^(#.*\n)+/;
const NAMES_LICENCE = /SPDX-|copyright|licen[sc]ed? /i;

/** A YAML file with the comments at its top that the project's checks ask for. */
export function unlinted(files: Files, yaml: string): string {
  const tools = toolsOf(files);
  const directives = DIRECTIVES.filter(([tool]) => tool.test(tools)).map(([, comment]) => `${comment}\n`);
  const wanted = [...directives, NAMES_LICENCE.test(FIRST_COMMENT.exec(yaml)?.[0] ?? '') ? '' : licenceHeader(files)];
  return wanted.filter((lines) => !yaml.includes(lines.trimEnd())).join('') + yaml;
}

/** No comment can silence actionlint, and it refuses the key `cache-mode` unless it has been told of it. */
export function refusesCacheMode(files: Files): boolean {
  const tools = toolsOf(files);
  const settings = ['yaml', 'yml'].map((extension) => files.read(`.github/actionlint.${extension}`) ?? '');
  return RUNS_ACTIONLINT.test(tools) && ![tools, ...settings, files.read(WORKFLOW_PATH)].join().includes('cache-mode');
}

/** The names of the project's settings files, and the texts that say how it runs its checks. */
function toolsOf(files: Files): string {
  const workflows = ownWorkflows(files).map(({ source }) => source);
  const texts = [...files.list('.'), ...files.list('.github'), ...CALLERS.map(files.read), ...workflows];
  return texts.join('\n').toLowerCase();
}

/** Where most workflows begin with one licence, a check is likely to ask it of every file. */
function licenceHeader(files: Files): string {
  const comments = ownWorkflows(files).map(({ source }) => FIRST_COMMENT.exec(source.replaceAll('\r', ''))?.[0] ?? '');
  const headers = comments.filter((comment) => NAMES_LICENCE.test(comment));
  return headers.length > comments.length / 2 ? `${headers.sort((one, other) => one.length - other.length)[0]}` : '';
}
