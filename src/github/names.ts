import { type StatePaths, statePaths } from '../journal/paths.ts';

/** What a pull request is to Ralph, which its branch's name tells. Any other pull request can be adopted. */
export interface Identity {
  paths: StatePaths;
  issue?: number;
  routine?: string;
  isAdopted: boolean;
}

/** `round` is 2 once the first pull request has closed, and so on. */
export function issueBranch(issue: number, round: number): string {
  return `ralph/issue-${issue}${round > 1 ? `-${round}` : ''}`;
}

/** A routine gets one pull request a day at most, so that closing it holds until the next. */
export function routineBranch(name: string, now: Date): string {
  return `ralph/routine-${name}-${now.toISOString().slice(0, 10)}`;
}

export function identify({ number, headRefName }: { number: number; headRefName: string }): Identity {
  const issue = /^ralph\/issue-(\d{1,9})(-\d+)?$/.exec(headRefName)?.[1];
  if (issue) return { paths: statePaths(`issue-${issue}`), issue: Number(issue), isAdopted: false };
  const routine = /^ralph\/routine-([a-z0-9-]+)-\d{4}-\d\d-\d\d$/.exec(headRefName)?.[1];
  if (routine) return { paths: statePaths(routine), routine, isAdopted: false };
  return { paths: statePaths(`pr-${number}`), isAdopted: true };
}
