import { withoutCodeBlocks, withoutHiddenText } from '../../text/hidden.ts';
import { head, oneLine } from '../../text/visible.ts';
import { type Actor, canWrite, fromWriters } from '../api/access.ts';
import type { GitHub } from '../api/client.ts';
import { isMarked } from '../api/comments.ts';
import { statusOf } from '../api/failures.ts';
import { AUTHOR, COMMENT_FIELDS, type Comment, type Connection, type Issue } from '../api/queries.ts';
import { parseCommand } from '../commands.ts';
import { withoutChecklist } from '../views/body.ts';

// The issues and pull requests that an issue points to. The agent has no token to read them with.

interface Linked {
  __typename: 'Issue' | 'PullRequest';
  title: string;
  body: string;
  author: Actor | null;
  comments: Connection<Comment>;
}

const MOST_LINKED = 10;
const LONGEST = 8000;
const FIELDS = `title body ${AUTHOR} comments(last: 50) { nodes { ${COMMENT_FIELDS} } }`;

/** Each as a section under a heading of this `level`, without hidden text, commands and Ralph's own. */
export async function writersComments(github: GitHub, comments: readonly Comment[], level: string): Promise<string[]> {
  const said = comments.filter((comment) => !isMarked(comment) && !parseCommand(comment.body));
  return (await fromWriters(github, said)).flatMap(({ author, body }) => {
    const shown = withoutHiddenText(body);
    return shown ? [`${level} Comment from ${author?.login}\n\n${shown}`] : [];
  });
}

/** A parent's label vouches for its text. */
export async function parentSection(github: GitHub, { number, title, body, comments }: Issue): Promise<string> {
  return [
    `## Linked parent issue #${number}: ${oneLine(title)}`,
    'This is context. Its other parts get pull requests of their own, so do only what the issue above asks for.',
    withoutHiddenText(body),
    ...(await writersComments(github, comments.nodes, '###')),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** As references. An Enterprise Server that has no sub-issues refuses the query. */
export async function openSubIssues(github: GitHub, number: number): Promise<string[]> {
  type Part = { number: number; state: string; repository: { nameWithOwner: string } } | null;
  const fields = `issue(number: ${number}) { subIssues(first: 100) { nodes { number state repository { nameWithOwner } } } }`;
  const answer = await github
    .query<{ issue: { subIssues: Connection<Part> } | null }>(fields)
    .catch((error: unknown) => {
      if (statusOf(error) !== 422) throw error;
    });
  const parts = answer?.issue?.subIssues.nodes ?? [];
  return parts.flatMap((part) => (part?.state === 'OPEN' ? `${part.repository.nameWithOwner}#${part.number}` : []));
}

/** The numbers in this repository that a text refers to, outside code. */
export function referencesIn(text: string, webUrl: string): number[] {
  const prose = withoutCodeBlocks(text).replace(/`[^`\n]+`/g, '');
  const own = webUrl.toLowerCase();
  const pattern =
    /(https?:\/\/[^\s<>()]+?)\/(?:issues|pull)\/(\d{1,9})\b|(?<![\w&/.-])(?:([\w.-]+\/[\w.-]+)?#|GH-)(\d{1,9})\b/gi;
  const numbers = [...prose.matchAll(pattern)].flatMap(([, url, inUrl, repository, short]) => {
    const isHere = url ? url.toLowerCase() === own : !repository || own.endsWith(`/${repository.toLowerCase()}`);
    return isHere ? Number(inUrl ?? short) : [];
  });
  return [...new Set(numbers)].filter(Boolean);
}

/** Sections for the goal, and Markdown that names what is not in them. The goal has the `given` issues already. */
export async function readLinked(
  github: GitHub,
  given: readonly (number | undefined)[],
  text: string,
): Promise<{ sections: string[]; note: string }> {
  const numbers = referencesIn(text, github.webUrl).filter((number) => !given.includes(number));
  const wanted = numbers.slice(0, MOST_LINKED);
  const fields = wanted.map(
    (number) =>
      `n${number}: issueOrPullRequest(number: ${number}) { __typename ... on Issue { ${FIELDS} } ... on PullRequest { ${FIELDS} } }`,
  );
  const answer = wanted.length > 0 ? await github.query<Record<string, Linked | null>>(fields.join('\n')) : {};

  const [sections, missing]: [string[], string[]] = [[], []];
  for (const number of wanted) {
    const linked = answer[`n${number}`];
    if (!linked) {
      missing.push(`#${number}: it was not found`);
      continue;
    }
    // The label vouches for the labelled issue alone.
    const isWriters = await canWrite(github, linked.author);
    if (!isWriters)
      missing.push(`#${number}: its author has no write access, so only writers' comments on it were given`);
    const kind = linked.__typename === 'Issue' ? 'issue' : 'pull request';
    const whole = [
      `## Linked ${kind} #${number}${isWriters ? `: ${oneLine(linked.title)}` : ''}`,
      isWriters
        ? withoutHiddenText(withoutChecklist(linked.body))
        : 'Its own text is left out, since its author is no maintainer.',
      ...(await writersComments(github, linked.comments.nodes, '###')),
    ].join('\n\n');
    if (whole.length > LONGEST) missing.push(`#${number}: all after its first ${LONGEST} characters`);
    sections.push(head(whole, LONGEST));
  }
  const beyond = numbers.slice(MOST_LINKED, MOST_LINKED + 50).map((number) => `#${number}`);
  if (beyond.length > 0) missing.push(`${beyond.join(', ')}: only ${MOST_LINKED} links are followed`);
  const note = `⚠️ **Not given to the agent.** If it matters, put it in a comment here.\n\n${missing.map((line) => `- ${line}.`).join('\n')}`;
  return { sections, note: missing.length > 0 ? note : '' };
}
