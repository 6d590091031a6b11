import { head } from '../text/visible.ts';
import { recordsOf, since } from './history.ts';
import type { IterationRecord, Journal, RemarkNote, TaskRecord } from './records.ts';
import type { Report } from './report.ts';

const LONGEST_REPLY = 3000;

/** The threads and comments that a task is to answer. */
export function remarksOf(origin: TaskRecord | undefined): string[] {
  return origin?.remarks ?? [];
}

/** What an iteration may answer: its task's remarks, and guidance in a comment that no agent has seen yet. */
export function answerable(origin: TaskRecord | undefined, journal: Journal): string[] {
  const unseen = since(journal, (record) => record.type === 'iteration' && wasHeard(record));
  const ofTasks = recordsOf(unseen, 'task').flatMap(remarksOf);
  const guidance = recordsOf(unseen, 'request').flatMap(({ id, via, guidance: text }) =>
    text && via === 'comment' && !ofTasks.includes(id) ? id : [],
  );
  return [...remarksOf(origin), ...guidance];
}

/** Whether what its agent said is to be passed on. Of work that was not accepted, it may not be true. */
export function wasHeard({ result }: Pick<IterationRecord, 'result'>): boolean {
  return !['rejected', 'failed', 'timed-out', 'interrupted'].includes(result);
}

type Reply = NonNullable<Report['replies']>[number];

/** A report's replies to these ids. One reply to one remark needs none. */
export function repliesTo(ids: readonly string[], { replies = [] }: Report = {}): Reply[] {
  return ids.flatMap((id) => {
    const reply = ids.length === 1 && replies.length === 1 ? replies[0] : replies.find((one) => isMeant(id, one.id));
    return reply?.text ? { ...reply, id, text: head(reply.text, LONGEST_REPLY) } : [];
  });
}

/** Models shorten an id to its number. */
export function isMeant(id: string, given: string): boolean {
  return given === id || id.split(':').slice(1).includes(given.replace(/.*:/, ''));
}

/** All that the journal has noted of what people said, oldest first. */
export function remarkNotes(journal: Journal): RemarkNote[] {
  return journal.flatMap((record) => {
    if (record.type === 'task') return record.about ?? [];
    return ((record.type === 'request' || record.type === 'reworded') && record.remark) || [];
  });
}

/** Of several remarks that share a commit, it answers those of which the agent says so, or else those on its files. */
export function isAnsweredBy(changed: readonly string[], reply: Reply, note: RemarkNote | undefined): boolean {
  if (reply.changed !== undefined || !note) return reply.changed ?? true;
  return !note.isQuestion && (note.file === undefined || changed.includes(note.file));
}

/** Whether a remark reads as a question, which may need an answer and no change. */
export function isQuestion(text: string): boolean {
  return text.trimEnd().endsWith('?');
}
