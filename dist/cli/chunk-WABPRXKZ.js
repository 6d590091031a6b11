import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  currentIfDefault,
  jsonView,
  plainView
} from "./chunk-72GI7KUS.js";
import {
  runLocally
} from "./chunk-H2GOJRKW.js";
import {
  logFolderOf
} from "./chunk-UHDIEQOZ.js";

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
        view.show(event);
      }
    });
  } finally {
    view.close();
    if (!flags.json) for (const message of reminders.slice(-3)) context.terminal.say(`Note: ${message}`);
  }
}
async function openView(title, flags, cancelled, { terminal }) {
  if (flags.json) return jsonView(terminal);
  if (!flags.tui || !terminal.isInteractive) return plainView(terminal);
  const { liveView } = await import("./view-T3656CDS.js");
  return liveView(terminal, title, () => cancelled.abort());
}

export {
  onDefaultBranch,
  watchRun
};
