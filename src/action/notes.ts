import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readIfFile } from '../git/files.ts';
import type { Job } from './job.ts';

/** What the closing comment should say about the job itself, as Markdown paragraphs. */
export function closingNotes({ tokens, workspace, runUrl }: Job): string[] {
  const notes = [];
  if (tokens.hasFallenBack)
    notes.push("The given `token` stopped working during the run, so Ralph went on with the job's own.");
  if (tokens.isJobsOwn && hasPullRequestCi(workspace)) {
    notes.push(
      "This project's own CI is waiting for approval, because the job's token made these commits: approve it in this pull request's checks. " +
        "To have it start by itself, give the Action an App's or a personal token as `token`.",
    );
  }
  return [...notes, `[The run's log](${runUrl})`];
}

function hasPullRequestCi(workspace: string): boolean {
  const folder = join(workspace, '.github/workflows');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.some((name) => /^[^#\n]*(?<![.\w])pull_request\b/m.test(`${readIfFile(join(folder, name))}`));
}
