import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { endLeftovers } from '../../exec/process.ts';
import { InputError } from '../../text/error.ts';
import { formatList, shortSha } from '../../text/format.ts';
import { AGENT_COMMITTER, commitsSince } from '../commits.ts';
import { putFile, readIfFile } from '../files.ts';
import type { Git } from '../git.ts';
import type { Repository } from '../repository.ts';
import { WorkTree } from './checkout.ts';
import { GitGuard, type GuardedFiles } from './guard.ts';

/** What the next run needs in order to clean up, should this one be killed. */
export interface InFlight {
  branch: string;
  /** The loop's latest commit when the last child started. */
  head: string;
  marker: string;
  guarded: GuardedFiles;
  leftAlone: string[];
}

const notePath = ({ privateDir }: Repository): string => join(privateDir, 'in-flight.json');

export function noteInFlight(repository: Repository, note: InFlight | undefined): void {
  const path = notePath(repository);
  if (!note) {
    putFile(path, undefined);
    return;
  }
  putFile(`${path}.new`, JSON.stringify(note), 0o600);
  renameSync(`${path}.new`, path);
}

function readInFlight(repository: Repository): InFlight | undefined {
  const saved = readIfFile(notePath(repository));
  return saved && JSON.parse(saved.toString());
}

/** The last accepted commit of a run that has not ended. Its agent may have done anything to the files since. */
export function keptCommit(repository: Repository): string | undefined {
  return readInFlight(repository)?.head;
}

/**
 * Brings the repository back to the last accepted commit of a run that was killed. The files that it left may be half
 * written, or a person's by now, so they go to a stash: never judged, and never lost. Returns what to tell the user.
 */
export async function recover(repository: Repository, openGit: () => Promise<Git>): Promise<string | undefined> {
  const note = readInFlight(repository);
  if (!note) return undefined;
  await endLeftovers(note.marker);

  const guard = new GitGuard(repository, note.guarded);
  const current = await repository.git.ask(['symbolic-ref', '--short', '--quiet', 'HEAD']);
  const later = await commitsSince(repository.git, note.head, 'HEAD');
  const [newest] = later;
  // A reflog tells who last moved a ref, even where that made no commit.
  const wasMovedByPerson = async (ref: string): Promise<boolean> => {
    const mover = await repository.git.ask(['log', '--walk-reflogs', '--max-count=1', '--format=%ge', ref]);
    return mover ? mover !== AGENT_COMMITTER : newest !== undefined && !newest.byAgent;
  };
  if (current !== note.branch && (await wasMovedByPerson('HEAD'))) {
    throw new InputError(
      `A run on ${note.branch} was killed. Switch to that branch to resume it, or delete ${notePath(repository)} to forget it.`,
    );
  }
  const displaced = guard.restore(note.branch);

  const ref = `refs/heads/${note.branch}`;
  const onBranch = await commitsSince(repository.git, note.head, ref);
  const kept = onBranch.slice(onBranch.findLastIndex(({ byAgent }) => byAgent) + 1);
  if (onBranch.slice(0, onBranch.length - kept.length).some(({ byAgent }) => !byAgent)) {
    throw new InputError(
      `A killed run left an agent's unchecked commits after ${shortSha(note.head)}, under later ones. ` +
        `Check them or take them out, then delete ${notePath(repository)}.`,
    );
  }
  // A person may also have taken commits back since.
  const tip = onBranch.length === 0 && (await wasMovedByPerson(ref)) ? await repository.git.commitOf(ref) : undefined;
  const accepted = kept[0]?.commit ?? tip ?? note.head;

  const git = await openGit();
  await git.text(['update-ref', '-m', 'ralph', ref, accepted]);
  const tree = await WorkTree.open(repository, git, new GitGuard(repository), note.branch);
  tree.leaveAlone(note.leftAlone);
  const stashed = await stashChanges(tree);
  await tree.moveTo(accepted);
  noteInFlight(repository, undefined);
  const where =
    stashed.length > 0
      ? ` Changes to ${formatList(stashed)} were never judged, and are in a stash. If any are yours, "git stash show -p" has them.`
      : '';
  const undone =
    displaced.length > 0 ? ` Git's settings are as before that run. Later ones are in ${formatList(displaced)}.` : '';
  return `The last run was killed. This one resumes from ${shortSha(accepted)}.${where}${undone}`;
}

/** Puts all that differs from the head in a stash, and returns those paths. The files stay. */
export async function stashChanges(tree: WorkTree): Promise<string[]> {
  await tree.resetIndex(tree.head);
  const changes = (await tree.scan()).filter(({ nested }) => !nested);
  if (changes.length === 0) return [];
  await tree.stageChanges(changes);
  const message = 'ralph: left by a killed run';
  await tree.git.text(['stash', 'store', '--message', message, await tree.git.text(['stash', 'create', message])]);
  return changes.map(({ path }) => path);
}
