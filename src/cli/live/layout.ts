import { currentTask, type TrackedTask } from '../../journal/tasks.ts';
import type { TaskState } from '../../plan/plan.ts';
import { formatCost, formatSeconds, formatTokens } from '../../text/format.ts';
import { oneLine } from '../../text/visible.ts';
import type { Feed } from './feed.ts';
import type { Line, LiveModel, Tone } from './model.ts';

/** One row of the screen, in pieces that each have a tone. */
export type Row = Line[];

export interface Frame {
  title: string;
  model: LiveModel;
  feed: Feed;
  seconds: number;
  isQuitting: boolean;
  width: number;
  height: number;
}

// Each state has a mark of its own, so that nothing is told by colour alone.
const MARKS: Record<TaskState | 'running' | 'passed' | 'flaky' | 'failed', [string, Tone]> = {
  open: ['○', 'plain'],
  done: ['✓', 'good'],
  blocked: ['!', 'warning'],
  skipped: ['-', 'quiet'],
  running: ['●', 'tool'],
  passed: ['✓', 'good'],
  flaky: ['~', 'warning'],
  failed: ['✗', 'bad'],
};
const WIDE = 60;

const piece = (text: string, tone: Tone = 'plain'): Line => ({ text, tone });

/** The whole screen, as exactly `height` rows. */
export function layOut(frame: Frame): Row[] {
  const { feed, width, height } = frame;
  const top = [header(frame), ...checklist(frame), rule(activityLabel(frame), width)];
  const bottom = [
    rule(feed.isFollowing ? '' : 'scrolled: End follows', width),
    gates(frame),
    ...spending(frame),
    keys(frame),
  ];
  const room = Math.max(1, height - top.length - bottom.length);
  const lines = feed.lines(width, room);
  const middle = Array.from({ length: room }, (_, index) => [lines[index] ?? piece('')]);
  return [...top, ...middle, ...bottom].slice(-height);
}

function header({ title, model, width }: Frame): Row {
  const tasks = model.snapshot?.tasks.filter(({ state }) => state !== 'skipped') ?? [];
  const done = tasks.filter(({ state }) => state === 'done').length;
  const cells = width < WIDE ? 8 : 20;
  const filled = Math.floor((cells * done) / (tasks.length || 1));
  const bar = [piece('━'.repeat(filled), 'good'), piece('─'.repeat(cells - filled), 'quiet')];
  const progress = tasks.length > 0 ? [...bar, piece(` ${done}/${tasks.length} `)] : [];
  return [piece('Ralph ', 'strong'), ...progress, piece(oneLine(title), 'quiet')];
}

/** The tasks in work, and those around the current one. */
function checklist({ model, height }: Frame): Row[] {
  const { tasks, iterations, snapshot } = model;
  const next = currentTask(tasks);
  const focus = next ? tasks.indexOf(next) : tasks.length;
  const inWork = snapshot?.inWork ?? (next && next.title === iterations[0]?.task ? [focus] : []);
  const room = Math.max(1, Math.floor(height / 4), Math.min(inWork.length, Math.floor(height / 2)));
  const from = Math.max(0, Math.min(focus - Math.floor(room / 2), tasks.length - room));
  const near = [...tasks.keys()].slice(from, from + room).sort((a, b) => Math.abs(a - focus) - Math.abs(b - focus));
  const shown = [...new Set([...inWork, ...near])].slice(0, room).sort((a, b) => a - b);
  return shown.map((index) => {
    const { title, state } = tasks[index] as TrackedTask;
    const isInWork = inWork.includes(index);
    const [mark, tone] = MARKS[isInWork ? 'running' : state];
    // The feed tells whose a line is by this number.
    const own = isInWork ? iterations.find(({ task, worker }) => worker && task === title) : undefined;
    return [
      piece(`${mark} ${own ? `${own.iteration} | ` : ''}`, tone),
      piece(oneLine(title, 500), isInWork ? 'strong' : 'plain'),
    ];
  });
}

function activityLabel({ model: { iterations, totals } }: Frame): string {
  const [first] = iterations;
  if (!first) return totals.iterations > 0 ? 'between iterations' : 'starting';
  if (iterations.length > 1) return `iterations ${iterations.map(({ iteration }) => iteration).join(', ')}`;
  return `iteration ${first.iteration}: ${first.phase}, attempt ${first.attempt}`;
}

function rule(label: string, width: number): Row {
  return [piece((label ? `── ${label} ` : '').padEnd(width, '─'), 'quiet')];
}

function gates({ model }: Frame): Row {
  const results = [...model.gates].map(([name, status]) =>
    piece(`${MARKS[status][0]} ${oneLine(name)}  `, MARKS[status][1]),
  );
  return [piece('Gates  ', 'quiet'), ...(results.length > 0 ? results : [piece('not run yet', 'quiet')])];
}

function spending({ model, seconds, width }: Frame): Row[] {
  const { totals } = model;
  const tokens = Object.values(totals.tokens).some(Boolean) ? formatTokens(totals.tokens) : 'unknown';
  const parts = width < WIDE + 4 ? tokens.split(/(?<=out), /) : [tokens];
  const cost = totals.iterations === 0 && totals.cost === undefined ? 'no cost reported yet' : formatCost(totals);
  return [
    ...parts.map((part, index) => [piece(index === 0 ? 'Tokens ' : '  ', 'quiet'), piece(part)]),
    [piece('Run    ', 'quiet'), piece(`${formatSeconds(Math.floor(seconds))}, ${cost}`)],
  ];
}

function keys({ feed, isQuitting, width }: Frame): Row {
  if (isQuitting) return [piece('Stopping, and saving the work…', 'warning')];
  const wide = `↑↓ PgUp PgDn scroll   t ${feed.isFolded ? 'unfold' : 'fold'} thinking   q quit`;
  return [piece(width < WIDE ? '↑↓ scroll  t thinking  q quit' : wide, 'quiet')];
}
