import { recordsOf } from '../../journal/history.ts';
import type { Journal } from '../../journal/records.ts';
import { spentRequests } from '../../journal/runs.ts';
import { isClosingComment } from '../api/comments.ts';
import { type IssueLabels, lastLabelling, type Pull } from '../api/queries.ts';
import { spentInFormat1 } from '../format-1.ts';
import { showsRun } from '../views/status.ts';
import { postsOf } from './posts.ts';

export interface Queue {
  pull: Pull;
  journal: Journal;
  /** The labels of the issue that it closes. */
  issue: IssueLabels | undefined;
}

/** The requests that have had their run. */
export function spentOn(queue: Queue): Set<string> {
  return new Set([...spentRequests(queue.journal), ...spentOutsideLog(queue)]);
}

/** Those of them that the journal does not know. A run records them, since the signs of a lost log end with its start. */
export function spentOutsideLog(queue: Queue): string[] {
  const known = spentRequests(queue.journal);
  return [...spentInFormat1(queue.pull.comments.nodes), ...spentBeforeLoss(queue)].filter((id) => !known.has(id));
}

/** With no request in the journal, all that was asked before Ralph was last seen at work belongs to a log that is lost. */
function spentBeforeLoss({ pull, journal, issue }: Queue): string[] {
  if (recordsOf(journal, 'request').length > 0) return [];
  const signs = [pull.comments.nodes.findLast(isClosingComment)?.createdAt, showsRun(pull.body) && pull.lastEditedAt];
  const until = signs.filter(Boolean).sort().at(-1);
  if (!until) return [];
  const labellings = [issue, issue?.parent].flatMap(
    (one) => one?.labels.nodes.flatMap(({ name }) => lastLabelling(one, name) ?? []) ?? [],
  );
  return [
    'opened',
    ...postsOf(pull).flatMap(({ id, at }) => (at <= until ? id : [])),
    ...labellings.flatMap(({ createdAt }) => (createdAt <= until ? `label:${createdAt}` : [])),
  ];
}
