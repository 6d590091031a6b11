import { inlineMarkdown } from '../../text/escape.ts';
import type { Actor } from '../api/access.ts';
import type { SubIssue, Written } from './load.ts';

// A label vouches for the issues as they stood when it was added. What others have done since waits for a writer.

export type Trusts = (actor: Actor | null | undefined) => Promise<boolean>;

/** Markdown that says who, without write access, has changed the text since `labelledAt`. */
export async function outsidersEdit(issue: Written, labelledAt: string, trusts: Trusts): Promise<string | undefined> {
  const { userContentEdits: history, lastEditedAt, editor } = issue;
  const edits = [
    ...(history?.nodes ?? []).flatMap((edit) => (edit ? { at: edit.editedAt, by: edit.editor } : [])),
    ...(lastEditedAt ? [{ at: lastEditedAt, by: editor }] : []),
    ...issue.timelineItems.nodes.filter(({ label }) => !label).map(({ createdAt: at, actor: by }) => ({ at, by })),
  ];
  // GitHub's times are in whole seconds, so an edit in the label's second may have come after it.
  const isLater = (at: string | null | undefined): boolean => Date.parse(`${at}`) >= Date.parse(labelledAt);
  for (const { at, by } of edits)
    if (isLater(at) && !(await trusts(by))) return `${outsider(by)} edited it after the label was added.`;

  const seen = history?.nodes.filter((edit) => edit !== null) ?? [];
  const isWhole =
    seen.length > 0 && (seen.length === history?.totalCount || seen.some((one) => !isLater(one.editedAt)));
  return isLater(lastEditedAt) && !isWhole
    ? 'It was edited after the label was added, and GitHub does not list all who did.'
    : undefined;
}

/** The labeller never saw a sub-issue that came later, so that one must be a writer's, and put there by a writer. */
export async function outsidersAddition(
  sub: SubIssue,
  labelledAt: string,
  trusts: Trusts,
): Promise<string | undefined> {
  const [addition] = sub.additions.nodes;
  if (Date.parse(addition?.createdAt ?? sub.createdAt) <= Date.parse(labelledAt)) return undefined;
  if (addition && !(await trusts(addition.actor)))
    return `${outsider(addition.actor)} made it a sub-issue after the label was added.`;
  return (await trusts(sub.author))
    ? undefined
    : `${outsider(sub.author)} wrote it, and it became a sub-issue after the label was added.`;
}

/** An issue's author can reopen it, and the labeller had no reason to read one that was closed. */
export async function outsidersReopening(
  { reopenings }: SubIssue,
  labelledAt: string,
  trusts: Trusts,
): Promise<string | undefined> {
  const [last] = reopenings.nodes;
  if (!last || Date.parse(last.createdAt) < Date.parse(labelledAt) || (await trusts(last.actor))) return undefined;
  return `${outsider(last.actor)} reopened it after the label was added.`;
}

function outsider(actor: Actor | null | undefined): string {
  return actor ? `${inlineMarkdown(actor.login)}, who has no write access,` : 'A deleted account';
}
