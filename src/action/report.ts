import { join } from 'node:path';
import * as core from '@actions/core';
import { writeFile } from '../git/files.ts';
import { renderPage } from '../report/page.ts';
import { readReport } from '../report/read.ts';
import { renderMarkdown } from '../report/text.ts';
import type { Job } from './job.ts';

const SINCE_MS = 30 * 86_400_000;

/** The morning's report, as the job's summary and as files. */
export async function report({ repo, temp, log }: Job): Promise<void> {
  const now = new Date();
  const found = await readReport([repo.github], { since: new Date(now.getTime() - SINCE_MS), now });
  const folder = join(temp, 'ralph-report');
  writeFile(join(folder, 'report.json'), JSON.stringify(found));
  writeFile(join(folder, 'report.html'), renderPage(found));
  core.setOutput('report', folder);
  await log.summary(renderMarkdown(found));
  for (const { reason } of found.unread) log.fail(`The repository could not be read. ${reason}`);
}
