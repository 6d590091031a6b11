import { describeOtherDefaults } from '../github/triggers/dispatch.ts';
import type { Job } from './job.ts';

/** What the closing comment should say about the job itself, as Markdown paragraphs. */
export function closingNotes({ tokens, runUrl, request, repo }: Job, hasPullRequestCi: boolean): string[] {
  const notes = describeOtherDefaults(request, repo.defaults);
  if (tokens.hasFallenBack)
    notes.push("The given `token` stopped working during the run, so Ralph went on with the job's own.");
  if (tokens.isJobsOwn && hasPullRequestCi) {
    notes.push(
      "This project's own CI is waiting for approval, because the job's token made these commits: approve it in this pull request's checks. " +
        "To have it start by itself, give the Action an App's or a personal token as `token`.",
    );
  }
  return [...notes, `[The run's log](${runUrl})`];
}
