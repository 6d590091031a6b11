import { join, relative, resolve } from 'node:path';
import { resolveConfig } from '../../config/resolve.ts';
import { readIfFile } from '../../git/files.ts';
import { findRepository } from '../../git/repository.ts';
import { overviewOf } from '../../journal/overview.ts';
import { LOG } from '../../journal/paths.ts';
import { warningsOf } from '../../journal/plan-warnings.ts';
import type { Journal } from '../../journal/records.ts';
import { latestChecks } from '../../journal/review-checks.ts';
import { openDoubts } from '../../journal/settled.ts';
import { describeWaitingWork, loadLocal } from '../../loop/local.ts';
import { doubtError } from '../../loop/unfit-plan.ts';
import type { Plan } from '../../plan/plan.ts';
import { readPlanFile } from '../../plan/read.ts';
import { roundsOf } from '../../plan/schedule.ts';
import { InputError } from '../../text/error.ts';
import { LIMITS } from '../../text/limits.ts';
import type { Context } from '../context.ts';
import { findLatestPlan, pathInRepository, suggestFile } from '../find-plan.ts';
import { pathsOf, shellWord, typedPath } from '../names.ts';
import { withWayOn } from '../next-step.ts';
import { loadSettings } from '../settings.ts';
import { describeStatus, describeUnplanned } from './status-text.ts';

export async function status(given: string | undefined, flags: { json?: boolean }, context: Context): Promise<number> {
  const { cwd, terminal } = context;
  const found = findRepository(cwd, context.environments.project);
  // A plan that is named may be outside any repository, and then has no history.
  const repository = await (given === undefined ? found : found.catch(() => undefined));
  const path =
    repository && given === undefined
      ? join(repository.root, (await findLatestPlan(repository, cwd)).plan)
      : resolve(cwd, `${given}`);
  const name = given ?? relative(cwd, path);
  const inside = repository && pathInRepository(repository.root, path);
  // A plan can be read whatever is wrong with the configuration.
  const settings = repository && (await loadSettings(repository.root, {}, context).catch(() => undefined));
  const config = settings?.config ?? resolveConfig([]);
  const loading = inside ? loadLocal({ repository, config, paths: pathsOf(inside) }) : undefined;
  // A program that reads the plan is not stopped by a damaged journal.
  const standing = await (flags.json ? loading?.catch(() => undefined) : loading);
  const journal = standing?.files.journal ?? [];
  const bytes = readIfFile(path, { what: `The plan ${name}`, bytes: LIMITS.planBytes });
  const typed = typedPath(cwd, path, cwd);
  let plan: Plan | undefined;
  try {
    plan = standing?.files.plan ?? (bytes && readPlanFile(bytes, name));
    if (plan) refuseUnshowable(plan, journal, config.parallel);
  } catch (error) {
    throw withWayOn(error, typed);
  }
  const waiting = inside ? await describeWaitingWork({ repository, paths: pathsOf(inside) }) : [];
  const link = standing?.published.log ? [`Notes: git show ${shellWord(`${standing.logRef}:${LOG.progress}`)}`] : [];
  const notes = ['', ...waiting, ...link].join('\n\n');
  if (!plan && journal.length > 0 && !flags.json) terminal.say(describeUnplanned(typed, journal) + notes);
  else if (!plan) {
    const fix = given === undefined ? 'Run "ralph build" to have it written or restored.' : suggestFile(given, cwd);
    throw new InputError(`There is no plan at ${name}. ${fix}`);
  } else if (flags.json) terminal.sayJson(toJson(plan, journal));
  else terminal.say(describeStatus(typed, plan, journal, config.parallel) + notes);
  return 0;
}

/** Tasks in tags are not listed at all, and with an order in doubt no one can say which tasks run together. */
function refuseUnshowable(plan: Plan, journal: Journal, parallel: number): void {
  const doubts = openDoubts({ plan, journal });
  if (doubts.some(({ kind }) => kind === 'task-tags' || (kind === 'order' && parallel > 1)))
    throw doubtError(plan.tasks, doubts);
}

/** Only a task that the loop has ticked has evidence. */
function toJson(plan: Plan, journal: Journal): string {
  const { tasks } = plan;
  const rounds = roundsOf(tasks).map((round) => round.map((index) => index + 1));
  const overview = overviewOf(tasks, journal);
  const doubts = openDoubts({ plan, journal }).map(({ kind, line, message }) => ({ kind, line: line + 1, message }));
  const gaps = overview.gaps.map(({ flag }) => flag);
  const checks = latestChecks(journal).map(({ requirement, run, base, head }) => ({ requirement, run, base, head }));
  const rows = overview.tasks.map(({ task: { title, state }, tick, evidence, flags, history }) => ({
    title,
    state,
    ...(tick?.evidence && {
      evidence,
      tests: tick.tests ?? null,
      lines: tick.lines ?? null,
      mutants: tick.mutants ?? null,
      flags: [...flags, ...gaps.filter((gap) => history.some((record) => record.flags?.includes(gap)))],
    }),
  }));
  return JSON.stringify({
    tasks: rows,
    warnings: [...doubts.map(({ message }) => message), ...warningsOf({ plan, journal })],
    doubts: ifAny(doubts),
    rounds: ifAny(rounds),
    gaps: ifAny(gaps),
    checks: ifAny(checks),
  });
}

function ifAny<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}
