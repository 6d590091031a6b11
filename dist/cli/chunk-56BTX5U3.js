import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Git
} from "./chunk-THWOBD5S.js";
import {
  InputError
} from "./chunk-4R6JIO5C.js";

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

export {
  findRepository
};
