import { lastRunOf } from '../../journal/runs.ts';
import { withoutHiddenText } from '../../text/hidden.ts';
import { head } from '../../text/visible.ts';
import { canWrite } from '../api/access.ts';
import type { GitHub } from '../api/client.ts';
import { isClosingComment, isMarked, isOwn, MARKER_START } from '../api/comments.ts';
import type { Comment, Review } from '../api/queries.ts';
import {
  type Command,
  isForSomeoneElse,
  mentionsRalph,
  parseCommand,
  withoutCommand,
  withoutMentions,
} from '../commands.ts';
import { loadFeedback, mayHaveRemarks } from './feedback.ts';
import { asksForChanges, type Post } from './posts.ts';
import type { Remark } from './remarks.ts';
import type { Queue } from './spent.ts';
import { asksQuestion, isPraise, isThanks } from './tone.ts';

// What asks for a run on Ralph's own pull request, though it is no command.

const LONGEST_TEXT = 8000;
const CONTINUE: Command = { name: 'continue' };

/** By the id of the post that stands for it. `spent` are the posts that have had their run. */
export async function impliedCommands(
  github: GitHub,
  queue: Queue,
  spent: ReadonlySet<string>,
): Promise<Map<string, Command>> {
  const reviews = queue.pull.reviews.nodes.filter((review) => !postIdsOf(review).some((id) => spent.has(id)));
  const inWindow = { pull: { ...queue.pull, reviews: { nodes: reviews } } };
  const mayCall = mayHaveRemarks(queue, ['reply']) && mayHaveRemarks(inWindow, ['reply']);
  const hasMention = [...reviews, ...queue.pull.comments.nodes].some(({ body }) => mentionsRalph(body));
  const asked = await answersToQuestions(github, queue);
  const { remarks } = mayCall || hasMention || asked.size > 0 ? await loadFeedback(github, queue) : { remarks: [] };

  const implied = new Map<string, Command>();
  for (const review of reviews) {
    const id = callIn(review, queue, remarks);
    if (id) implied.set(id, CONTINUE);
  }
  for (const comment of queue.pull.comments.nodes) {
    const id = `comment:${comment.fullDatabaseId}`;
    // A bare "ok" is no remark, and so no task has taken it up.
    const isOpen = remarks.some((remark) => remark.id === id) || isPraise(withoutCommand(comment.body));
    const command = isOpen ? asGuidance(comment, asked.get(comment)) : undefined;
    if (command) implied.set(id, command);
  }
  return implied;
}

function postIdsOf({ id, comments }: Review): Post['id'][] {
  return [`review:${id}`, ...comments.nodes.map(({ fullDatabaseId }) => `reply:${fullDatabaseId}`)];
}

/** One review buys one run, so one of its posts stands for all. */
function callIn(review: Review, { pull }: Queue, remarks: readonly Remark[]): string | undefined {
  const own = `review:${review.id}`;
  const hasCommand = (one: Comment): boolean => parseCommand(one.body)?.name === 'continue';
  if ([review, ...review.comments.nodes].some(hasCommand)) return undefined;
  const isFree = (one: Comment): boolean => (parseCommand(one.body)?.name ?? 'remember') === 'remember';
  const namesRalph = mentionsRalph(review.body) && remarks.some(({ id }) => id === own);
  if (isFree(review) && (namesRalph || asksForChanges(review, pull.reviews.nodes))) return own;
  const calls = new Set(remarks.flatMap((remark) => remark.calls ?? []).map(({ fullDatabaseId }) => fullDatabaseId));
  const call = review.comments.nodes.find((one) => calls.has(one.fullDatabaseId) && isFree(one));
  return call && `reply:${call.fullDatabaseId}`;
}

function asGuidance({ body }: Comment, question: Comment | undefined): Command | undefined {
  const text = withoutCommand(body);
  if (!question && (!mentionsRalph(body) || isPraise(text))) return undefined;
  if (!withoutMentions(text).trim()) return { name: 'help' };
  // The next agent has no memory of what "Yes please" agrees to. A task's question is in its prompt already.
  const context =
    question && !isClosingComment(question)
      ? `\n\nThat answers this earlier comment of yours:\n${head(withoutHiddenText(question.body), 2000).replace(/^/gm, '> ')}`
      : '';
  return { name: 'continue', guidance: head(text, LONGEST_TEXT) + context, isFreeText: true };
}

/** Each writer's comment that comes next after a question of Ralph's, with that question. */
async function answersToQuestions(github: GitHub, { pull, journal }: Queue): Promise<Map<Comment, Comment>> {
  const lastRun = lastRunOf(journal);
  const waitsForAnswer = lastRun.state === 'stopped' && lastRun.stop.cause === 'question';
  const lastClosing = pull.comments.nodes.findLast(isClosingComment);
  const isQuestion = (comment: Comment): boolean =>
    comment === lastClosing ? waitsForAnswer : isAgentsReply(comment) && asksQuestion(comment.body);

  const answers = new Map<Comment, Comment>();
  let question: Comment | undefined;
  let closings = 0;
  for (const comment of pull.comments.nodes) {
    // A reply's own run ends after it. With the end of another, its question has passed.
    closings = isQuestion(comment) ? 0 : closings + Number(isClosingComment(comment));
    if (closings > 1) question = undefined;
    if (isMarked(comment)) question = isOwn(comment) && isQuestion(comment) ? comment : question;
    else if (question && mayAnswer(comment) && (await canWrite(github, comment.author))) {
      answers.set(comment, question);
      question = undefined;
    }
  }
  return answers;
}

function isAgentsReply({ body }: Comment): boolean {
  return ['comment', 'review'].some((kind) => body.startsWith(`${MARKER_START}answer:${kind}:`));
}

/** To ask a colleague, or Ralph for its status, leaves the question open. */
function mayAnswer({ body }: Comment): boolean {
  const name = parseCommand(body)?.name;
  if (name) return !['status', 'help', 'unknown', 'remember'].includes(name);
  return !isForSomeoneElse(body) && !isThanks(withoutHiddenText(body));
}
