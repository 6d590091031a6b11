// What the files that git ignores are, as far as their names tell.

/** No project means to commit these, even if it has forgotten to ignore them. */
export const NEVER_COMMITTED = ['node_modules', '.venv', '__pycache__'];

const DEPENDENCY =
  /(^|\/)(node_modules|\.?venv|vendor|\.yarn|\.pnp\.\w+|bower_components|Pods|deps|site-packages)(\/|$)/;
const BUILT = /(^|\/)(_?build|\.build|(cmake-)?build-[\w.-]+|dist|out|bin|obj|lib)$/;
const CHEAP_CACHE = /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache)$/;
const SCRATCH = [
  /(^|\/)(__pycache__|\.\w+_cache|\.cache|\.gradle|\.next|\.turbo|\.tox|\.nyc_output|coverage|target)(\/|$)/,
  /\.(log|xml|out|tap|lcov|db|sqlite3?|pid|tsbuildinfo|pyc)$|(^|\/)\.coverage/,
  /node_modules\/\.(?!prisma|pnpm\/)/,
];

/** A build folder with one of these names its sources and its output by their full paths. */
export const FIXED_BUILD_MARKS = ['CMakeCache.txt', 'meson-info'];

export function isDependency(path: string): boolean {
  return DEPENDENCY.test(path);
}

export function isBuildFolder(path: string): boolean {
  return BUILT.test(path) && !isDependency(path);
}

/** The build folders that a path is in, or is. */
export function buildFoldersOf(path: string): string[] {
  const parts = path.split('/');
  return parts.map((_, depth) => parts.slice(0, depth + 1).join('/')).filter(isBuildFolder);
}

export function isBuilt(path: string): boolean {
  return buildFoldersOf(path).length > 0;
}

/** It is made again in a moment, and is wrong for any other tree. */
export function isCheapCache(path: string): boolean {
  return CHEAP_CACHE.test(path);
}

/** A cache or a report, which running the tests is enough to write. */
export function isScratch(path: string): boolean {
  return SCRATCH.some((kind) => kind.test(path));
}
