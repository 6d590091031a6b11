import type { Snapshot } from '../../journal/events.ts';
import { recordsOf, since } from '../../journal/history.ts';
import { overviewOf, type TaskOverview } from '../../journal/overview.ts';
import type { IterationRecord, RuleRecord, RuleResult } from '../../journal/records.ts';
import { remarksOf, wasHeard } from '../../journal/replies.ts';
import { commitsCode } from '../../journal/result.ts';
import { settledRules, waitingRules } from '../../journal/rules.ts';
import { inlineMarkdown, replyMarkdown } from '../../text/escape.ts';

type Reply = NonNullable<IterationRecord['replies']>[number];

const NO_ANSWER = 'The agent had this in its prompt, and gave no answer to it. Ask again if it still matters.';

/** A reply that a better one may follow is kept under this key. */
const interim = (id: string): string => `${id}:so-far`;

/** What to say to each remark whose fate is known, as Markdown, by its id. */
export function repliesOf(snapshot: Snapshot): Map<string, string> {
  const { tasks, journal } = snapshot;
  const rows = overviewOf(tasks, journal).tasks;
  const taken = recordsOf(journal, 'task');
  const ofTasks = taken.flatMap((record) => {
    const row = rows.find(({ task }) => task.origin === record);
    return remarksOf(record).flatMap((id) => toRemark(id, row, snapshot));
  });
  const isOfTask = new Set(taken.flatMap(remarksOf));
  const toSkips = recordsOf(journal, 'request').flatMap(({ id, answer }): [string, string][] =>
    answer ? [[id, inlineMarkdown(answer)]] : [],
  );
  const replies = new Map([...toGuidance(snapshot).filter(([id]) => !isOfTask.has(id)), ...ofTasks, ...toSkips]);
  for (const rule of settledRules(journal)) {
    const said = replies.get(rule.source);
    if (said || rule.isCommand) replies.set(rule.source, [said, describeRule(rule)].filter(Boolean).join('\n\n'));
  }
  // A reply is posted once, so it waits for what comes of its rule.
  for (const { source } of waitingRules(journal)) replies.delete(source);
  return replies;
}

function describeRule({ text, result, replaced, reason = '' }: RuleRecord & RuleResult): string {
  const rule = `\n\n> ${inlineMarkdown(text, 400)}`;
  if (result === 'known') return `\`AGENTS.md\` says this already:${rule}`;
  if (result === 'refused') return `This was not added to \`AGENTS.md\`. ${inlineMarkdown(reason)}${rule}`;
  const instead = replaced ? `, in place of "${inlineMarkdown(replaced, 400)}"` : '';
  return `Added to \`AGENTS.md\`${instead}. It holds here now, and everywhere once this is merged:${rule}`;
}

function toGuidance({ journal }: Snapshot): [string, string][] {
  const given = recordsOf(journal, 'iteration').flatMap(({ replies = [] }) => replies);
  const run = since(journal.slice(0, -1), ({ type }) => type === 'stopped').concat(journal.slice(-1));
  const heard = run.slice(
    0,
    Math.max(
      0,
      run.findLastIndex((record) => record.type === 'iteration' && wasHeard(record)),
    ),
  );
  const owed = recordsOf(heard, 'request').filter(({ via, isFreeText }) => via === 'comment' && isFreeText);
  return [
    ...owed.map(({ id }): [string, string] => [id, NO_ANSWER]),
    ...given.map(({ id, text }): [string, string] => [id, replyMarkdown(text)]),
  ];
}

function toRemark(id: string, row: TaskOverview | undefined, { tasks, commits }: Snapshot): [string, string][] {
  if (!row)
    return tasks.length > 0
      ? [[id, 'The plan has been written anew with this in view, and has no task for it alone.']]
      : [];
  const { task, history, tick } = row;
  if (task.state === 'skipped') return [[interim(id), 'Not done: its task was skipped.']];
  if (task.state === 'blocked')
    return [[interim(id), `Not done. ${inlineMarkdown(history.at(-1)?.reason ?? 'Its task is blocked.')}`]];
  if (!tick) return [];

  const isShared = remarksOf(task.origin).length > 1;
  const replyIn = ({ replies = [] }: IterationRecord): Reply | undefined => replies.find((reply) => reply.id === id);
  const words = history.map(replyIn).findLast(Boolean)?.text;
  // The summary of a shared task, and its commits, may be about the other remarks.
  const said = words ? replyMarkdown(words) : isShared ? NO_ANSWER : replyMarkdown(tick.summary ?? '');
  const isAnswer = (record: IterationRecord): boolean =>
    !isShared || (replyIn(record) !== undefined && !replyIn(record)?.apart);
  const changes = history.filter(({ result }) => commitsCode(result));
  const cited = changes.filter(isAnswer).flatMap(({ n }) => commits.get(n) ?? []);
  const unchanged = said ? 'No code was changed.' : 'Looked at, and found to need no change.';
  const ending = cited.length > 0 ? `Addressed in ${cited.join(', ')}.` : changes.length === 0 && unchanged;
  return [[id, [said, ending].filter(Boolean).join('\n\n') || 'Done.']];
}
