import { unfinishedOperation } from '../../../git/checkout/guard.ts';
import { readStatus, uncommittedPaths } from '../../../git/checkout/status.ts';
import type { Repository } from '../../../git/repository.ts';
import { formatList } from '../../../text/format.ts';
import { type Finding, fault, fine, warning } from './finding.ts';

export async function checkGit(repository: Repository): Promise<Finding[]> {
  const { git } = repository;
  const [version = '', major, minor] = /(\d+)\.(\d+)\S*/.exec(await git.text(['version'])) ?? [];
  if (Number(major) * 1000 + Number(minor) < 2038) return [fault(`${version} is too old. Install git 2.38 or later.`)];

  const operation = unfinishedOperation(repository);
  if (operation) return [fault(`It is in the middle of something (${operation}). Finish or abort that first.`)];
  const { branch } = await readStatus(git);
  if (!branch) return [fault('HEAD is detached, so commits would be lost. Run "git switch -c NAME".')];

  const findings = [fine(`${version}, on the branch ${branch}`)];
  const uncommitted = await uncommittedPaths(repository);
  if (uncommitted.length > 0) {
    const fix = 'A run takes in its plan and set-up. Commit or stash the rest.';
    findings.push(warning(`Not committed: ${formatList(uncommitted, 3)}.\n${fix}`));
  }
  return findings;
}

/** What the gates have added to the paths that were uncommitted `before` them. */
export async function checkLeftovers(repository: Repository, before: readonly string[]): Promise<Finding[]> {
  const known = new Set(before);
  const left = (await uncommittedPaths(repository)).filter((path) => !known.has(path));
  const fix = 'A run will not start with those there. Have git ignore them, or undo them.';
  return left.length > 0 ? [warning(`The gates wrote ${formatList(left, 3)}.\n${fix}`)] : [];
}
