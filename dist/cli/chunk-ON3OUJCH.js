import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  loadTemplates,
  readCurrent
} from "./chunk-S224IG25.js";
import {
  Git,
  readIfFile,
  resolveConfig
} from "./chunk-IEDS6MCA.js";
import {
  flagLayer
} from "./chunk-TPBEERXZ.js";
import {
  defaultsLayer,
  fileLayer,
  variableLayer
} from "./chunk-KREQL6CS.js";
import {
  LIMITS
} from "./chunk-H6573VFS.js";
import {
  CONFIG_PATH,
  MISNAMED_CONFIG
} from "./chunk-MWCTTZME.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";

// src/cli/settings.ts
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, relative, resolve } from "node:path";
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
  const layers = layersAround(file, flags, context);
  const config = resolveConfig(layers);
  return {
    config,
    layers,
    templates: await loadTemplates(config, async (prompt) => readIfFile(resolve(root, prompt)) ?? readHidden(prompt)),
    ownFiles: file ? [relative(root, onDisk ? realpathSync(path) : path)] : []
  };
}
function layersAround(file, flags, { cwd, env }) {
  const typed = flags.agentPath;
  const agentPath = typeof typed === "string" && typed.includes("/") ? resolve(cwd, typed) : typed;
  const layers = [
    personalLayer(env),
    defaultsLayer(env.RALPH_DEFAULTS),
    file,
    variableLayer(env),
    flagLayer({ ...flags, agentPath })
  ];
  return layers.filter((layer) => layer !== void 0);
}
function personalFile({ XDG_CONFIG_HOME = "", HOME = homedir() }) {
  return join(isAbsolute(XDG_CONFIG_HOME) ? XDG_CONFIG_HOME : join(HOME, ".config"), "ralph/config.yml");
}
function personalLayer(env) {
  const path = personalFile(env);
  const layer = existsSync(path) ? readConfigFile(path, path) : void 0;
  const misnamed = path.replace(/yml$/, "yaml");
  if (!layer && existsSync(misnamed)) throw new InputError(`${misnamed} is not read. Rename it to ${path}.`);
  return layer && { ...layer, isDefaults: true, isPersonal: true };
}
function readConfigFile(path, name) {
  const bytes = readIfFile(path, { what: name, bytes: LIMITS.configBytes });
  return bytes && fileLayer(bytes, name);
}

export {
  loadSettings,
  layersAround,
  personalFile,
  readConfigFile
};
