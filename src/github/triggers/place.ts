import type { GitHub } from '../api/client.ts';
import { IDENTITY_FIELDS } from '../api/queries.ts';
import type { GitHubContext } from '../context.ts';
import { identify, issueBranch } from '../names.ts';
import { type Mentioned, mentionFields, pullsOf } from '../requests/pulls-of.ts';
import { type PullSummary, pullsFrom } from './opening.ts';

/** The issue's open pull request, or the branch for a new one, or the closed one on which this label has been spent. */
export async function findPlace(
  { github }: GitHubContext,
  prefix: string,
  issue: number,
  labelledAt: string,
): Promise<{ open?: number; branch?: string; closed?: number }> {
  const decide = (pulls: readonly PullSummary[]): { open?: number; closed?: number } | undefined => {
    const open = pulls.find(({ state }) => state === 'open');
    if (open) return { open: open.number };
    const closed = pulls.find(({ created_at }) => Date.parse(created_at) >= Date.parse(labelledAt));
    return closed && { closed: closed.number };
  };
  const known = await pullsFor(github, issue);
  for (let round = 1; ; round++) {
    const branch = issueBranch(prefix, issue, round);
    const pulls = await pullsFrom(github, branch);
    if (pulls.length === 0) return decide(known) ?? { branch };
    // Under a prefix that people use too, the branch may be a person's.
    const own = pulls.filter(({ number, body }) => identify({ number, body: body ?? '', headRefName: branch }).issue);
    const found = decide(own);
    if (found) return found;
  }
}

async function pullsFor(github: GitHub, number: number): Promise<PullSummary[]> {
  const { found } = await github.query<{ found: Mentioned | null }>(
    `found: issue(number: ${number}) { ${mentionFields(IDENTITY_FIELDS)} }`,
  );
  return pullsOf(github, { number, ...found }).map((pull) => ({
    number: pull.number,
    state: pull.state.toLowerCase(),
    created_at: pull.createdAt,
  }));
}
