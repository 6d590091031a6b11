import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  eventLine
} from "./chunk-NP52ZNYX.js";
import {
  exists
} from "./chunk-IEDS6MCA.js";
import {
  logLines
} from "./chunk-QM2GXCG4.js";

// src/git/default-branch.ts
import { join } from "node:path";
async function defaultBranchNames(git) {
  const [remoteHead, configured] = await Promise.all([
    git.ask(["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]),
    git.setting("init.defaultBranch")
  ]);
  return [remoteHead?.replace("origin/", ""), "main", "master", "trunk", configured].flatMap((name) => name || []);
}
async function currentIfDefault(git) {
  const [current, names] = await Promise.all([git.currentBranch(), defaultBranchNames(git)]);
  if (!current || exists(join(git.cwd, ".jj")) || !names.includes(current)) return void 0;
  for (const likelier of names.slice(0, names.indexOf(current)))
    if (await git.commitOf(`origin/${likelier}`) ?? await git.commitOf(likelier)) return void 0;
  return current;
}

// src/cli/views.ts
function jsonView(terminal) {
  return {
    show(event) {
      if (event.type !== "snapshot") terminal.sayJson(eventLine(event));
    },
    close() {
    }
  };
}
function plainView(terminal) {
  return {
    show(event) {
      const lines = logLines(event);
      if (lines) terminal.say(lines);
    },
    close() {
    }
  };
}

export {
  defaultBranchNames,
  currentIfDefault,
  jsonView,
  plainView
};
