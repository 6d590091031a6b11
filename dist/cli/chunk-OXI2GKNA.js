import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  eventLine
} from "./chunk-HGLOQ4EJ.js";
import {
  logLines
} from "./chunk-EJALUJTO.js";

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
