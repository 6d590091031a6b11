import type { Snapshot } from '../../journal/events.ts';
import { recordsOf } from '../../journal/history.ts';
import { overviewOf } from '../../journal/overview.ts';
import { remarksOf } from '../../journal/replies.ts';
import { commitsCode } from '../../journal/result.ts';
import { blockMarkdown, inlineMarkdown } from '../../text/escape.ts';
import { shortSha } from '../../text/format.ts';

/** What to say to each remark whose fate is known, as Markdown, by its id. */
export function repliesOf({ tasks, journal, commits }: Snapshot): Map<string, string> {
  const replies = new Map<string, string>();
  const taken = recordsOf(journal, 'task');
  const ofTasks = new Set(taken.flatMap(remarksOf));
  for (const { n, replies: own = [] } of recordsOf(journal, 'iteration'))
    for (const { id, text } of own) if (!ofTasks.has(id) && commits.has(n)) replies.set(id, blockMarkdown(text));

  const rows = overviewOf(tasks, journal).tasks;
  for (const record of taken) {
    const row = rows.find(({ task }) => task.origin === record);
    const history = row?.history ?? [];
    const changes = history.filter(({ result }) => commitsCode(result)).flatMap(({ n }) => commits.get(n) ?? []);
    const commit = row?.tick && commits.get(row.tick.n);
    for (const id of remarksOf(record)) {
      const words = history.flatMap(({ replies: own = [] }) => own).findLast((reply) => reply.id === id)?.text;
      const said = blockMarkdown(words ?? row?.tick?.summary ?? '');
      const unchanged = said
        ? 'No code was changed.'
        : `Looked at in ${shortSha(`${commit}`)}, and found to need no change.`;
      // Of remarks that share a task, this one may have needed no change.
      const lead = remarksOf(record).length > 1 ? 'The changes for this and the other comments are in' : 'Addressed in';
      const where = changes.length > 0 ? `${lead} ${changes.join(', ')}.` : unchanged;
      if (commit) replies.set(id, [said, where].filter(Boolean).join('\n\n'));
      else if (row?.task.state === 'skipped') replies.set(id, 'Not done: its task was skipped.');
      else if (row?.task.state === 'blocked')
        replies.set(id, `Not done. ${inlineMarkdown(history.at(-1)?.reason ?? 'Its task is blocked.')}`);
      else if (!row && tasks.length > 0)
        replies.set(id, 'The plan has been written anew with this in view, and has no task for it alone.');
    }
  }
  return replies;
}
