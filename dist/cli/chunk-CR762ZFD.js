import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/plan/schedule.ts
var isUnfinished = (task) => task?.state === "open" || task?.state === "blocked";
function inSequence(tasks) {
  const [seen, sequence] = [/* @__PURE__ */ new Set(), []];
  const visit = (index) => {
    if (seen.has(index)) return;
    seen.add(index);
    for (const earlier of tasks[index]?.after?.toSorted((a, b) => a - b) ?? []) visit(earlier);
    sequence.push(index);
  };
  for (const index of tasks.keys()) visit(index);
  return sequence;
}
function freeTasks(tasks, { passesBlocked = false } = {}) {
  const sequence = inSequence(tasks);
  const holding = /* @__PURE__ */ new Set();
  let inTheWay = 0;
  const freeGroups = /* @__PURE__ */ new Map();
  return sequence.filter((index) => {
    const { state, after, group = index } = tasks[index];
    if (!freeGroups.has(group)) freeGroups.set(group, inTheWay === 0);
    const isFree = after ? !after.some((earlier) => holding.has(earlier)) : freeGroups.get(group);
    if (isUnfinished(tasks[index]) || state === "skipped" && !isFree) holding.add(index);
    if (holding.has(index) && !(passesBlocked && state === "blocked")) inTheWay++;
    return isFree && state === "open";
  });
}
function roundsOf(tasks) {
  if (!tasks.some(({ after, group }) => after || group !== void 0)) return [];
  const [left, rounds] = [[...tasks], []];
  for (let free = freeTasks(left); free.length > 0; free = freeTasks(left)) {
    rounds.push(free);
    for (const index of free) left[index] = { ...left[index], state: "done" };
  }
  return rounds.some((round) => round.length > 1) ? rounds : [];
}
function circleIn(tasks) {
  const [cleared, path] = [/* @__PURE__ */ new Set(), []];
  const search = (index) => {
    if (cleared.has(index) || !isUnfinished(tasks[index])) return void 0;
    if (path.includes(index)) return path.slice(path.indexOf(index));
    path.push(index);
    for (const earlier of tasks[index]?.after ?? []) {
      const circle = search(earlier);
      if (circle) return circle;
    }
    cleared.add(path.pop());
    return void 0;
  };
  return [...tasks.keys()].reduce((circle, index) => circle ?? search(index), void 0);
}

export {
  isUnfinished,
  inSequence,
  freeTasks,
  roundsOf,
  circleIn
};
