import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  announceDrop,
  checkClean,
  eventLine,
  failedStart,
  hasPythonPackages,
  judge,
  moveEnvironment,
  openReferee,
  openWorkspace,
  setupRules,
  sharesPython
} from "./chunk-SKQ2TROP.js";
import {
  LAST_CHECK,
  hasEndedDone,
  lastRunOf,
  overviewOf,
  parseJournal,
  printRecord,
  resumesUsed,
  spentRequests
} from "./chunk-UNLBVRUG.js";
import {
  NO_TASK,
  areAlike,
  currentTask,
  isClosed,
  knownTasks,
  nextTaskId,
  recognise,
  taskListFor,
  toKnown,
  trackTasks
} from "./chunk-YHYWMVMC.js";
import {
  flagText
} from "./chunk-VKNAG6FK.js";
import {
  DISK_IS_FULL,
  KeptEdits,
  NO_SPACE,
  allowTheSame,
  borrowRepository,
  convertLfsFiles,
  fullDisk,
  pathKinds,
  placeFor,
  submodulesIn
} from "./chunk-L5NRD4UI.js";
import {
  AGENT_COMMITTER,
  WORKERS_PREFIX,
  checkSigning,
  iterationCommits,
  lib_default,
  pathsOf,
  printSettings,
  printTasks,
  privateIndexPath,
  readPlan,
  readPlanFile,
  readStatus,
  removalOf,
  stashChanges,
  stashFolder,
  writePlan
} from "./chunk-Q62FPRVF.js";
import {
  freeTasks
} from "./chunk-2OQGTVQR.js";
import {
  fence,
  plainLine
} from "./chunk-4KLLCHZH.js";
import {
  chooseAgent,
  cliOf,
  configuredGates,
  describeFailures,
  hasKnownCost,
  isConstant,
  isRed,
  withRuns,
  withoutOthersKeys
} from "./chunk-X7FGMUBX.js";
import {
  ATTRIBUTES,
  exists,
  forAttempt,
  forEachAgent,
  forPhase,
  inTemporaryFolder,
  isLink,
  listFolder,
  makeFolder,
  modeText,
  modifiedAt,
  needsOwnAttributes,
  readIfFile,
  readStateFolder,
  readStored,
  remove,
  render,
  sizeOf,
  writeFile,
  writeStored
} from "./chunk-KHXPWY5H.js";
import {
  formatCost,
  formatList,
  formatSeconds,
  formatTime,
  plural,
  shortSha,
  totalsOf
} from "./chunk-TXGMB7CK.js";
import {
  LIMITS,
  byteLines,
  decode,
  formatBytes,
  isSavedPatch,
  isStateFile,
  plainSpaces,
  protectedPatchPath,
  rewrite,
  savedPatchPath,
  unicodeEscape
} from "./chunk-YIUMGAY6.js";
import {
  blockedHosts,
  blockedMessage
} from "./chunk-ISDSXDSI.js";
import {
  detectedGates,
  failedTries,
  isPersonsRequest,
  recordsOf,
  since,
  triesAt
} from "./chunk-ZXJVJR6B.js";
import {
  commitsCode,
  costsAttempt,
  ticks
} from "./chunk-LQA6HCYJ.js";
import {
  ACTION_FOLDER,
  CONFIG_PATH,
  MODES,
  WORKFLOW_PATH,
  _enum,
  array,
  boolean,
  number,
  object,
  string,
  suggest,
  union
} from "./chunk-WENH6PSM.js";
import {
  runAgent
} from "./chunk-455HGVIK.js";
import {
  SERVICES
} from "./chunk-VRMN2HID.js";
import {
  head,
  oneLine,
  tail,
  visible
} from "./chunk-FBRCTA4D.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
import {
  RunError
} from "./chunk-EYTIUUPG.js";

// src/loop/local.ts
import { randomUUID } from "node:crypto";
import { join as join11 } from "node:path";

// src/git/publisher.ts
var RefusedContent = class extends RunError {
};
function publishNowhere(checkout) {
  return {
    isRemote: false,
    fetch: async () => ({ head: checkout.head }),
    publish: async (commit2) => commit2,
    tryOut: async () => {
    },
    async rescue(commit2) {
      const branch = `ralph-rescued-${shortSha(commit2)}`;
      await checkout.git.text(["update-ref", `refs/heads/${branch}`, commit2]);
      return { branch };
    }
  };
}

// src/loop/files.ts
function parseFiles(paths, stored) {
  const contents = new Map(stored);
  for (const path of [paths.journal, paths.progress, paths.spec]) {
    const content = stored.get(path);
    if (Buffer.isBuffer(content)) contents.set(path, decode(content));
  }
  const journal = parseJournal(`${contents.get(paths.journal) ?? ""}`, paths.journal);
  const files = { paths, contents, stored, journal, tasks: [] };
  if (!contents.has(paths.plan)) return files;
  try {
    const plan = readPlanFile(bytesOf(files, paths.plan), paths.plan);
    return { ...files, plan, tasks: trackTasks(plan.tasks, journal) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...files, planFault: error.message };
  }
}
function textOf({ contents }, path) {
  return `${contents.get(path) ?? ""}`;
}
function bytesOf({ contents, stored }, path) {
  const [content = "", before] = [contents.get(path), stored.get(path)];
  if (typeof content !== "string") return content;
  return Buffer.isBuffer(before) ? rewrite(before, content, unicodeEscape) : Buffer.from(content);
}
function planFaultOf({ plan, planFault }, { parallel }) {
  return planFault ?? (parallel > 1 ? plan?.orderFault : void 0);
}

// src/loop/prompt/beside.ts
import { join, posix } from "node:path";
function kindBeside(path, { plan, spec }) {
  if (path === plan || path === spec || posix.dirname(path) !== posix.dirname(plan)) return void 0;
  return ["spec", "prompt"].find((kind) => posix.basename(path).toLowerCase() === `${kind}.md`);
}
async function readBeside(trees, commit2, paths) {
  const [root, folder] = [trees.git.cwd, posix.dirname(paths.plan)];
  const isInView = !commit2 || exists(join(root, paths.plan));
  const names = isInView ? listFolder(join(root, folder)).map((name) => posix.join(folder, name)) : await trees.git.list(["ls-tree", "-z", "--name-only", commit2, "--", `${folder}/`]);
  const found = [];
  for (const path of names.sort()) {
    const kind = kindBeside(path, paths);
    if (!kind || isLink(join(root, path))) continue;
    const limit = { what: path, bytes: LIMITS.planBytes };
    const bytes = isInView ? readIfFile(join(root, path), limit) : await trees.read(commit2, path);
    if (bytes) found.push({ kind, path, text: decode(bytes) });
  }
  return found;
}

// src/loop/notify.ts
var TIMEOUT_MS = 6e4;
var LAST_WORD_MS = 1e3;
async function notify(run2, event) {
  const { config, workspace, signal } = run2;
  if (!config.notify) return false;
  const { code, endedBy, output } = await workspace.executor.run({
    role: "notify",
    command: { script: config.notify },
    input: eventLine(event),
    ...signal.aborted ? { timeout: LAST_WORD_MS } : { timeout: TIMEOUT_MS, signal }
  });
  if (code !== 0 || endedBy)
    run2.notice("warning", `notify ${endedBy ? "did not end in time" : "failed"}. ${oneLine(output, 300)}`);
  return true;
}
async function settleAfterNotify(run2) {
  const { checkout, keptEdits, onRunner } = run2.workspace;
  const changes = checkout.leftAlone.addNew(await checkout.scan());
  const kept = changes.filter(({ path, repository }) => !onRunner && !repository && !isStateFile(path, run2.paths));
  announceDrop(
    run2,
    changes.filter((change) => !kept.includes(change)),
    "they were made while notify ran"
  );
  await keptEdits.keep(pathsOf(kept), () => checkout.discard(changes));
  if (kept.length === 0) return;
  const message = `Edits to ${formatList(pathsOf(kept))} were made between iterations. They stay, and are not committed.`;
  run2.emit({ type: "notice", level: "info", message, repeat: true });
}

// src/loop/spending.ts
var CENT = 0.01;
var FIRST_GUESS = 2;
function inHand({ pending, queue }) {
  return [...pending ? [pending] : [], ...queue].map(({ attempt }) => attempt);
}
function iterationsUsed(state) {
  return state.iterations.length - (state.request?.from ?? 0) + state.working.length + inHand(state).length;
}
function nextIteration(state) {
  const started = [...state.iterations, ...inHand(state), ...state.working.map(({ assignment }) => assignment)];
  return [...recordsOf(state.files.journal, "iteration"), ...started].reduce((most, { n }) => Math.max(most, n), 0) + 1;
}
function moneyLeft(state, config) {
  const { iterations, request, allowance, working } = state;
  const ofRequest = config["max-cost"] - (totalsOf(iterations.slice(request?.from)).cost ?? 0);
  const ofRun = (allowance?.dollars ?? Number.POSITIVE_INFINITY) - (totalsOf(iterations).cost ?? 0);
  const left = Math.min(ofRequest, ofRun);
  const promised = [
    ...inHand(state).map(({ usage }) => usage.cost ?? 0),
    ...working.map(({ assignment }) => assignment.budget)
  ];
  return {
    dollars: Number.isFinite(left) ? Number(promised.reduce((rest, cost) => rest - cost, left).toFixed(6)) : left,
    isAllowance: ofRun < ofRequest
  };
}
function shareOf(state, config, agents) {
  const { dollars } = moneyLeft(state, config);
  const builds = recordsOf(state.files.journal, "iteration").filter(({ phase }) => phase === "build");
  const costs = [...builds, ...inHand(state).map(({ usage }) => usage)].flatMap(({ cost }) => cost || []);
  const guess = hasKnownCost(config) && builds.length === 0 && config["max-cost"] > FIRST_GUESS ? FIRST_GUESS : 0;
  const usual = costs.reduce((sum, cost) => sum + cost, 0) / costs.length || guess;
  const iterations = (state.request?.iterations ?? config["max-iterations"]) - iterationsUsed(state);
  const affordable = Math.min(agents, iterations, Math.floor(dollars / Math.max(usual, CENT)));
  if (affordable > 1) return Math.floor(dollars / affordable / CENT) / 100;
  if (affordable > 0) return dollars;
  return state.working.length > 0 ? 0 : dollars;
}

// src/loop/stops.ts
function interruption(isCancelled, config, journal) {
  return isCancelled ? { outcome: "stopped", cause: "signal", reason: "The run was cancelled." } : limitStop(config, journal, `max-time (${formatSeconds(config["max-time"] / 1e3)})`);
}
function costLimit(state, config) {
  if (state.allowance && moneyLeft(state, config).isAllowance)
    return pause(state.allowance.stop, config, state.files.journal);
  return limitStop(config, state.files.journal, `max-cost (${formatCost({ cost: config["max-cost"] })})`);
}
function limitStop(config, journal, limit) {
  const resumes = resumesUsed(journal);
  return resumes > 0 && resumes >= config["max-resumes"] ? { outcome: "waiting", reason: `The run reached ${limit}, and max-resumes (${config["max-resumes"]}) is used up.` } : { outcome: "limit", reason: `The run reached ${limit}.` };
}
function stalledStop(title, failures, config) {
  const last = failures.at(-1);
  if (!last || failures.length < config["max-attempts"]) return void 0;
  const reason = `"${title}" failed ${plural(failures.length, "time")}. ${last.reason ?? ""}`.trim();
  return { outcome: "stalled", reason, detail: last.output };
}
function stopAfter(ending, state, config) {
  switch (ending?.kind) {
    case "budget":
      return costLimit(state, config);
    case "paused":
      return pause(ending, config, state.files.journal);
    case "error":
      return { outcome: "error", reason: ending.reason, detail: ending.output };
    case "question":
      return { outcome: "waiting", cause: "question", reason: "The agent has a question.", detail: ending.question };
    default:
      return void 0;
  }
}
function pause({ reason, resumeAt }, config, journal) {
  const paused = { outcome: "paused", reason, resumeAt };
  const resumes = resumesUsed([...journal, { type: "stopped", ...paused }]);
  return resumes > 0 && resumes >= config["max-resumes"] ? { outcome: "waiting", reason: `${reason} max-resumes (${config["max-resumes"]}) is used up.` } : paused;
}
function faultOf(error, secrets) {
  const said = `${messageOf(error)}
${error instanceof RunError ? error.detail ?? "" : ""}`.trim();
  if (NO_SPACE.test(said)) return { reason: DISK_IS_FULL, detail: secrets.redact(said) };
  const isExpected = error instanceof RunError || error instanceof InputError;
  const reason = isExpected ? error.message : `Ralph met an unexpected fault: ${messageOf(error)}. Run it again, and report this if it stays.`;
  const detail = error instanceof RunError ? error.detail : isExpected ? void 0 : error.stack;
  return { reason: secrets.redact(reason), detail: detail && secrets.redact(detail) };
}

// src/loop/workers/schedule.ts
var UNORDERED = ["guidance", "thread", "change-request", "check", "repair"];
function tasksInWork(state) {
  return [...state.working.map(({ taskId }) => taskId), ...inHand(state).flatMap(({ task }) => task?.id ?? [])];
}
function chooseTask(state, config) {
  const { working, baseline = [], files } = state;
  const [taken, waiting] = [tasksInWork(state), inHand(state)];
  if (working.length >= config.parallel || waiting.length >= config.parallel) return void 0;
  if ([...working.map(({ assignment }) => assignment), ...waiting].some(({ isAlone: isAlone2 }) => isAlone2)) return void 0;
  const open = files.tasks.filter((task2) => task2.state === "open" && !taken.includes(task2.id));
  const mayStart = (task2) => !taken.includes(task2.id) && !holdOn(task2, files.journal, config);
  const merge = [currentTask(files.tasks) ?? []].flat().filter(({ origin }) => origin?.origin === "merge");
  const free = (merge.length > 0 ? merge : freeTasks(files.tasks).map((at) => files.tasks[at])).filter(
    mayStart
  );
  const sentBack = free.find(({ tries }) => tries.some(({ alone }) => alone));
  const task = sentBack ?? free[0] ?? open.find((one) => UNORDERED.includes(`${one.origin?.origin}`) && mayStart(one));
  if (!task) return void 0;
  const isAlone = task === sentBack || !free.includes(task) || merge.length > 0 || task.gatesLater || baseline.some(isRed);
  if (isAlone && taken.length > 0) return void 0;
  const isOnlyOne = isAlone || taken.length === 0 && free.length === 1;
  const budget = shareOf(state, config, isOnlyOne ? 1 : Math.min(config.parallel - working.length, open.length));
  let worker = 1;
  while (working.some(({ assignment }) => assignment.worker === worker)) worker++;
  return budget > 0 || taken.length === 0 ? { task, worker, isAlone, budget } : void 0;
}
function sharedEnding({ ending, worker, isAlone }) {
  const isShared = ending.kind === "paused" || ending.kind === "error" || ending.kind === "budget" && isAlone;
  return isShared || !worker ? ending : void 0;
}
function heldStop({ files: { tasks, journal } }, config) {
  const open = tasks.filter(({ state }) => state === "open");
  const held = open.flatMap((task) => {
    const hold = holdOn(task, journal, config);
    return hold ? { hold, title: task.title } : [];
  });
  const holds = held.map(({ hold }) => hold);
  const blocked = tasks.filter(({ state }) => state === "blocked").map(({ title }) => `"${title}"`);
  const ofBlocked = {
    ...{ outcome: "waiting", cause: "blocked" },
    reason: `${formatList(blocked)} ${blocked.length > 1 ? "are" : "is"} blocked.`
  };
  const first = holds.find(({ outcome }) => outcome === "stalled") ?? holds[0] ?? ofBlocked;
  const questions = held.filter(({ hold }) => hold.cause === "question");
  const isOneList = first.cause === "question" && questions.length > 1;
  const others = holds.filter((hold) => hold !== first).map(
    ({ reason, cause, detail: detail2 = "" }) => oneLine(cause === "question" && !isOneList ? `${reason} ${detail2}` : reason, 400)
  );
  const behind = open.length - holds.length;
  const reasons = [
    ...[first.reason, ...others.slice(0, 5)],
    others.length > 5 && `${plural(others.length - 5, "more task")} cannot go on.`,
    blocked.length > 0 && first !== ofBlocked && ofBlocked.reason,
    behind > 0 && `That holds up ${plural(behind, "more task")}.`
  ];
  const detail = isOneList ? questions.map(({ title, hold }) => `On "${title}": ${hold.detail}`).join("\n\n") : first.detail;
  return { ...first, reason: reasons.filter(Boolean).join(" "), detail };
}
function describeHeld({ files: { tasks, journal } }, config) {
  const held = tasks.filter(
    (task) => task.state === "blocked" || task.state === "open" && holdOn(task, journal, config)
  );
  const names = formatList(held.map(({ title }) => `"${title}"`));
  return held.length > 0 ? ` ${names} cannot go on without a person.` : "";
}
function holdOn({ title, tries }, journal, config) {
  const last = tries.at(-1);
  if (!last) return void 0;
  if (last.question !== void 0 && since(journal, isPersonsRequest).includes(last))
    return {
      outcome: "waiting",
      cause: "question",
      reason: `The agent has a question on "${title}".`,
      detail: last.question
    };
  return stalledStop(title, failedTries(tries, journal), config);
}

// src/loop/announce.ts
async function announceChange(run2, before, state) {
  if (!state.request || state.stop) return;
  const committed = state.iterations.slice(before.iterations.length).map(
    (record) => ({
      ...{ type: "committed", iteration: record.n, task: record.task, result: record.result },
      ...{ commit: state.commits.get(record.n) ?? state.head, record }
    })
  );
  for (const event of committed) run2.emit(event);
  const hasStarted = state.working.length > before.working.length;
  if (state.files !== before.files || state.baseline !== before.baseline || hasStarted) showSnapshot(run2, state);
  if (!before.request) announceStart(run2, state);
  for (const event of committed) if (await notify(run2, event)) await settleAfterNotify(run2);
}
async function announceEnd(run2, state) {
  if (state.stop || lastRunOf(state.files.journal).state === "stopped") showSnapshot(run2, state);
  if (!state.stop) return void 0;
  const { iterations, cost = null } = totalsOf(state.iterations);
  const event = { type: "stopped", ...state.stop, iterations, cost };
  await run2.workers?.close();
  await notify(run2, event);
  await run2.workspace.handBack();
  run2.emit(event);
  return event;
}
function announceStart({ config, notice, workspace }, { files, request }) {
  for (const warning of files.plan?.warnings ?? []) notice("warning", warning);
  if (files.plan?.orderFault && config.parallel === 1) notice("warning", files.plan.orderFault);
  const cli = cliOf(config);
  const isMetered = workspace.sandbox && Object.values(SERVICES).some(({ keys }) => keys.some((name) => workspace.environments.agent[name]));
  if (cli?.reportsCost || isMetered || !Number.isFinite(config["max-cost"]) || request?.stop) return;
  const agent = cli?.title ?? "This agent";
  notice("info", `${agent} reports no cost, so max-cost cannot be enforced. max-iterations and max-time still are.`);
}
function showSnapshot({ emit, config }, state) {
  const { files, commits, baseline = [] } = state;
  const { plan, journal } = files;
  const redGates = baseline.filter(isRed).map(({ name }) => name);
  const ids = tasksInWork(state);
  const inWork = config.parallel > 1 ? files.tasks.flatMap(({ id }, index) => ids.includes(id) ? index : []) : void 0;
  emit({
    type: "snapshot",
    snapshot: { tasks: plan?.tasks ?? [], warnings: plan?.warnings ?? [], journal, commits, redGates, inWork }
  });
}

// src/loop/agent.ts
import { join as join2 } from "node:path";

