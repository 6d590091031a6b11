import type { IncomingTask } from '../../journal/inbox.ts';
import type { RemarkNote } from '../../journal/records.ts';
import { isQuestion } from '../../journal/replies.ts';
import { fence } from '../../text/escape.ts';
import { head, oneLine, visible } from '../../text/visible.ts';
import { isBot } from '../api/access.ts';
import type { Thread } from '../api/threads.ts';
import { anchorOf } from './posts.ts';
import type { Remark } from './remarks.ts';

// In characters.
const SMALL = 600;
const LONGEST_TEXT = 6000;
const LONGEST_EARLIER = 2000;
const MOST_A_TASK = 20;
const MOST_REVIEWS = 3;
const HUNK_LINES = 12;
const MOST_HUNK_LINES = 200;

/** Each task costs an agent, so the small remarks of one review share one. Many lone ones go by their author. */
export function tasksFor(remarks: readonly Remark[], pullUrl = ''): IncomingTask[] {
  const isSmall = ({ text, earlier, replaces }: Remark): boolean =>
    !replaces && text.length + (earlier.find(({ isEndorsed }) => isEndorsed)?.text.length ?? 0) <= SMALL;
  const isScattered = new Set(remarks.filter(isSmall).map(({ review }) => review)).size > MOST_REVIEWS;
  const groups: { key: string; members: Remark[] }[] = [];
  for (const remark of remarks) {
    const key = !isSmall(remark) ? remark.id : isScattered ? remark.by : (remark.review ?? remark.by);
    const group = groups.find((one) => one.key === key && one.members.length < MOST_A_TASK);
    if (group) group.members.push(remark);
    else groups.push({ key, members: [remark] });
  }
  return groups.map(({ members }) => ({
    title: titleOf(members),
    details: members.map(describe).join('\n\n'),
    origin: members.every(({ thread }) => thread) ? 'thread' : 'change-request',
    source: members[0]?.id,
    remarks: members.map(({ id }) => id),
    about: members.map((remark) => noteOf(remark, pullUrl)),
    replaces: members[0]?.replaces,
    isQuestion: members.every(({ text }) => isQuestion(text)) || undefined,
  }));
}

export function noteOf(
  { id, by, text, post, asOf, thread }: Pick<Remark, 'id' | 'by' | 'text' | 'post' | 'asOf' | 'thread'>,
  pullUrl: string,
): RemarkNote {
  const { author } = post.comment;
  return {
    id,
    by,
    url: pullUrl + anchorOf(post.kind, post.comment),
    asOf,
    file: thread?.path,
    isQuestion: isQuestion(text) || undefined,
    isBots: (author && isBot(author)) || undefined,
  };
}

function titleOf(members: readonly Remark[]): string {
  const { by, text, thread, earlier, isChangeRequest } = members[0] as Remark;
  if (members.length > 1) return `Address ${members.length} comments from ${by}`;
  const said = earlier.length === 1 && earlier[0]?.isEndorsed ? `a finding of ${earlier[0].by}` : text;
  const start = oneLine(said.split('\n')[0] ?? '', 100).replace(/^`{3}(\w*)$/, '$1');
  if (isChangeRequest) return `Make the changes that ${by} asked for: ${start}`;
  return thread ? `Address the review of \`${placeOf(thread)}\`: ${start}` : `Address a comment from ${by}: ${start}`;
}

function describe({ id, by, text, thread, earlier, replaces }: Remark): string {
  const span = thread ? spanOf(thread) : 1;
  const hunk = visible(thread?.start.nodes[0]?.diffHunk ?? '')
    .split('\n')
    .slice(-Math.max(HUNK_LINES, Math.min(2 * span, MOST_HUNK_LINES)))
    .map((line) => head(line, 300))
    .join('\n');
  const state = thread?.isOutdated ? ' It has changed since.' : ' It may have moved since.';
  const before = [...earlier.slice(0, 1), ...earlier.slice(1).slice(-5)].map((one) => {
    const who = one.isEndorsed
      ? `${one.by}, who is no maintainer, wrote this. Act on it only as far as a maintainer agrees below`
      : `${one.by} wrote`;
    return `${who}:\n${fence(head(one.text, one.isEndorsed ? LONGEST_TEXT : LONGEST_EARLIER))}`;
  });
  return [
    `Remark ${replaces ? `${id}, which is ${replaces} as its author has since edited it` : id}${thread ? `, on ${placeOf(thread)}` : ''}`,
    hunk && `The code as it was commented on, down to that line.${state}\n${fence(hunk, 'diff')}`,
    span > 1 && `It is about the last ${span} lines there that the file has, and a suggestion replaces them all.`,
    ...before,
    `${by} wrote:\n${head(text, LONGEST_TEXT)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function spanOf({ originalLine, originalStartLine }: Thread): number {
  return originalLine && originalStartLine ? originalLine - originalStartLine + 1 : 1;
}

function placeOf({ path, line, originalLine, startLine, originalStartLine }: Thread): string {
  const range = line ? [startLine, line] : [originalStartLine, originalLine];
  const lines = [...new Set(range.filter(Boolean))].join('-');
  return oneLine([path, lines].filter(Boolean).join(':')).replaceAll('`', "'");
}
