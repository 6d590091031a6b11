import type { Briefing } from '../../journal/outside.ts';
import { head, oneLine } from '../../text/visible.ts';
import { type Actor, isBot } from './access.ts';
import type { GitHub } from './client.ts';
import { AUTHOR, type Connection } from './queries.ts';

interface Answer {
  pullRequestTemplates: { filename: string | null; body: string | null }[] | null;
  merged: Connection<{ title: string; author: Actor | null }>;
  defaultBranchRef: { target: { history: Connection<{ messageHeadline: string }> } } | null;
}

const LONGEST_TEMPLATE = 8000;
const TITLES = 10;

/** How the repository's people write pull requests. Where none has been merged, its commits show the way. */
export async function loadStyle(github: GitHub): Promise<NonNullable<Briefing['style']>> {
  const {
    pullRequestTemplates: templates,
    merged,
    defaultBranchRef,
  } = await github.query<Answer>(
    `pullRequestTemplates { filename body }
    merged: pullRequests(last: 30, states: MERGED) { nodes { title ${AUTHOR} } }
    defaultBranchRef { target { ... on Commit { history(first: ${TITLES}) { nodes { messageHeadline } } } } }`,
  );
  // Of a folder of several, GitHub applies none unasked.
  const usual = templates?.find(({ filename }) => /(^|\/)pull_request_template(\.\w+)?$/i.test(`${filename}`));
  const template = (usual ?? (templates?.length === 1 ? templates[0] : undefined))?.body;
  const ofPeople = merged.nodes.filter(({ author }) => !author || !isBot(author)).map(({ title }) => title);
  const ofCommits = defaultBranchRef?.target.history.nodes.map(({ messageHeadline }) => messageHeadline) ?? [];
  const titles =
    ofPeople.length > 0 ? ofPeople.slice(-TITLES) : ofCommits.filter((title) => !title.startsWith('Merge '));
  return {
    template: template ? head(template, LONGEST_TEMPLATE) : undefined,
    titles: titles.map((title) => oneLine(title, 120)),
  };
}
