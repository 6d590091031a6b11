import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  forThisMachine
} from "./chunk-4XDOI64G.js";
import {
  loadSettings
} from "./chunk-ON3OUJCH.js";
import {
  watchRun
} from "./chunk-HM4IHBT3.js";
import "./chunk-HQ67PLPL.js";
import {
  nextStep
} from "./chunk-3TYV5KQF.js";
import {
  loadLocal,
  openDoubts
} from "./chunk-RJXLZNF7.js";
import "./chunk-NP52ZNYX.js";
import {
  withoutComments
} from "./chunk-Y7MGKZNI.js";
import "./chunk-6F3NJDRN.js";
import "./chunk-AY25QA6A.js";
import "./chunk-ZA4HFVW5.js";
import "./chunk-5PZNCWGM.js";
import {
  currentLog,
  findPlan,
  findRepository,
  hiddenPaths,
  pathInRepository,
  suggestFile
} from "./chunk-S224IG25.js";
import {
  fromDocument,
  readIfFile,
  toDocument
} from "./chunk-IEDS6MCA.js";
import "./chunk-QM2GXCG4.js";
import "./chunk-3BM27WXO.js";
import "./chunk-ZN3XUBDX.js";
import "./chunk-CR762ZFD.js";
import {
  retyped
} from "./chunk-TPBEERXZ.js";
import "./chunk-KREQL6CS.js";
import {
  USUAL_PLANS,
  folderNameOf,
  pathsOf,
  shellWord,
  slug,
  typedPath
} from "./chunk-MU4MZDUI.js";
import {
  LIMITS,
  STATE_ROOT,
  decode,
  statePaths
} from "./chunk-H6573VFS.js";
import "./chunk-HY6AYFKD.js";
import "./chunk-KY6AMUDV.js";
import "./chunk-QLPY4TZC.js";
import "./chunk-PDKIIB3O.js";
import "./chunk-K5I6C5XM.js";
import "./chunk-BYQFTFMG.js";
import "./chunk-FKIOT26O.js";
import "./chunk-SU4AGOJL.js";
import "./chunk-J45XX5AI.js";
import {
  visible
} from "./chunk-FBRCTA4D.js";
import "./chunk-K6DOHRBQ.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import {
  EXIT_CODES
} from "./chunk-MWCTTZME.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-JFZY25IC.js";
import "./chunk-HE77BTRF.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";
import "./chunk-TB6QAKHI.js";

