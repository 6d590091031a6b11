import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  logLines
} from "./chunk-OT6LSCRN.js";
import {
  eventLine
} from "./chunk-DZ5AF7YR.js";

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
  jsonView,
  plainView
};
