import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  eventLine
} from "./chunk-3Y3ODRXN.js";
import {
  logLines
} from "./chunk-3SEHFIEE.js";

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
