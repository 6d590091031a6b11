import type { Config } from '../config/schema.ts';
import { failedTries, isPersonsRequest, since } from '../journal/history.ts';
import type { Stop } from '../journal/outcome.ts';
import type { Journal } from '../journal/records.ts';
import type { TrackedTask } from '../journal/tasks.ts';
import { formatList, plural } from '../text/format.ts';
import { oneLine } from '../text/visible.ts';
import type { State } from './state.ts';
import { stalledStop } from './stops.ts';

// Tasks that cannot go on without a person. The others do meanwhile.

/** How a run ends whose open tasks can none of them start. */
export function heldStop({ files: { tasks, journal } }: State, config: Config): Stop {
  const open = tasks.filter(({ state }) => state === 'open');
  const held = open.flatMap((task) => {
    const hold = holdOn(task, journal, config);
    return hold ? { hold, title: task.title } : [];
  });
  const holds = held.map(({ hold }) => hold);
  const blocked = tasks.filter(({ state }) => state === 'blocked').map(({ title }) => `"${title}"`);
  const ofBlocked: Stop = {
    outcome: 'waiting',
    cause: 'blocked',
    reason: `${formatList(blocked)} ${blocked.length > 1 ? 'are' : 'is'} blocked.`,
  };
  const first = holds.find(({ outcome }) => outcome === 'stalled') ?? holds[0] ?? ofBlocked;
  const questions = held.filter(({ hold }) => hold.cause === 'question');
  const isOneList = first.cause === 'question' && questions.length > 1;
  const others = holds
    .filter((hold) => hold !== first)
    .map(({ reason, cause, detail = '' }) =>
      oneLine(cause === 'question' && !isOneList ? `${reason} ${detail}` : reason, 400),
    );
  const behind = open.length - holds.length;
  const reasons = [
    first.reason,
    ...others.slice(0, 5),
    others.length > 5 && `${plural(others.length - 5, 'more task')} cannot go on.`,
    blocked.length > 0 && first !== ofBlocked && ofBlocked.reason,
    behind > 0 && `That holds up ${plural(behind, 'more task')}.`,
  ];
  const detail = isOneList
    ? questions.map(({ title, hold }) => `On "${title}": ${hold.detail}`).join('\n\n')
    : first.detail;
  return { ...first, reason: reasons.filter(Boolean).join(' '), detail };
}

/** For a run that ends at a limit: the tasks that the next one will not take up either. */
export function describeHeld({ files: { tasks, journal } }: State, config: Config): string {
  const held = tasks.filter(
    (task) => task.state === 'blocked' || (task.state === 'open' && holdOn(task, journal, config)),
  );
  const names = formatList(held.map(({ title }) => `"${title}"`));
  return held.length > 0 ? ` ${names} cannot go on without a person.` : '';
}

/** Why a task needs a person before it can be tried again. */
export function holdOn({ title, tries }: TrackedTask, journal: Journal, config: Config): Stop | undefined {
  const last = tries.at(-1);
  if (!last) return undefined;
  if (last.question !== undefined && since(journal, isPersonsRequest).includes(last))
    return {
      outcome: 'waiting',
      cause: 'question',
      reason: `The agent has a question on "${title}".`,
      detail: last.question,
    };
  return stalledStop(title, failedTries(tries, journal), config);
}
