import type { Repository } from '../../git/repository.ts';
import { uncommittedPaths } from '../../git/status.ts';
import { formatList } from '../../text/format.ts';
import { frontEndOf } from '../../workspace/checkout/front-ends.ts';
import { branchToWorkOn } from '../../workspace/checkout/state.ts';
import { type Finding, fault, faultFrom, fine, warning } from '../finding.ts';

export async function checkGit(repository: Repository): Promise<Finding[]> {
  const { git } = repository;
  const [version = '', major, minor] = /(\d+)\.(\d+)\S*/.exec(await git.text(['version'])) ?? [];
  if (Number(major) * 1000 + Number(minor) < 2038) return [fault(`${version} is too old. Install git 2.38 or later.`)];

  const branch = await branchToWorkOn(repository).catch(faultFrom);
  if (typeof branch !== 'string') return [branch];

  const frontEnd = await frontEndOf(repository);
  const findings = [fine(`${version}, ${frontEnd ? `in a checkout of ${frontEnd.title}` : `on the branch ${branch}`}`)];
  const uncommitted = await uncommittedPaths(repository.git);
  if (uncommitted.length > 0) {
    const fix = '"ralph build" commits the plan and what "ralph init" wrote. Commit or stash anything else first.';
    findings.push(warning(`Not committed: ${formatList(uncommitted, 3)}.\n${fix}`));
  }
  return findings;
}
