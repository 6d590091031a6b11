import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  inSequence
} from "./chunk-CR762ZFD.js";
import {
  ticks
} from "./chunk-K5I6C5XM.js";
import {
  require_mod
} from "./chunk-6EYLXTEI.js";
import {
  __toESM
} from "./chunk-TB6QAKHI.js";

// src/journal/identity.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
import { createHash } from "node:crypto";
var SAME_TITLE = [
  ({ title, heading, details, closed }) => closed ? [title, heading, details] : void 0,
  ({ title, heading, details }) => [title, heading, details],
  ({ title, details }) => [title, details],
  ({ title, heading }) => [title, heading],
  ({ title, closed }) => closed ? [title] : void 0,
  ({ title }, { before }) => [title, before],
  ({ title }, { after }) => after ? [title, after] : void 0
];
var SAME_DETAILS = ({ details, closed }) => details ? [details, closed] : void 0;
var SAME_PLACE = [({ closed }, { before }) => [before, closed], ({ closed }, { after }) => [after, closed]];
var MOST_PAIRS = 1e4;
var WIDEST_GAP = 1 / 3;
function traitsOf({ title, heading, details, state }) {
  return { title, heading: digestOf(heading), details: digestOf(details), closed: isClosed(state) };
}
function digestOf(text) {
  if (!text) return void 0;
  return createHash("sha1").update(text.replace(/\[.?\]/g, "")).digest("hex").slice(0, 8);
}
function isClosed(state) {
  return state === "done" || state === "skipped" || void 0;
}
function recognise(tasks, known, mayBeRetitled = true) {
  const matching = new Matching(tasks.map(traitsOf), known);
  for (const key of SAME_TITLE) matching.pair(key, "all");
  matching.pair(({ title, closed }) => closed ? [title] : void 0, "last");
  matching.pair((task) => "id" in task && task.closed ? void 0 : [task.title], "first");
  matching.pair(({ title }) => [title], "first");
  if (!mayBeRetitled) return matching.ids;
  matching.pair(SAME_DETAILS, "all");
  matching.pairAlike();
  for (const key of SAME_PLACE) matching.pair(key, "all");
  return matching.ids;
}
var Matching = class {
  ids;
  #tasks;
  #known;
  #taken = /* @__PURE__ */ new Set();
  constructor(tasks, known) {
    this.#tasks = tasks;
    this.#known = known;
    this.ids = tasks.map(() => void 0);
  }
  /** Pairs tasks of the same key, in order. Where the sides differ in number, `all` pairs none. */
  pair(key, which) {
    if (this.#taken.size === Math.min(this.#tasks.length, this.#known.length)) return;
    const takenIds = this.#known.map(({ id }) => this.#taken.has(id) ? id : void 0);
    const candidates = unpairedByKey(this.#known, takenIds, key);
    for (const [name, now] of unpairedByKey(this.#tasks, this.ids, key)) {
      const before = candidates.get(name) ?? [];
      if (which === "all" && before.length !== now.length) continue;
      if (which === "last") for (const side of [now, before]) side.reverse();
      for (const [at, index] of now.entries()) this.#join(index, this.#known[before[at] ?? -1]);
    }
  }
  /** Pairs titles that are mostly the same, or of which one extends the other, the closest first. */
  pairAlike() {
    const tasks = [...this.#tasks.entries()].filter(([index]) => this.ids[index] === void 0);
    const known = this.#known.filter(({ id }) => !this.#taken.has(id));
    if (tasks.length * known.length > MOST_PAIRS) return;
    const pairs = tasks.flatMap(
      ([index, task]) => known.filter(({ closed }) => closed === task.closed).map((old) => ({ index, old, gap: gap(task.title, old.title) }))
    );
    for (const { index, old } of pairs.filter((pair) => pair.gap <= WIDEST_GAP).sort((a, b) => a.gap - b.gap))
      this.#join(index, old);
  }
  #join(index, known) {
    if (!known || this.#taken.has(known.id) || this.ids[index] !== void 0) return;
    this.ids[index] = known.id;
    this.#taken.add(known.id);
  }
};
function unpairedByKey(tasks, ids, key) {
  const nearest = (list) => {
    let last;
    return list.map((id) => last = id ?? last);
  };
  const [before, after] = [nearest(ids), nearest(ids.toReversed()).reverse()];
  const groups = /* @__PURE__ */ new Map();
  for (const [index, task] of tasks.entries()) {
    const parts = ids[index] === void 0 ? key(task, { before: before[index], after: after[index] }) : void 0;
    if (!parts) continue;
    const name = JSON.stringify(parts);
    if (!groups.get(name)?.push(index)) groups.set(name, [index]);
  }
  return groups;
}
function areAlike(title, other) {
  return gap(title, other) <= WIDEST_GAP;
}
function gap(one, other) {
  const [a = "", b = ""] = [one, other].map(
    (title) => title.toLowerCase().replace(/[\s.,:;!?()]+/g, " ").slice(0, 300)
  );
  const share = (0, import_fastest_levenshtein.distance)(a, b) / Math.max(a.length, b.length);
  return ` ${a} `.includes(` ${b} `) || ` ${b} `.includes(` ${a} `) ? share / 3 : share;
}

// src/journal/tasks.ts
var NO_TASK = 0;
function trackTasks(tasks, journal, mayBeRetitled = true) {
  const replay = new Replay(journal);
  const ids = recognise(tasks, replay.known, mayBeRetitled);
  return tasks.map((task, index) => {
    const id = ids[index] ?? replay.newId();
    return { ...task, id, ...replay.factsOf(id) };
  });
}
function taskListFor(tasks, journal) {
  const { known } = new Replay(journal);
  const isKnown = ({ id, title, state }, index) => known[index]?.id === id && known[index].title === title && known[index].closed === isClosed(state);
  return tasks.length === known.length && tasks.every(isKnown) ? void 0 : tasks.map(toKnown);
}
function knownTasks(journal) {
  return new Replay(journal).known;
}
function nextTaskId(tasks, journal) {
  return Math.max(new Replay(journal).newId(), ...tasks.map(({ id }) => id + 1));
}
function toKnown(task) {
  return { id: task.id, ...traitsOf(task) };
}
function currentTask(tasks) {
  const open = inSequence(tasks).flatMap((index) => tasks[index]?.state === "open" ? tasks[index] : []);
  return open.find(({ origin }) => origin?.origin === "merge") ?? open[0];
}
function markAfter({ result, question }) {
  if (ticks(result)) return "done";
  return result === "blocked" && question === void 0 ? "blocked" : void 0;
}
var Replay = class {
  #known = /* @__PURE__ */ new Map();
  #facts = /* @__PURE__ */ new Map();
  #marks = /* @__PURE__ */ new Map();
  #lastId = NO_TASK;
  constructor(journal) {
    for (const record of journal) this.read(record);
  }
  /** The plan's tasks as the journal last saw them. */
  get known() {
    return [...this.#known.values()];
  }
  newId() {
    return ++this.#lastId;
  }
  factsOf(id) {
    const facts = this.#facts.get(id) ?? { history: [], tries: [], origin: void 0 };
    this.#facts.set(id, facts);
    return facts;
  }
  /** How the loop last marked a task. */
  markOf(id) {
    return this.#marks.get(id);
  }
  read(record) {
    if ("tasks" in record && record.tasks) {
      this.#known = /* @__PURE__ */ new Map();
      for (const task of record.tasks) this.#add(task);
    }
    if (!("taskId" in record) || !record.taskId) return;
    const id = record.taskId;
    const title = record.type === "task" ? record.title : record.task;
    if (!this.#known.has(id) && title !== void 0) this.#add({ id, title });
    const facts = this.factsOf(id);
    if (record.type === "task") facts.origin = record;
    if (record.type === "request") this.#mark(id, "skipped");
    if (record.type !== "iteration") return;
    facts.history.push(record);
    facts.tries.push(record);
    const mark = markAfter(record);
    if (mark) this.#mark(id, mark);
  }
  #add(task) {
    this.#known.set(task.id, task);
    this.#lastId = Math.max(this.#lastId, task.id);
  }
  #mark(id, mark) {
    const task = this.#known.get(id);
    if (task) this.#known.set(id, { ...task, closed: isClosed(mark) });
    this.#marks.set(id, mark);
    this.factsOf(id).tries = [];
  }
};

export {
  traitsOf,
  digestOf,
  isClosed,
  recognise,
  areAlike,
  NO_TASK,
  trackTasks,
  taskListFor,
  knownTasks,
  nextTaskId,
  toKnown,
  currentTask,
  markAfter,
  Replay
};
