import { join, relative, resolve } from 'node:path';
import { readIfFile } from '../../git/files.ts';
import { findRepository } from '../../git/repository.ts';
import { type Journal, parseJournal } from '../../journal/records.ts';
import type { Plan } from '../../plan/plan.ts';
import { readPlan } from '../../plan/read.ts';
import { decode } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import { LIMITS } from '../../text/limits.ts';
import type { Context } from '../context.ts';
import { findPlan, pathInRepository, suggestFile } from '../find-plan.ts';
import { pathsOf, typedPath } from '../names.ts';
import { describeStatus, describeUnplanned } from './status-text.ts';

export async function status(given: string | undefined, flags: { json?: boolean }, context: Context): Promise<number> {
  const { cwd, terminal } = context;
  const path = given === undefined ? await usualPlan(context) : resolve(cwd, given);
  const name = given ?? relative(cwd, path);
  const bytes = readIfFile(path, { what: `The plan ${name}`, bytes: LIMITS.planBytes });
  if (!bytes) {
    const journal = await journalOf(path, context);
    if (journal.length > 0 && !flags.json) {
      terminal.say(describeUnplanned(typedPath(cwd, path, cwd), journal));
      return 0;
    }
    const fix = given === undefined ? 'Run "ralph build" to have it written or restored.' : suggestFile(given, cwd);
    throw new InputError(`There is no plan at ${name}. ${fix}`);
  }
  const plan = readPlan(decode(bytes).text, name);
  if (flags.json) terminal.sayJson(toJson(plan));
  else terminal.say(describeStatus(typedPath(cwd, path, cwd), plan, await journalOf(path, context)));
  return 0;
}

function toJson({ tasks, warnings }: Plan): string {
  return JSON.stringify({ tasks: tasks.map(({ title, state }) => ({ title, state })), warnings });
}

async function usualPlan({ cwd, environments }: Context): Promise<string> {
  const repository = await findRepository(cwd, environments.project);
  return join(repository.root, (await findPlan(repository, undefined, cwd)).plan);
}

/** A plan outside any repository has no history. */
async function journalOf(path: string, { cwd, environments }: Context): Promise<Journal> {
  const repository = await findRepository(cwd, environments.project).catch(() => undefined);
  const plan = repository && pathInRepository(repository.root, path);
  if (!plan) return [];
  const { journal } = pathsOf(plan);
  return parseJournal(decode(readIfFile(join(repository.root, journal)) ?? Buffer.alloc(0)).text, journal);
}
