import type { Git } from '../../git/git.ts';
import { listLogs } from '../../git/log.ts';
import type { Position } from '../../git/publisher.ts';
import { LOG_REFS, logRefOf } from '../../journal/paths.ts';
import { shortSha } from '../../text/format.ts';
import { NO_BRANCH } from './front-ends.ts';

// Which log belongs to a piece of work in a person's checkout.

/** The log of one piece of work on one branch. A pull request's own is used where a person has fetched it. */
export async function localLogRef(git: Git, name: string, branch: string): Promise<string> {
  const hosted = logRefOf(branch);
  if (branch.includes(name) && (await git.commitOf(hosted))) return hosted;
  if (/^pr-\d+$/.test(name) && (await git.commitOf(logRefOf(name)))) return logRefOf(name);
  return `${LOG_REFS}${refName(name)}@${refName(branch)}`;
}

/** Whether Ralph opened this branch on a server, and a clone has left its log behind. */
export async function isWithoutItsLog(git: Git, branch: string, logRef: string): Promise<boolean> {
  const isOpened = /(issue-\d+(-\d+)?|routine-.+-\d{4}-\d\d-\d\d)$/.test(branch) && logRef !== logRefOf(branch);
  return isOpened && (await git.commitOf(`refs/remotes/origin/${branch}`)) !== undefined;
}

/** The log's last commit. Work that was begun on another branch, and is in this one's history, goes on with its notes. */
export async function findLog(git: Git, logRef: string, head: string): Promise<string | undefined> {
  const [own, others] = await Promise.all([git.commitOf(logRef), listLogs(git, logRef.replace(/(@[^@]*)?$/, '@*'))]);
  // With no branch to tell lines of work apart, only their history does.
  if (own && !logRef.endsWith(`@${NO_BRANCH}`)) return own;
  others.sort((one, other) => Number(other.commit === own) - Number(one.commit === own));
  for (const log of others) if (await git.isAncestor(log.head, head)) return log.commit;
  return undefined;
}

/** Keeps the log of another line of work under a name of its own, before this one's takes its ref. */
export async function setOtherLogAside(git: Git, logRef: string): Promise<void> {
  const [own, found] = await Promise.all([git.commitOf(logRef), findLog(git, logRef, 'HEAD')]);
  if (own && own !== found) await git.text(['update-ref', logRef.replace(/@\w+$/, `@${shortSha(own)}`), own]);
}

/** The log of one piece of work, as the checkout now stands. */
export async function currentLog(git: Git, name: string): Promise<Position & { logRef: string }> {
  const [branch = 'HEAD', head = ''] = await Promise.all([git.currentBranch(), git.commitOf('HEAD')]);
  const logRef = await localLogRef(git, name, branch);
  return { logRef, head, log: await findLog(git, logRef, head) };
}

/** The name of the work that was last run on the current branch. */
export async function latestLogName(git: Git): Promise<string | undefined> {
  const ofBranch = `${LOG_REFS}*@${refName((await git.currentBranch()) ?? NO_BRANCH)}`;
  const ref = await git.text(['for-each-ref', '--count=1', '--sort=-committerdate', '--format=%(refname)', ofBranch]);
  return ref ? decodeURIComponent(ref.slice(LOG_REFS.length, ref.lastIndexOf('@'))) : undefined;
}

function refName(text: string): string {
  return encodeURIComponent(text).replace(/[.*~]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}
