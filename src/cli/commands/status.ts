import { join, relative, resolve } from 'node:path';
import { readIfFile } from '../../git/files.ts';
import { findRepository, type Repository } from '../../git/repository.ts';
import { readCurrent } from '../../git/state-folder.ts';
import { overviewOf } from '../../journal/overview.ts';
import { type Journal, parseJournal } from '../../journal/records.ts';
import type { Plan } from '../../plan/plan.ts';
import { readPlanFile } from '../../plan/read.ts';
import { roundsOf } from '../../plan/schedule.ts';
import { decode } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import { LIMITS } from '../../text/limits.ts';
import type { Context } from '../context.ts';
import { findPlan, pathInRepository, suggestFile } from '../find-plan.ts';
import { pathsOf, typedPath } from '../names.ts';
import { loadSettings } from '../settings.ts';
import { describeStatus, describeUnplanned, warningsOf } from './status-text.ts';

export async function status(given: string | undefined, flags: { json?: boolean }, context: Context): Promise<number> {
  const { cwd, terminal } = context;
  const found = findRepository(cwd, context.environments.project);
  // A plan that is named may be outside any repository, and then has no history.
  const repository = await (given === undefined ? found : found.catch(() => undefined));
  const path =
    repository && given === undefined
      ? join(repository.root, (await findPlan(repository, given, cwd)).plan)
      : resolve(cwd, `${given}`);
  const name = given ?? relative(cwd, path);
  const inside = repository && pathInRepository(repository.root, path);
  const bytes =
    readIfFile(path, { what: `The plan ${name}`, bytes: LIMITS.planBytes }) ??
    (inside ? await readCurrent(repository, inside) : undefined);
  const history = async (): Promise<Journal> => (inside ? journalOf(repository, inside) : []);
  if (!bytes) {
    const journal = await history();
    if (journal.length > 0 && !flags.json) {
      terminal.say(describeUnplanned(typedPath(cwd, path, cwd), journal));
      return 0;
    }
    const fix = given === undefined ? 'Run "ralph build" to have it written or restored.' : suggestFile(given, cwd);
    throw new InputError(`There is no plan at ${name}. ${fix}`);
  }
  const plan = readPlanFile(bytes, name);
  // A plan can be read whatever is wrong with the configuration.
  const settings = repository && (await loadSettings(repository.root, {}, context).catch(() => undefined));
  const parallel = settings?.config.parallel ?? 1;
  if (plan.orderFault && parallel > 1) throw new InputError(plan.orderFault);
  // A program that reads the plan is not stopped by a damaged journal.
  if (flags.json) terminal.sayJson(toJson(plan, await history().catch(() => [])));
  else terminal.say(describeStatus(typedPath(cwd, path, cwd), plan, await history(), parallel));
  return 0;
}

/** Only a task that the loop has ticked has evidence. */
function toJson(plan: Plan, journal: Journal): string {
  const { tasks } = plan;
  const rounds = roundsOf(tasks).map((round) => round.map((index) => index + 1));
  const rows = overviewOf(tasks, journal).tasks.map(({ task: { title, state }, tick, evidence, flags }) => ({
    ...{ title, state },
    ...(tick?.evidence && { evidence, tests: tick.tests ?? null, flags }),
  }));
  return JSON.stringify({ tasks: rows, warnings: warningsOf(plan), rounds: rounds.length > 0 ? rounds : undefined });
}

async function journalOf(repository: Repository, plan: string): Promise<Journal> {
  const { journal } = pathsOf(plan);
  const bytes = await readCurrent(repository, journal);
  return bytes ? parseJournal(decode(bytes), journal) : [];
}
