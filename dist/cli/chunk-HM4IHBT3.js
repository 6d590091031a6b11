import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  currentIfDefault,
  jsonView,
  plainView
} from "./chunk-HQ67PLPL.js";
import {
  runLocally
} from "./chunk-RJXLZNF7.js";
import {
  logFolderOf
} from "./chunk-5PZNCWGM.js";

// src/cli/watch.ts
import { basename } from "node:path";
function onDefaultBranch(name, { request }) {
  const other = request.kind === "local" ? '"--branch NAME" works on another' : 'For another, run "git switch -c NAME" first';
  return `This run commits on ${name}, the default branch. ${other}.`;
}
async function watchRun(work, flags, cancelled, context) {
  const { repository, paths } = work;
  const logFolder = logFolderOf(repository.root, basename(paths.folder), context.env);
  const defaultBranch = await currentIfDefault(repository.git);
  const title = defaultBranch ? `${paths.plan}, on the default branch ${defaultBranch}` : paths.plan;
  const view = await openView(title, flags, cancelled, context);
  const tell = (message) => view.show({ type: "notice", level: "info", message });
  const reminders = [];
  let outOfSight = 0;
  try {
    return await runLocally({
      ...work,
      environments: context.environments,
      logFolder,
      signal: cancelled.signal,
      onStart() {
        tell(`Working on ${paths.plan}. Transcripts are in ${logFolder}`);
        if (defaultBranch) tell(onDefaultBranch(defaultBranch, work));
      },
      emit(event) {
        if (event.type === "notice" && event.repeat) reminders.push(event.message);
        if (isLive(flags, context) || event.type === "committed") outOfSight = reminders.length;
        view.show(event);
      }
    });
  } finally {
    view.close();
    const again = flags.json ? [] : reminders.slice(0, outOfSight).slice(-3);
    for (const message of again) context.terminal.say(`Note: ${message}`);
  }
}
function isLive(flags, { terminal }) {
  return flags.tui && terminal.isInteractive;
}
async function openView(title, flags, cancelled, context) {
  const { terminal } = context;
  if (flags.json) return jsonView(terminal);
  if (!isLive(flags, context)) return plainView(terminal);
  const { liveView } = await import("./view-CNZH5FDG.js");
  return liveView(terminal, title, () => cancelled.abort());
}

export {
  onDefaultBranch,
  watchRun
};
