import type { GitHub } from '../api/client.ts';
import type { Connection, Pull } from '../api/queries.ts';
import { identify, type Named } from '../names.ts';

export type Mention = Named &
  Pick<Pull, 'state' | 'createdAt' | 'isCrossRepository'> & { repository: { nameWithOwner: string } };

export interface Mentioned {
  mentions: Connection<{ source: Partial<Mention> } | null>;
}

/** `identity` is what `identify` is to read of each. */
export const mentionFields = (
  identity: string,
): string => `mentions: timelineItems(last: 100, itemTypes: [CROSS_REFERENCED_EVENT]) { nodes {
  ... on CrossReferencedEvent { source { ... on PullRequest { ${identity} state createdAt isCrossRepository repository { nameWithOwner } } } } } }`;

/** Ralph's pull requests for an issue, under whatever prefix, oldest first. GitHub may take a moment to list a new one. */
export function pullsOf({ repo }: Pick<GitHub, 'repo'>, issue: { number: number } & Partial<Mentioned>): Mention[] {
  const here = `${repo.owner}/${repo.repo}`.toLowerCase();
  const own = (issue.mentions?.nodes ?? []).flatMap((event) => {
    const pull = event?.source as Mention | undefined;
    const isHere = pull?.repository?.nameWithOwner.toLowerCase() === here && !pull.isCrossRepository;
    return isHere && identify(pull).issue === issue.number ? pull : [];
  });
  return [...new Map(own.map((pull) => [pull.number, pull])).values()].sort((a, b) => a.number - b.number);
}
