import { existsSync } from 'node:fs';
import { join, parse, posix, resolve } from 'node:path';
import type { Config } from '../../config/schema.ts';
import { readIfFile } from '../../git/files.ts';
import type { Repository } from '../../git/repository.ts';
import { hiddenPaths } from '../../git/state-folder.ts';
import { STATE_ROOT, type StatePaths, statePaths } from '../../journal/paths.ts';
import { openDoubts } from '../../journal/settled.ts';
import { loadLocal } from '../../loop/local.ts';
import { fromDocument, toDocument } from '../../text/document.ts';
import { decode } from '../../text/encoding.ts';
import { InputError } from '../../text/error.ts';
import { withoutComments } from '../../text/hidden.ts';
import { LIMITS } from '../../text/limits.ts';
import { visible } from '../../text/visible.ts';
import { currentLog } from '../../workspace/checkout/logs.ts';
import type { Context } from '../context.ts';
import { findPlan, pathInRepository, suggestFile } from '../find-plan.ts';
import { folderNameOf, pathsOf, slug, USUAL_PLANS } from '../names.ts';

export interface Goal {
  /** Undefined when the folder holds it already. */
  goal?: string;
  paths: StatePaths;
  /** The file that it came from, if that is in the repository. */
  file?: string;
  /** The file is a plan in doubt, which is rewritten where it lies. */
  isRewrite?: boolean;
}

const LOOKS_LIKE_PATH = /^\S*(\/\S*|\.\w{1,8})$/;
const LONGEST_NAME = 255;

/** What to plan, and where. The goal or plan of earlier work means that work again. */
export async function readGoal(
  repository: Repository,
  config: Config,
  idea: string,
  { cwd, environments }: Context,
): Promise<Goal> {
  const { root, git } = repository;
  const path = resolve(cwd, idea);
  // The system refuses even to look for a name this long.
  const mayBeFile = idea.split('/').every((name) => Buffer.byteLength(name) <= LONGEST_NAME) && idea.length < 1000;
  const bytes = mayBeFile ? readIfFile(path, { what: idea, bytes: LIMITS.planBytes }) : undefined;
  const file = mayBeFile ? pathInRepository(root, path) : undefined;
  const hidden = await hiddenPaths(git, [STATE_ROOT]);
  if (bytes && file && (await isInDoubt(repository, config, file)))
    return { paths: await findPlan(repository, idea, cwd), isRewrite: true };
  const earlier = file && (bytes || hidden.includes(file)) && folderNameOf(file);
  if (earlier) return { paths: statePaths(earlier) };
  if (!bytes && mayBeFile && LOOKS_LIKE_PATH.test(idea))
    throw new InputError(
      `There is no file ${idea}. ${suggestFile(idea, cwd)} If it is an idea, say it in a few words.`,
    );

  const goal = environments.secrets.redact(bytes ? withoutComments(decode(bytes)) : visible(idea)).trim();
  if (!goal) throw new InputError(`${bytes ? idea : 'The idea'} is empty. Say what you want built.`);
  const taken = hidden.flatMap((name) => folderNameOf(name) ?? []);
  const name = slug(bytes ? parse(path).name : goal);
  return { goal, file: bytes && file, paths: await freeFolder(repository, name, goal, taken) };
}

async function isInDoubt(repository: Repository, config: Config, file: string): Promise<boolean> {
  const paths = pathsOf(file);
  // The `spec.md` of earlier work is a goal, whatever boxes it has.
  if (folderNameOf(file) && posix.basename(file) === 'spec.md') return false;
  return openDoubts((await loadLocal({ repository, config, paths })).files).length > 0;
}

/** The first folder of that name which is unused, or which holds this same goal. */
async function freeFolder(
  { root, git }: Repository,
  wanted: string,
  goal: string,
  taken: readonly string[],
): Promise<StatePaths> {
  // Such folders belong to pull requests.
  const stem = /^(issue|pr)(-\d+)?$/.test(wanted) ? `local-${wanted}` : wanted;
  const reserved = [...USUAL_PLANS.values(), ...taken];
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}-${number}`;
    const paths = statePaths(name);
    const spec = readIfFile(join(root, paths.spec));
    const isSameGoal = spec && fromDocument(decode(spec)) === fromDocument(toDocument(goal));
    if (reserved.includes(name)) continue;
    if (isSameGoal) return paths;
    // After `cleanup`, only its log is left of earlier work.
    if (!existsSync(join(root, paths.folder)) && !(await currentLog(git, name)).log) return paths;
  }
}
