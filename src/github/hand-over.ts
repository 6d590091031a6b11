import type { Config } from '../config/schema.ts';
import type { Snapshot } from '../journal/events.ts';
import { messageOf } from '../text/error.ts';
import { inlineMarkdown } from '../text/escape.ts';
import type { GitHub } from './api/client.ts';
import { isOwn, marker } from './api/comments.ts';
import { statusOf } from './api/failures.ts';
import type { Connection, Pull } from './api/queries.ts';
import { identify } from './names.ts';
import { ownParts, withDescription } from './views/body.ts';
import { descriptionFor, type Style, titleFor } from './views/description.ts';
import type { Links } from './views/links.ts';

// What makes finished work ready for its reviewers.

/** In a closing comment. It tells a description that a person has deleted from one that was never written. */
export const DESCRIBED = marker('described');

/** Writes the title and the description, but neither once a person has edited it, nor those of a person's own pull request. */
export async function describePull(
  github: GitHub,
  pull: Pull,
  { snapshot, links, style, mode }: { snapshot: Snapshot; links: Links; style: Style; mode: Config['mode'] },
): Promise<void> {
  const { issue, routine, isAdopted } = identify(pull);
  if (isAdopted) return;
  // Read just before writing: the last writer wins, and a person may be editing.
  const { now } = await github.query<{ now: Pick<Pull, 'title' | 'body'> & { renames: Connection<object> } }>(
    `now: pullRequest(number: ${pull.number}) { title body renames: timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { __typename } } }`,
  );
  const own = ownParts(now.title, now.body);
  const wasWritten = pull.comments.nodes.some((comment) => isOwn(comment) && comment.body.includes(DESCRIBED));
  // A person has taken it out.
  if (!own && wasWritten) return;

  const why = issue ? `#${issue} asks for it.` : `The nightly routine \`${routine}\` asks for it.`;
  const title = own?.title || now.renames.nodes.length === 0 ? titleFor(snapshot, now.title, style, mode) : undefined;
  const text = own?.description === false ? undefined : descriptionFor(snapshot, links, style, why);
  const body = withDescription(now.body, { title, text });
  const isSame = body.replaceAll('\r\n', '\n') === now.body.replaceAll('\r\n', '\n');
  if (!isSame) await github.rest.pulls.update({ ...github.repo, pull_number: pull.number, title, body });
}

/** Returns Markdown that names those who could not be asked. */
export async function askReviewers(
  github: GitHub,
  { number, author }: Pull,
  names: readonly string[],
): Promise<string[]> {
  const wanted = names
    .map((name) => name.replace(/^@/, ''))
    .filter((name) => name.toLowerCase() !== author?.login.toLowerCase());
  const ask = (some: readonly string[]): Promise<unknown> =>
    github.rest.pulls.requestReviewers({
      ...{ ...github.repo, pull_number: number },
      reviewers: some.filter((name) => !name.includes('/')),
      team_reviewers: some.flatMap((name) => name.split('/').slice(1)),
    });
  const failure =
    wanted.length > 0 &&
    (await ask(wanted).then(
      () => undefined,
      (error: unknown) => error,
    ));
  if (!failure) return [];
  // One wrong name refuses them all.
  const refused: string[] = [];
  for (const name of wanted)
    if (wanted.length === 1 || statusOf(failure) !== 422 || !(await ask([name]).catch(() => false))) refused.push(name);
  const fix = "Check `reviewers`: each needs access to this repository, and a team needs an App's or a personal token.";
  return [
    `⚠️ No review could be requested from ${inlineMarkdown(refused.join(', '))}. ${fix} GitHub said: ${inlineMarkdown(messageOf(failure), 200)}`,
  ];
}
