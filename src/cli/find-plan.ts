import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { listFolder } from '../git/files.ts';
import type { Repository } from '../git/repository.ts';
import { hiddenPaths, readCurrent } from '../git/state-folder.ts';
import { identify } from '../github/names.ts';
import { STATE_ROOT, type StatePaths, statePaths } from '../journal/paths.ts';
import { readPlanFile } from '../plan/read.ts';
import { InputError } from '../text/error.ts';
import { formatList } from '../text/format.ts';
import { nearest } from '../text/spelling.ts';
import { latestLogName } from '../workspace/checkout/logs.ts';
import { folderNameOf, pathsOf, typedPath, USUAL_PLANS } from './names.ts';

// These, and the usual names in another letter case, give way to a usual plan that has an open task.
const OTHER_PLANS = [
  'implementation_plan.md',
  'implementation-plan.md',
  '.taskmaster/tasks/tasks.json',
  'tasks/tasks.json',
  'tasks.json',
];
const ANY_CASE = new Set([...USUAL_PLANS.keys(), ...OTHER_PLANS].map((name) => name.toLowerCase()));

type Progress = 'open' | 'finished' | 'unreadable';

/** The plan that was named, or else the one that is meant. A goal that awaits its plan counts as one. */
export async function findPlan(repository: Repository, given: string | undefined, cwd: string): Promise<StatePaths> {
  const paths = (await (given === undefined ? search(repository, cwd) : named(repository, given, cwd))) ?? noPlan();
  const own = `${paths.folder}/plan.md`;
  if (paths.plan !== own && existsSync(join(repository.root, own)))
    throw new InputError(
      `${paths.plan} keeps its goal and notes in ${paths.folder}/, where ${own} lies. Rename that folder.`,
    );
  return paths;
}

/** For a look back. */
export async function findLatestPlan(repository: Repository, cwd: string): Promise<StatePaths> {
  return (await search(repository, cwd)) ?? (await findCleanedPlan(repository)) ?? noPlan();
}

function noPlan(): never {
  throw new InputError(
    'No plan was found. Name one, write tasks like "- [ ] Add the parser" in PLAN.md, or run "ralph plan IDEA".',
  );
}

/** The plan of this branch's last run, which `cleanup` leaves only in the log. */
async function findCleanedPlan({ git }: Repository): Promise<StatePaths | undefined> {
  const name = await latestLogName(git);
  const usual = [...USUAL_PLANS].find(([, folder]) => folder === name)?.[0];
  return name === undefined ? undefined : statePaths(name, usual);
}

/** An absolute path as git names it, through links; undefined when it is outside the repository. */
export function pathInRepository(root: string, path: string): string | undefined {
  const real = (at: string): string =>
    existsSync(at) ? realpathSync.native(at) : join(real(dirname(at)), basename(at));
  const inside = relative(root, real(path));
  return inside.split('/')[0] === '..' ? undefined : inside;
}

/** Ends an error about a file that is not there. */
export function suggestFile(given: string, cwd: string): string {
  const names = listFolder(resolve(cwd, dirname(given)));
  const best = nearest(
    basename(given),
    names.map((name) => name.toLowerCase()),
  );
  const name = names.find((other) => other.toLowerCase() === best && other !== basename(given));
  return name ? `Did you mean "${join(dirname(given), name)}"?` : 'Check the path.';
}

async function named(repository: Repository, given: string, cwd: string): Promise<StatePaths> {
  const path = pathInRepository(repository.root, resolve(cwd, given));
  if (path === undefined)
    throw new InputError(`${given} is outside this repository, and its ticks must be committed. Move it inside.`);
  const paths = pathsOf(path);
  if (await progressOf(repository, paths)) return paths;
  throw new InputError(`There is no plan at ${given}. ${suggestFile(given, cwd)}`);
}

async function search(repository: Repository, cwd: string): Promise<StatePaths | undefined> {
  const found: { paths: StatePaths; progress: Progress }[] = [];
  const usual = await candidates(repository, cwd);
  const plans = [...new Set([...usual, ...otherCandidates(repository.root, cwd)])];
  const hidden = await hiddenPaths(repository.git, plans);
  const mayExist = (plan: string): boolean =>
    Boolean(folderNameOf(plan)) || hidden.includes(plan) || existsSync(join(repository.root, plan));
  for (const plan of plans.filter(mayExist)) {
    const paths = pathsOf(plan);
    const progress = await progressOf(repository, paths);
    if (progress) found.push({ paths, progress });
  }
  const branchFolder = folderOfBranch(await repository.git.currentBranch());
  const [first, ...others] =
    [
      found.filter(({ paths }) => paths.folder === branchFolder),
      ...(['open', 'finished', 'unreadable'] as const).flatMap((wanted) => {
        const group = found.filter(({ progress }) => progress === wanted);
        return [group.filter(({ paths }) => usual.has(paths.plan)), group];
      }),
    ].find((group) => group.length > 0) ?? [];
  if (!first || others.length === 0) return first?.paths;
  const names = [first, ...others].map(({ paths }) => typedPath(repository.root, paths.plan, cwd));
  throw new InputError(`There is more than one plan: ${formatList(names, 20)}. Name the one that you mean.`);
}

async function candidates({ root, git }: Repository, cwd: string): Promise<Set<string>> {
  const usual = [root, cwd].flatMap((folder) => [...USUAL_PLANS.keys()].map((name) => join(folder, name)));
  const onDisk = listFolder(join(root, STATE_ROOT));
  const stored = await hiddenPaths(git, [STATE_ROOT]);
  const inHistory = stored.flatMap((path) => folderNameOf(path) ?? []);
  return new Set([
    ...usual.flatMap((path) => pathInRepository(root, path) ?? []),
    ...[...onDisk, ...inHistory].map((name) => statePaths(name).plan),
  ]);
}

function otherCandidates(root: string, cwd: string): string[] {
  return [root, cwd].flatMap((folder) => {
    const names = [...OTHER_PLANS, ...listFolder(folder).filter((name) => ANY_CASE.has(name.toLowerCase()))];
    return names.flatMap((name) => pathInRepository(root, join(folder, name)) ?? []);
  });
}

function folderOfBranch(branch: string | undefined): string | undefined {
  if (!branch?.startsWith('ralph/')) return undefined;
  const { paths, isAdopted } = identify({ number: 0, headRefName: branch });
  return (isAdopted ? statePaths(branch.slice('ralph/'.length)) : paths).folder;
}

/** Undefined when there is neither a plan nor a goal. */
async function progressOf(repository: Repository, paths: StatePaths): Promise<Progress | undefined> {
  try {
    const bytes = await readCurrent(repository, paths.plan);
    if (!bytes)
      return paths.plan === `${paths.folder}/plan.md` && (await readCurrent(repository, paths.spec))
        ? 'open'
        : undefined;
    return readPlanFile(bytes, paths.plan).tasks.some(({ state }) => state === 'open') ? 'open' : 'finished';
  } catch (error) {
    if (error instanceof InputError) return 'unreadable';
    throw error;
  }
}
