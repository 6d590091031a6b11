import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isWithin } from '../path.ts';

// What the programs on PATH need in order to run.

// A folder such as `~/.cargo` or `~/.docker` keeps tokens beside its programs, so only these parts of it count.
const PARTS = /^(s?bin|shims|lib(64|exec)?|include|versions?|installs?|plugins|tools|toolchains|\w+env\.d)$/;
const PROGRAMS = /^(s?bin|shims)$/;
const SIGNS_OF_INSTALL = ['lib', 'pyvenv.cfg'];
const SYSTEM = ['/', '/usr', '/etc', '/var'];
const MOST_LINKS = 40;

/** The files and folders that these folders of programs, and these programs, consist of. It follows links into the `homes`. */
export function toolPaths(folders: readonly string[], programs: readonly string[], homes: readonly string[]): string[] {
  const found = new Set<string>();
  const seen = new Set<string>();
  const isAtHome = (path: string): boolean => homes.some((home) => isWithin(path, home));

  const addFolder = (given: string): void => {
    if (seen.has(given) || !existsSync(given)) return;
    seen.add(given);
    const folder = realpathSync(given);
    if (homes.includes(folder) || SYSTEM.includes(folder)) return;
    for (const path of [given, ...installOf(folder, homes)]) found.add(path);
    for (const name of linksIn(folder)) addProgram(join(folder, name));
  };
  const addProgram = (given: string): void => {
    if (!existsSync(given)) return;
    const file = realpathSync(given);
    if (!isAtHome(file)) return;
    found.add(given);
    // A package's programs load their neighbours.
    const packages = /^.*?\/node_modules(?=\/)/.exec(file)?.[0];
    if (packages) found.add(packages);
    else if (PROGRAMS.test(basename(dirname(file)))) addFolder(dirname(file));
  };
  for (const folder of folders) addFolder(folder);
  for (const program of programs) addProgram(program);
  return [...found];
}

/** What belongs to a folder of programs. */
function installOf(folder: string, homes: readonly string[]): string[] {
  const top = dirname(folder);
  if (basename(top) === 'node_modules') return [top];
  if (!PROGRAMS.test(basename(folder)) || SYSTEM.includes(top) || homes.includes(top)) return [];
  const names = namesIn(top);
  // A repository with a `bin` may be another project, and `~/.local` holds every program's data.
  const isMixed = names.includes('.git') || basename(top) === '.local' || homes.some((home) => isWithin(home, top));
  if (!isMixed && SIGNS_OF_INSTALL.some((name) => names.includes(name))) return [top];
  return names.filter((name) => PARTS.test(name)).map((name) => join(top, name));
}

/** The symbolic links that a path passes through, each with what it holds. */
export function linksOnTheWay(path: string): Map<string, string> {
  const links = new Map<string, string>();
  let rest = path.split('/').filter(Boolean);
  let reached = '/';
  while (rest.length > 0 && links.size < MOST_LINKS) {
    const next = join(reached, String(rest.shift()));
    if (!lstatSync(next, { throwIfNoEntry: false })?.isSymbolicLink()) {
      reached = next;
      continue;
    }
    const target = readlinkSync(next);
    links.set(next, target);
    rest = [...resolve(reached, target).split('/').filter(Boolean), ...rest];
    reached = '/';
  }
  return links;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // PATH may name a file, or a folder that can only be passed through.
    return [];
  }
}

function linksIn(folder: string): string[] {
  return namesIn(folder).filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false })?.isSymbolicLink());
}
