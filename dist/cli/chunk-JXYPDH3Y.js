import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Git,
  loadTemplates,
  readCurrent,
  readIfFile,
  resolveConfig
} from "./chunk-RKVSUNYS.js";
import {
  flagLayer
} from "./chunk-ZLV2V3HW.js";
import {
  LIMITS,
  defaultsLayer,
  fileLayer,
  variableLayer
} from "./chunk-GX4JIPZJ.js";
import {
  CONFIG_PATH,
  MISNAMED_CONFIG
} from "./chunk-WENH6PSM.js";
import {
  InputError
} from "./chunk-XIPYYCCE.js";

// src/git/repository.ts
import { realpathSync } from "node:fs";
import { join, resolve } from "node:path";
async function findRepository(cwd, env) {
  const args = ["rev-parse", "--show-toplevel", "--absolute-git-dir", "--git-common-dir"];
  const { code, stdout, stderr } = await new Git(cwd, env).run(args);
  if (code === void 0) throw new InputError("git was not found on PATH. Install git 2.38 or later.");
  if (code !== 0) {
    const isNone = stderr.includes("not a git repository");
    throw new InputError(
      isNone ? `${cwd} is not in a git repository. Run "git init" or "ralph init" there first.` : stderr.trim()
    );
  }
  const [root = "", gitDir = "", commonDir = ""] = stdout.toString().split("\n");
  return {
    root,
    gitDir,
    commonDir: realpathSync(resolve(realpathSync(cwd), commonDir)),
    privateDir: join(gitDir, "ralph"),
    git: new Git(root, env)
  };
}

// src/cli/settings.ts
import { existsSync, realpathSync as realpathSync2 } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join as join2, relative, resolve as resolve2 } from "node:path";
async function loadSettings(root, flags, context) {
  const { cwd, environments } = context;
  const git = new Git(root, environments.project);
  const readHidden = (name) => readCurrent({ root, git }, name).catch(() => void 0);
  const path = flags.config === void 0 ? join2(root, CONFIG_PATH) : resolve2(cwd, flags.config);
  const onDisk = readConfigFile(path, flags.config ?? CONFIG_PATH);
  const hidden = onDisk ? void 0 : await readHidden(relative(root, path));
  const file = hidden ? fileLayer(hidden, flags.config ?? CONFIG_PATH) : onDisk;
  if (!file && flags.config !== void 0)
    throw new InputError(`--config names "${flags.config}", which is not a file. Check the path.`);
  if (!file && existsSync(join2(root, MISNAMED_CONFIG.path))) throw new InputError(MISNAMED_CONFIG.fault);
  const layers = layersAround(file, flags, context);
  const config = resolveConfig(layers);
  return {
    config,
    layers,
    templates: await loadTemplates(config, async (prompt) => readIfFile(resolve2(root, prompt)) ?? readHidden(prompt)),
    ownFiles: file ? [relative(root, onDisk ? realpathSync2(path) : path)] : []
  };
}
function layersAround(file, flags, { cwd, env }) {
  const typed = flags.agentPath;
  const agentPath = typeof typed === "string" && typed.includes("/") ? resolve2(cwd, typed) : typed;
  const layers = [
    personalLayer(env),
    defaultsLayer(env.RALPH_DEFAULTS),
    file,
    variableLayer(env),
    flagLayer({ ...flags, agentPath })
  ];
  return layers.filter((layer) => layer !== void 0);
}
function personalLayer({ XDG_CONFIG_HOME = "", HOME = homedir() }) {
  const path = join2(isAbsolute(XDG_CONFIG_HOME) ? XDG_CONFIG_HOME : join2(HOME, ".config"), "ralph/config.yml");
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
  findRepository,
  loadSettings,
  layersAround,
  readConfigFile
};
