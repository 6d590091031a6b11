import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  USUAL_PLANS,
  folderNameOf,
  pathsOf,
  typedPath
} from "./chunk-46SD6CWP.js";
import {
  Trees,
  keptCommit,
  readPlanFile
} from "./chunk-ERVWWZUY.js";
import {
  hiddenPaths,
  listFolder,
  readCurrent
} from "./chunk-4DLPAMA3.js";
import {
  InputError,
  STATE_ROOT,
  nearest,
  statePaths
} from "./chunk-MYWBGZ3T.js";
import {
  formatList
} from "./chunk-JFZY25IC.js";

// src/cli/find-plan.ts
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";

// src/github/names.ts
function identify({ number, headRefName }) {
  const issue = /^ralph\/issue-(\d{1,9})(-\d+)?$/.exec(headRefName)?.[1];
  if (issue) return { paths: statePaths(`issue-${issue}`), issue: Number(issue), isAdopted: false };
  const routine = /^ralph\/routine-([a-z0-9-]+)-\d{4}-\d\d-\d\d$/.exec(headRefName)?.[1];
  if (routine) return { paths: statePaths(routine), routine, isAdopted: false };
  return { paths: statePaths(`pr-${number}`), isAdopted: true };
}

// src/cli/find-plan.ts
async function findPlan(repository, given, cwd) {
  const kept = keptCommit(repository);
  const paths = await (given === void 0 ? search(repository, kept, cwd) : named(repository, kept, given, cwd));
  const own = `${paths.folder}/plan.md`;
  if (paths.plan !== own && !kept && existsSync(join(repository.root, own)))
    throw new InputError(`${paths.plan} keeps its history in ${paths.folder}/, where ${own} lies. Rename that folder.`);
  return paths;
}
function pathInRepository(root, path) {
  const real = (at) => existsSync(at) ? realpathSync.native(at) : join(real(dirname(at)), basename(at));
  const inside = relative(root, real(path));
  return inside.split("/")[0] === ".." ? void 0 : inside;
}
function suggestFile(given, cwd) {
  const names = listFolder(resolve(cwd, dirname(given)));
  const best = nearest(
    basename(given),
    names.map((name2) => name2.toLowerCase())
  );
  const name = names.find((other) => other.toLowerCase() === best && other !== basename(given));
  return name ? `Did you mean "${join(dirname(given), name)}"?` : "Check the path.";
}
async function named(repository, kept, given, cwd) {
  const path = pathInRepository(repository.root, resolve(cwd, given));
  if (path === void 0)
    throw new InputError(`${given} is outside this repository, and its ticks must be committed. Move it inside.`);
  const paths = pathsOf(path);
  if (await progressOf(repository, kept, paths)) return paths;
  throw new InputError(`There is no plan at ${given}. ${suggestFile(given, cwd)}`);
}
async function search(repository, kept, cwd) {
  const found = [];
  const plans = [...await candidates(repository, kept, cwd)];
  const hidden = await hiddenPaths(repository.git, plans);
  const mayExist = (plan) => Boolean(kept || folderNameOf(plan)) || hidden.includes(plan) || existsSync(join(repository.root, plan));
  for (const plan of plans.filter(mayExist)) {
    const paths = pathsOf(plan);
    const progress = await progressOf(repository, kept, paths);
    if (progress) found.push({ paths, progress });
  }
  const branchFolder = folderOfBranch(await repository.git.currentBranch());
  const [first, ...others] = [
    found.filter(({ paths }) => paths.folder === branchFolder),
    found.filter(({ progress }) => progress === "open"),
    found.filter(({ progress }) => progress === "finished"),
    found
  ].find((group) => group.length > 0) ?? [];
  if (!first)
    throw new InputError(
      'No plan was found. Name one, write tasks like "- [ ] Add the parser" in PLAN.md, or run "ralph plan IDEA".'
    );
  if (others.length === 0) return first.paths;
  const names = [first, ...others].map(({ paths }) => typedPath(repository.root, paths.plan, cwd));
  throw new InputError(`There is more than one plan: ${formatList(names, 20)}. Name the one that you mean.`);
}
async function candidates({ root, git }, kept, cwd) {
  const usual = [root, cwd].flatMap((folder) => [...USUAL_PLANS.keys()].map((name) => join(folder, name)));
  const onDisk = listFolder(join(root, STATE_ROOT));
  const stored = await (kept ? new Trees(git).paths(kept, STATE_ROOT) : hiddenPaths(git, [STATE_ROOT]));
  const inHistory = stored.flatMap((path) => folderNameOf(path) ?? []);
  return /* @__PURE__ */ new Set([
    ...usual.flatMap((path) => pathInRepository(root, path) ?? []),
    ...[...onDisk, ...inHistory].map((name) => statePaths(name).plan)
  ]);
}
function folderOfBranch(branch) {
  if (!branch?.startsWith("ralph/")) return void 0;
  const { paths, isAdopted } = identify({ number: 0, headRefName: branch });
  return (isAdopted ? statePaths(branch.slice("ralph/".length)) : paths).folder;
}
async function progressOf(repository, kept, paths) {
  const read = async (path) => kept ? new Trees(repository.git).read(kept, path) : readCurrent(repository, path);
  try {
    const bytes = await read(paths.plan);
    if (!bytes) return paths.plan === `${paths.folder}/plan.md` && await read(paths.spec) ? "open" : void 0;
    return readPlanFile(bytes, paths.plan).tasks.some(({ state }) => state === "open") ? "open" : "finished";
  } catch (error) {
    if (error instanceof InputError) return "unreadable";
    throw error;
  }
}

export {
  findPlan,
  pathInRepository,
  suggestFile
};
