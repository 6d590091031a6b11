import { formatList } from '../../text/format.ts';
import type { GitHub } from '../api/client.ts';
import { pullsOf } from '../requests/pulls-of.ts';
import { type Blocker, type Epic, isHere, type SubIssue } from './load.ts';
import type { Trusts } from './trust.ts';

type Repository = Pick<GitHub, 'repo'>;

/** `isStuck` when no merge will lift it, so that a person must act. */
export interface Blockage {
  note: string;
  isStuck: boolean;
}

/** Markdown. A comment may have readers who are not to know a private repository's name. */
export function referenceTo(github: Repository, issue: Blocker): string {
  if (isHere(github, issue)) return `#${issue.number}`;
  return issue.repository.isPrivate
    ? 'an issue of a private repository'
    : `${issue.repository.nameWithOwner}#${issue.number}`;
}

/** Undefined once all that block the sub-issue have merged. */
export async function blockageOf(
  github: Repository,
  epic: Epic,
  sub: SubIssue,
  trusts: Trusts,
): Promise<Blockage | undefined> {
  const readable = sub.blockedBy.nodes.filter((one) => one !== null);
  const [awaited, stuck]: [string[], string[]] = [[], []];
  if (readable.length < sub.blockedBy.totalCount) stuck.push('It is blocked by an issue that Ralph may not read.');
  for (const listed of readable) {
    const blocker = (isHere(github, listed) && epic.issues.get(listed.number)) || listed;
    if (hasMerged(github, blocker)) continue;
    const why = await whyNeverMerges(github, blocker, trusts);
    if (why) stuck.push(`It is blocked by ${referenceTo(github, blocker)}, ${why}.`);
    else if (blocker.state === 'OPEN') awaited.push(referenceTo(github, blocker));
  }
  const circle = awaited.length > 0 ? circleThrough(github, epic, sub.number) : undefined;
  if (circle) stuck.push(`It is in a circle, where each waits for the next: ${formatList(circle, 10)}.`);
  if (stuck.length > 0)
    return {
      isStuck: true,
      note: `${stuck.slice(0, 2).join(' ')} To start it, remove that "blocked by" relationship.`,
    };
  const verb = awaited.length > 1 ? 'have' : 'has';
  return awaited.length > 0
    ? { isStuck: false, note: `Starts once ${formatList(awaited)} ${verb} merged.` }
    : undefined;
}

/** A merge into another branch than the default leaves the issue open. One that was reopened is not finished. */
export function hasMerged(github: Repository, issue: Blocker): boolean {
  const closer = issue.state === 'CLOSED' ? issue.closings?.nodes[0]?.closer : undefined;
  const isOwnMerged = pullsOf(github, issue).some(({ state }) => state === 'MERGED');
  return (isOwnMerged && issue.stateReason !== 'REOPENED') || Boolean(closer && isHere(github, closer));
}

/** Undefined for one that still may, and for one that a writer has closed as done without any pull request of Ralph's. */
async function whyNeverMerges(github: Repository, issue: Blocker, trusts: Trusts): Promise<string | undefined> {
  const pull = pullsOf(github, issue).at(-1);
  const isClosed = issue.state === 'CLOSED';
  if (isClosed && issue.stateReason === 'NOT_PLANNED') return 'which was closed as not planned';
  if (isClosed && issue.stateReason === 'DUPLICATE') return 'which was closed as a duplicate';
  if (pull?.state === 'CLOSED') return `whose pull request #${pull.number} was closed without merging`;
  if (!isClosed) return pull?.state === 'MERGED' ? `which was reopened after #${pull.number} merged` : undefined;
  if (pull) return `which is closed, but whose pull request #${pull.number} has not merged`;
  // An issue's author can close it.
  const isByOutsider = isHere(github, issue) && !(await trusts(issue.closings?.nodes[0]?.actor));
  return isByOutsider ? 'which someone without write access has closed' : undefined;
}

/** The way from a sub-issue back to itself, among those that have not started. A parent waits for all of its own. */
function circleThrough(github: Repository, { parent, subIssues }: Epic, start: number): string[] | undefined {
  const waiting = subIssues.filter(
    (one) => isHere(github, one) && one.state === 'OPEN' && pullsOf(github, one).length === 0,
  );
  const blockersOf = ({ blockedBy }: SubIssue): number[] =>
    blockedBy.nodes.flatMap((one) => (one && isHere(github, one) ? one.number : []));
  const edges = new Map(waiting.map((one) => [one.number, blockersOf(one)]));
  edges.set(parent.number, [...edges.keys()]);
  const ways = new Map([[start, [start]]]);
  for (const [number, way] of ways)
    for (const next of edges.get(number) ?? []) {
      if (next === start) return [...way, start].map((one) => `#${one}`);
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  return undefined;
}
