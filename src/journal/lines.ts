import { logText } from '../text/escape.ts';
import { formatCost, formatSeconds, plural, shortSha } from '../text/format.ts';
import { oneLine, tail } from '../text/visible.ts';
import type { Activity, CommittedEvent, LoopEvent, StoppedEvent } from './events.ts';
import { describeCheck, describeEvidence, flagText } from './evidence.ts';
import { costsAttempt } from './result.ts';

/** An event as plain lines for a log, or undefined for one that a log leaves out. */
export function logLines(event: LoopEvent): string | undefined {
  const text = describe(event);
  return text ? logText(text) : undefined;
}

function describe(event: LoopEvent): string | undefined {
  switch (event.type) {
    case 'snapshot':
      return undefined;
    case 'notice':
      return event.level === 'warning' ? `Warning: ${event.message}` : event.message;
    case 'iteration':
      return `\nIteration ${event.iteration}${event.worker ? `, worker ${event.worker}` : ''}: ${oneLine(event.task)}${event.attempt > 1 ? ` (attempt ${event.attempt})` : ''}`;
    case 'agent':
      return indent(describeActivity(event), `  ${event.iteration ? `${event.iteration} ` : ''}| `);
    case 'judging':
      return `\nJudging iteration ${event.iteration}: ${oneLine(event.task)}`;
    case 'command':
      return `  ${event.worker ? `worker ${event.worker} ` : ''}$ ${oneLine(event.command)}`;
    case 'gate': {
      const line = `  gate ${event.name}: ${event.status} in ${formatSeconds(event.seconds)}`;
      return event.status === 'failed' ? `${line}\n${indent(tail(event.output, 3000), '    ')}`.trimEnd() : line;
    }
    case 'committed':
      return describeCommit(event);
    case 'stopped':
      return describeStop(event);
  }
}

function describeActivity(activity: Activity): string {
  switch (activity.kind) {
    case 'message':
    case 'output':
      return activity.text;
    case 'tool':
      return `${activity.name}: ${oneLine(activity.text, 200)}`;
    case 'tool-result':
      return activity.failed ? `failed: ${oneLine(activity.text, 200)}` : '';
    default:
      return '';
  }
}

function describeCommit({ result, commit, record }: CommittedEvent): string {
  const notes = [
    record.reason,
    record.objection === 'gaps' && record.output,
    describeEvidence(record),
    ...(record.checks ?? []).flatMap((check) => [
      `check: ${describeCheck(check)}`,
      check.head === 'failed' && indent(tail(check.after.output, 500), '  '),
      ...check.after.pictures.map(({ title, file }) => `  ${title} is in the log, as ${file}`),
    ]),
    ...(record.flags ?? []).map((flag) => `${flag.kind}: ${flagText(flag)}`),
  ];
  // Work that was turned down or cut short is not on the branch, and a review has none.
  const sha = costsAttempt(result) || result === 'interrupted' || result === 'reviewed' ? '' : `${shortSha(commit)}, `;
  const line = `  ${record.worker ? `iteration ${record.n} ` : ''}${result} (${sha}${formatSeconds(record.seconds)}, ${formatCost(record)})`;
  return [line, ...notes.flatMap((note) => (note ? [indent(note, '    ')] : []))].join('\n');
}

function describeStop(stop: StoppedEvent): string {
  const detail = stop.detail ? `${indent(stop.detail, '  ')}\n` : '';
  return `\nOutcome: ${stop.outcome}. ${stop.reason}\n${detail}This run: ${plural(stop.iterations, 'iteration')}, ${formatCost(stop)}.`;
}

function indent(text: string, prefix: string): string {
  return text.trim() ? text.trimEnd().replace(/^/gm, prefix) : '';
}
