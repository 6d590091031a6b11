import type { GitHub } from '../api/client.ts';
import { type Connection, IDENTITY_FIELDS, type Pull } from '../api/queries.ts';
import type { GitHubContext } from '../context.ts';
import { identify, issueBranch, type Named } from '../names.ts';
import { type PullSummary, pullsFrom } from './opening.ts';

/** The issue's open pull request, or the branch for a new one; neither when this label has been spent. */
export async function findPlace(
  { github }: GitHubContext,
  prefix: string,
  issue: number,
  labelledAt: string,
): Promise<{ open?: number; branch?: string }> {
  const decide = (pulls: readonly PullSummary[]): { open?: number } | undefined => {
    const open = pulls.find(({ state }) => state === 'open');
    if (open) return { open: open.number };
    return pulls.some(({ created_at }) => Date.parse(created_at) >= Date.parse(labelledAt)) ? {} : undefined;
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

/** Ralph's pull requests that mention the issue, under whatever prefix. GitHub may take a moment to list a new one. */
async function pullsFor(github: GitHub, issue: number): Promise<PullSummary[]> {
  type Source = Partial<Named & Pick<Pull, 'state' | 'createdAt' | 'isCrossRepository'>> & {
    repository?: { nameWithOwner: string };
  };
  const { found } = await github.query<{ found: { timelineItems: Connection<{ source: Source } | null> } | null }>(
    `found: issue(number: ${issue}) { timelineItems(last: 100, itemTypes: [CROSS_REFERENCED_EVENT]) { nodes {
      ... on CrossReferencedEvent { source { ... on PullRequest { ${IDENTITY_FIELDS} state createdAt isCrossRepository repository { nameWithOwner } } } } } } }`,
  );
  const here = `${github.repo.owner}/${github.repo.repo}`.toLowerCase();
  return (found?.timelineItems.nodes ?? []).flatMap((event) => {
    const pull = event?.source as Required<Source> | undefined;
    const isHere = pull?.repository?.nameWithOwner.toLowerCase() === here && !pull.isCrossRepository;
    return isHere && identify(pull).issue === issue
      ? { number: pull.number, state: pull.state.toLowerCase(), created_at: pull.createdAt }
      : [];
  });
}