// src/journal/report.ts
var STATUSES = ["done", "progress", "no-change", "blocked"];
var text = string("must be text").trim();
var texts = union([text.transform((one) => [one]), array(text)], "must be a list of texts").transform((items) => items.filter(Boolean));
var reportSchema = object({
  status: string("must be text").trim().toLowerCase().pipe(_enum(STATUSES, { error: ({ input }) => `cannot be "${input}". ${suggest(String(input), STATUSES)}` })),
  title: text,
  summary: text,
  description: text,
  learnings: texts,
  question: text,
  newTasks: texts,
  testChanges: array(object({ file: text, reason: text }), 'must be a list of { "file", "reason" }'),
  replies: array(
    object({ id: union([text, number().transform(String)], "must be text"), text }),
    'must be a list of { "id", "text" }'
  ),
  mustHaves: array(
    object({ text, met: boolean("must be true or false") }),
    'must be a list of { "text", "met" }'
  )
}).partial();
function parseReport(bytes, clean) {
  const source = plainSpaces(decode(bytes)).trim().replace(/^```\w*\s([\s\S]*)```$/, "$1");
  let value;
  try {
    value = JSON.parse(source, (_key, item) => typeof item === "string" ? clean(item) : item ?? void 0);
  } catch (error) {
    throw new InputError(`The report is not valid JSON: ${clean(messageOf(error))}. Write one JSON object.`);
  }
  const parsed = reportSchema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(
    ({ path, message }) => path.length === 0 ? "it must be one JSON object" : `"${path.join(".")}" ${message}`
  );
  throw new InputError(`The report is not valid: ${faults.slice(0, 5).join("; ")}`);
}

// src/text/blocks.ts
var blockParser = new lib_default({ html: true }).disable("inline");

// src/text/hidden.ts
var SHOWN_AS_TYPED = /\\.|(?<!`)(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)/.source;
var COMMENT = /<!--(?:-?>|[\s\S]*?-->)/.source;
var COMMENT_IN_PROSE = new RegExp(`${SHOWN_AS_TYPED}|${COMMENT}`, "g");
var UNSHOWN_IN_PROSE = new RegExp(
  [SHOWN_AS_TYPED, COMMENT, /<\?[\s\S]*?\?>|<!\[CDATA\[[\s\S]*?\]\]>|<![A-Za-z][^>]*>/.source].join("|"),
  "g"
);
var UNSHOWN_IN_HTML = new RegExp(`${COMMENT}|<(?:\\?|!(?!--))[^>]*>`, "g");
var MOST_PASSES = 5;
var DEFINITION = /^[^[]*\[([^\]]+)\]:\s*(\S*)/;
var KINDS = {
  paragraph_open: "prose",
  heading_open: "prose",
  tr_open: "row",
  html_block: "html",
  fence: "code",
  code_block: "code"
};
function withoutHiddenText(markdown) {
  let text2 = visible(markdown);
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const stripped = stripOnce(text2);
    if (stripped === text2) return text2.trim();
    text2 = stripped;
  }
  return text2.replace(/<[!?][\s\S]*/, "").trim();
}
function withoutComments(markdown) {
  const strip = (text2) => text2.replace(COMMENT_IN_PROSE, (match) => match.startsWith("<") ? "" : match);
  return partsOf(visible(markdown)).map(({ kind, text: text2 }) => kind === "code" ? text2 : strip(text2)).join("\n");
}
function stripProse(text2) {
  return text2.replace(UNSHOWN_IN_PROSE, (match) => match.startsWith("<") ? "" : match);
}
function stripOnce(markdown) {
  const kept = [];
  for (const { kind, text: text2 } of partsOf(markdown)) {
    if (kind === "code") kept.push(text2);
    if (kind === "prose") kept.push(stripProse(text2));
    if (kind === "row")
      kept.push(
        text2.split(/(?<!\\)\|/).map(stripProse).join("|")
      );
    if (kind === "between") kept.push(withoutUnusedDefinitions(text2, markdown));
    if (kind !== "html") continue;
    const stripped = text2.replace(UNSHOWN_IN_HTML, "");
    kept.push(stripped.replace(/<[!?][\s\S]*/, ""));
    if (stripped.includes("<!--")) break;
  }
  return kept.join("\n");
}
function partsOf(markdown) {
  const lines = markdown.split("\n");
  const parts = [];
  let next = 0;
  const take2 = (kind, end) => {
    if (end > next) parts.push({ kind, text: lines.slice(next, end).join("\n") });
    next = Math.max(next, end);
  };
  for (const { type, map } of blockParser.parse(markdown, {})) {
    const kind = KINDS[type];
    if (!kind || !map) continue;
    take2("between", map[0]);
    take2(kind, map[1]);
  }
  take2("between", lines.length);
  return parts;
}
function withoutUnusedDefinitions(text2, whole) {
  const isUsed = (label, target) => !/^(#|<>)/.test(target) && whole.toLowerCase().split(`[${label.toLowerCase()}]`, 3).length > 2;
  let isHidden = false;
  const lines = text2.split("\n").map((line) => {
    const [, label, target = ""] = DEFINITION.exec(line) ?? [];
    if (label || !line.trim()) isHidden = label !== void 0 && !isUsed(label, target);
    return isHidden ? "" : line;
  });
  return lines.join("\n");
}

// src/text/document.ts
var OPENING = "<!-- markdownlint-disable -->\n<!-- prettier-ignore-start -->\n\n";
var CLOSING = "\n\n<!-- prettier-ignore-end -->\n";
function toDocument(markdown) {
  const document = `${OPENING}${fromDocument(markdown)}${CLOSING}`;
  const last = blockParser.parse(document, {}).at(-1);
  return last?.type === "fence" ? `${OPENING}${fromDocument(markdown)}
${last.markup}${CLOSING}` : document;
}
function fromDocument(document) {
  return trimLines(
    document.replace(/^<!-- (markdownlint-disable|prettier-ignore-(start|end)) -->\r?(\n|$)/gm, "")
  ).trim();
}
function appendToDocument(document, markdown) {
  const open = document.endsWith(CLOSING) ? document.slice(0, -CLOSING.length) : OPENING + fromDocument(document);
  return `${open}

${trimLines(markdown)}${CLOSING}`;
}
function trimLines(text2) {
  return text2.split("\n").map((line) => line.trimEnd()).join("\n");
}

// src/loop/prompt/sections.ts
function section(heading, body) {
  return body && `## ${heading}

${body}`;
}
function bullets(items) {
  return items.map((item) => `- ${oneLine(item)}`).join("\n");
}
function paragraphs(...parts) {
  return parts.filter(Boolean).join("\n\n");
}

// src/loop/prompt/background.ts
var CAPS = { file: 16e3, prose: 6e3 };
var OWN_LOOP = "They may have been written for another loop. Where they say to choose a task, edit the plan, commit, push or print a closing phrase, the rules above hold instead.";
function goalSections(files, shown) {
  const { paths, beside = [] } = files;
  const ofKind = (wanted) => beside.filter(({ kind }) => kind === wanted).map(({ path, text: text2 }) => quote(path, shown(text2)));
  const instructions = paragraphs(...ofKind("prompt"));
  return paragraphs(
    section(
      "The goal",
      paragraphs(quote(paths.spec, visible(fromDocument(textOf(files, paths.spec)))), ...ofKind("spec"))
    ),
    section("The project's instructions", instructions && paragraphs(instructions, OWN_LOOP))
  );
}
function quote(path, text2) {
  const rest = text2.length > CAPS.file ? ", which has the rest" : "";
  return text2 && `From \`${path}\`${rest}:

${fence(head(text2, CAPS.file), "markdown")}`;
}
function placeSection({ sections = [] }, shown) {
  let room = CAPS.prose;
  const parts = sections.toReversed().map(({ heading, prose }, height) => {
    const text3 = room > 0 ? head(shown(prose), room) : "";
    room -= text3.length;
    const marks = "#".repeat(Math.min(sections.length - height, 6));
    return paragraphs(heading && `${marks} ${oneLine(shown(heading), 300)}`, text3);
  });
  const text2 = paragraphs(...parts.reverse());
  if (!text2 || text2 === "# Plan") return "";
  return section(
    "Where it stands in the plan",
    `What it says of this task holds. Its other work is for other iterations.

${fence(text2, "markdown")}`
  );
}

// src/journal/replies.ts
var LONGEST_REPLY = 3e3;
function remarksOf(origin) {
  return origin?.remarks ?? (origin?.origin === "thread" && origin.source ? [origin.source] : []);
}
function answerable(origin, journal) {
  const unseen2 = since(journal, (record) => record.type === "iteration" && wasHeard(record));
  const ofTasks = recordsOf(unseen2, "task").flatMap(remarksOf);
  const guidance = recordsOf(unseen2, "request").flatMap(
    ({ id, guidance: text2 }) => text2 && id.startsWith("comment:") && !ofTasks.includes(id) ? id : []
  );
  return [...remarksOf(origin), ...guidance];
}
function wasHeard({ result }) {
  return !["rejected", "failed", "timed-out", "interrupted"].includes(result);
}
function repliesTo(ids, { replies = [] } = {}) {
  return ids.flatMap((id) => {
    const isMeant = (given) => given === id || id.split(":").slice(1).includes(given.replace(/.*:/, ""));
    const reply = ids.length === 1 && replies.length === 1 ? replies[0] : replies.find((one) => isMeant(one.id));
    return reply?.text ? { id, text: head(reply.text, LONGEST_REPLY) } : [];
  });
}

// src/loop/prompt/pull-request.ts
function imagesSection(briefing) {
  const lines = bullets((briefing?.images ?? []).map(({ url, file }) => `${url} is at \`${file}\``));
  return section("Images", lines && `Look at these before you start.

${lines}`);
}
function repliesSection({ task }, { journal }) {
  const ids = answerable(task?.origin, journal);
  if (ids.length === 0) return "";
  const example = JSON.stringify({ replies: ids.map((id) => ({ id, text: "\u2026" })) });
  const ofTask = [
    "Answer each remark in your task as a colleague would: what you changed, or why you changed nothing.",
    "A question asks for an answer, not for a change. If no remark needs one, change no file and report `no-change`.",
    "You cannot change the pull request's title or description: if a remark asks for that, say so."
  ];
  const ofGuidance = "Say what you made of the newest guidance, and answer any question in it. What it asks for beyond your task goes in `newTasks`.";
  const advice = remarksOf(task?.origin).length > 0 ? ofTask.join(" ") : ofGuidance;
  return section(
    "Your replies",
    `${advice} Each text is posted where it was asked. Add to your report:

${fence(example, "json")}`
  );
}
function laterComments({ task }, { tasks }) {
  const later = tasks.filter(({ state, origin }) => state === "open" && origin?.origin === "change-request");
  const text2 = task && remarksOf(task.origin).length === 0 ? head(later.map(({ details }) => details).join("\n\n"), 6e3) : "";
  return section(
    "Comments that have a later task",
    text2 && `Follow them where they bear on yours, and leave the rest.

${text2}`
  );
}
function pullRequestSection(briefing) {
  if (!briefing?.style) return "";
  const { template, titles } = briefing.style;
  return section(
    "The pull request",
    paragraphs(
      "Add two keys to your report. They are what its reviewers read first, and tell of the whole diff.",
      "- `title`: one line.\n- `description`: Markdown that says what changed, why, and what to look at first. Keep it short. The loop adds how it was checked.",
      titles.length > 0 && `Follow the style of these titles:

${fence(titles.join("\n"))}`,
      template && `Fill in this template, and keep its headings. Leave each box unticked that is a person's statement.

${fence(template, "markdown")}`
    )
  );
}

// src/loop/prompt/side-by-side.ts
var EXAMPLE = `- [ ] Add the parser in \`src/parse.js\`
  - After: none
- [ ] Add the printer in \`src/print.js\`
  - After: none
- [ ] Use both in \`src/cli.js\`
  - After: 1, 2`;
function sideBySideSection({ phase, isAlone }, { parallel }) {
  if (parallel === 1 || phase === "review") return "";
  const planning = paragraphs(
    `Up to ${parallel} tasks are worked on at once, each in a tree of its own. Give every task an \`After:\` line: \`none\`, or the positions of the tasks that it needs, counting from 1 and ticked ones too. A task without one waits for all before it.`,
    "Tasks that touch the same file, a lock file or a changelog included, must come one after the other, or their work will conflict. Name the files of each, and split the work so that few are shared.",
    fence(EXAMPLE, "markdown")
  );
  const building = paragraphs(
    isAlone ? "You work in a copy of the repository, at its latest commit." : "You work in a copy of the repository, while other agents do other tasks in theirs. Change only what your task needs, and reformat nothing else: the loop joins your work with theirs, and runs the gates on both.",
    "The gates run in another copy, without the files that git ignores in yours. What they need generated must come from the project's own install, build or test command.",
    "Stay in your working folder. For a port, a database or a temporary file, use `$RALPH_WORKER`, a number that no one else has."
  );
  return section("Side by side", phase === "plan" ? planning : building);
}

// src/loop/prompt/prompt.ts
var CAPS2 = { guidance: 3e3, learnings: 3e3, flags: 4e3 };
function promptFor(assignment, sources) {
  const { phase, title, attempt, task } = assignment;
  const { config, templates, files } = sources;
  const { paths, journal, plan } = files;
  const asksMustHaves = phase === "review" && MODES[config.mode].mustHaves;
  const shown = (text2) => sources.isFromGitHub ? withoutHiddenText(text2) : visible(text2).trim();
  return render(templates[phase], {
    mode: section(`This work is in ${config.mode} mode`, modeText(config.mode, phase)),
    goal: paragraphs(goalSections(files, shown), imagesSection(sources.briefing)),
    criteria: asksMustHaves ? section("Must-haves", bullets(mustHavesOf(plan))) : section("Criteria for the whole goal", bullets(plan?.criteria ?? [])),
    task: shown(title),
    details: paragraphs(shown(task?.details ?? ""), task && placeSection(task, shown)),
    attempt: String(attempt),
    gates: paragraphs(
      gatesSection(assignment, sources),
      sandboxSection(sources),
      sideBySideSection(assignment, config)
    ),
    failure: earlierTries(assignment, sources),
    guidance: paragraphs(
      section("Guidance from the maintainers, newest last", guidanceOf(journal)),
      laterComments(assignment, files),
      repliesSection(assignment, files)
    ),
    learnings: section("What earlier iterations learned", newest(learningsOf(journal), CAPS2.learnings).join("\n")),
    flags: phase === "review" ? section("Flagged by the loop", flagsOf(files)) : "",
    pull_request: pullRequestSection(sources.briefing),
    base: sources.base,
    spec_file: paths.spec,
    plan_file: paths.plan,
    progress_file: paths.progress,
    report_file: sources.reportFile
  });
}
function mustHavesOf(plan) {
  const ofTasks = plan?.tasks.filter(({ state }) => state !== "skipped").flatMap(({ mustHaves }) => mustHaves);
  return [.../* @__PURE__ */ new Set([...plan?.criteria ?? [], ...ofTasks ?? []])];
}
function gatesSection({ task }, { gates, config }) {
  const redGates = gates.filter(isRed);
  const commands = [
    ...(config.gates ? configuredGates(config.gates) : gates).map(withCondition),
    .../* @__PURE__ */ new Set([...task?.verify ?? [], ...task?.tries.flatMap(({ verify = [] }) => verify) ?? []])
  ];
  const parts = [
    commands.length > 0 ? `The loop runs these, and each must exit 0:

${fence(commands.join("\n"), "sh")}` : "There is no gate yet. The loop picks up the usual test command of the project once it has one.",
    task?.origin?.origin === "check" && "If no change to the code can fix the check, change nothing and report `no-change`.",
    task?.gatesLater && "The plan lets this task leave the project's gates red."
  ];
  if (redGates.length > 0) {
    const { reason, output } = describeFailures(redGates);
    const advice = task ? "Fix that too, and report `progress` if it takes more than one iteration." : "The first task must fix that.";
    parts.push(
      `Already red, before your work: ${reason} No task is ticked until the gates are green. ${advice}`,
      fence(output)
    );
  }
  return section("Gates", parts.filter(Boolean).join("\n\n"));
}
function sandboxSection({ blocked }) {
  if (!blocked) return "";
  const rules = "Only the repository's files last. What you do in `.git`, such as a commit or a stash, is thrown away when you end, and submodules cannot be changed. The network reaches package registries and little else.";
  const advice = "Only a person can do that. If the task cannot be done without, say `blocked` and give that line.";
  return section("The sandbox", paragraphs(rules, blocked.length > 0 && `${blockedMessage(blocked)}. ${advice}`));
}
function withCondition({ command, paths, at }) {
  const when = at ? "Only once all tasks are done" : paths && `Only when the work touches ${paths.join(", ")}`;
  return when ? `# ${when}:
${command}` : command;
}
function earlierTries({ tries }, { earlierWork }) {
  const last = tries.at(-1);
  if (!last) return "";
  const telling = tries.findLast(({ result, alone }) => result !== "interrupted" || alone) ?? last;
  const parts = [
    commitsCode(telling.result) ? "The last iteration made progress, and its work is committed." : `The last attempt ended as \`${telling.result}\`. ${telling.reason ?? ""}`,
    telling.output && fence(telling.output),
    telling.summary && `Its own summary: ${oneLine(telling.summary, 600)}`,
    telling.question && `It asked this, and the guidance below may answer it: ${head(telling.question, 1e3)}`,
    earlierWork?.isInFiles && (earlierWork.rest ? "Only part of its work is in your files, uncommitted. The task is not done until you have made the rest again." : "Its work is in your files, uncommitted. Fix it, or throw it away. If it is already right, check it and say `done` in your report."),
    earlierWork?.rest && `Work that it saved is left out of your files, since the branch or the task has changed. \`git show ${earlierWork.rest}\` has it, if it is of use.`
  ];
  return section("Earlier work on this", parts.filter(Boolean).join("\n\n"));
}
function guidanceOf(journal) {
  const all = recordsOf(journal, "request").flatMap(
    ({ guidance, by }) => guidance ? [`${by ?? "A maintainer"} wrote:

${fence(guidance)}`] : []
  );
  const lastIteration = journal.findLastIndex(
    (record) => record.type === "iteration" && record.result !== "interrupted"
  );
  const unseen2 = recordsOf(journal.slice(lastIteration + 1), "request").filter(({ guidance }) => guidance).length;
  return [...newest(all.slice(0, all.length - unseen2), CAPS2.guidance), ...all.slice(all.length - unseen2)].join("\n\n");
}
function learningsOf(journal) {
  const recent = recordsOf(journal.slice(-200), "iteration").flatMap(
    ({ learnings = [] }) => learnings.map((text2) => `- ${text2}`)
  );
  return [...new Set(recent.reverse())].reverse();
}
function flagsOf({ plan, journal, paths }) {
  const flags = overviewOf(plan?.tasks ?? [], journal).tasks.flatMap((task) => task.flags);
  const isUrgent = ({ kind, file }) => kind === "test-change" || file !== void 0;
  const lines = flags.toSorted((a, b) => Number(isUrgent(a)) - Number(isUrgent(b))).map((flag) => `- ${flag.kind}: ${oneLine(flagText(flag))}`);
  const shown = newest(lines, CAPS2.flags);
  return [
    ...shown,
    ...shown.length < lines.length ? [`- Read the others in \`${paths.progress}\`, on its "Flag:" lines.`] : []
  ].join("\n");
}
function newest(items, bytes) {
  let room = bytes;
  const firstLeftOut = items.findLastIndex((item) => {
    room -= Buffer.byteLength(item) + 2;
    return room < 0;
  });
  return items.slice(firstLeftOut + 1);
}

