import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/exec/path.ts
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
function holdsDependencies(folder) {
  return folder.includes("/node_modules/") || existsSync(join(folder, "../pyvenv.cfg"));
}
function withoutDependencies(env) {
  const folders = env.PATH?.split(delimiter).filter((folder) => !holdsDependencies(folder));
  return { ...env, PATH: folders?.join(delimiter) };
}
function dependenciesLast(env) {
  return { ...env, PATH: [withoutDependencies(env).PATH, env.PATH].filter(Boolean).join(delimiter) };
}
function isWithin(path, folder) {
  return path === folder || path.startsWith(`${folder}/`);
}

export {
  withoutDependencies,
  dependenciesLast,
  isWithin
};
