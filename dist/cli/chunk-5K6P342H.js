import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  loadTemplates,
  resolveConfig
} from "./chunk-CJXOL6XY.js";
import {
  Git,
  readCurrent,
  readIfFile
} from "./chunk-THWOBD5S.js";
import {
  fileLayer,
  flagLayer,
  variableLayer
} from "./chunk-WRYUOUB3.js";
import {
  LIMITS
} from "./chunk-HOIA3VAP.js";
import {
  CONFIG_PATH,
  MISNAMED_CONFIG
} from "./chunk-BMXWW4NW.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";

// src/cli/settings.ts
import { existsSync, realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
async function loadSettings(root, flags, context) {
  const { cwd, environments } = context;
  const git = new Git(root, environments.project);
  const readHidden = (name) => readCurrent({ root, git }, name).catch(() => void 0);
  const path = flags.config === void 0 ? join(root, CONFIG_PATH) : resolve(cwd, flags.config);
  const onDisk = readConfigFile(path, flags.config ?? CONFIG_PATH);
  const hidden = onDisk ? void 0 : await readHidden(relative(root, path));
  const file = hidden ? fileLayer(hidden, flags.config ?? CONFIG_PATH) : onDisk;
  if (!file && flags.config !== void 0)
    throw new InputError(`--config names "${flags.config}", which is not a file. Check the path.`);
  if (!file && existsSync(join(root, MISNAMED_CONFIG.path))) throw new InputError(MISNAMED_CONFIG.fault);
  const config = configWith(file, flags, context);
  return {
    config,
    templates: await loadTemplates(config, async (prompt) => readIfFile(resolve(root, prompt)) ?? readHidden(prompt)),
    ownFiles: file ? [relative(root, onDisk ? realpathSync(path) : path)] : []
  };
}
function configWith(file, flags, { cwd, env }) {
  const typed = flags.agentPath;
  const agentPath = typeof typed === "string" && typed.includes("/") ? resolve(cwd, typed) : typed;
  return resolveConfig([...file ? [file] : [], variableLayer(env), flagLayer({ ...flags, agentPath })]);
}
function readConfigFile(path, name) {
  const bytes = readIfFile(path, { what: name, bytes: LIMITS.configBytes });
  return bytes && fileLayer(bytes, name);
}

export {
  loadSettings,
  configWith,
  readConfigFile
};