// src/cli/commands/answers.ts
var LONGEST_ANSWER = 16e3;
var EMPTY_LINE = /^\r?\n|\r?\n\r?\n/;
var Answers = class {
  #terminal;
  #unread = "";
  constructor(terminal) {
    this.#terminal = terminal;
  }
  /** Empty when there is no answer. */
  async next(signal) {
    this.#terminal.say("\nType your answers, and end with an empty line:");
    await this.#fill(signal);
    const end = EMPTY_LINE.exec(this.#unread);
    const answer = this.#unread.slice(0, end?.index);
    this.#unread = end ? this.#unread.slice(end.index + end[0].length) : "";
    return signal.aborted ? "" : answer.trim();
  }
  async #fill(signal) {
    const { stdin } = this.#terminal;
    const isEnough = () => EMPTY_LINE.test(this.#unread) || this.#unread.length > LONGEST_ANSWER;
    if (isEnough() || !stdin.readable || signal.aborted) return;
    await new Promise((resolve2) => {
      const finish = () => {
        signal.removeEventListener("abort", finish);
        stdin.off("data", take).off("end", finish).off("close", finish).pause();
        stdin.unref?.();
        resolve2();
      };
      const take = (text) => {
        this.#unread += text;
        if (isEnough()) finish();
      };
      signal.addEventListener("abort", finish);
      stdin.ref?.();
      stdin.setEncoding("utf8").on("data", take).on("end", finish).on("close", finish).resume();
    });
  }
};

// src/cli/commands/goal.ts
import { existsSync } from "node:fs";
import { join, parse, posix, resolve } from "node:path";
var LOOKS_LIKE_PATH = /^\S*(\/\S*|\.\w{1,8})$/;
var LONGEST_NAME = 255;
async function readGoal(repository, config, idea, { cwd, environments }) {
  const { root, git } = repository;
  const path = resolve(cwd, idea);
  const mayBeFile = idea.split("/").every((name2) => Buffer.byteLength(name2) <= LONGEST_NAME) && idea.length < 1e3;
  const bytes = mayBeFile ? readIfFile(path, { what: idea, bytes: LIMITS.planBytes }) : void 0;
  const file = mayBeFile ? pathInRepository(root, path) : void 0;
  const hidden = await hiddenPaths(git, [STATE_ROOT]);
  if (bytes && file && await isInDoubt(repository, config, file))
    return { paths: await findPlan(repository, idea, cwd), isRewrite: true };
  const earlier = file && (bytes || hidden.includes(file)) && folderNameOf(file);
  if (earlier) return { paths: statePaths(earlier) };
  if (!bytes && mayBeFile && LOOKS_LIKE_PATH.test(idea))
    throw new InputError(
      `There is no file ${idea}. ${suggestFile(idea, cwd)} If it is an idea, say it in a few words.`
    );
  const goal = environments.secrets.redact(bytes ? withoutComments(decode(bytes)) : visible(idea)).trim();
  if (!goal) throw new InputError(`${bytes ? idea : "The idea"} is empty. Say what you want built.`);
  const taken = hidden.flatMap((name2) => folderNameOf(name2) ?? []);
  const name = slug(bytes ? parse(path).name : goal);
  return { goal, file: bytes && file, paths: await freeFolder(repository, name, goal, taken) };
}
async function isInDoubt(repository, config, file) {
  const paths = pathsOf(file);
  if (folderNameOf(file) && posix.basename(file) === "spec.md") return false;
  return openDoubts((await loadLocal({ repository, config, paths })).files).length > 0;
}
async function freeFolder({ root, git }, wanted, goal, taken) {
  const stem = /^(issue|pr)(-\d+)?$/.test(wanted) ? `local-${wanted}` : wanted;
  const reserved = [...USUAL_PLANS.values(), ...taken];
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}-${number}`;
    const paths = statePaths(name);
    const spec = readIfFile(join(root, paths.spec));
    const isSameGoal = spec && fromDocument(decode(spec)) === fromDocument(toDocument(goal));
    if (reserved.includes(name)) continue;
    if (isSameGoal) return paths;
    if (!existsSync(join(root, paths.folder)) && !(await currentLog(git, name)).log) return paths;
  }
}

// src/cli/commands/plan.ts
var ASK_FIRST = "For the planner only: I am here to answer. Unless my answers follow, first ask the few questions whose answers would most change the plan.";
var MOST_ROUNDS = 10;
async function plan(idea, flags, context) {
  const { cwd, environments, terminal } = context;
  const repository = await findRepository(cwd, environments.project);
  const settings = await loadSettings(repository.root, { ...flags, approvePlan: true }, context);
  const { goal, paths, file, isRewrite } = await readGoal(repository, settings.config, idea, context);
  const config = await forThisMachine(settings, repository.root, context);
  const work = {
    ...settings,
    config,
    repository,
    paths,
    goal,
    ownFiles: [...settings.ownFiles, ...file ? [file] : []]
  };
  const typed = (path) => typedPath(repository.root, path, cwd);
  if (isRewrite) terminal.say(`${paths.plan} is a plan in doubt, so the planner rewrites it in place.`);
  const cancelled = context.catchSignals();
  const run = (guidance) => watchRun({ ...work, request: { kind: "replan", guidance } }, flags, cancelled, context);
  let stop = await run([flags.adaptive && ASK_FIRST, flags.guidance?.trim()].filter(Boolean).join("\n\n") || void 0);
  const answers = new Answers(terminal);
  for (let round = 0; flags.adaptive && stop.cause === "question" && round < MOST_ROUNDS; round++) {
    const answer = await answers.next(cancelled.signal);
    if (!answer) break;
    stop = await run(`The planner asked:

${stop.detail}

My answers:

${answer}`);
  }
  const isUnstarted = stop.outcome === "error" && stop.iterations === 0;
  const isReady = stop.cause === "approval";
  const source = isRewrite ? paths.plan : paths.spec;
  const again = `ralph plan ${isUnstarted ? shellWord(idea) : typed(source)}`;
  if (isReady && isRewrite) terminal.say(`Git keeps the original. To compare: git log -p -1 -- ${typed(paths.plan)}`);
  terminal.say(nextStep(stop, again, typed(isReady ? paths.plan : source), retyped(flags)));
  if (isReady) return 0;
  return EXIT_CODES[cancelled.signal.aborted ? "stopped" : stop.outcome];
}
export {
  plan
};
