import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  PlannerNeeded
} from "./chunk-IEDS6MCA.js";
import {
  shellWord
} from "./chunk-MU4MZDUI.js";
import {
  formatTime
} from "./chunk-JFZY25IC.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";

// src/cli/next-step.ts
function nextStep({ outcome, cause, resumeAt }, command, plan, flags = "") {
  const again = command + flags;
  if (cause === "question") return `Answer with: ${again} --guidance "YOUR ANSWER"`;
  if (cause === "plan-in-doubt") return askThePlanner(plan, flags);
  if (cause === "approval") return `Read ${plan}, edit it as you like, then run: ralph build ${plan}${flags}`;
  if (cause === "protected")
    return `Run that, read the change and commit it, or change the task to "[ ] ~~Its title~~" in ${plan}. Then run: ${again}`;
  if (cause === "blocked")
    return `Do the blocked tasks yourself and tick them, or open them again in ${plan}. Then run: ${again}`;
  switch (outcome) {
    case "done":
      return readTheCommits();
    case "limit":
    case "stopped":
      return `Carry on with: ${again}`;
    case "paused":
      return `${resumeAt ? `After ${formatTime(resumeAt)}` : "When the service is back"}, carry on with: ${again}`;
    case "stalled":
      return `Split or reword the work in ${plan}, or give a hint: ${again} --guidance "YOUR HINT"`;
    case "waiting":
      return `See to that, then run: ${again}`;
    case "error":
      return `Fix that ("ralph doctor" checks the set-up), then run: ${again}`;
  }
}
function readTheCommits(ref) {
  return `Read the commits with "git log${ref ? ` ${shellWord(ref)}` : ""}", and push them when you are content.`;
}
function askThePlanner(plan, flags = "") {
  return `Edit the plan, or have the planner do that: ralph plan ${plan}${flags}`;
}
function withWayOn(error, plan, flags = "") {
  return error instanceof PlannerNeeded ? new InputError(`${error.message}

${askThePlanner(plan, flags)}`) : error;
}

export {
  nextStep,
  readTheCommits,
  askThePlanner,
  withWayOn
};
