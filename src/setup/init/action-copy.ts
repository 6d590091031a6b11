import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../../package.json';
import { ACTION_FOLDER } from '../../config/schema.ts';
import { readIfFile } from '../../git/files.ts';
import { parseManifest } from '../../toolchains/manifest.ts';
import { unlinted } from './linters.ts';

// The one release whose copy did not say.
const UNMARKED = '0.1.0';

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The Action's files, and those that keep the project's own tools off them. */
export function actionCopy(packageRoot: string, root: string): Record<string, string> {
  const read = (path: string): string => readFileSync(join(packageRoot, path), 'utf8');
  const usesBiome =
    ['biome.json', 'biome.jsonc'].some((name) => existsSync(join(root, name))) ||
    readIfFile(join(root, 'package.json'))?.includes('biome');
  const files = {
    'action.yml': unlinted(root, read('action.yml')),
    'dist/action.js': `/* eslint-disable */\n// @ts-nocheck\n${read('dist/action.js')}`,
    'dist/action.licenses.txt': read('dist/action.licenses.txt'),
    // Node goes by the nearest package.json, and the project's may say CommonJS.
    'package.json': json({ name: 'ralph-action', version, private: true, type: 'module' }),
    '.gitignore': '# Most projects ignore dist/, and the Action needs its own.\n!*\n',
    '.gitattributes': '* linguist-vendored\ndist/** linguist-generated -diff -text\n',
    '.prettierrc': json({ requirePragma: true, useTabs: false, tabWidth: 2 }),
    '.oxfmtrc.json': '{ "ignorePatterns": ["*"] }\n',
    '.oxlintrc.json': '{ "ignorePatterns": ["*"] }\n',
    ...(usesBiome && { 'biome.json': '{ "root": false, "files": { "includes": ["!**"] } }\n' }),
  };
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${ACTION_FOLDER}/${name}`, text]));
}

/** Undefined when the repository has no copy. */
export function versionOfCopy(root: string): string | undefined {
  const manifest = readIfFile(join(root, ACTION_FOLDER, 'package.json'));
  return manifest && String(parseManifest(manifest.toString()).version ?? UNMARKED);
}

export function isNewer(one: string, other: string): boolean {
  return one.localeCompare(other, 'en', { numeric: true }) > 0;
}