// src/loop/agent.ts
var ASSUMED_RATE = 0.1;
var QUICK_REFUSAL_MS = 6e4;
function startAgent(run2, state, assignment, earlierWork) {
  return inTemporaryFolder(
    (scratch) => startIn(scratch, run2, state, assignment, earlierWork),
    run2.workspace.executor.temp
  );
}
async function startIn(scratch, run2, state, assignment, earlierWork) {
  const { phase, title, attempt, budget } = assignment;
  const { workspace, paths, templates, signal, emit } = run2;
  const { environments, checkout, executor, transcript, onRunner, sandbox } = workspace;
  const config = forPhase(run2.config, phase);
  const { files, base, baseline: gates = [] } = state;
  const reportFile = join2(scratch, "report.json");
  const guidance = recordsOf(files.journal, "request").findLast((request) => request.guidance)?.guidance;
  const read = [textOf(files, paths.spec), title, assignment.task?.details, guidance];
  const briefing = await run2.brief?.(phase, read.filter(Boolean).join("\n"), scratch);
  const sources = {
    config,
    templates,
    files,
    base,
    gates,
    reportFile,
    earlierWork,
    briefing,
    blocked: sandbox?.network.blocked,
    isFromGitHub: onRunner
  };
  const prompt = environments.secrets.withoutCredentials(promptFor(assignment, sources));
  const [model, effort] = [forAttempt(config.model, attempt), forAttempt(config.effort, attempt)];
  transcript.write(`${prompt}
`);
  const agent = await run2.findAgent(config);
  const others = withoutOthersKeys(config, forEachAgent(run2.config), environments.agent);
  const startedAt = performance.now();
  let hasUsedTool = false;
  const job = {
    request: {
      model,
      effort,
      budget,
      shellTimeout: config["gate-timeout"],
      scratch,
      env: { ...environments.agent, ...others }
    },
    env: {
      ...others,
      GIT_COMMITTER_EMAIL: AGENT_COMMITTER,
      RALPH_PHASE: phase,
      RALPH_TASK: oneLine(title, 4e3),
      RALPH_ATTEMPT: String(attempt),
      RALPH_PLAN: join2(checkout.root, paths.plan),
      RALPH_REPORT: reportFile,
      RALPH_MODEL: model,
      RALPH_EFFORT: effort
    },
    prompt,
    extraArgs: config["agent-args"] ?? [],
    timeout: config["iteration-timeout"],
    idleTimeout: config["idle-timeout"],
    signal,
    onActivity(activity) {
      hasUsedTool ||= activity.kind === "tool" || activity.kind === "thinking";
      emit({ type: "agent", ...activity, iteration: assignment.worker && assignment.n });
    }
  };
  const finished = sandbox ? await (await import("./run-MYQZVFQC.js")).runThroughProxy(agent, executor, job, {
    network: sandbox.network,
    warn: run2.warnOnce
  }) : await runAgent(agent, executor, job);
  const { tokens, contextShare = 0 } = finished.usage;
  if (contextShare > 0.5) {
    const share = Math.round(contextShare * 100);
    run2.notice("warning", `This iteration used ${share}% of the model's context. Smaller tasks get better work.`);
  }
  const { report, ending } = readReport(reportFile, environments.secrets);
  const milliseconds = performance.now() - startedAt;
  const hasHung = finished.endedBy === "timeout" || finished.endedBy === "idle";
  const isFinished = hasHung && report !== void 0 && await wasWrittenLast(checkout, reportFile);
  if (isFinished)
    run2.notice("warning", "The agent wrote its report and did not exit. It was ended, and its work is judged.");
  const full = finished.fault?.kind === "failed" && fullDisk(checkout.root, finished.output);
  return {
    ending: full ? { kind: "error", reason: full } : (isFinished ? void 0 : endingOf(finished, config)) ?? ending,
    report,
    usage: { model, effort, tokens, ...costOf(agent, finished, milliseconds, files.journal) },
    hasWorked: agent.cli ? hasUsedTool : milliseconds > QUICK_REFUSAL_MS
  };
}
async function wasWrittenLast(checkout, reportFile) {
  const changes = await checkout.scan();
  return changes.every(({ path }) => modifiedAt(join2(checkout.root, path)) <= modifiedAt(reportFile));
}
function readReport(path, secrets) {
  try {
    const bytes = isLink(path) ? void 0 : readIfFile(path, { what: "The report", bytes: LIMITS.reportBytes });
    if (!bytes && exists(path)) throw new InputError("The report is not a file. Write one JSON object to it.");
    const report = bytes && parseReport(bytes, (text2) => secrets.redact(visible(text2)));
    if (report?.status !== "blocked") return { report, ending: { kind: "finished" } };
    const question = report.question || report.summary || "The agent says that it is blocked, but not why.";
    return { report, ending: { kind: "question", question: head(question, 4e3) } };
  } catch (error) {
    if (error instanceof InputError) return { ending: { kind: "bad-report", reason: error.message } };
    throw error;
  }
}
function endingOf({ endedBy, fault, output: printed }, config) {
  const output = printed || void 0;
  if (endedBy === "abort") return { kind: "cancelled" };
  if (endedBy) {
    const key = endedBy === "idle" ? "idle-timeout" : "iteration-timeout";
    const what = endedBy === "idle" ? "was silent for" : "did not finish within";
    return { kind: "timed-out", reason: `The agent ${what} ${key} (${formatSeconds(config[key] / 1e3)}).`, output };
  }
  if (!fault) return void 0;
  const { kind, resumeAt } = fault;
  const reason = oneLine(fault.message, 600);
  if (kind === "budget") return { kind };
  if (kind !== "paused") return { kind, reason, output };
  return { kind, reason: resumeAt ? `${reason} It resets at ${formatTime(resumeAt)}.` : reason, resumeAt };
}
function costOf({ cli }, { usage, fault, endedBy }, milliseconds, journal) {
  if (usage.cost !== void 0 || !cli?.reportsCost) return { cost: usage.cost, estimated: usage.estimated };
  if (!endedBy && (fault?.kind === "error" || fault?.kind === "paused")) return { cost: 0 };
  const earlier = recordsOf(journal, "iteration").flatMap(({ cost, estimated }) => cost && !estimated ? [cost] : []);
  const mean = earlier.reduce((sum, cost) => sum + cost, 0) / earlier.length;
  return { cost: mean || Math.max(0.01, milliseconds / 6e4 * ASSUMED_RATE), estimated: true };
}

// src/loop/saved-work.ts
async function savedWorkOf(run2, state, task, start) {
  const { files, commits, head: head2 } = state;
  const owner = task.tries.findLast(({ patch: patch2, result }) => patch2 || result !== "interrupted");
  if (!owner?.patch) return void 0;
  const path = savedPatchPath(files.paths, owner);
  const holder = commits.get(owner.n) ?? head2;
  const iterations = recordsOf(files.journal, "iteration").filter(({ phase }) => phase === "build");
  const isLatest = owner.worker !== void 0 || iterations.slice(iterations.indexOf(owner)).every((record) => task.tries.includes(record));
  const patch = isLatest ? bytesOf(files, path) : commits.has(owner.n) && await run2.referee.trees.read(holder, path);
  if (!patch || patch.length === 0) return void 0;
  const rest = `${shortSha(holder)}:${path}`;
  const where = `It stays in ${path} in commit ${shortSha(holder)}.`;
  if (!areAlike(owner.task, task.title)) {
    run2.notice("info", `The last attempt's work was for "${owner.task}", so this one starts without it. ${where}`);
    return { tree: start, rest };
  }
  const { tree, isWhole } = await run2.patcher.apply(start, patch);
  if (isWhole) return { tree };
  const share = tree === start ? "The" : "Part of the";
  run2.notice("info", `${share} last attempt's work no longer fits. ${where}`);
  return { tree, rest };
}
async function withoutSavedWork({ workspace, paths }, { committed }, tree) {
  const patches = [...committed.keys()].filter((path) => isSavedPatch(path, paths));
  return patches.length > 0 ? workspace.checkout.trees.without(tree, patches) : tree;
}

