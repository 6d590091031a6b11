import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  logFolderOf
} from "./chunk-XBZMBTRR.js";
import {
  logLines
} from "./chunk-BEKIJYJM.js";
import {
  eventLine,
  runLocally
} from "./chunk-SCDUH7CA.js";

// src/cli/watch.ts
import { basename } from "node:path";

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

// src/cli/watch.ts
async function watchRun(work, flags, cancelled, context) {
  const { repository, paths } = work;
  const logFolder = logFolderOf(repository.root, basename(paths.folder), context.env);
  const view = await openView(work, flags, cancelled, context);
  let isAnnounced = false;
  const reminders = [];
  try {
    return await runLocally({
      ...work,
      environments: context.environments,
      logFolder,
      signal: cancelled.signal,
      emit(event) {
        if (event.type === "snapshot" && !isAnnounced) {
          isAnnounced = true;
          view.show({ type: "notice", level: "info", message: `Working on ${paths.plan}. Logs are in ${logFolder}` });
        }
        if (event.type === "notice" && event.repeat) reminders.push(event.message);
        view.show(event);
      }
    });
  } finally {
    view.close();
    if (!flags.json) for (const message of reminders.slice(-3)) context.terminal.say(`Note: ${message}`);
  }
}
async function openView(work, flags, cancelled, { terminal }) {
  if (flags.json) return jsonView(terminal);
  if (!flags.tui || !terminal.isInteractive) return plainView(terminal);
  const { liveView } = await import("./view-JAAEDHKT.js");
  return liveView(terminal, work.paths.plan, () => cancelled.abort());
}

export {
  watchRun
};
