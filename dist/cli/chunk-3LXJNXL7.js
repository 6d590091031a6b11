import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Trees,
  keptCommit,
  readPlanFile
} from "./chunk-NUATC6DB.js";
import {
  hiddenPaths,
  listFolder,
  readCurrent
} from "./chunk-33M7KGD3.js";
import {
  USUAL_PLANS,
  folderNameOf,
  pathsOf,
  typedPath
} from "./chunk-IG7VWBMB.js";
import {
  STATE_ROOT,
  statePaths
} from "./chunk-IPPPNGSK.js";
import {
  USUAL_PREFIX,
  nearest
} from "./chunk-WENH6PSM.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import {
  formatList
} from "./chunk-ZKXMBHUK.js";

// src/cli/find-plan.ts
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";

// src/github/api/queries.ts
var AUTHOR = "author { __typename login }";
var LABELS = "labels(first: 100) { nodes { name } }";
var COMMENT_FIELDS = `fullDatabaseId body ${AUTHOR} createdAt lastEditedAt viewerDidAuthor`;
var comments = (paging = "") => `comments(last: 100${paging}) { pageInfo { hasPreviousPage startCursor } nodes { ${COMMENT_FIELDS} reactionGroups { content viewerHasReacted createdAt } } }`;
var ISSUE_LABEL_FIELDS = `${LABELS} timelineItems(last: 50, itemTypes: [LABELED_EVENT, RENAMED_TITLE_EVENT]) { nodes {
  ... on LabeledEvent { createdAt actor { __typename login } label { name } } ... on RenamedTitleEvent { createdAt actor { __typename login } } } }`;
var ISSUE_FIELDS = `number title body state lastEditedAt ${ISSUE_LABEL_FIELDS} ${comments()}`;

// src/github/api/comments.ts
var MARKER_START = "<!-- ralph:";
function marker(key) {
  return `${MARKER_START}${key} -->`;
}

// src/github/names.ts
var OPENING_SUBJECT = "chore(ralph): add the goal";
var OPENING_MARKER = marker("opened");
function identify({ number, headRefName, body, opening }) {
  const subject = opening?.nodes[0]?.commit.messageHeadline ?? "";
  const isOpened = body?.includes(OPENING_MARKER) || subject.startsWith(OPENING_SUBJECT);
  const [, parent] = /<!-- ralph:part-of (\d{1,9}) -->/.exec(body ?? "") ?? /, part of issue (\d{1,9})$/.exec(subject) ?? [];
  const epic = parent ? Number(parent) : void 0;
  const [, prefix, issue, routine] = /^(.*?)(?:issue-(\d{1,9})(?:-\d+)?|routine-([a-z0-9-]+)-\d{4}-\d\d-\d\d)$/.exec(headRefName) ?? [];
  if (isOpened || prefix === USUAL_PREFIX) {
    if (issue) return { paths: statePaths(`issue-${issue}`), issue: Number(issue), epic, isAdopted: false };
    if (routine) return { paths: statePaths(routine), routine, isAdopted: false };
  }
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