// src/loop/baseline.ts
var HIDES_FAILURE = /^[^\s[].*&&.*[^\\&|\s]\n\s*\S/m;
async function checkHead(run2, state) {
  const { workspace, config, referee, signal } = run2;
  const { journal } = state.files;
  const tree = await withoutSavedWork(run2, state, state.tree);
  workspace.checkpoint();
  await setUp(run2, tree, await setUpBase(run2, state));
  if (signal.aborted) return void 0;
  await referee.gates.remember();
  run2.workers?.prepare(state);
  if (mayUseToken(run2, state))
    await run2.workers?.setUpAll(state, await workspace.checkout.trees.treeOf(state.base), run2.setupEnv ?? {});
  const gates = await referee.gates.projectGates(tree, detectedGates(journal));
  const runs = await referee.gates.run(tree, gates.filter(isConstant), { rounds: MODES[config.mode].gateRounds });
  if (signal.aborted) return void 0;
  const lastCode = recordsOf(journal, "iteration").findLast(({ result }) => commitsCode(result));
  const wasLeftRed = ({ name }) => lastCode?.gates?.some((gate) => gate.name === name && isRed(gate)) ?? false;
  const missing = runs.find((gate) => gate.cause === "not-found" && !wasLeftRed(gate));
  if (missing) {
    const fix = 'Install it in "setup" or in a step before Ralph, or correct the gate.';
    const reason = `The gate "${missing.name}" (${missing.command}) needs a command that was not found. ${fix}`;
    throw new RunError(reason, missing.output);
  }
  const hung = runs.find((gate) => gate.cause === "timeout" && !wasLeftRed(gate));
  if (hung && config.mode !== "fix" && !currentTask(state.files.tasks)?.gatesLater) {
    const fix = 'Turn its watch mode off, or raise "gate-timeout". If the hang is the bug to fix, use fix mode.';
    throw new RunError(
      `The gate "${hung.name}" (${hung.command}) ${hung.fault}, before any change. ${fix}`,
      hung.output
    );
  }
  if (run2.workers && tree !== state.tree) await run2.workers.show(state.tree);
  for (const warning of warningsAbout(gates, runs)) run2.notice("warning", warning);
  return runs;
}
async function setUp({ referee, signal }, tree, cause) {
  const failure = await referee.gates.setUp(tree);
  if (failure && !signal.aborted) throw cause ?? setupError(failure);
}
function mayUseToken({ setupEnv = {} }, state) {
  const hasRunAgent = state.iterations.length + state.working.length + inHand(state).length > 0;
  return Object.keys(setupEnv).length > 0 && !hasRunAgent;
}
async function setUpBase(run2, state) {
  if (!mayUseToken(run2, state)) return void 0;
  const failure = await run2.referee.gates.setUp(await run2.workspace.checkout.trees.treeOf(state.base), run2.setupEnv);
  return failure && setupError(failure);
}
function setupError({ reason, output }) {
  return new RunError(`${reason} Fix it, or set "setup" in the configuration.`, output);
}
function warningsAbout(gates, runs) {
  if (gates.length === 0)
    return ["No gate is configured or detected, so ticks are marked unverified until there is one."];
  const fix = "Put each command on a line of its own.";
  const red = runs.filter(isRed).map(({ name }) => `"${name}"`);
  return [
    ...gates.filter(({ command }) => HIDES_FAILURE.test(command)).map(({ name }) => `In the gate "${name}", bash goes on to the next line when the left side of && fails. ${fix}`),
    ...runs.filter((run2) => isRed(run2) && run2.report && run2.fault?.startsWith("exited 0")).map(({ name, fault }) => `The gate "${name}" ${fault}. If it is meant to, give it "test-report: off".`),
    ...red.length > 0 ? [`Already red: ${formatList(red)}. No task is ticked until that is fixed.`] : []
  ];
}

// src/git/checkout/work.ts
import { join as join4 } from "node:path";

// src/git/checkout/screen.ts
import { join as join3 } from "node:path";
async function screen({ root, submodules }, changes, { secrets, keptEdits }) {
  const present = changes.filter(({ path, kind }) => kind !== "deleted" && exists(join3(root, path)));
  const bySize = present.map((change) => ({ change, size: sizeOf(join3(root, change.path)) }));
  let total = 0;
  const tooLarge = bySize.sort((a, b) => a.size - b.size).flatMap(({ change, size }) => {
    total += size;
    return total > LIMITS.workBytes ? [change] : [];
  });
  const unfit = new Set(tooLarge);
  const contentOf = ({ path }) => readStored(join3(root, path))?.content ?? Buffer.alloc(0);
  const leaks = (change) => secrets.foundIn(change.path) || secrets.foundIn(contentOf(change));
  const unpublished = [];
  for (const change of changes)
    if (change.repository && !change.within && (submodules.refusesNew || !await submodules.isPublished(change.path)))
      unpublished.push(change);
  const limit = formatBytes(LIMITS.workBytes);
  const refusals = [
    [
      tooLarge.reverse(),
      (names) => `The work is ${formatBytes(total)}, over the limit of ${limit}. Leave out, or have git ignore: ${names}.`
    ],
    [
      present.filter((change) => !unfit.has(change) && leaks(change)),
      (names) => `One of this run's credentials is in ${names}, so that was thrown away. Read it from the environment instead.`
    ],
    [
      present.filter(
        (change) => change.kind === "added" && !unfit.has(change) && keptEdits.isCopiedIn(contentOf(change))
      ),
      (names) => `${names} holds lines that are in this checkout only, and must not be committed. Take its text from git.`
    ],
    [
      changes.filter(({ within }) => within),
      (names) => `The submodule ${names} has changes that are in no commit. A submodule must be changed in its own repository.`
    ],
    [
      unpublished,
      (names) => submodules.refusesNew ? `${names} is a git repository, which an agent cannot add under "isolation: strict". Leave it out, or have git ignore it.` : `The submodule ${names} is at a commit that its own repository does not have, so no one else could check it out. A submodule must be changed in its own repository.`
    ],
    [
      changes.filter(({ path }) => path.includes("\uFFFD")),
      (names) => `The name of ${names} is not valid UTF-8. Rename it.`
    ]
  ];
  const found = refusals.filter(([offenders]) => offenders.length > 0);
  for (const change of found.flatMap(([offenders]) => offenders)) unfit.add(change);
  const namesOf = (offenders) => formatList([...new Set(offenders.map(({ path, within }) => within ?? path))]);
  return {
    storable: changes.filter((change) => !unfit.has(change)),
    refusal: secrets.redact(found.map(([offenders, say]) => say(namesOf(offenders))).join(" ")) || void 0
  };
}

// src/git/checkout/work.ts
async function snapshotWork(checkout, options) {
  const given = checkout.tree;
  await checkout.takeBackSettings();
  const staged = await checkout.sharedIndex.readStaged(checkout.git);
  const all = await readChanges(checkout, staged);
  const { storable, refusal } = await screen(checkout, options.select(all), options);
  const dropped = await cannotCommit(checkout, staged, all, options);
  const unconvertible = await stageWhatGitTakes(checkout, storable);
  if (storable.length < all.length || unconvertible.length > 0) await checkout.reset(checkout.tree);
  await checkout.setModes(await stagedModes(checkout, staged, options));
  const refusals = [refusal, ...dropped, ...unconvertible].filter(Boolean);
  const { tree } = checkout;
  return { tree, changes: await checkout.trees.diff(given, tree), refusal: refusals.join(" ") || void 0 };
}
async function stageWhatGitTakes(checkout, changes) {
  try {
    await checkout.stage(changes);
    return [];
  } catch (error) {
    const said = error instanceof RunError && error.detail?.match(/^fatal: .*(replaced by|BOM|encod).*/m)?.[0] || "";
    const [file] = changes.filter(({ path }) => said.includes(path)).sort((a, b) => b.path.length - a.path.length);
    if (!file) throw error;
    const rest = await stageWhatGitTakes(
      checkout,
      changes.filter((change) => change !== file)
    );
    return [`Git cannot store ${file.path}, so that was thrown away (${oneLine(said.slice(7), 300)}).`, ...rest];
  }
}
async function stagedModes({ git, tree, trees }, { changes }, { isNamed }) {
  const modes = changes.filter(
    ({ mode, oldMode }) => mode === "100755" ? oldMode !== mode : mode === "100644" && oldMode === "100755"
  );
  if (modes.length === 0) return [];
  const isOnlyInGit = await git.flag("core.fileMode") === false;
  const present = new Set(await trees.paths(tree));
  return modes.filter(({ path }) => present.has(path) && exists(join4(git.cwd, path)) && (isOnlyInGit || isNamed(path)));
}
async function cannotCommit(checkout, { changes }, found, { isNamed, startedAt }) {
  const { git, root, leftAlone } = checkout;
  const isShown = (path) => found.some((change) => change.path === path);
  const empty = pathsOf(
    changes.filter(({ mode, path }) => mode === "160000" && !isShown(path) && !exists(join4(root, path, ".git")))
  );
  const isTouched = (path) => pathsOf(changes).includes(path) || modifiedAt(join4(root, path)) > startedAt;
  const wanted = leftAlone.paths.filter((path) => isNamed(path) && readStored(join4(root, path)) && isTouched(path));
  const untracked = wanted.length > 0 ? pathsOf((await readStatus(git)).changes) : [];
  const earlier = wanted.filter((path) => untracked.includes(path));
  return [
    ...empty.length > 0 ? [`The submodule ${formatList(empty)} is not checked out, so it cannot be moved here.`] : [],
    ...earlier.length > 0 ? [
      `${formatList(earlier)} was made by setup or an earlier step, so it is never committed. Leave it alone and unstaged, or ask a person to have that step not make it.`
    ] : []
  ];
}
async function readChanges(checkout, staged) {
  const { git, root } = checkout;
  const stagedAs = (kind) => staged.changes.filter((change) => change.kind === kind);
  const deleted = [...stagedAs("deleted"), ...staged.missing.map((path) => ({ path, kind: "deleted" }))];
  await git.forPaths(["update-index", "--force-remove"], pathsOf(deleted));
  if (deleted.length > 0) await checkout.submodules.readIndex();
  const found = await scanThroughNewRepositories(checkout);
  const hidden = found.filter(({ path, kind }) => kind === "deleted" && staged.hidden.has(path));
  await checkout.discard(hidden);
  const hasNewAttributes = found.some(({ path }) => /(^|\/)\.gitattributes$/.test(path));
  const renormalised = (hasNewAttributes ? stagedAs("modified") : []).filter(
    ({ path }) => readStored(join4(root, path))
  );
  const forced = checkout.leftAlone.without(stagedAs("added")).filter(({ path }) => readStored(join4(root, path)));
  const shown = new Set(pathsOf(found));
  const untracked = pathsOf(deleted).filter((path) => !shown.has(path) && readStored(join4(root, path)));
  checkout.untracked.copy(untracked);
  for (const path of untracked) remove(join4(root, path));
  const unshown = [...deleted, ...forced, ...renormalised].filter(({ path }) => !shown.has(path));
  await git.forPaths(["update-index", "--force-remove"], pathsOf(renormalised.filter(({ path }) => !shown.has(path))));
  return [...unshown, ...found.filter((change) => !hidden.includes(change))];
}
async function scanThroughNewRepositories(checkout) {
  const changes = await checkout.scan();
  const modules = `${readIfFile(join4(checkout.root, ".gitmodules"))}
`;
  const embedded = changes.filter(
    ({ path, repository, within }) => repository === "new" && !within && !modules.includes(`path = ${path}
`)
  );
  for (const { path } of embedded) {
    const folder = join4(checkout.root, path);
    const isLinkedWorkTree = readIfFile(`${folder}/.git`) !== void 0;
    remove(isLinkedWorkTree ? folder : `${folder}/.git`);
  }
  return embedded.length > 0 ? scanThroughNewRepositories(checkout) : changes;
}

// src/loop/phases/phase.ts
function rejection(reason, output) {
  return { record: { result: "rejected", reason, output } };
}
async function dropChanges(run2) {
  const { checkout } = run2.workspace;
  const changes = await checkout.scan();
  const code = changes.filter(
    (change) => !isStateFile(change.path, run2.paths) && !run2.referee.gates.isByProduct(change)
  );
  announceDrop(run2, code, "planning and review change no code");
  await checkout.discard(changes);
}

// src/loop/phases/merge.ts
async function mergeTask({ workspace, publisher }, { head: head2, base, baseTip }) {
  if (!baseTip || baseTip === base) return [];
  const { trees } = workspace.checkout;
  const { tree, conflicts } = await trees.merge(head2, baseTip);
  if (conflicts.length === 0) return [];
  if ((await trees.diff(head2, tree)).some(({ path }) => path.startsWith(".github/workflows/")))
    await publisher.tryOut(await trees.commit(tree, [head2, baseTip], "chore(ralph): try a merge [skip ci]"), head2);
  const details = `The loop has begun the merge. Resolve the conflicts in ${formatList(conflicts, 50)}, keeping what both sides meant. A binary or deleted file has no markers: compare it with ${baseTip}.`;
  return [{ title: "Merge the base branch and resolve its conflicts", origin: "merge", source: baseTip, details }];
}
async function startOf(run2, state, { origin }) {
  const { checkout } = run2.workspace;
  const commit2 = origin?.origin === "merge" && (state.baseTip ?? await checkout.git.commitOf(`${origin.source}`));
  if (!commit2) return { start: state.tree };
  const { tree, conflicts } = await checkout.trees.merge(state.head, commit2);
  const own = conflicts.filter((path) => path.startsWith(`${run2.paths.folder}/`));
  return {
    start: await checkout.trees.withPathsFrom(tree, state.tree, own),
    merge: { commit: commit2, conflicts: conflicts.filter((path) => !own.includes(path)) }
  };
}
async function checkConflicts({ config, referee: { trees } }, { start, tree, merge }, hasReport) {
  if (!merge) return void 0;
  const unresolved = [];
  for (const path of merge.conflicts)
    if (/^(<{7}|>{7}) /m.test(`${await trees.read(tree, path)}`)) unresolved.push(path);
  const beyondReach = unresolved.filter(pathKinds(config).isProtected);
  if (beyondReach.length > 0) {
    const reason = `The conflict is in ${formatList(beyondReach)}, which Ralph may not change. Merge the base by hand.`;
    return { record: { result: "blocked", reason } };
  }
  if (unresolved.length > 0) return rejection(`Conflict markers are left in ${formatList(unresolved)}.`);
  const changed = pathsOf(await trees.diff(start, tree));
  const unmarked = hasReport ? [] : merge.conflicts.filter((path) => !changed.includes(path));
  if (unmarked.length === 0) return void 0;
  return rejection(
    `The conflict in ${formatList(unmarked)} has no markers, and was left as it was. Look at both sides with git, and choose one. If it is right as it is, say so in the report.`
  );
}

// src/loop/phases/build.ts
async function prepareBuild(run2, state, assignment) {
  const { checkout } = run2.workspace;
  const task = assignment.task;
  const { start, merge } = await startOf(run2, state, task);
  await checkout.switchTo(start);
  checkout.sharedIndex.share(start);
  const saved = await savedWorkOf(run2, state, task, start);
  const tree = saved ? await restore(run2, start, saved.tree) : start;
  const given = { start, tree, merge };
  const startedAt = Date.now();
  return {
    given,
    earlierWork: { isInFiles: tree !== start, rest: saved?.rest },
    async collect() {
      const work = await collectWork(run2, given, task, startedAt);
      return { ...given, ...work, isUntouched: tree !== start && work.tree === tree };
    }
  };
}
async function restore(run2, start, saved) {
  const { checkout } = run2.workspace;
  const changes = await checkout.trees.diff(start, saved);
  const { tree } = await setApart(run2, start, saved, changes);
  if (!run2.workspace.onRunner && changes.some(({ path }) => path.endsWith(".gitignore")))
    checkout.untracked.copy(pathsOf(changes.filter(({ kind }) => kind === "deleted")));
  await checkout.switchTo(tree);
  await checkout.switchTo(await convertLfsFiles(checkout.trees, start, tree, "clean"));
  return checkout.tree;
}
async function collectWork(run2, given, task, startedAt) {
  const { checkout, environments, keptEdits } = run2.workspace;
  const isNamed = (path) => `${task.title}
${task.details}`.includes(path);
  const select = (all) => withoutByProducts(run2, all, isNamed);
  const { secrets } = environments;
  const { tree, changes, refusal } = await snapshotWork(checkout, { secrets, keptEdits, select, isNamed, startedAt });
  const work = await setApart(run2, given.tree, tree, changes);
  await checkout.switchTo(work.tree);
  const clash = keptEdits.clashes.length > 0 && `The change to ${formatList(keptEdits.clashes)} runs into an edit that was there before, and that must not be committed. Leave the lines that "git diff" shows there as they are.`;
  return { ...work, refusal: [refusal, clash].filter(Boolean).join(" ") || void 0 };
}
function withoutByProducts(run2, changes, isNamed) {
  const isLeftOut = (change) => run2.referee.gates.isByProduct(change) && !isNamed(change.path);
  const leftOut = pathsOf(changes.filter(isLeftOut));
  if (leftOut.length > 0)
    run2.notice("info", `Left out of the work, since the gates write them too: ${formatList(leftOut)}.`);
  return changes.filter((change) => !isLeftOut(change));
}
async function setApart(run2, from, to, changes) {
  const { trees } = run2.workspace.checkout;
  const moved = await movedStateFiles(run2, from, to, changes);
  const own = changes.filter(({ path }) => isStateFile(path, run2.paths) || moved.has(path));
  announceDrop(run2, own, "during an iteration only the loop may change the plan and its notes");
  const whole = await trees.withPathsFrom(to, from, pathsOf(own));
  const paths = pathsOf(changes.filter((change) => !own.includes(change))).filter(pathKinds(run2.config).isProtected);
  const tree = await trees.withPathsFrom(whole, from, paths);
  return { tree, protected: paths.length > 0 ? { paths, tree: whole } : void 0 };
}
async function movedStateFiles(run2, from, to, changes) {
  const unticked = async (tree, path) => `${await run2.workspace.checkout.trees.read(tree, path)}`.replace(/\[[ xX]\]|\b(true|false)\b/g, "");
  const gone = /* @__PURE__ */ new Set();
  for (const { path, kind } of changes)
    if (kind === "deleted" && isStateFile(path, run2.paths)) gone.add(await unticked(from, path));
  const moved = /* @__PURE__ */ new Set();
  for (const { path, kind } of gone.size > 0 ? changes : [])
    if (kind === "added" && gone.has(await unticked(to, path))) moved.add(path);
  return moved;
}

// src/loop/phases/new-tasks.ts
var MOST_AN_ITERATION = 5;
var MOST_A_REQUEST = 20;
var LONGEST_TITLE = 300;
function discoveredTasks({ tasks, journal }, texts2) {
  if (texts2.length === 0) return {};
  const fresh = newTasks(
    texts2,
    "agent",
    tasks.map(({ title }) => title)
  );
  const used = recordsOf(since(journal, isPersonsRequest), "task").filter(({ origin }) => origin === "agent").length;
  const room = Math.max(0, Math.min(MOST_AN_ITERATION, MOST_A_REQUEST - used));
  const names = formatList(fresh.slice(room).map(({ title }) => `"${title}"`));
  const caps = `Agents may add ${MOST_AN_ITERATION} tasks an iteration and ${MOST_A_REQUEST} a request.`;
  return { newTasks: fresh.slice(0, room), warnings: names ? [`${caps} Not added: ${names}.`] : [] };
}
function newTasks(texts2, origin, known) {
  const seen = new Set(known.map(essence));
  return texts2.flatMap((raw) => {
    const text2 = visible(raw).trim().replace(/^[-*]\s+(\[.?\]\s+)?/, "");
    const title = oneLine(text2, LONGEST_TITLE);
    if (!essence(title) || seen.has(essence(title))) return [];
    seen.add(essence(title));
    return [{ title, origin, details: title === oneLine(text2) ? void 0 : text2 }];
  });
}
function essence(text2) {
  return text2.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

// src/loop/phases/build-verdict.ts
var MOST_REJUDGINGS = 3;
var FEEDBACK = ["review", "thread", "change-request", "check"];
var NOTHING_CHANGED = 'The agent changed nothing. If the task needs no change, the report must say "no-change".';
var CONFLICT = {
  record: { result: "interrupted", reason: "Someone else's push conflicts with this work." }
};
async function judgeBuild(run2, state, attempt, more = []) {
  if (run2.signal.aborted || !state.baseline) return void 0;
  const { report, title } = attempt;
  const task = state.files.tasks.find(({ id }) => id === attempt.task?.id);
  if (task?.state === "skipped") return { record: { result: "interrupted", reason: "Its task was skipped." } };
  if (task?.state !== "open" || task.title !== title || task.details !== attempt.task?.details)
    return { record: { result: "interrupted", reason: "Someone else's push changed this task." } };
  const work = attempt.base === state.head ? attempt : await rebase(run2, state, attempt, task);
  if (!work) return CONFLICT;
  const early = objection(attempt, task) ?? await checkConflicts(run2, work, report !== void 0);
  if (early) return early;
  const from = await withoutSavedWork(run2, state, work.start);
  const to = await withoutSavedWork(run2, state, work.tree);
  const isEmpty = (tree2) => tree2 === from && !work.merge;
  if (isEmpty(to) && emptyWork(attempt, task)) return emptyWork(attempt, task);
  run2.workspace.checkpoint(to);
  const terms = termsOf(
    run2,
    state,
    { ...attempt, ...work },
    { ...task, verify: [...task.verify, ...more.filter((one) => !task.verify.includes(one))] }
  );
  const { refusal, tree, flags, project, verify, proven, evidence, tests } = await judge(run2.referee, from, to, terms);
  if (run2.signal.aborted) return void 0;
  const gates = [...project, ...verify].map(({ name, status }) => ({ name, status }));
  if (refusal)
    return {
      record: { result: "rejected", ...refusal, reason: refusal.reason + whoseChecks(verify, task, state), gates }
    };
  if (isEmpty(tree) && emptyWork(attempt, task)) return emptyWork(attempt, task);
  const result = isEmpty(tree) ? "no-change" : terms.isFinished ? "passed" : "progress";
  return {
    record: { result, flags, proven, gates, tests, evidence: ticks(result) ? evidenceOf(task, evidence) : void 0 },
    accepted: { tree, merged: work.merge?.commit, gates: withRuns(state.baseline, project) },
    ...discoveredTasks(state.files, report?.newTasks ?? [])
  };
}
function whoseChecks(runs, own, { files }) {
  const failed = runs.filter((one) => isRed(one) && !own.verify.includes(one.command));
  const owners = files.tasks.filter(({ verify }) => failed.some(({ command }) => verify.includes(command)));
  const names = formatList(owners.map(({ title }) => `"${title}"`));
  return owners.length > 0 ? ` That checks ${names}, which was done beside this task.` : "";
}
async function rebase(run2, state, attempt, task) {
  if (state.lostPushes > MOST_REJUDGINGS) return void 0;
  const { start, merge } = await startOf(run2, state, task);
  const tree = await run2.workspace.checkout.trees.rebase(
    attempt.start,
    attempt.tree,
    start,
    attempt.merge ? void 0 : attempt.base
  );
  return tree ? { start, tree, merge } : void 0;
}
function objection({ refusal, isUntouched, report, protected: guarded }, { tries }) {
  if (refusal) return rejection(refusal);
  if (!isUntouched || report || guarded) return void 0;
  const reason = "The agent left the last attempt's work untouched, and wrote no report to say that it is finished.";
  const earlier = tries.findLast((record) => record.reason !== reason);
  return rejection(reason, [earlier?.reason, earlier?.output].filter(Boolean).join("\n") || void 0);
}
function emptyWork({ report, protected: guarded }, { origin }) {
  if (guarded)
    return {
      record: { result: "blocked", reason: "The work changes only protected paths, so a person must apply it." }
    };
  if (report?.status === "no-change" && origin?.origin === "check")
    return { record: { result: "blocked", reason: "The agent found nothing in the code that would fix this check." } };
  const remarks = remarksOf(origin);
  const hasAnswered = remarks.length > 0 && report?.status !== "progress" && repliesTo(remarks, report).length === remarks.length;
  return report?.status === "no-change" || hasAnswered ? void 0 : rejection(NOTHING_CHANGED);
}
function evidenceOf({ tries }, own) {
  return own === "checked" && tries.some(({ proven, result }) => proven && commitsCode(result)) ? "proven" : own;
}
function termsOf({ config }, state, { report, merge }, task) {
  const isProven = task.tries.some(({ proven, result }) => proven && commitsCode(result));
  const needsProof = MODES[config.mode].testsFirst && !isProven;
  return {
    baseline: state.baseline ?? [],
    seenGates: { ...gatesByName(state), ...detectedGates(state.files.journal) },
    verify: task.verify,
    isFinished: report?.status !== "progress" || merge !== void 0,
    mayLeaveRed: task.gatesLater,
    testChanges: report?.testChanges ?? [],
    reasonsGoIn: `the report's "testChanges"`,
    base: state.base,
    scope: task.origin?.source === LAST_CHECK ? "clean" : "task",
    proof: !needsProof ? "none" : FEEDBACK.includes(`${task.origin?.origin}`) ? "wanted" : "required",
    merge: merge && { ours: state.tree, conflicts: merge.conflicts }
  };
}
function gatesByName({ baseline = [] }) {
  return Object.fromEntries(baseline.map(({ name, command }) => [name, command]));
}

// src/loop/phases/plan.ts
import { join as join5 } from "node:path";

// src/loop/step.ts
function stop(reason) {
  return { kind: "stop", stop: reason };
}

// src/loop/next-work.ts
var TITLES = { plan: "Plan the work", review: "Review the work", repair: "Fix the failing gates" };
function nextWork(situation) {
  const { state, config } = situation;
  const { plan, tasks, journal } = state.files;
  const planFault = planFaultOf(state.files, config);
  if (isReplanAsked(journal)) return assign(situation, "plan");
  if (planFault) return stop({ outcome: "waiting", reason: `The plan needs fixing. ${planFault}` });
  if (!plan || tasksWithoutVerify(tasks, config).length > 0) return assign(situation, "plan");
  if (config["approve-plan"] && awaitsApproval(journal)) {
    const reason = `The plan is ready to read: ${plural(tasks.length, "task")}.`;
    return stop({ outcome: "waiting", cause: "approval", reason });
  }
  const task = currentTask(tasks);
  if (!task) return repairGates(situation) ?? finish(situation);
  if (config.parallel === 1) return assign(situation, { task });
  const choice = chooseTask(state, config);
  if (!choice) return stop(heldStop(state, config));
  const step = assign(situation, choice);
  return step.kind === "stop" ? stop({ ...step.stop, reason: step.stop.reason + describeHeld(state, config) }) : step;
}
function tasksWithoutVerify(tasks, config) {
  if (!MODES[config.mode].mustHaves) return [];
  return tasks.filter(({ state, verify, origin }) => state === "open" && verify.length === 0 && !origin);
}
function repairGates(situation) {
  const { baseline = [], files, lastCheck, head: head2 } = situation.state;
  const red = baseline.filter(isRed);
  if (red.length === 0) return void 0;
  const wait = (reason) => stop({ outcome: "waiting", reason });
  const names = formatList(red.map(({ name }) => name));
  const earlier = files.tasks.findLast(({ origin }) => origin?.origin === "repair");
  if (earlier && earlier.state !== "done") {
    return wait(
      `A gate is red (${names}), and the task to fix it was ${earlier.state}. Fix it, or open that task again.`
    );
  }
  if (files.tasks.length >= LIMITS.planTasks)
    return wait(`A gate is red, and the plan of ${files.tasks.length} tasks has no room for one to fix it.`);
  const isLast = lastCheck?.head === head2;
  const details = `Red: ${formatList(red.map(({ command }) => command))}${isLast ? `
${describeFailures(red).reason}` : ""}`;
  const task = {
    title: TITLES.repair,
    origin: "repair",
    details,
    source: isLast ? LAST_CHECK : void 0
  };
  const limit = limitReached(situation, "build");
  return limit?.kind === "stop" ? stop({ ...limit.stop, reason: `${limit.stop.reason} A gate is still red: ${names}.` }) : { kind: "repair", task };
}
function finish(situation) {
  const { files, changesCode, lastCheck, head: head2 } = situation.state;
  const { tasks, journal } = files;
  const blocked = tasks.filter(({ state }) => state === "blocked").map(({ title }) => `"${title}"`);
  if (blocked.length > 0)
    return stop({
      outcome: "waiting",
      cause: "blocked",
      reason: `Only blocked tasks are left: ${formatList(blocked)}.`
    });
  if (!changesCode) {
    const reason = "No task is open, but nothing has changed apart from the plan. Check whether the goal was already met.";
    return stop({ outcome: "waiting", reason });
  }
  if (isReviewDue(journal, situation.config["review-rounds"])) return assign(situation, "review");
  if (lastCheck?.head !== head2)
    return situation.clock.isTimeUp ? stop(interruption(false, situation.config, journal)) : { kind: "check-last" };
  const ticked = tasks.filter(({ state }) => state === "done").length;
  const skipped = ticked < tasks.length ? `, and ${tasks.length - ticked} skipped` : "";
  return afterChecks(situation, { outcome: "done", reason: `${plural(ticked, "task")} done${skipped}.` });
}
function afterChecks({ state, config, clock }, done) {
  const { checks, head: head2, handedIn, files } = state;
  const wait = (reason) => stop({ outcome: "waiting", cause: "checks", reason });
  if (!checks) return stop(done);
  if (handedIn !== head2) return { kind: "hand-in", stop: { ...done, awaitsChecks: true } };
  const known = (checks.head ?? head2) === head2 ? checks : void 0;
  if (known?.state === "passed") return stop(done);
  if (known?.state === "held") return wait(known.reason);
  if (known?.state !== "failed")
    return clock.isTimeUp ? wait("The run reached max-time while it waited for the checks.") : { kind: "poll-checks" };
  const earlier = recordsOf(since(files.journal, isPersonsRequest), "task");
  const tries = config["max-attempts"];
  const stuck = known.tasks.find(({ title }) => earlier.filter((task) => task.title === title).length >= tries);
  if (stuck)
    return stop({
      outcome: "stalled",
      cause: "checks",
      reason: `"${stuck.title}" was tried ${plural(tries, "time")}, and the check still fails.`,
      detail: stuck.details
    });
  return files.tasks.length < LIMITS.planTasks ? { kind: "fix-checks", tasks: known.tasks } : wait("A check fails, and the plan has no room for a task to fix it.");
}
function assign(situation, subject) {
  const { state, config } = situation;
  const { journal } = state.files;
  const work = typeof subject === "string" ? { phase: subject, title: TITLES[subject], tries: triesAt(journal, subject) } : { phase: "build", title: subject.task.title, tries: subject.task.tries, ...subject };
  const failures = failedTries(work.tries, journal);
  const stalled = stalledStop(work.title, failures, config);
  if (stalled) return stop(stalled);
  const start = state.request?.isUnpublished ? { kind: "start" } : void 0;
  const budget = moneyLeft(state, config).dollars;
  const assignment = { n: nextIteration(state), budget, ...work, attempt: failures.length + 1 };
  return limitReached(situation, work.phase) ?? start ?? { kind: "attempt", assignment };
}
function limitReached({ state, config, clock }, phase) {
  const { journal } = state.files;
  const asked = state.request?.iterations;
  const iterations = asked ?? config["max-iterations"];
  const isOverCount = iterationsUsed(state) >= iterations + (phase === "review" ? 1 : 0);
  if (isOverCount && asked)
    return stop({ outcome: "waiting", reason: `The run has used the ${plural(iterations, "iteration")} asked for.` });
  if (isOverCount) return stop(limitStop(config, journal, `max-iterations (${iterations})`));
  if (moneyLeft(state, config).dollars <= 0) return stop(costLimit(state, config));
  return clock.isTimeUp ? stop(interruption(false, config, journal)) : void 0;
}
function awaitsApproval(journal) {
  const later = since(journal, hasResult("planned"));
  const shownAt = later.findIndex(({ type }) => type === "stopped");
  const isApproved = shownAt >= 0 && recordsOf(later.slice(shownAt), "request").some(({ kind }) => !["schedule", "skip", "stop"].includes(kind));
  return later.length < journal.length && !isApproved && recordsOf(later, "iteration").length === 0;
}
function isReplanAsked(journal) {
  return since(journal, hasResult("planned")).some((record) => record.type === "request" && record.kind === "replan");
}
function isReviewDue(journal, rounds) {
  const current = since(journal, (record) => record.type === "stopped" && record.outcome === "done");
  const reviews = current.filter(hasResult("reviewed")).length;
  const isUnreviewed = recordsOf(since(current, hasResult("reviewed")), "iteration").some(
    ({ result }) => commitsCode(result)
  );
  return reviews < rounds && (isUnreviewed || reviews === 0 && current.length === journal.length);
}
function hasResult(result) {
  return (record) => record.type === "iteration" && record.result === result;
}

// src/loop/phases/plan.ts
var FEEDBACK2 = ["thread", "change-request", "check", "merge"];
async function preparePlan(run2, { tree, files }) {
  const file = join5(run2.workspace.checkout.root, run2.paths.plan);
  const old = readIfFile(file);
  writeFile(file, bytesOf(files, run2.paths.plan));
  const given = { start: tree, tree };
  return {
    given,
    async collect() {
      const product = readDraft(run2, file, files);
      await dropChanges(run2);
      if (old) writeFile(file, old);
      else if (exists(file)) remove(file);
      return { ...given, ...product };
    }
  };
}
function readDraft({ workspace, paths }, file, files) {
  try {
    const bytes = readIfFile(file, { what: `The plan ${paths.plan}`, bytes: LIMITS.planBytes });
    const text2 = bytes ? decode(bytes) : "";
    if (!text2.trim()) return { refusal: `Nothing was written to ${paths.plan}.` };
    if (workspace.environments.secrets.foundIn(visible(text2)))
      return { refusal: "It holds one of this run's credentials." };
    const lineEnd = text2.includes("\r\n") ? "\r\n" : "\n";
    const isOwn = paths.plan.startsWith(`${paths.folder}/`);
    const clean = isOwn ? toDocument(visible(text2)) : visible(text2).replaceAll("\n", lineEnd);
    return { draft: { text: clean, from: decode(bytesOf(files, paths.plan)) } };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
function judgePlan({ config }, { files }, { draft, refusal, report }) {
  const sendBack = (fault2) => rejection(`The plan was sent back. ${fault2}`);
  if (!draft) return sendBack(refusal);
  if (decode(bytesOf(files, files.paths.plan)) !== draft.from)
    return { record: { result: "interrupted", reason: "Someone else changed the plan meanwhile, and theirs stays." } };
  let plan;
  try {
    plan = readPlan(draft.text, files.paths.plan);
  } catch (error) {
    if (error instanceof InputError) return sendBack(error.message);
    throw error;
  }
  const tasks = trackTasks(plan.tasks, files.journal, false);
  const fault = faultIn(tasks, files, config) ?? planFaultOf({ plan }, config);
  if (fault) return sendBack(fault);
  return {
    record: { result: "planned", ...!report?.summary && { summary: `Planned ${plural(tasks.length, "task")}.` } },
    plan: draft.text,
    newTasks: without(files.tasks, tasks, "open").flatMap(
      ({ origin, title, details }) => origin && FEEDBACK2.includes(origin.origin) ? { title, details, origin: origin.origin, source: origin.source } : []
    ),
    warnings: plan.warnings
  };
}
function faultIn(tasks, old, config) {
  const quoted = (some) => formatList(some.map(({ title }) => `"${title}"`));
  const unearned = without(tasks, old.tasks, "done");
  if (unearned.length > 0) return `Only the loop ticks, so leave these open: ${quoted(unearned)}.`;
  const lost = without(old.tasks, tasks, "done");
  if (lost.length > 0) return `Keep the finished tasks, ticked and with their titles unchanged: ${quoted(lost)}.`;
  const dropped = isReplanAsked(old.journal) ? [] : without(old.tasks, tasks, "open");
  if (dropped.length > 0) return `Keep the open tasks, with their titles unchanged: ${quoted(dropped)}.`;
  if (!old.plan && !tasks.some(({ state }) => state === "open")) return "It has no open task.";
  const unverifiable = tasksWithoutVerify(tasks, config);
  return unverifiable.length > 0 ? `In spec mode each task needs a "- Verify: \`command\`" line. It is missing under ${quoted(unverifiable)}.` : void 0;
}
function without(tasks, others, wanted) {
  const unmatched = others.filter(({ state }) => state === wanted).map(({ title }) => title);
  return tasks.filter(
    ({ state, title }) => state === wanted && !(unmatched.includes(title) && unmatched.splice(unmatched.indexOf(title), 1))
  );
}

// src/loop/phases/review.ts
var MOST_FINDINGS = 20;
async function prepareReview(run2, { tree }) {
  const given = { start: tree, tree };
  return { given, collect: () => dropChanges(run2).then(() => given) };
}
function judgeReview({ config }, { files }, { report }) {
  if (!report) return rejection("The review wrote no report, so it says nothing about the work.");
  if (report.status === "progress") return rejection("The review reported that it had not finished.");
  const answers = (report.mustHaves ?? []).map(({ text: text2, met }) => ({ text: oneLine(text2, 300), met }));
  if (MODES[config.mode].mustHaves) {
    const isAnswered = (text2) => report.mustHaves?.some((answer) => essence(answer.text).includes(essence(text2))) ?? false;
    const unanswered = mustHavesOf(files.plan).filter((text2) => !isAnswered(text2));
    if (unanswered.length > 0)
      return rejection(
        `The review did not answer these in "mustHaves": ${formatList(unanswered.map((text2) => `"${text2}"`))}.`
      );
    if (answers.length === 0)
      return rejection(`In spec mode the review must name the goal's must-haves in "mustHaves", and answer each.`);
  }
  const unmet = answers.filter(({ met }) => !met).map(({ text: text2 }) => `Meet the must-have: ${text2}`);
  const tasks = newTasks(report.newTasks?.length ? report.newTasks : unmet, "review", []);
  return {
    record: {
      result: "reviewed",
      findings: tasks.map(({ title }) => title),
      mustHaves: answers.length > 0 ? answers : void 0
    },
    newTasks: tasks.slice(0, MOST_FINDINGS),
    warnings: tasks.length > MOST_FINDINGS ? [`The review has ${tasks.length} findings. The first ${MOST_FINDINGS} became tasks.`] : []
  };
}

// src/loop/phases/phases.ts
var PHASES = {
  plan: { prepare: preparePlan, judge: judgePlan },
  build: { prepare: prepareBuild, judge: judgeBuild },
  review: { prepare: prepareReview, judge: judgeReview }
};

// src/loop/attempt.ts
var makeAttempt = async (run2, state, assignment, cancel) => {
  if (!assignment.worker || !run2.workers || !cancel) return attemptIn(run2, state, assignment);
  const own = await run2.workers.enter(assignment.worker, state);
  const { workspace, referee } = own;
  const signal = AbortSignal.any([run2.signal, cancel]);
  return attemptIn({ ...run2, workspace, referee, signal }, state, assignment, own);
};
async function attemptIn(run2, state, assignment, own) {
  const { workspace, signal, emit } = run2;
  const { phase, title, attempt, task, n, worker, isAlone } = assignment;
  await setUp(run2, state.tree);
  if (signal.aborted) return void 0;
  const startedAt = performance.now();
  workspace.transcript.open(`iteration-${n}`);
  emit({ type: "iteration", iteration: n, phase, task: title, attempt, worker });
  const { given, earlierWork, collect } = await PHASES[phase].prepare(run2, state, assignment);
  const outcome = await startAgent(run2, state, assignment, earlierWork);
  own?.referee.gates.noticeRedoneSetup();
  const product = await collect().catch(async (error) => {
    await own?.stash();
    return { ...given, fault: faultOf(error, workspace.environments.secrets) };
  });
  const hasWorked = outcome.hasWorked || product.tree !== given.tree;
  return {
    ...{ n, phase, title, attempt, worker, isAlone, base: state.head, ...outcome, ...product, hasWorked },
    task: task && { id: task.id, details: task.details },
    seconds: (performance.now() - startedAt) / 1e3
  };
}

// src/git/patches.ts
import { join as join6 } from "node:path";
var DIFF = ["diff-tree", "-r", "--patch", "--full-index", "--no-renames", "--ignore-submodules=none"];
var APPLY = ["apply", "--cached", "--3way", "--whitespace=nowarn"];
var UNTIDY = /[ \t]$|\r|^[+-]? +\t/m;
var ALL_BINARY = [["core.bigFileThreshold", "0"]];
var LARGE_BYTES = 1024 * 1024;
function patcherOf(trees) {
  return {
    make: (from, to, options) => makePatch(trees, from, to, options?.tidy ?? false),
    apply: (tree, patch) => applyPatch(trees, tree, filesOf(patch))
  };
}
async function makePatch(trees, from, to, isTidy) {
  const { git } = trees;
  const whole = await convertLfsFiles(trees, from, to, "smudge");
  const rest = await trees.without(from, pathsOf(await goneContent(trees, from, whole)));
  const deletions = rest === from ? [] : filesOf(await git.withSettings(ALL_BINARY).bytes([...DIFF, from, rest, "--"]));
  const diff = [...DIFF, "--binary", rest, whole, "--"];
  const readable = filesOf(await git.withSettings([["diff.suppressBlankEmpty", "true"]]).bytes(diff));
  const encoded = isTidy && readable.some((file) => UNTIDY.test(file)) ? filesOf(await asBinary(git, diff)) : [];
  const patch = [...deletions, ...readable.map((file, index) => UNTIDY.test(file) && encoded[index] || file)].join(
    ""
  );
  return Buffer.from(patch.endsWith("\n\n") ? `${patch}End of the patch.
` : patch, "latin1");
}
function asBinary(git, diff) {
  return inTemporaryFolder((folder) => {
    writeFile(join6(folder, "attributes"), "* -diff\n");
    return git.withSettings([["core.attributesFile", join6(folder, "attributes")]]).bytes(diff);
  });
}
async function goneContent(trees, from, to) {
  const before = (await trees.diff(to, from)).filter(({ mode }) => mode.startsWith("100"));
  const modified = before.filter(({ kind }) => kind === "modified");
  const names = modified.flatMap(({ id, path }) => [`${id}\0`, `${to}:${path}\0`]).join("");
  const sizes = names ? (await trees.git.text(["cat-file", "--batch-check=%(objectsize)", "-z"], names)).split("\n") : [];
  const hasShrunk = (_, index) => Number(sizes[2 * index]) > Math.max(LARGE_BYTES, 2 * Number(sizes[2 * index + 1]));
  return [...before.filter(({ kind }) => kind === "added"), ...modified.filter(hasShrunk)];
}
async function applyPatch(trees, tree, files) {
  const patch = Buffer.from(files.join(""), "latin1");
  const applied = await trees.edit(tree, async (git) => (await git.run(APPLY, patch)).code === 0);
  if (applied || files.length < 2) return { tree: applied ?? tree, isWhole: applied !== void 0 };
  const first = await applyPatch(trees, tree, files.slice(0, files.length >> 1));
  const second = await applyPatch(trees, first.tree, files.slice(files.length >> 1));
  return { tree: second.tree, isWhole: first.isWhole && second.isWhole };
}
function filesOf(patch) {
  return patch.toString("latin1").split(/(?<=\n)(?=diff --git )/);
}

// src/loop/load.ts
import { join as join7 } from "node:path";

// src/journal/cleanup.ts
var ENDING = /^chore\(ralph\): end the run, done\n\n(.+)\n\nRalph-Outcome: done( once the checks pass)?$/m;
function cleanupMessage({ reason, awaitsChecks }) {
  return `chore(ralph): end the run, done

${reason}

Ralph-Outcome: done${awaitsChecks ? " once the checks pass" : ""}
`;
}
function withLastRecord(journal, removal) {
  const [, reason, awaited] = ENDING.exec(removal.message) ?? [];
  if (!reason || !journal) return journal;
  const record = { type: "stopped", outcome: "done", reason, awaitsChecks: awaited ? true : void 0 };
  return `${journal.trimEnd()}
${printRecord(record, new Date(removal.date))}`;
}

// src/loop/load.ts
function firstState(loaded) {
  return {
    ...loaded,
    changesCode: false,
    isInboxRead: false,
    iterations: [],
    lostPushes: 0,
    faults: [],
    working: [],
    queue: []
  };
}
async function loadBranch(checkout, { paths, config }, position) {
  const loaded = await load({ trees: checkout.trees, paths, config }, position);
  await checkout.keepInView(loaded.base, [paths.folder, paths.plan]);
  return { ...loaded, tree: checkout.tree };
}
async function load(source, { head: head2, target }) {
  const { trees, paths, config, uncommitted = [] } = source;
  const { git } = trees;
  const [stored, isConverted] = await Promise.all([
    head2 ? readStateFolder(trees, head2, paths) : /* @__PURE__ */ new Map(),
    needsOwnAttributes(git, paths)
  ]);
  const contents = new Map(stored);
  for (const path of target ? [] : [paths.plan, paths.spec, paths.journal, paths.progress]) {
    const bytes = stored.has(path) && !uncommitted.includes(path) ? void 0 : readIfFile(join7(git.cwd, path));
    if (bytes) contents.set(path, bytes);
  }
  if (!contents.has(paths.journal) && (target || config.cleanup)) {
    const removal = await removalOf(git, paths.journal, target ? `${target.base}..${head2}` : head2);
    for (const [path, bytes] of removal ? await readStateFolder(trees, removal.parent, paths) : [])
      if (!contents.has(path) && path.startsWith(`${paths.folder}/`)) contents.set(path, bytes);
    const journal = contents.get(paths.journal);
    if (removal && journal) contents.set(paths.journal, Buffer.from(withLastRecord(`${journal}`, removal)));
  }
  const attributes = `${paths.folder}/.gitattributes`;
  const addsAttributes = !stored.has(attributes) && isConverted;
  if (addsAttributes) contents.set(attributes, Buffer.from(ATTRIBUTES));
  const files = { ...parseFiles(paths, contents), beside: await readBeside(trees, head2, paths) };
  const committed = new Map(
    [...stored].map(([path, bytes]) => [
      path,
      addsAttributes ? Buffer.from(bytes) : files.contents.get(path) ?? bytes
    ])
  );
  const base = target?.base ?? await localBase(source, head2, files);
  const first = target ? base : await git.commitOf(recordsOf(files.journal, "started")[0]?.base ?? base);
  const commits = files.journal.length > 0 ? await iterationCommits(git, first ? `${first}..${head2}` : head2) : /* @__PURE__ */ new Map();
  return { head: head2, base, baseBranch: target?.branch, baseTip: target?.tip, commits, files, committed };
}
async function localBase({ trees }, head2, { journal, plan }) {
  const isNewWork = hasEndedDone(journal) && (!plan || plan.tasks.some(({ state }) => state === "open"));
  const recorded = isNewWork ? void 0 : recordsOf(journal, "started").at(-1)?.base;
  return recorded && await trees.git.ask(["merge-base", "--end-of-options", recorded, head2]) || head2;
}
async function withCodeChange({ referee }, state) {
  const { files, base, head: head2 } = state;
  if (files.tasks.some((task) => task.state === "open")) return state;
  const changes = await referee.trees.diff(base, head2);
  return { ...state, changesCode: changes.some(({ path }) => !isStateFile(path, files.paths)) };
}

// src/loop/workers/workers.ts
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as join10 } from "node:path";

// src/git/checkout/worker-tree.ts
import { join as join8 } from "node:path";
async function makeWorkerTree(root, source, from, at) {
  const shared = source.checkout.git.withSettings([["lfs.storage", join8(from.commonDir, "lfs")]]);
  await checkOut(root, shared, { ...from, commit: at.head, ref: `refs/heads/${source.checkout.branch}` });
  const gitDir = join8(root, ".git");
  const repository = { root, gitDir, commonDir: gitDir, privateDir: join8(gitDir, "ralph"), git: shared.inside(root) };
  makeFolder(repository.privateDir);
  const git = repository.git.with({
    GIT_OBJECT_DIRECTORY: join8(from.commonDir, "objects"),
    GIT_INDEX_FILE: privateIndexPath(repository)
  });
  const checkout = await source.checkout.copyAt(repository, git, at);
  return {
    repository,
    claim: { checkout, remoteGit: git, keptEdits: new KeptEdits(git, source.keptEdits), uncommitted: [] }
  };
}
function followHistory(worker, source) {
  writeStored(join8(worker.gitDir, "shallow"), readStored(join8(source.commonDir, "shallow")));
}
async function checkOut(root, source, { gitDir, commonDir, commit: commit2, ref }) {
  const git = await borrowRepository(root, source);
  const own = join8(root, ".git");
  const includes = [join8(commonDir, "config"), join8(gitDir, "config.worktree")].map((value) => ({
    key: "include.path",
    value
  }));
  writeFile(join8(own, "config"), `${printSettings(includes)}${readIfFile(join8(own, "config"))}`);
  const patterns = readIfFile(join8(gitDir, "info/sparse-checkout"));
  if (patterns) writeFile(join8(own, "info/sparse-checkout"), patterns);
  writeFile(join8(own, "HEAD"), ref ? `ref: ${ref}
` : `${commit2}
`);
  if (ref) writeFile(join8(own, ref), `${commit2}
`);
  const { code, stderr } = await git.run(["read-tree", "--reset", "-u", commit2]);
  if (code !== 0)
    throw new RunError(
      'A tree could not be made for a worker. Fix what git reports, or set "parallel: 1".',
      stderr.trim()
    );
  for (const [path] of exists(join8(root, ".gitmodules")) ? await submodulesIn(git) : []) {
    if (!exists(join8(source.cwd, path, ".git"))) continue;
    const inner = source.inside(join8(source.cwd, path));
    const [folder = "", head2 = ""] = (await inner.text(["rev-parse", "--absolute-git-dir", "HEAD"])).split("\n");
    await checkOut(join8(root, path), inner, { gitDir: folder, commonDir: folder, commit: head2 });
  }
}

// src/loop/workers/installs.ts
var Installs = class {
  #origin;
  #last;
  #hasRun = false;
  constructor(origin) {
    this.#origin = origin;
  }
  /** Call when `setup` starts in a worker's tree. */
  noteRun() {
    this.#hasRun = true;
  }
  async ensure(worker, { referee }, tree, env) {
    const { workspace, signal } = this.#origin;
    const turn = Promise.resolve(sharesPython(workspace.checkout.root) && this.#last);
    const running = turn.then(() => referee.gates.setUp(tree, env));
    this.#last = running.catch(() => {
    });
    const failure = await running;
    if (!failure || signal.aborted) return;
    const fix = 'It must be able to run in several trees at once: give each its own ports and databases by RALPH_WORKER, or set "parallel: 1".';
    throw new RunError(`In worker ${worker}'s tree: ${failure.reason} ${fix}`, failure.output);
  }
  /** A person's editable install would otherwise point at a tree that is gone. */
  async handBack() {
    const { workspace, config } = this.#origin;
    const { root, tree } = workspace.checkout;
    const isDue = this.#hasRun && !workspace.onRunner && hasPythonPackages(root);
    this.#hasRun = false;
    if (!isDue) return;
    const { signal } = new AbortController();
    const { detectsSetup } = setupRules(config, workspace);
    const failure = await openReferee({ ...this.#origin, signal }, { detectsSetup }).gates.setUpAgain(tree);
    if (failure)
      throw new RunError(`${failure.reason} Run it yourself, so that an editable install is your own again.`);
  }
};

// src/loop/workers/tree.ts
import { delimiter, join as join9 } from "node:path";
var PLACES = ["PATH", "VIRTUAL_ENV", "PYTHONPATH", "NODE_PATH", "GITHUB_WORKSPACE", "PWD"];
async function openTree(origin, worker, root, at) {
  const { workspace: first, config } = origin;
  const { checkout, options } = first;
  const { repository, claim } = await makeWorkerTree(root, first, options.repository, at);
  await checkout.ignored.copyTo(root, { hasNewDependencies: false, willInstall: true });
  checkout.ignored.detachBuilds(root);
  for (const path of checkout.ignored.environments) moveEnvironment(join9(root, path), checkout.root, root);
  let isOpen = false;
  const emit = (event) => {
    if (isOpen) origin.emit(event.type === "command" ? { ...event, worker } : event);
  };
  const workspace = await openWorkspace({
    ...{ ...options, repository, emit, worker: { number: worker, claim, of: first } },
    environments: movedTo(root, checkout.root, first.environments)
  });
  isOpen = true;
  try {
    if (first.sandbox) {
      if (!workspace.sandbox)
        throw new RunError(`No sandbox could be made for worker ${worker}. Run Ralph again, or lower "parallel".`);
      await allowTheSame(workspace.sandbox, first.sandbox, workspace.environments.project, workspace.executor.temp);
    }
  } catch (error) {
    await workspace.close();
    throw error;
  }
  const rules = setupRules(config, first);
  const isInstalled = rules.isInstalled && checkout.ignored.hasDependencies(root);
  const setup = { ...rules, isInstalled, judge: origin.referee.gates };
  const referee = openReferee({ ...origin, workspace, emit }, setup);
  if (isInstalled) await referee.gates.setUp(at.tree);
  return { workspace, referee };
}
function movedTo(root, from, environments) {
  const moved = (env) => {
    const place = (path) => `${path}/`.startsWith(`${from}/`) ? root + path.slice(from.length) : path;
    const values = PLACES.flatMap(
      (name) => env[name] ? [[name, env[name].split(delimiter).map(place).join(delimiter)]] : []
    );
    return { ...env, ...Object.fromEntries(values) };
  };
  return { ...environments, agent: moved(environments.agent), project: moved(environments.project) };
}

// src/loop/workers/workers.ts
var Workers = class {
  #origin;
  #installs;
  #trees = /* @__PURE__ */ new Map();
  #roots = /* @__PURE__ */ new Map();
  #folder;
  #noted = "";
  constructor(origin) {
    this.#origin = origin;
    this.#installs = new Installs(origin);
  }
  /** The worker's tree, at the head and with its dependencies. */
  async enter(worker, state) {
    const { workspace: first, emit } = this.#origin;
    const place = await this.#tree(worker, state);
    const { checkout, options } = place.workspace;
    followHistory(options.repository, first.options.repository);
    await checkout.advanceTo(state.head, state.tree);
    await this.#installs.ensure(worker, place, state.tree);
    return {
      ...place,
      async stash() {
        const paths = first.onRunner ? [] : await stashFolder(first.checkout, checkout.root, state.head).catch(() => []);
        const message = `Worker ${worker}'s unfinished work is in a stash: see "git stash show -p".`;
        if (paths.length > 0) emit({ type: "notice", level: "warning", message, repeat: true });
      }
    };
  }
  /** Begins to make the trees for the tasks that are free. A fault waits for the worker that needs its tree. */
  prepare(state) {
    const wanted = Math.min(this.#origin.config.parallel, freeTasks(state.files.tasks).length);
    for (let worker = 1; worker <= wanted; worker++) this.#tree(worker, state).catch(() => {
    });
    this.checkpoint(state);
  }
  /** Installs in every tree now, with variables that no `setup` may have once an agent has run. */
  async setUpAll(state, tree, env) {
    for (let worker = 1; worker <= this.#origin.config.parallel; worker++)
      await this.#installs.ensure(worker, await this.#tree(worker, state), tree, env);
  }
  /** No agent works in the checkout, so what has changed there may be a person's. The logs get a copy. */
  async dropChanges() {
    const { checkout } = this.#origin.workspace;
    const changes = await checkout.scan();
    announceDrop(this.#origin, changes, "while tasks run side by side, the checkout is where their work is judged");
    await checkout.discard(changes);
  }
  /** Readies the checkout to judge a worker's attempt. The gates must see nothing but commits. */
  async takeIn({ start, tree, n }) {
    const { checkout, transcript, onRunner } = this.#origin.workspace;
    transcript.open(`iteration-${n}`);
    await this.dropChanges();
    const changes = onRunner ? [] : await checkout.trees.diff(start, tree);
    if (changes.some(({ path }) => path.endsWith(".gitignore")))
      checkout.untracked.copy(pathsOf(changes.filter(({ kind }) => kind === "deleted")));
  }
  /** Makes the checkout hold this tree, with nothing staged. */
  async show(tree) {
    const { checkout } = this.#origin.workspace;
    await checkout.switchTo(tree);
    checkout.sharedIndex.share(tree);
  }
  /** Notes what the next run must save and clear away, should this one be killed. */
  checkpoint(state) {
    if (!this.#folder) return;
    const workers = {
      folder: this.#folder,
      busy: state.working.map(({ assignment: { worker = 0 }, state: { head: head2 } }) => ({
        root: `${this.#roots.get(worker)}`,
        base: head2
      })),
      attempts: inHand(state).map(({ tree, base }) => ({ tree, base }))
    };
    if (JSON.stringify(workers) === this.#noted) return;
    this.#noted = JSON.stringify(workers);
    this.#origin.workspace.noteWorkers(workers);
  }
  /** Call once no agent is at work. */
  async close() {
    const { emit } = this.#origin;
    const trees = [...this.#trees.values()];
    this.#trees.clear();
    await Promise.allSettled(trees.map(async (tree) => (await tree).workspace.close()));
    try {
      if (this.#folder) remove(this.#folder);
      await this.#installs.handBack();
    } catch (error) {
      emit({
        type: "notice",
        level: "warning",
        message: `The workers' trees could not be tidied up: ${messageOf(error)}`
      });
    }
  }
  #tree(worker, state) {
    const known = this.#trees.get(worker);
    if (known) return known;
    this.#folder ??= realpathSync(mkdtempSync(join10(tmpdir(), WORKERS_PREFIX)));
    const own = join10(this.#folder, `${worker}`);
    makeFolder(own);
    const root = placeFor(this.#origin.workspace.checkout.root, own);
    const emit = (event) => {
      if (event.type === "command" && event.name === "setup") this.#installs.noteRun();
      this.#origin.emit(event);
    };
    const tree = openTree({ ...this.#origin, emit }, worker, root, state);
    this.#roots.set(worker, root);
    this.#trees.set(worker, tree);
    return tree;
  }
};

// src/loop/context.ts
function openRun(options) {
  const { workspace, config, timeUsed = 0, emit } = options;
  const { checkout } = workspace;
  const startedAt = performance.now() - timeUsed;
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), config["max-time"] - timeUsed).unref();
  const signal = AbortSignal.any([options.signal, deadline.signal]);
  const referee = openReferee({ ...options, signal }, setupRules(config, workspace));
  const agents = {};
  const said = /* @__PURE__ */ new Set();
  return {
    ...options,
    signal,
    referee,
    workers: config.parallel > 1 ? new Workers({ ...options, signal, referee }) : void 0,
    patcher: patcherOf(checkout.trees),
    load: (position) => loadBranch(checkout, options, position),
    findAgent: (own) => agents[own.agent] ??= options.findAgent(own),
    warnOnce(message) {
      if (!said.has(message)) emit({ type: "notice", level: "warning", message });
      said.add(message);
    },
    clock: () => ({
      isCancelled: options.signal.aborted,
      // A timer may fire a moment before the clock agrees, or a moment after.
      isTimeUp: deadline.signal.aborted || performance.now() - startedAt >= config["max-time"]
    }),
    notice: (level, message) => emit({ type: "notice", level, message })
  };
}

// src/loop/decide.ts
function decide(state, config, clock) {
  const { request, pending, baseline, closed, isInboxRead, files, working, queue } = state;
  const situation = { state, config, clock };
  if (!request && state.deadRun) return stop(state.deadRun);
  if (!request) return { kind: isInboxRead ? "idle" : "read-inbox" };
  const fault = state.faults[0] ?? inHand(state).find((attempt) => attempt.fault)?.fault;
  const ending = fault ? { outcome: "error", ...pending?.attempt.fault ?? fault } : endingOf2(situation);
  const cancel = cancelUnwanted(state, ending);
  if (cancel) return cancel;
  if (state.isJudging) return !ending && startBeside(situation) || { kind: "wait" };
  if (fault && working.length > 0) return { kind: "wait" };
  if (fault) return inHand(state).some(({ worker }) => worker) ? { kind: "save" } : stop(ending);
  const isInterrupted = clock.isCancelled || clock.isTimeUp;
  if (pending?.verdict) return { kind: "integrate", attempt: pending.attempt, verdict: pending.verdict };
  if (pending) return baseline || isInterrupted ? { kind: "judge", attempt: pending.attempt } : { kind: "check-head" };
  if (clock.isCancelled && working.length + queue.length > 1)
    return { kind: working.length > 0 ? "wait" : "integrate-queue" };
  if (!isInterrupted && !closed?.isBranchGone && !closed?.isTakenOver) {
    if (!baseline && !ending) return { kind: "check-head" };
    if (!isInboxRead) return { kind: "read-inbox" };
  }
  if (working.length > 0 || queue.length > 0)
    return !ending && startBeside(situation) || { kind: queue.length > 0 ? "dequeue" : "wait" };
  if (ending) return stop(ending);
  const wasCutShort = !baseline || state.iterations.at(-1)?.result === "interrupted";
  if (clock.isCancelled || clock.isTimeUp && wasCutShort)
    return stop(interruption(clock.isCancelled, config, files.journal));
  return nextWork(situation);
}
function endingOf2({ state, config }) {
  const { closed, request, lastEnding } = state;
  if (closed) return { outcome: "stopped", cause: closed.isTakenOver ? "taken-over" : "closed", reason: closed.reason };
  if (request?.stop) return { outcome: "stopped", reason: `${request.stop.by} asked Ralph to stop.` };
  return stopAfter(inHand(state).map(sharedEnding).find(Boolean) ?? lastEnding, state, config);
}
function cancelUnwanted({ working, files }, ending) {
  const isOpen = (taskId) => files.tasks.some(({ id, state }) => id === taskId && state === "open");
  const workers = working.filter(({ isCancelled, taskId }) => !isCancelled && (ending || !isOpen(taskId))).flatMap(({ assignment }) => assignment.worker ?? []);
  const reason = ending?.reason ?? "Its task is no longer open.";
  return workers.length > 0 ? { kind: "cancel", workers, reason } : void 0;
}
function startBeside(situation) {
  const step = situation.clock.isCancelled || !situation.state.baseline ? void 0 : nextWork(situation);
  return step?.kind === "attempt" && step.assignment.worker ? step : void 0;
}

// src/loop/integrate/faults.ts
import { basename, dirname } from "node:path";

// src/loop/integrate/commit-message.ts
var WIDTH = 100;
var TYPES = { fix: "fix", explore: "docs" };
function bookkeepingMessage(subject) {
  return `chore(ralph): ${subject}
`;
}
function iterationMessage(record, mode, { title, testChanges = [] } = {}) {
  const { n, phase, task, result, summary, reason } = record;
  const subject = commitsCode(result) ? plainLine(title ?? "", WIDTH - 10) || `${TYPES[mode] ?? "feat"}: ${asSubject(task)}` : `chore(ralph): record iteration ${n}, ${result}`;
  const paragraphs2 = [phase === "build" ? `For the task "${task}".` : void 0, summary, reason];
  const body = paragraphs2.flatMap((text2) => text2 ? [wrap(plainLine(text2, 1e3))] : []);
  const reasons = (record.flags?.some(({ kind }) => kind === "test-change") ? testChanges : []).map(
    ({ file, reason: why }) => testChangeTrailer(file, why)
  );
  const trailers = [...reasons, `Ralph-Iteration: ${n}`, `Ralph-Result: ${result}`];
  return `${[subject, ...body, trailers.join("\n")].join("\n\n")}
`;
}
function testChangeTrailer(file, reason) {
  const [start, text2] = [`Test-Change: ${oneLine(file)}:`, plainLine(reason, 300)];
  return start.length + text2.length < WIDTH ? `${start} ${text2}` : `${start}
${wrap(text2).replace(/^ ?/gm, " ")}`;
}
function asSubject(task) {
  const text2 = plainLine(task, 64).replace(/[.\s]+$/, "");
  return /^[A-Z]?[a-z]+(\s|$)/.test(text2) ? text2.charAt(0).toLowerCase() + text2.slice(1) : `complete ${text2}`.trim();
}
function wrap(text2) {
  const lines = text2.match(/\S.{0,70}(?=\s|$)|\S{72}/gu) ?? [];
  return lines.map((line) => line.replace(/^(?=---|#)/, " ")).join("\n");
}

// src/journal/progress.ts
function progressEntry(record) {
  if (record.type === "iteration") return describeIteration(record);
  if (record.type !== "request" || !record.guidance) return void 0;
  return `## Guidance${record.by ? ` from ${record.by}` : ""}

${fence(record.guidance)}`;
}
function describeIteration(record) {
  const bullets2 = (label, items = []) => items.map((item) => `- ${label}: ${oneLine(item)}`).join("\n");
  return [
    `## Iteration ${record.n}, ${record.result}: ${oneLine(record.task)}`,
    record.summary && oneLine(record.summary),
    record.reason && oneLine(record.reason),
    record.output && fence(tail(record.output, 1500)),
    record.question && `Question: ${oneLine(record.question)}`,
    bullets2("Finding", record.findings),
    bullets2("Flag", record.flags?.map(flagText)),
    bullets2("Learned", record.learnings)
  ].filter(Boolean).join("\n\n");
}

// src/loop/integrate/edits.ts
function withFile(files, path, content) {
  return { ...files, contents: new Map(files.contents).set(path, content) };
}
function withoutFile(files, path) {
  return { ...files, contents: new Map([...files.contents].filter(([other]) => other !== path)) };
}
function withRecord(files, record) {
  return tracked(append(files, withTaskList(files, record)));
}
function withMark(files, record, task, state) {
  const text2 = files.plan?.mark(files.tasks.indexOf(task), state) ?? "";
  return tracked(withPlanText(append(files, withTaskList(files, record)), text2));
}
function withNewPlan(files, record, text2) {
  const next = withPlanText(files, text2);
  const tasks = trackTasks(next.plan?.tasks ?? [], [...files.journal, withTaskList(files, record)], false);
  return tracked(append(next, { ...record, tasks: tasks.map(toKnown) }));
}
function withTasks(files, incoming) {
  const readable = (text2) => text2.replaceAll("\uFFFD", "?");
  const added = incoming.slice(0, LIMITS.planTasks - files.tasks.length).map((task) => ({ ...task, title: readable(task.title), details: task.details && readable(task.details) }));
  if (added.length === 0 || files.planFault) return files;
  let next = withPlanText(files, files.plan?.add(added) ?? toDocument(`# Plan

${printTasks(added)}`));
  const firstId = nextTaskId(files.tasks, files.journal);
  for (const [index, { title, origin, source, remarks }] of added.entries()) {
    const read = next.plan?.tasks[files.tasks.length + index]?.title ?? title;
    const record = { type: "task", title: read, taskId: firstId + index, origin, source, remarks };
    next = append(next, index === 0 ? withTaskList(files, record) : record);
  }
  return tracked(next);
}
function withDetectedGates(files, gates) {
  const seen = detectedGates(files.journal);
  if (gates.every(({ name }) => name in seen)) return files;
  const all = { ...seen, ...Object.fromEntries(gates.map(({ name, command }) => [name, command])) };
  return append(files, { type: "gates", gates: all });
}
function withBlocked(files, all = []) {
  const hosts = all.filter((host) => !blockedHosts(files.journal).includes(host));
  return hosts.length > 0 ? append(files, { type: "blocked", hosts }) : files;
}
function withTaskList({ plan, tasks, journal }, record) {
  if (!plan || record.type === "opened" || record.type === "gates" || record.type === "blocked" || record.type === "stopped")
    return record;
  return { ...record, tasks: taskListFor(tasks, journal) };
}
function append(files, entry) {
  const now = /* @__PURE__ */ new Date();
  const record = { at: now.toISOString(), ...entry };
  const { journal, progress } = files.paths;
  const before = textOf(files, journal);
  const text2 = `${before}${before === "" || before.endsWith("\n") ? "" : "\n"}${printRecord(record, now)}`;
  const next = withFile({ ...files, journal: [...files.journal, record] }, journal, text2);
  const note = progressEntry(record);
  return note ? withFile(next, progress, appendToDocument(textOf(files, progress) || "# Progress", note)) : next;
}
function withPlanText(files, text2) {
  const path = files.paths.plan;
  const bytes = writePlan(bytesOf(files, path), text2, path);
  return { ...withFile(files, path, bytes), plan: readPlanFile(bytes, path), planFault: void 0 };
}
function tracked(files) {
  return { ...files, tasks: trackTasks(files.plan?.tasks ?? [], files.journal) };
}

// src/loop/integrate/ending.ts
function endingUpdate(state, stop2, config, isRemote) {
  const { journal, paths, plan, tasks, contents } = state.files;
  const previous = recordsOf(journal, "stopped").at(-1);
  const hasWorked = state.iterations.length > 0;
  const own = journal.slice(previous ? journal.indexOf(previous) + 1 : 0);
  const hasNews = recordsOf(own, "request").some(({ guidance }) => guidance) || recordsOf(own, "started").length > 1;
  if (!isRemote && !hasWorked && !hasNews && previous?.reason === stop2.reason) return { next: { ...state, stop: stop2 } };
  const { cause } = stop2;
  if (cause === "taken-over" || state.closed?.isTakenOver) return { next: { ...state, stop: stop2 } };
  const files = withRecord(state.files, { type: "stopped", ...stop2, cause });
  const isSame = state.request?.isUnpublished && previous?.outcome === stop2.outcome && previous.reason === stop2.reason;
  const isHandedIn = state.handedIn === state.head && !currentTask(tasks) && stop2.outcome !== "stalled";
  if (isSame || isHandedIn) return { next: { ...state, files, stop: stop2 } };
  const isDone = stop2.outcome === "done";
  const isStillDone = !hasWorked && previous?.outcome === "done" && plan && tasks.every((task) => task.state !== "open");
  const cleansUp = config.cleanup && (isDone || stop2.outcome === "stopped" && isStillDone);
  const isLastRecordOnly = [...contents].every(([path, content]) => state.committed.get(path) === content);
  const patches = [...contents.keys()].filter((path) => isSavedPatch(path, paths));
  if (cleansUp && isRemote && isDone && isLastRecordOnly && patches.length === 0)
    return { next: { ...state, files, stop: stop2 }, message: cleanupMessage(stop2), cleansUp: "now" };
  return {
    next: { ...state, files: isDone ? patches.reduce(withoutFile, files) : files, stop: stop2 },
    message: bookkeepingMessage(`end the run, ${stop2.outcome}`),
    cleansUp: cleansUp ? "after" : void 0
  };
}

// src/loop/integrate/follow.ts
async function followBranch(run2, state) {
  const { checkout } = run2.workspace;
  const position = await run2.publisher.fetch();
  if (!position) return { ...state, closed: { reason: "The branch was deleted.", isBranchGone: true } };
  const { head: head2, target } = position;
  if (head2 !== checkout.head) await checkout.moveTo(head2);
  run2.workspace.checkpoint();
  if (head2 === state.head)
    return { ...state, base: target?.base ?? state.base, baseBranch: target?.branch, baseTip: target?.tip };
  if (state.request) run2.notice("info", `Someone else pushed ${shortSha(head2)}. The run goes on from there.`);
  return onTheirCommit(state, await run2.load(position), run2.url);
}
function onTheirCommit(state, theirs, url) {
  const moved = { ...state, ...theirs, baseline: void 0, deadRun: void 0, isInboxRead: false };
  if (!state.request) return moved;
  let { files } = theirs;
  const { paths } = files;
  const spent = spentRequests(files.journal);
  for (const request of recordsOf(state.files.journal, "request").filter(({ id }) => !spent.has(id)))
    files = withRecord(files, { ...request, task: void 0, taskId: void 0 });
  for (const record of lostCosts(state, files)) files = withRecord(files, record);
  const jobsIn = ({ journal }) => recordsOf(journal, "started").filter((start) => start.url).length;
  if (jobsIn(files) > jobsIn(state.files) - (state.request.isUnpublished ? 1 : 0))
    moved.closed = { reason: "A later job has taken over.", isTakenOver: true };
  if (lastRunOf(files.journal).state !== "unfinished" && !moved.closed?.isTakenOver)
    files = withRecord(files, { type: "started", base: theirs.base, url });
  if (!files.contents.has(paths.spec) && state.files.contents.has(paths.spec))
    files = withFile(files, paths.spec, textOf(state.files, paths.spec));
  const ids = recognise(files.tasks, state.files.tasks.map(toKnown));
  const theirId = (id) => files.tasks[ids.indexOf(id)]?.id ?? NO_TASK;
  const carried = ({ attempt, verdict, ...rest }) => {
    const task = attempt.task && { ...attempt.task, id: theirId(attempt.task.id) };
    const holds = verdict && !verdict.accepted && !verdict.plan && verdict.record.result !== "blocked";
    return { ...rest, attempt: { ...attempt, task }, verdict: holds ? verdict : void 0 };
  };
  return {
    ...moved,
    files,
    pending: state.pending && carried(state.pending),
    queue: state.queue.map(carried),
    working: state.working.map((one) => ({ ...one, taskId: theirId(one.taskId) }))
  };
}
function lostCosts({ files, iterations }, theirs) {
  const kept = recordsOf(theirs.journal, "iteration");
  return recordsOf(files.journal, "iteration").filter(({ n, cost }) => cost && iterations.some((own) => own.n === n)).filter(({ n, at }) => !kept.some((one) => one.n === n && one.at === at)).map(({ at, n, phase, task, attempt, seconds, model, tokens, cost, estimated }) => ({
    ...{ type: "iteration", at, n, phase, task, taskId: NO_TASK, attempt, seconds, model, tokens, cost, estimated },
    ...{ result: "interrupted", reason: "A force-push took its commit away." }
  }));
}

// src/loop/integrate/refused.ts
var MOST_REFUSALS = 6;
var LOST_QUESTION = "The agent has a question, but GitHub refused its words.";
function isAboutSecret(said) {
  return /secret/i.test(said);
}
async function withoutRefused(run2, pending, refused, said) {
  const { attempt, verdict = { record: { result: "interrupted" } } } = pending;
  const { times = 0, commit: commit2, paths = [], hasLostNotes = false } = pending.refused ?? {};
  if (times >= MOST_REFUSALS) return void 0;
  const changed = pathsOf(await run2.referee.trees.diff(attempt.start, attempt.protected?.tree ?? attempt.tree));
  const named = await placesIn(run2, said, changed, attempt, refused);
  const dropsNotes = named.length === 0 || mentionsOf(run2.paths.journal, said) !== void 0;
  const isLastResort = named.length === 0 && hasLostNotes || times === MOST_REFUSALS - 1;
  const places = isLastResort ? changed.map((path) => ({ path, lines: [] })) : named;
  const trim = (tree) => without2(run2, tree, attempt.start, places, paths);
  const allPaths = [.../* @__PURE__ */ new Set([...paths, ...pathsOf(places)])];
  const lost = allPaths.length > 0 ? ` What it objects to in ${formatList(allPaths)} was thrown away.` : "";
  const reason = `GitHub refused the push for what it holds.${isLastResort ? " All of the work was thrown away." : lost} Do the task without that.`;
  const output = tail(said.replace(/^remote: ?/gm, ""), 3e3);
  const question = dropsNotes && attempt.ending.kind === "question" ? LOST_QUESTION : void 0;
  return {
    start: pending.start,
    attempt: {
      ...attempt,
      tree: await trim(attempt.tree),
      protected: attempt.protected && { ...attempt.protected, tree: await trim(attempt.protected.tree) },
      report: dropsNotes ? void 0 : attempt.report,
      ending: question ? { kind: "question", question } : attempt.ending
    },
    verdict: rejected(verdict, { reason, output, question }, !dropsNotes && times === 0),
    refused: {
      ...{ times: times + 1, paths: allPaths, hasLostNotes: hasLostNotes || dropsNotes },
      commit: isAboutSecret(said) ? void 0 : times === 0 ? refused.head : commit2
    }
  };
}
function rejected({ record, seconds }, now, keepsOld) {
  const keepsResult = costsAttempt(record.result) || record.result === "interrupted" || record.question !== void 0;
  const both = (old, added, gap) => keepsOld && old ? old + gap + added : added;
  return {
    seconds,
    record: {
      ...{
        result: keepsResult ? record.result : "rejected",
        gates: record.gates,
        question: now.question ?? record.question
      },
      ...{ reason: both(record.reason, now.reason, " "), output: both(record.output, now.output, "\n\n") }
    }
  };
}
async function placesIn(run2, said, changed, attempt, { files }) {
  const places = [];
  for (const path of changed) {
    const numbers = mentionsOf(path, said);
    if (!numbers) continue;
    const lines = byteLines(await run2.referee.trees.read(attempt.tree, path));
    places.push({ path, lines: numbers.flatMap((number2) => lines[number2 - 1] ?? []) });
  }
  for (const patch of [savedPatchPath(files.paths, attempt), protectedPatchPath(files.paths, attempt.n)]) {
    const lines = byteLines(bytesOf(files, patch));
    const numbers = mentionsOf(patch, said);
    if (numbers?.length === 0 && /GH001|size|large/i.test(said))
      places.push(...await largest(run2, attempt.tree, changed));
    for (const number2 of numbers ?? []) {
      const header = lines.slice(0, number2).findLast((line2) => line2.startsWith("diff --git "));
      const path = changed.find((name) => header?.endsWith(` b/${name}
`));
      const line = lines[number2 - 1] ?? "";
      if (path) places.push({ path, lines: line.startsWith("+") ? [line.slice(1)] : [] });
    }
  }
  return places;
}
async function largest({ referee }, tree, paths) {
  const files = [];
  for (const path of paths) files.push({ path, size: (await referee.trees.read(tree, path))?.length ?? 0 });
  let rest = files.reduce((sum, { size }) => sum + size, 0) / 2;
  const isNeeded = ({ size }) => {
    rest -= size;
    return rest + size > 0;
  };
  return files.sort((a, b) => b.size - a.size).filter(isNeeded).map(({ path }) => ({ path, lines: [] }));
}
function mentionsOf(path, text2) {
  const literal = path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const found = [...text2.matchAll(new RegExp(`(?<![\\w./-])${literal}(?::(\\d+))?(?!\\.?[\\w/-])`, "g"))];
  return found.length > 0 ? found.flatMap(([, number2]) => number2 ? Number(number2) : []) : void 0;
}
async function without2({ referee: { trees } }, tree, start, places, triedByLine) {
  let result = tree;
  const modes = new Map((await trees.diff(start, tree)).map(({ path, mode }) => [path, mode]));
  for (const { path, lines } of places.filter((place) => modes.has(place.path))) {
    const byLine = !triedByLine.includes(path) && lines.length > 0 && !lines.some((line) => line.includes("-----BEGIN"));
    const kept = byLine ? byteLines(await trees.read(result, path)).filter((line) => !lines.includes(line)) : [];
    result = await (kept.length > 0 ? trees.withFiles(result, [{ path, mode: modes.get(path), content: Buffer.from(kept.join(""), "latin1") }]) : trees.withPathsFrom(result, start, [path]));
  }
  return result;
}

// src/loop/integrate/integrate.ts
var MOST_LOST_PUSHES = 10;
async function integrate(run2, state, update) {
  let next = await commitAll(run2, update);
  try {
    const head2 = update.message ? await run2.publisher.publish(next.head, state.head) : next.head;
    if (head2 !== void 0 && head2 !== next.head) next = await onSigned(run2, next, head2, update);
    if (head2 === void 0) {
      const moved = await followBranch(run2, state);
      if (moved.closed?.isBranchGone) return { ...next, closed: moved.closed };
      if (state.lostPushes + 1 < MOST_LOST_PUSHES) return { ...moved, lostPushes: state.lostPushes + 1 };
      throw new RunError("The branch kept moving, so Ralph could not push. Run it again when the pushes have ended.");
    }
  } catch (error) {
    if (!state.pending || state.pending.rescue) throw error;
    return afterFailedPush(run2, state, state.pending, next, error);
  }
  for (const warning of update.warnings ?? []) run2.notice("warning", warning);
  return next;
}
async function onSigned({ workspace }, state, head2, { iteration, earlier = [] }) {
  await workspace.checkout.moveTo(head2);
  workspace.checkpoint();
  const commits = new Map([...state.commits].filter(([n]) => !earlier.some((one) => one.iteration === n)));
  return { ...state, head: head2, commits: iteration ? commits.set(iteration, head2) : commits };
}
async function takeIn({ workspace: { checkout, uncommitted }, config }) {
  if (checkout.head && uncommitted.length === 0) return;
  const message = bookkeepingMessage(checkout.head ? "take in the plan and set-up" : "start the repository");
  await checkout.stage(uncommitted);
  await checkout.commit({ tree: checkout.tree, message, signsOff: config["sign-off"] });
}
async function afterFailedPush(run2, state, pending, next, error) {
  const { checkout, environments } = run2.workspace;
  const fault = faultOf(error, environments.secrets);
  if (error instanceof RefusedContent) {
    const trimmed = await withoutRefused(run2, pending, next, fault.detail ?? "");
    await checkout.moveTo(state.head);
    if (trimmed) return { ...state, pending: trimmed };
  }
  const holdsSecret = error instanceof RefusedContent && isAboutSecret(fault.detail ?? "");
  const commit2 = pending.refused?.commit ?? (pending.verdict?.accepted || pending.verdict?.plan ? next.head : void 0);
  const rescue = holdsSecret ? {} : await rescueAttempt(run2, pending.attempt, commit2 ? { commit: commit2, since: state.head } : void 0);
  return { ...state, pending: { ...pending, rescue }, faults: [...state.faults, fault] };
}
async function rescueAttempt({ publisher, workspace }, { start, tree, base }, made) {
  try {
    if (made) return await publisher.rescue(made.commit, made.since);
    const message = bookkeepingMessage("keep work that is not accepted");
    return tree === start ? {} : await publisher.rescue(await workspace.checkout.trees.commit(tree, [base], message), base);
  } catch {
    return {};
  }
}
async function commitAll(run2, last) {
  let state = last.next;
  for (const update of [...last.earlier ?? [], last]) {
    const next = { ...update.next, commits: state.commits };
    state = update.message ? await commit(run2, { ...update, next }, update.message) : next;
  }
  return state;
}
async function commit({ workspace, paths, config }, update, message) {
  const { next, merged, iteration, cleansUp } = update;
  const { checkout } = workspace;
  let { committed } = next;
  const write = async (to, parts) => {
    const changed = [.../* @__PURE__ */ new Set([...committed.keys(), ...to.keys()])].filter(
      (path) => committed.get(path) !== to.get(path)
    );
    const files = new Map(changed.map((path) => [path, to.has(path) ? bytesOf(next.files, path) : void 0]));
    await checkout.commit({ ...parts, files, signsOff: config["sign-off"] });
    committed = to;
  };
  const rest = new Map([...next.files.contents].filter(([path]) => !path.startsWith(`${paths.folder}/`)));
  await write(cleansUp === "now" ? rest : next.files.contents, { tree: next.tree, message, merged });
  if (cleansUp === "after")
    await write(rest, { tree: checkout.tree, message: bookkeepingMessage("remove the working files") });
  if (cleansUp) await checkout.git.run(["clean", "-fd", "--", paths.folder]);
  workspace.checkpoint();
  const { head: head2, tree } = checkout;
  const commits = iteration ? new Map(next.commits).set(iteration, head2) : next.commits;
  const request = next.request && { ...next.request, isUnpublished: false };
  return { ...next, head: head2, tree, committed, commits, request, lostPushes: 0 };
}

// src/loop/workers/others-checks.ts
function othersChecks({ iterations, files }, { state: before, assignment }) {
  const ticked = iterations.slice(before.iterations.length).filter(({ result }) => ticks(result));
  const commands = [
    ...assignment.tries.flatMap(({ verify = [] }) => verify),
    ...ticked.flatMap(({ taskId }) => files.tasks.find(({ id }) => id === taskId)?.verify ?? [])
  ];
  return [...new Set(commands)].filter((command) => files.tasks.some((task) => task.verify.includes(command)));
}

// src/loop/integrate/iteration.ts
var LONGEST_DESCRIPTION = 1e4;
async function patchesOf({ patcher }, attempt, savesWork) {
  const { start, tree, protected: guarded } = attempt;
  return {
    saved: savesWork && tree !== start ? await patcher.make(start, tree) : void 0,
    // This one stays in the tree that the gates judge.
    protected: guarded && await patcher.make(tree, guarded.tree, { tidy: true })
  };
}
function iterationUpdate(state, attempt, verdict, patches, config) {
  const { accepted, newTasks: newTasks2 = [], warnings } = verdict;
  const record = {
    ...recordOf(attempt, verdict, patches),
    ...wordsOf(attempt, verdict, state.files),
    verify: checksToPassLater(state, verdict)
  };
  const detected = config.gates ? [] : [...state.baseline ?? [], ...accepted?.gates ?? []];
  let files = withTasks(withResult(withDetectedGates(state.files, detected), record, verdict), newTasks2);
  const { paths } = files;
  for (const path of outdatedPatches(state.files, attempt, record)) files = withoutFile(files, path);
  if (patches.saved) files = withFile(files, savedPatchPath(paths, attempt), patches.saved);
  if (UNTIDY.test(`${patches.saved ?? ""}`)) files = withFile(files, `${paths.folder}/.gitattributes`, ATTRIBUTES);
  if (patches.protected) files = withFile(files, protectedPatchPath(paths, attempt.n), patches.protected);
  return {
    next: {
      ...state,
      files,
      tree: accepted?.tree ?? state.tree,
      // The tree that was judged has no patches, so those of other tasks are written again.
      committed: accepted ? new Map([...state.committed].filter(([path]) => !isSavedPatch(path, paths))) : state.committed,
      base: accepted?.merged ?? state.base,
      baseline: accepted?.gates ?? state.baseline,
      pending: void 0,
      iterations: [...state.iterations, record],
      lastEnding: sharedEnding(attempt) ?? state.lastEnding,
      isInboxRead: false
    },
    message: iterationMessage(record, config.mode, attempt.report),
    merged: accepted?.merged,
    iteration: attempt.n,
    warnings
  };
}
function checksToPassLater(state, { record }) {
  const start = state.pending?.start;
  const commands = start && !ticks(record.result) ? othersChecks(state, start) : [];
  return commands.length > 0 ? commands : void 0;
}
function outdatedPatches({ paths, tasks }, attempt, record) {
  if (attempt.phase !== "build" || attempt.fault && !record.patch) return [];
  const isIdle = record.result === "interrupted" && !record.patch;
  const earlier = isIdle ? [] : tasks.find(({ id }) => id === record.taskId)?.history ?? [];
  return [paths.attempt, ...earlier.filter(({ patch }) => patch).map((one) => savedPatchPath(paths, one))];
}
function withResult(files, record, { plan }) {
  if (plan !== void 0) return withNewPlan(files, record, plan);
  const task = files.tasks.find(({ id }) => id === record.taskId);
  const isBlocked = record.result === "blocked" && !record.question;
  const mark = ticks(record.result) ? "done" : isBlocked ? "blocked" : void 0;
  return task && mark ? withMark(files, record, task, mark) : withRecord(files, record);
}
function wordsOf({ report, task, phase }, { record }, files) {
  if (!report || !wasHeard(record)) return {};
  const origin = files.tasks.find(({ id }) => id === task?.id)?.origin;
  const replies = repliesTo(answerable(origin, files.journal), report);
  return {
    replies: replies.length > 0 ? replies : void 0,
    title: oneLine(report.title ?? "", 200) || void 0,
    description: phase === "review" && head(report.description ?? "", LONGEST_DESCRIPTION) || void 0
  };
}
function recordOf(attempt, verdict, patches) {
  const { n, phase, title, report } = attempt;
  const flags = [...verdict.record.flags ?? []];
  if (attempt.protected && patches.protected) {
    const text2 = `Changes to ${formatList(attempt.protected.paths)} were left out, and are saved as a patch.`;
    flags.push({ kind: "protected", text: text2 });
  }
  return {
    ...{ type: "iteration", n, phase, task: title, taskId: attempt.task?.id, attempt: attempt.attempt },
    worker: attempt.worker,
    seconds: Math.round((attempt.seconds + (verdict.seconds ?? 0)) * 10) / 10,
    ...attempt.usage,
    summary: report?.summary && head(report.summary, 1500),
    learnings: report?.learnings?.slice(0, 10).map((text2) => oneLine(text2, 400)),
    ...verdict.record,
    flags: flags.length > 0 ? flags : void 0,
    patch: patches.saved && true,
    worked: verdict.record.result === "interrupted" && attempt.hasWorked || void 0
  };
}

// src/loop/integrate/faults.ts
async function endAfterFault(run2, state, stop2) {
  const { workspace, publisher, config } = run2;
  const { pending, faults } = state;
  const place = placeOf(pending?.rescue);
  const decided = place ? { ...stop2, reason: `${stop2.reason} The work that the branch could not take is ${place}` } : stop2;
  const failedEndings = faults.length - (pending?.attempt.fault ? 0 : 1);
  const interrupt = (patches) => {
    if (!pending) return state;
    const attempt = { ...pending.attempt, fault: decided };
    return iterationUpdate(state, attempt, { record: { result: "interrupted" } }, patches, config).next;
  };
  if (pending && !pending.rescue && failedEndings > 0) {
    return { ...state, pending: { ...pending, rescue: await rescueAttempt(run2, pending.attempt) } };
  }
  if (failedEndings > (pending ? 1 : 0)) {
    if (pending?.rescue?.branch) await workspace.checkout.moveTo(state.head).catch(() => {
    });
    run2.notice("warning", `The end of the run could not be recorded on the branch. ${faults.at(-1)?.reason}`);
    return endingUpdate(interrupt({}), decided, config, true).next;
  }
  const isStashed = !publisher.isRemote && (await stashChanges(workspace.checkout)).length > 0;
  const reason = decided.reason + (isStashed ? ' The unfinished work is in a stash: see "git stash show -p".' : "");
  await workspace.checkout.moveTo(state.head);
  const savesWork = pending && !pending.rescue?.branch && failedEndings === 0;
  const next = interrupt(savesWork ? await patchesOf(run2, pending.attempt, true) : {});
  return integrate(run2, state, endingUpdate(next, { ...decided, reason }, config, publisher.isRemote));
}
async function saveAttempt(run2, before) {
  const [pending, ...queue] = [...before.pending ? [before.pending] : [], ...before.queue];
  const fault = before.faults[0] ?? [pending, ...queue].find((one) => one.attempt.fault)?.attempt.fault;
  const state = { ...before, pending, queue, faults: [fault] };
  const attempt = { ...pending.attempt, fault };
  const verdict = { record: { result: "interrupted" } };
  if (pending.rescue) {
    const place = placeOf(pending.rescue);
    const reason = place ? `${fault.reason} The work on "${attempt.title}" is ${place}` : fault.reason;
    return { ...iterationUpdate(state, attempt, verdict, {}, run2.config).next, faults: [{ ...fault, reason }] };
  }
  try {
    await run2.workers?.dropChanges();
    await run2.workspace.checkout.moveTo(state.head);
    const update = iterationUpdate(state, attempt, verdict, await patchesOf(run2, attempt, true), run2.config);
    const saved = await integrate(run2, { ...state, pending: { ...pending, verdict: void 0 } }, update);
    return { ...saved, faults: [fault] };
  } catch {
    return { ...state, pending: { ...pending, rescue: await rescueAttempt(run2, attempt) } };
  }
}
function placeOf({ branch, file } = {}) {
  if (branch) return `on the branch ${branch}.`;
  const name = basename(`${file}`);
  const how = `Before you go on, check out the branch, run "git apply --index ${name}", and commit.`;
  return file && `in ${name}, which the workflow's upload-artifact step, if it has one, takes from ${dirname(file)} to this run's artifacts. ${how}`;
}

// src/loop/integrate/skip.ts
var SECOND = 1e3;
function taskToSkip(request, state, parallel) {
  const { tasks } = state.files;
  const { position } = request;
  const meant = position !== void 0 ? tasks.filter((_, index) => index + 1 === position) : parallel > 1 ? candidates(request, state) : [taskMeantBy(request, state) ?? []].flat();
  const [task] = meant;
  if (position !== void 0 && !task)
    return {
      answer: `No task was skipped: the plan has ${plural(tasks.length, "task")}, and none is number ${position}.`
    };
  if (meant.length > 1) {
    const names = meant.map((one) => `${tasks.indexOf(one) + 1} ("${one.title}")`);
    return {
      answer: `No task was skipped, since that could mean ${formatList(names)}. Name one, like "/ralph skip ${tasks.indexOf(task) + 1}".`
    };
  }
  return { task };
}
function candidates(request, state) {
  const { tasks } = state.files;
  if (state.request) {
    const ids = [...tasksInWork(state), taskMeantBy(request, state)?.id];
    return tasks.filter(({ id }) => ids.includes(id));
  }
  const free = freeTasks(tasks).map((index) => tasks[index]);
  const isStuck = (task) => task.state === "blocked" || free.includes(task) && task.tries.some(({ result }) => costsAttempt(result) || result === "blocked");
  const late = taskMeantBy(request, state);
  if (late && isClosed(late.state)) return [late];
  return tasks.some(isStuck) ? tasks.filter(isStuck) : free;
}
function taskMeantBy({ madeAt }, { files: { journal, tasks }, iterations }) {
  const made = Date.parse(madeAt ?? "");
  const lastStop = journal.findLastIndex((record2) => record2.type === "stopped" && record2.cause !== "signal");
  const isLater = (at, index) => Date.parse(at ?? "") >= made + (index < lastStop ? SECOND : 0);
  const isAboutTask = (record2, index) => (record2.type === "iteration" && record2.phase === "build" || record2.type === "request" && record2.task !== void 0) && isLater(record2.at, index);
  const record = journal.find(isAboutTask) ?? iterations.slice(-1).find(({ phase }) => phase === "build");
  if (record && "task" in record)
    return tasks.find(({ id, title }) => record.taskId === void 0 ? title === record.task : id === record.taskId);
  const wasCutShort = journal.findLastIndex(({ type }) => type === "started") > lastStop;
  const inWork = wasCutShort && iterations.length === 0 ? taskInWork(journal, tasks) : void 0;
  if (inWork) return tasks.find(({ id }) => id === inWork.id);
  return currentTask(tasks) ?? tasks.find(({ state }) => state === "blocked");
}
function taskInWork(journal, tasks) {
  const now = ({ id }) => tasks.find((task) => task.id === id);
  const open = knownTasks(journal).filter((task) => !task.closed && now(task)?.state !== "blocked");
  return open.find((task) => now(task)?.origin?.origin === "merge") ?? open[0];
}

// src/loop/integrate/requests.ts
var LONGEST_TITLE2 = 200;
function requestsUpdate(state, { requests, tasks }, { goal, url, isRemote, parallel = 1 }) {
  let { files } = state;
  const isNewGoal = goal !== void 0 && !files.contents.has(files.paths.spec);
  if (isNewGoal) files = withFile(files, files.paths.spec, toDocument(goal));
  const warnings = [];
  for (const request2 of requests) {
    const { task: meant, answer } = request2.kind === "skip" ? taskToSkip(request2, state, parallel) : {};
    const task = files.tasks.find(({ id: id2 }) => id2 === meant?.id);
    const isTooLate = task && isClosed(task.state);
    if (isTooLate) warnings.push(`"${task.title}" was ${task.state} before it could be skipped, so no task was.`);
    if (answer) warnings.push(answer);
    files = withRequest(files, { ...request2, answer }, isTooLate ? void 0 : task);
  }
  const { id, kind, by, iterations } = requests.at(-1);
  if (kind !== "stop") {
    const isUnplanned = !files.plan;
    if (kind !== "schedule") files = withoutBlockedChecks(files, id);
    files = withTasks(files, unseen(files, tasks));
    if (isUnplanned && files.plan)
      files = withRecord(files, { type: "request", id: `${requests[0]?.id}:plan`, kind: "replan" });
  }
  if (!state.request) files = withRecord(files, { type: "started", base: state.base, url });
  const mayBeIdle = isRemote && kind !== "stop" && !isNewGoal && files.plan && !currentTask(files.tasks);
  const isUnpublished = Boolean(
    mayBeIdle && (state.request?.isUnpublished ?? lastRunOf(state.files.journal).state === "stopped")
  );
  const request = {
    from: state.iterations.length,
    iterations,
    stop: kind === "stop" ? { by } : void 0,
    isUnpublished
  };
  const isWaiting = mayBeIdle && state.handedIn === state.head && !isReplanAsked(files.journal);
  const isFirst = !state.request || state.request.isUnpublished;
  return {
    next: { ...state, files, request, lastEnding: void 0, closed: void 0, isInboxRead: true },
    // With no one to race and nothing for the agent to read, the records ride on the next commit.
    message: isRemote && !isUnpublished && !isWaiting || isNewGoal ? bookkeepingMessage(isFirst ? "start a run" : "take up a request") : void 0,
    warnings
  };
}
function withRequest(files, { madeAt: _, position: __, ...request }, skipped) {
  const record = { type: "request", ...request };
  if (skipped) return withMark(files, { ...record, task: skipped.title, taskId: skipped.id }, skipped, "skipped");
  const { kind, guidance } = request;
  const isFinished = files.plan && !currentTask(files.tasks) && (kind === "continue" || kind === "local");
  return withTasks(withRecord(files, record), isFinished && guidance ? [guidanceTask(guidance, request.id)] : []);
}
function withoutBlockedChecks(start, requestId) {
  let files = start;
  for (const { id, state, origin } of start.tasks) {
    const task = state === "blocked" && origin?.origin === "check" && files.tasks.find((one) => one.id === id);
    if (task) files = withRequest(files, { id: `${requestId}:skip:${id}`, kind: "skip" }, task);
  }
  return files;
}
function guidanceTask(guidance, id) {
  const title = oneLine(guidance.split("\n")[0] ?? "", LONGEST_TITLE2);
  const remarks = id.startsWith("comment:") ? [id] : void 0;
  return { title, origin: "guidance", remarks, details: title === guidance ? void 0 : guidance };
}
function unseen({ journal, tasks }, incoming) {
  const sources = new Set(recordsOf(journal, "task").map(({ source }) => source));
  const open = new Set(tasks.flatMap(({ state, title, origin }) => state === "open" ? [title, origin?.title] : []));
  return incoming.filter(
    ({ source, title, remarks }) => !sources.has(source) && (remarks !== void 0 || !open.has(title))
  );
}

// src/loop/integrate/steps.ts
async function openBranch(run2) {
  const { checkout } = run2.workspace;
  await takeIn(run2);
  const position = await run2.publisher.fetch();
  if (!position) return void 0;
  if (position.head !== checkout.head) await checkout.moveTo(position.head);
  const loaded = await run2.load(position);
  const first = run2.workspace.onRunner ? void 0 : recordsOf(loaded.files.journal, "started")[0]?.base;
  await run2.workspace.allowRegistries(first && await checkout.git.commitOf(first) || loaded.base);
  return { ...firstState(loaded), allowance: run2.allowance, checks: run2.pollChecks && { state: "pending" } };
}
async function takeRequests(run2, state) {
  const { workspace, publisher, goal, url } = run2;
  let incoming = await run2.inbox(state.files.journal);
  const hasMoved = incoming.head && (incoming.head !== state.head || incoming.baseBranch !== state.baseBranch);
  const current = hasMoved ? await followBranch(run2, state) : state;
  if (current.closed?.isTakenOver) return current;
  if (current.head !== state.head) incoming = await run2.inbox(current.files.journal);
  const closed = incoming.closed ? { reason: incoming.closed, isQueued: incoming.isQueued, ...current.closed } : current.closed;
  if (closed || incoming.requests.length === 0) {
    const read = { ...current, closed, deadRun: incoming.deadRun, isInboxRead: true };
    const takesTasks = !closed && !read.request?.stop && incoming.tasks.length > 0;
    return withCodeChange(run2, takesTasks ? await addTasks(run2, read, incoming.tasks, "take up comments") : read);
  }
  const wantsWork = incoming.requests.at(-1)?.kind !== "stop";
  for (const config of wantsWork ? forEachAgent(run2.config) : []) await run2.findAgent(config);
  const tasks = [...incoming.tasks, ...wantsWork ? await mergeTask(run2, current) : []];
  const clean = JSON.parse(workspace.environments.secrets.redact(JSON.stringify({ ...incoming, tasks })));
  const checks = run2.pollChecks ? current.checks : clean.held ? { state: "held", reason: clean.held } : void 0;
  const update = requestsUpdate({ ...current, checks }, clean, {
    goal,
    url,
    isRemote: publisher.isRemote,
    parallel: run2.config.parallel
  });
  return withCodeChange(run2, await integrate(run2, current, update));
}
async function integrateAttempt(run2, state, attempt, verdict) {
  const patches = await patchesOf(run2, attempt, !verdict.accepted);
  return withCodeChange(
    run2,
    await integrate(run2, state, iterationUpdate(withRefusals(run2, state), attempt, verdict, patches, run2.config))
  );
}
async function integrateQueue(run2, state, judged) {
  const updates = [];
  for (const pending of judged) {
    const { attempt, verdict } = pending;
    const before = { ...updates.at(-1)?.next ?? withRefusals(run2, state), pending, queue: [] };
    updates.push(iterationUpdate(before, attempt, verdict, await patchesOf(run2, attempt, true), run2.config));
  }
  try {
    return await integrate(run2, state, { ...updates.pop(), earlier: updates });
  } catch (error) {
    if (!(error instanceof RefusedContent)) throw error;
    await run2.workspace.checkout.moveTo(state.head);
    return { ...state, pending: judged[0], queue: state.queue.slice(1) };
  }
}
function addRepairTask(run2, state, task) {
  return integrate(run2, state, { next: { ...state, files: withTasks(state.files, [task]) } });
}
function publishStart(run2, state) {
  return integrate(run2, state, { next: state, message: bookkeepingMessage("start a run") });
}
function addTasks(run2, state, tasks, subject) {
  const clean = JSON.parse(run2.workspace.environments.secrets.redact(JSON.stringify(tasks)));
  const files = withTasks(state.files, clean);
  return integrate(run2, state, {
    next: { ...state, files },
    message: files === state.files ? void 0 : bookkeepingMessage(subject)
  });
}
async function handIn(run2, state, stop2) {
  const ended = await endRun(run2, state, stop2);
  if (!ended.stop) return ended;
  const { head: head2 } = ended;
  const lastCheck = state.lastCheck && { ...state.lastCheck, head: head2 };
  return { ...ended, files: state.files, stop: void 0, handedIn: head2, lastCheck };
}
async function endRun(run2, before, decided) {
  const state = withRefusals(run2, before);
  if (state.faults.length > 0 || state.pending) return endAfterFault(run2, state, decided);
  const stop2 = decided.cause === "closed" ? { ...decided, detail: await whereTheWorkIs(run2, state) } : decided;
  if (state.closed?.isBranchGone || state.closed?.isQueued) return endingUpdate(state, stop2, run2.config, true).next;
  if (run2.workspace.checkout.tree !== state.tree) await run2.workspace.checkout.moveTo(state.head);
  return integrate(run2, state, endingUpdate(state, stop2, run2.config, run2.publisher.isRemote));
}
function withRefusals({ workspace }, state) {
  return { ...state, files: withBlocked(state.files, workspace.sandbox?.network.blocked) };
}
async function whereTheWorkIs({ workspace, publisher }, { head: head2, base, closed, iterations }) {
  if (!closed?.isBranchGone)
    return `The last work is in commit ${shortSha(head2)} on the branch ${workspace.checkout.branch}.`;
  const place = iterations.length > 0 && placeOf(await publisher.rescue(head2, base));
  return place ? `The last work is ${place}` : `The last commit was ${shortSha(head2)}.`;
}

// src/loop/workers/join.ts
var BINARY = /^GIT binary patch\n[\s\S]*?(?=^diff --git |$(?![\s\S]))/gm;
async function judgeJoined(run2, state, attempt) {
  const start = state.pending?.start;
  if (!run2.signal.aborted) run2.emit({ type: "judging", iteration: attempt.n, task: attempt.title });
  const joined = await judgeBuild(run2, state, attempt, othersChecks(state, start));
  if (!joined || joined !== CONFLICT && joined.record.result !== "rejected") return joined;
  const { trees } = run2.referee;
  const landed = pathsOf(await trees.diff(start.state.tree, state.tree)).filter(
    (path) => !isStateFile(path, run2.paths)
  );
  const sendBack = (reason2, output2) => ({
    record: { result: "interrupted", reason: reason2, output: output2, alone: true }
  });
  if (joined === CONFLICT) {
    const meet = (one, other) => `${one}/`.startsWith(`${other}/`) || other.startsWith(`${one}/`);
    const changed = pathsOf(await trees.diff(attempt.start, attempt.tree));
    const both = changed.filter((path) => landed.some((other) => meet(path, other)));
    const patch = await run2.patcher.make(attempt.start, await trees.withPathsFrom(attempt.start, attempt.tree, both));
    const where = both.length > 0 ? ` in ${formatList(both)}` : "";
    return sendBack(
      `It conflicts${where} with work that was committed meanwhile.`,
      head(`${patch}`.replace(BINARY, "Binary files differ\n"), 6e3) || void 0
    );
  }
  if (landed.length === 0) return joined;
  run2.notice(
    "info",
    `Judging iteration ${attempt.n} once more, to see whether the work that was committed meanwhile is the cause.`
  );
  const task = attempt.task && { ...attempt.task, id: start.assignment.task?.id ?? attempt.task.id };
  const alone = await judgeBuild(run2, start.state, { ...attempt, task }, othersChecks(start.state, start));
  if (!alone?.accepted) return alone;
  const { reason, output } = joined.record;
  if (reason === NOTHING_CHANGED)
    return sendBack(
      'Work that was committed meanwhile has made the same change. If that is enough, report "no-change".',
      void 0
    );
  return sendBack(`It passes alone, but not with the work that was committed meanwhile. ${reason}`, output);
}

// src/loop/judge.ts
async function judgeAttempt(run2, state, attempt) {
  const { ending, phase } = attempt;
  const { journal } = state.files;
  if (attempt.worker) await run2.workers?.takeIn(attempt);
  const interrupted = () => {
    const stop2 = stopAfter(ending, state, run2.config) ?? interruption(run2.clock().isCancelled, run2.config, journal);
    return { record: { result: "interrupted", reason: stop2.reason } };
  };
  switch (ending.kind) {
    case "finished": {
      const startedAt = performance.now();
      const verdict = await (attempt.worker ? judgeJoined : PHASES[phase].judge)(run2, state, attempt) ?? interrupted();
      return { ...verdict, seconds: (performance.now() - startedAt) / 1e3 };
    }
    case "question":
      return { record: { result: "blocked", question: ending.question } };
    case "bad-report":
      return { record: { result: "rejected", reason: ending.reason } };
    case "failed":
    case "timed-out":
      return { record: { result: ending.kind, reason: ending.reason, output: ending.output } };
    case "cancelled":
      return ending.reason ? { record: { result: "interrupted", reason: ending.reason } } : interrupted();
    default:
      if (!sharedEnding(attempt))
        return {
          record: { result: "interrupted", reason: "It used up its share of the money that was left.", alone: true }
        };
      return interrupted();
  }
}
async function judgeQueue(run2, state) {
  const judged = [];
  for (const pending of state.queue)
    judged.push({ ...pending, verdict: await judgeAttempt(run2, { ...state, pending }, pending.attempt) });
  return judged;
}

// src/loop/last-check.ts
async function checkLast(run2, state) {
  const { referee, signal } = run2;
  const { baseline = [], files, head: head2, lastCheck } = state;
  const tree = await withoutSavedWork(run2, state, state.tree);
  await setUp(run2, tree);
  const seen = Object.fromEntries(baseline.map(({ name, command }) => [name, command]));
  const gates = await referee.gates.projectGates(tree, { ...seen, ...detectedGates(files.journal) });
  const { failed, excused } = gates.length > 0 ? await checkClean(referee, tree, state.base, gates) : { failed: [], excused: [] };
  if (signal.aborted) return state;
  const said = lastCheck?.excused ?? [];
  const unsaid = excused.filter((name) => !said.includes(name));
  if (unsaid.length > 0) {
    const names = formatList(unsaid.map((name) => `"${name}"`));
    run2.notice(
      "warning",
      `In a clean checkout ${names} fails on the base too, so that check says nothing of the work. The run goes on.`
    );
  }
  return {
    ...state,
    baseline: withRuns(baseline, failed),
    lastCheck: { head: head2, excused: [...said, ...unsaid] },
    isInboxRead: false
  };
}

// src/loop/workers/jobs.ts
var Jobs = class {
  #run;
  #worker;
  #cancels = /* @__PURE__ */ new Map();
  #changes = [];
  #wake;
  constructor(run2, worker) {
    this.#run = run2;
    this.#worker = worker;
  }
  /** The state, with what has ended since the last call. */
  collect(state) {
    return this.#changes.splice(0).reduce((next, change) => change(next), state);
  }
  async wait(state) {
    if (this.#changes.length === 0) await new Promise((resolve) => this.#wake = resolve);
    return state;
  }
  attempt(state, assignment) {
    const cancel = new AbortController();
    this.#cancels.set(assignment.worker, cancel);
    const made = this.#worker(this.#run, state, assignment, cancel.signal).then(
      (attempt) => attempt?.ending.kind === "cancelled" && cancel.signal.aborted ? { ...attempt, ending: { ...attempt.ending, reason: `${cancel.signal.reason}` } } : attempt
    );
    this.#start(made, (now, attempt) => withAttempt(now, assignment, attempt));
    const start = { ...state, working: [], queue: [], pending: void 0 };
    return {
      ...state,
      working: [...state.working, { assignment, state: start, taskId: assignment.task?.id ?? NO_TASK }]
    };
  }
  judge(state, attempt) {
    this.#start(judgeAttempt(this.#run, state, attempt), (now, verdict) => ({
      ...now,
      isJudging: false,
      pending: { attempt, start: state.pending?.start, verdict }
    }));
    return { ...state, isJudging: true };
  }
  cancel(state, workers, reason) {
    for (const worker of workers) this.#cancels.get(worker)?.abort(reason);
    const working = state.working.map(
      (one) => workers.includes(one.assignment.worker ?? 0) ? { ...one, isCancelled: true } : one
    );
    return { ...state, working };
  }
  /** A job that throws ends with no result, and with a fault. */
  #start(job, end) {
    const { secrets } = this.#run.workspace.environments;
    void job.then(
      (result) => (state) => end(state, result),
      (error) => (state) => ({ ...end(state), faults: [...state.faults, faultOf(error, secrets)] })
    ).then((change) => {
      this.#changes.push(change);
      this.#wake?.();
    });
  }
};
function withAttempt(state, assignment, made) {
  const own = state.working.find((one) => one.assignment === assignment);
  const attempt = made?.task && own && { ...made, task: { ...made.task, id: own.taskId } };
  return {
    ...state,
    working: state.working.filter((one) => one !== own),
    queue: attempt ? [...state.queue, { attempt, start: own }] : state.queue,
    isInboxRead: false
  };
}

// src/loop/run.ts
function runLoop(options) {
  const run2 = openRun(options);
  return drive(run2, makeAttempt).finally(() => run2.workers?.close());
}
async function drive(run2, worker) {
  const jobs = new Jobs(run2, worker);
  let state = await openBranch(run2);
  while (state && !state.stop) {
    const before = jobs.collect(state);
    const step = decide(before, run2.config, run2.clock());
    if (step.kind === "idle") break;
    state = before;
    try {
      run2.workers?.checkpoint(before);
      state = await take(run2, { worker, jobs }, before, step);
      await announceChange(run2, before, state);
    } catch (error) {
      if (!state.request) throw error;
      state = { ...state, faults: [...state.faults, faultOf(error, run2.workspace.environments.secrets)] };
    }
  }
  return state && announceEnd(run2, state);
}
async function take(run2, { worker, jobs }, state, step) {
  switch (step.kind) {
    case "read-inbox":
      return takeRequests(run2, state);
    case "check-head":
      return { ...state, baseline: await checkHead(run2, state), isInboxRead: false };
    case "check-last":
      return checkLast(run2, state);
    case "start":
      return publishStart(run2, state);
    case "hand-in":
      return handIn(run2, state, step.stop);
    case "poll-checks": {
      const checks = await run2.pollChecks?.(state.head, run2.signal);
      return { ...state, checks: checks && { ...checks, head: state.head }, isInboxRead: false };
    }
    case "fix-checks":
      return addTasks(run2, state, step.tasks, "take up the failing checks");
    case "attempt": {
      if (step.assignment.worker) return jobs.attempt(state, step.assignment);
      const attempt = await worker(run2, state, step.assignment);
      return { ...state, pending: attempt && { attempt } };
    }
    case "wait":
      return jobs.wait(state);
    case "cancel":
      return jobs.cancel(state, step.workers, step.reason);
    case "dequeue":
      return { ...state, pending: state.queue[0], queue: state.queue.slice(1) };
    case "judge":
      if (step.attempt.worker) return jobs.judge(state, step.attempt);
      return { ...state, pending: { attempt: step.attempt, verdict: await judgeAttempt(run2, state, step.attempt) } };
    case "integrate":
      return integrateAttempt(run2, state, step.attempt, step.verdict);
    case "integrate-queue":
      return integrateQueue(run2, state, await judgeQueue(run2, state));
    case "save":
      return saveAttempt(run2, state);
    case "repair":
      return addRepairTask(run2, state, step.task);
    case "stop":
      return endRun(run2, state, step.stop);
  }
}

// src/loop/local.ts
var SET_UP = [CONFIG_PATH, WORKFLOW_PATH, ACTION_FOLDER];
async function runLocally(local) {
  try {
    return await run(local);
  } catch (error) {
    if (!(error instanceof RunError)) throw error;
    const event = failedStart(error.message, error.detail);
    local.emit(event);
    return event;
  }
}
function isAdoptable(path, { paths, ownFiles = [] }) {
  if (kindBeside(path, paths)) return true;
  return [paths.plan, paths.folder, ...SET_UP, ...ownFiles].some((own) => path === own || path.startsWith(`${own}/`));
}
async function run({ request, ...local }) {
  const { repository, environments, config, paths } = local;
  const mayAdopt = (path) => isAdoptable(path, local);
  const workspace = await openWorkspace({ ...local, mayAdopt });
  try {
    const onDisk = [paths.plan, paths.journal].flatMap((path) => {
      const bytes = readIfFile(join11(repository.root, path));
      return bytes ? [[path, bytes]] : [];
    });
    const planFault = planFaultOf(parseFiles(paths, new Map(onDisk)), config);
    if (planFault && request.kind === "local") throw new InputError(planFault);
    await checkSigning(workspace.checkout.git, workspace.checkout.tree);
    const findAgent = (own) => chooseAgent(own, environments.agent, repository.root);
    forEachAgent(config).forEach(findAgent);
    local.onStart?.();
    return await runLoop({
      ...local,
      workspace,
      publisher: publishNowhere(workspace.checkout),
      findAgent: async (own) => findAgent(own),
      inbox: oneRequest(request)
    });
  } finally {
    await workspace.close();
  }
}
function oneRequest(request) {
  const requests = [{ id: `local:${randomUUID()}`, ...request }];
  return async () => ({ requests: requests.splice(0), tasks: [] });
}

export {
  planFaultOf,
  withoutComments,
  toDocument,
  fromDocument,
  promptFor,
  firstState,
  load,
  withCodeChange,
  decide,
  requestsUpdate,
  runLocally,
  isAdoptable
};
