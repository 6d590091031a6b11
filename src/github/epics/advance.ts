import type { Config } from '../../config/schema.ts';
import { messageOf } from '../../text/error.ts';
import { inlineMarkdown } from '../../text/escape.ts';
import { plural } from '../../text/format.ts';
import { isTrusted } from '../api/access.ts';
import { postOrEdit } from '../api/comments.ts';
import { type Budget, loadCap, whyNoMoney } from '../budget/cap.ts';
import type { GitHubContext, Routing } from '../context.ts';
import { lastSplit } from '../requests/label.ts';
import { type Labelling, openOrReport, refusalOfLabel } from '../triggers/intake.ts';
import { findPlace } from '../triggers/place.ts';
import { renderEpic } from './comment.ts';
import { type Epic, loadEpic } from './load.ts';
import { COULD_NOT_START, loadRows, type Row } from './rows.ts';
import { outsidersEdit } from './trust.ts';

export interface Limits {
  /** How many more pull requests the caller can work on. */
  room?: number;
  /** Given when it has been read already. */
  budget?: Budget;
}

export interface Advance extends Routing {
  /** Those of `prs` that it has opened. */
  opened: number[];
  rows: Row[];
  /** Markdown that says why no sub-issue may start. */
  hold?: string;
}

/** What an advance has found out, and GitHub does not show, by sub-issue. */
interface Findings {
  pulls: Map<number, number>;
  problems: Map<number, string>;
  budget?: Budget;
}

// Most causes are the same for every sub-issue, and each try costs a dozen requests.
const MOST_FAILURES = 5;
const MOST_REWRITES = 3;
const EVER = new Date(0).toISOString();

/** Opens a pull request for each sub-issue whose turn it is, and shows them all. Safe to repeat, and from two places at once. */
export async function advanceEpic(
  context: GitHubContext,
  config: Config,
  epic: Epic,
  { room = Number.POSITIVE_INFINITY, budget }: Limits = {},
): Promise<Advance> {
  const findings: Findings = { pulls: new Map(), problems: new Map(), budget };
  const found = await survey(context, config, epic, findings);
  const { rows, hold } = found;
  const opened: number[] = [];
  let free = Math.min(room, config['max-nightly-prs'] - rows.filter(({ kind }) => kind === 'busy').length);

  for (const { sub } of hold ? [] : rows.filter(({ kind }) => kind === 'ready')) {
    if (free <= 0 || findings.problems.size >= MOST_FAILURES) break;
    // Any earlier pull request counts, so that one which a person has closed is not opened again.
    const place = await findPlace(context, config['branch-prefix'], sub.number, EVER);
    const { actor: by, createdAt: at = '' } = lastSplit(epic.parent, config.label) ?? {};
    const labelling: Labelling = { by, at, title: sub.title, body: sub.body, parent: epic.parent };
    const result = place.branch ? await openOrReport(context, { config }, sub, labelling, place.branch) : undefined;
    if (result?.problem) findings.problems.set(sub.number, result.problem);
    const started = result?.prs[0] ?? place.open;
    const known = started ?? place.closed;
    if (known) findings.pulls.set(sub.number, known);
    if (!started) continue;
    opened.push(started);
    free -= 1;
  }

  const hasNews = findings.pulls.size + findings.problems.size > 0;
  const shown = hasNews ? await survey(context, config, epic, findings) : found;
  // The pull requests must get their jobs, whether or not the parent can be told.
  await postOrEdit(context.github, epic.parent, 'epic', shown.text).catch((error: unknown) =>
    context.log(`Warning: the comment on issue ${epic.parent.number} could not be written: ${messageOf(error)}`),
  );
  const due = rows.flatMap(({ isDue, pull }) => (isDue && pull) || []);
  const prs = [...due.slice(0, config['max-nightly-prs']), ...opened];
  // A problem fails the job, and the matrix with it.
  const [problem] = prs.length === 0 ? findings.problems.values() : [];
  return { prs, opened, problem, rows: shown.rows, hold };
}

/** Only shows. Of jobs that end together the last to write may have read first, so each looks again after writing. */
export async function refreshEpic(context: GitHubContext, config: Config, number: number): Promise<void> {
  const findings: Findings = { pulls: new Map(), problems: new Map() };
  for (let round = 0; round < MOST_REWRITES; round++) {
    const epic = await loadEpic(context.github, number);
    if (!epic) return;
    const { text } = await survey(context, config, epic, findings);
    if (!(await postOrEdit(context.github, epic.parent, 'epic', text))) return;
  }
}

async function survey(
  context: GitHubContext,
  config: Config,
  epic: Epic,
  findings: Findings,
): Promise<{ rows: Row[]; hold?: string; text: string }> {
  const { github } = context;
  const loaded = await loadRows(github, config, epic, findings.pulls);
  let hold = await holdOn(context, config, epic, loaded);
  if (!hold && loaded.some(({ kind }) => kind === 'ready')) {
    findings.budget ??= await loadCap(github, config, new Date());
    const refusal = findings.budget && whyNoMoney(findings.budget);
    hold = refusal && inlineMarkdown(refusal);
  }
  const most = config['max-nightly-prs'];
  const turn = `Starts at the next merge or night that finds room: \`max-nightly-prs\` allows ${most} at a time.`;
  const rows = loaded.map((row): Row => {
    const problem = row.kind === 'ready' && findings.problems.get(row.sub.number);
    if (problem) return { ...row, kind: 'stuck', state: COULD_NOT_START, note: inlineMarkdown(problem, 250) };
    return row.kind === 'ready' && !hold ? { ...row, note: row.note ?? turn } : row;
  });
  const hidden = epic.unreadable > 0 && `Ralph may not read ${plural(epic.unreadable, 'more sub-issue')}.`;
  const notes = [hold && (rows.length > 0 ? `⚠️ ${hold}` : hold), hidden].flatMap((note) => note || []);
  return { rows, hold, text: renderEpic(rows, notes) };
}

/** Markdown that says why the parent lets no sub-issue start. */
async function holdOn(
  { github }: GitHubContext,
  config: Config,
  { parent }: Epic,
  rows: readonly Row[],
): Promise<string | undefined> {
  const labelling = lastSplit(parent, config.label);
  const label = `\`${(labelling?.label?.name ?? `${config.label}:split`).replaceAll('`', '')}\``;
  if (!labelling) return `No more sub-issues start, and the nights resume none, until a writer adds ${label} again.`;
  const refusal = await refusalOfLabel(github, config, parent, { by: labelling.actor, at: labelling.createdAt });
  if (refusal) return `${inlineMarkdown(refusal.message)} ${refusal.next}`;
  if (rows.length === 0)
    return `This issue has no sub-issues. Add some, and they start at night, or at once if you add ${label} again. For one pull request instead, replace that label with \`${config.label.replaceAll('`', '')}\`.`;
  if (rows.every(({ pull, sub }) => pull || sub.state === 'CLOSED')) return undefined;
  if (parent.state !== 'OPEN') return 'This issue is closed, so no more sub-issues start.';
  const edit = await outsidersEdit(parent, labelling.createdAt, (by) => isTrusted(github, by, config['trusted-bots']));
  return (
    edit &&
    `No more sub-issues start, since each would be given this issue's text. ${edit} Read it. Then remove ${label} and add it again.`
  );
}
