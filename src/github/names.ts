import { USUAL_PREFIX } from '../config/schema.ts';
import { logRefOf, type StatePaths, statePaths } from '../journal/paths.ts';
import { marker } from './api/comments.ts';
import type { Pull } from './api/queries.ts';

/** What a pull request is to Ralph, which its branch's name tells. Any other pull request can be adopted. */
export interface Identity {
  paths: StatePaths;
  logRef: string;
  issue?: number;
  /** The parent of that issue, when its label is what opened the pull request. */
  epic?: number;
  routine?: string;
  isAdopted: boolean;
}

export type Named = Pick<Pull, 'number' | 'headRefName'> & Partial<Pick<Pull, 'body' | 'opening'>>;

/** Under a prefix that people use too, a name is not enough. Either of these outlasts the loss of the other. */
export const OPENING_SUBJECT = 'chore(ralph): add the goal';
export const OPENING_MARKER = marker('opened');

/** Likewise for a sub-issue's pull request: a marker for the body, and the end of that subject. */
export function partOf(epic: number): { marker: string; subject: string } {
  return { marker: marker(`part-of ${epic}`), subject: `, part of issue ${epic}` };
}

/** `round` is 2 once the first pull request has closed, and so on. */
export function issueBranch(prefix: string, issue: number, round: number): string {
  return `${prefix}issue-${issue}${round > 1 ? `-${round}` : ''}`;
}

/** A routine gets one pull request a day at most, so that closing it holds until the next. */
export function routineBranch(prefix: string, name: string, now: Date): string {
  return `${prefix}routine-${name}-${now.toISOString().slice(0, 10)}`;
}

/** It needs no configuration, so a branch is still found when `branch-prefix` has changed. */
export function identify({ number, headRefName, body, opening }: Named): Identity {
  const subject = opening?.nodes[0]?.commit.messageHeadline ?? '';
  const isOpened = body?.includes(OPENING_MARKER) || subject.startsWith(OPENING_SUBJECT);
  const [, parent] =
    /<!-- ralph:part-of (\d{1,9}) -->/.exec(body ?? '') ?? /, part of issue (\d{1,9})$/.exec(subject) ?? [];
  const epic = parent ? Number(parent) : undefined;
  const [, prefix, issue, routine] =
    /^(.*?)(?:issue-(\d{1,9})(?:-\d+)?|routine-([a-z0-9-]+)-\d{4}-\d\d-\d\d)$/.exec(headRefName) ?? [];
  if (isOpened || prefix === USUAL_PREFIX) {
    const logRef = logRefOf(headRefName);
    if (issue) return { paths: statePaths(`issue-${issue}`), logRef, issue: Number(issue), epic, isAdopted: false };
    if (routine) return { paths: statePaths(routine), logRef, routine, isAdopted: false };
  }
  return { paths: statePaths(`pr-${number}`), logRef: logRefOf(`pr-${number}`), isAdopted: true };
}
