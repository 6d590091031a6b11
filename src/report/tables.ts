import { formatCost, formatSeconds, plural } from '../text/format.ts';
import type { Figures } from './figures.ts';
import type { Report } from './read.ts';
import type { Row } from './row.ts';

// What the report says, for the terminal, the job's summary and the page alike. All of it is plain text.

export interface Table {
  title: string;
  heads: string[];
  /** `url` belongs to the first cell. */
  rows: { cells: string[]; url?: string }[];
  /** Its cells, but for the first, are figures. */
  isNumeric?: boolean;
  /** Nobody need act on its rows. */
  isPast?: boolean;
  /** How many rows are left out. */
  more?: number;
}

const UNKNOWN = '–';
const DAY_SECONDS = 86_400;
const MOST_STALLS = 5;
const STALLS: Record<string, string> = {
  'max-attempts': 'A task failed too often',
  question: 'The agent had a question',
  checks: 'CI did not pass',
  blocked: 'Only blocked tasks were left',
  protected: 'A protected path had to change',
  'agent-error': 'The agent had no key, credit or model',
  'red-gate': 'A gate stayed red',
  'plan-in-doubt': 'The plan was in doubt',
  error: 'Setup, a push or the job failed',
};

export function scopeOf({ repositories, since, totals }: Report): string {
  const where = repositories.length === 1 ? repositories[0] : `${repositories.length} repositories`;
  return `${plural(totals.pullRequests, 'pull request')} in ${where}: those that are open, or have ended since ${since.slice(0, 10)}.`;
}

/** What needs a person comes first, the longest wait at its top. `most` bounds the lists of what needs nobody. */
export function workTables({ pullRequests: all, unread, madeAt }: Report, most: number): Table[] {
  const age = (time: string | null): string => formatSpan((Date.parse(madeAt) - Date.parse(String(time))) / 1000);
  const line = (row: Row, ...cells: string[]): Table['rows'][number] => ({
    cells: [`${row.repository}#${row.number}`, row.title, ...cells],
    url: row.url,
  });
  const needy = all
    .flatMap((row) => (row.needs ? { row, ...row.needs } : []))
    .sort((one, other) => one.since.localeCompare(other.since));
  const inWork = all.filter(({ state, needs }) => state === 'open' && !needs);
  const ended = all
    .filter(({ endedAt }) => endedAt)
    .sort((one, other) => String(other.endedAt).localeCompare(String(one.endedAt)));
  const tasksOf = ({ tasks }: Row): string => `${tasks.done} of ${tasks.total}`;
  const costOf = ({ cost, isCostPartial }: Row): string => formatSpent({ cost, unknownCosts: Number(isCostPartial) });
  const tables: Table[] = [
    {
      title: 'Not read',
      heads: ['Repository', 'Why'],
      rows: unread.map(({ repository, reason }) => ({ cells: [repository, reason] })),
    },
    {
      title: 'Needs a person',
      heads: ['Pull request', 'Title', 'For', 'Why'],
      rows: needy.map(({ row, since, why, next }) => line(row, age(since), `${why} ${next}`.trim())),
    },
    {
      title: 'In work',
      heads: ['Pull request', 'Title', 'State', 'Tasks', 'Cost'],
      rows: inWork.slice(0, most).map((row) => line(row, stateOf(row), tasksOf(row), costOf(row))),
      more: inWork.length - most,
    },
    {
      title: 'Ended',
      heads: ['Pull request', 'Title', 'State', 'Tasks', 'Cost'],
      rows: ended
        .slice(0, most)
        .map((row) => line(row, `${row.state} ${age(row.endedAt)} ago`, tasksOf(row), costOf(row))),
      more: ended.length - most,
      isPast: true,
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

export function figureTables({ totals, byRepository, byAgent, byModel }: Report): Table[] {
  if (totals.pullRequests === 0) return [];
  const table = (title: string, head: string, groups: Record<string, Figures>): Table => ({
    title,
    heads: [head, ...COLUMNS.map(([name]) => name)],
    rows: Object.entries(groups).map(([name, figures]) => ({ cells: [name, ...COLUMNS.map(([, of]) => of(figures))] })),
    isNumeric: true,
  });
  const stalls = totals.stalls
    .slice(0, MOST_STALLS)
    .map(({ cause, count }) => ({ cells: [STALLS[cause] ?? cause, String(count)] }));
  return [
    table('By repository', 'Repository', {
      ...(Object.keys(byRepository).length > 1 && { All: totals }),
      ...byRepository,
    }),
    table('By agent', 'Agent', byAgent),
    table('By model', 'Model', byModel),
    ...(stalls.length > 0
      ? [{ title: 'Why runs stalled', heads: ['Reason', 'Runs'], rows: stalls, isNumeric: true }]
      : []),
  ];
}

export function legendOf({ totals }: Report): string {
  const unknown =
    totals.unknownCosts > 0
      ? ` The cost of ${plural(totals.unknownCosts, 'pull request')} is not known in full: "+" marks a sum without that.`
      : '';
  return `Per merge: what ended work cost, closed work too, for each merged pull request. To ready: the median time from the label. Rounds: of review, for each merge. Pushed: the share that people pushed to. Tries: iterations for each finished task. Proven: the share of ticks that a test proves.${unknown}`;
}

const COLUMNS: [head: string, of: (figures: Figures) => string][] = [
  ['Merged', ({ merged }) => String(merged)],
  ['Closed', ({ closed }) => String(closed)],
  ['Open', ({ open }) => String(open)],
  ['Cost', formatSpent],
  ['Per merge', formatPerMerged],
  ['To ready', ({ medianSecondsToReady }) => formatSpan(medianSecondsToReady)],
  ['Rounds', ({ reviewRounds }) => reviewRounds?.toFixed(1) ?? UNKNOWN],
  ['Pushed', ({ sharePushedTo }) => formatShare(sharePushedTo)],
  ['Tries', ({ attemptsPerTask }) => attemptsPerTask?.toFixed(1) ?? UNKNOWN],
  ['Proven', ({ evidence: { proven, checked, unverified } }) => formatShare(proven / (proven + checked + unverified))],
];

function stateOf({ outcome }: Row): string {
  if (outcome === null) return 'working';
  return outcome === 'done' ? 'in the merge queue' : `${outcome}, to be resumed`;
}

export function formatSpent({ cost, unknownCosts }: Pick<Figures, 'cost' | 'unknownCosts'>): string {
  return cost === null ? 'unknown' : `${formatCost({ cost })}${unknownCosts > 0 ? '+' : ''}`;
}

export function formatPerMerged({ costPerMerged: cost, isCostPerMergedPartial }: Figures): string {
  return cost === null ? UNKNOWN : formatSpent({ cost, unknownCosts: Number(isCostPerMergedPartial) });
}

export function formatSpan(seconds: number | null): string {
  if (seconds === null) return UNKNOWN;
  if (seconds >= 2 * DAY_SECONDS) return `${Math.floor(seconds / DAY_SECONDS)}d`;
  return formatSeconds(seconds < 60 ? Math.max(0, Math.round(seconds)) : seconds - (seconds % 60));
}

export function formatShare(share: number | null): string {
  return share === null || Number.isNaN(share) ? UNKNOWN : `${Math.round(share * 100)}%`;
}
