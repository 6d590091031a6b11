import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/journal/outcome.ts
var OUTCOMES = ["done", "limit", "paused", "waiting", "stalled", "stopped", "error"];
var EXIT_CODES = {
  done: 0,
  limit: 3,
  paused: 3,
  waiting: 4,
  stalled: 4,
  stopped: 130,
  error: 1
};
var EXIT_BAD_INPUT = 2;
var CAUSES = [
  "question",
  "approval",
  "blocked",
  "checks",
  "bad-plan",
  "red-gate",
  "no-work",
  "max-attempts",
  "max-iterations",
  "max-time",
  "max-cost",
  "max-monthly-cost",
  "usage-limit",
  "agent-error",
  "asked",
  "signal",
  "closed",
  "parent-label-removed",
  "taken-over"
];
var RunError = class extends Error {
  detail;
  constructor(message, detail) {
    super(message);
    this.detail = detail;
  }
};

// src/text/error.ts
var InputError = class extends Error {
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  OUTCOMES,
  EXIT_CODES,
  EXIT_BAD_INPUT,
  CAUSES,
  RunError,
  InputError,
  messageOf
};
