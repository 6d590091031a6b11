import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  jsonView,
  plainView
} from "./chunk-OXI2GKNA.js";
import {
  runLocally
} from "./chunk-QDR3EEJX.js";
import {
  logFolderOf
} from "./chunk-MRGFYHNZ.js";

// src/cli/watch.ts
import { basename } from "node:path";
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
  const { liveView } = await import("./view-5TVUQZQL.js");
  return liveView(terminal, work.paths.plan, () => cancelled.abort());
}

export {
  watchRun
};
