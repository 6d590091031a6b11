import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// Installs write to some folders of PATH, so an agent can too. What Ralph runs outside the sandbox must not come from them.

export function holdsDependencies(folder: string): boolean {
  return folder.includes('/node_modules/') || existsSync(join(folder, '../pyvenv.cfg'));
}

export function withoutDependencies(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const folders = env.PATH?.split(delimiter).filter((folder) => !holdsDependencies(folder));
  return { ...env, PATH: folders?.join(delimiter) };
}

/** A program that is nowhere else is still found. */
export function dependenciesLast(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...env, PATH: [withoutDependencies(env).PATH, env.PATH].filter(Boolean).join(delimiter) };
}

/** Whether a path is this folder, or lies in it. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}
