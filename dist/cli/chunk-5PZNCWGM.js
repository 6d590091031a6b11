import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  pathInRepository
} from "./chunk-S224IG25.js";
import {
  fingerprint
} from "./chunk-MU4MZDUI.js";

// src/cli/logs.ts
import { mkdirSync, mkdtempSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, isAbsolute, join } from "node:path";
function logFolderOf(root, name, { XDG_STATE_HOME = "", HOME = homedir() }) {
  const state = isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : join(HOME, ".local/state");
  const folder = join(state, "ralph", `${basename(root)}-${fingerprint(root)}`, name);
  const isUsable = pathInRepository(root, folder) === void 0 && tryToMake(folder);
  return isUsable ? folder : mkdtempSync(join(tmpdir(), "ralph-logs-"));
}
function tryToMake(folder) {
  try {
    mkdirSync(folder, { recursive: true, mode: 448 });
    return true;
  } catch {
    return false;
  }
}

export {
  logFolderOf
};
