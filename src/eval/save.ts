import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { makeFolder, readIfFile } from '../git/files.ts';
import { InputError } from '../text/error.ts';
import { htmlReport } from './report.ts';
import type { Results } from './results.ts';
import { summarise } from './summary.ts';

export interface ResultFiles {
  json: string;
  html: string;
}

/** The two files that go by this path, which may name either. They replace only an earlier eval's. */
export function resultFiles(path: string): ResultFiles {
  const stem = path.replace(/\.(json|html)$/i, '');
  const files = /\.html$/i.test(path) ? { json: `${stem}.json`, html: path } : { json: path, html: `${stem}.html` };
  for (const file of Object.values(files)) {
    const old = `${readIfFile(file) ?? ''}`.trim();
    if (old && !/"trialsEach":|<title>Ralph eval:/.test(old))
      throw new InputError(`${file} exists, and is not from an eval. Name another file with --out.`);
  }
  return files;
}

export function saveResults(results: Results, files: ResultFiles): void {
  const { trials, ...rest } = results;
  replace(files.json, `${JSON.stringify({ ...rest, summary: summarise(results), trials }, undefined, 2)}\n`);
  replace(files.html, htmlReport(results));
}

/** In one step, so that a kill leaves the earlier trials readable. */
function replace(path: string, content: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) throw new Error(`${path} is not a plain file`);
  makeFolder(dirname(path));
  writeFileAtomic.sync(path, content);
}
