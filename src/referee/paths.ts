import { posix } from 'node:path';
import picomatch from 'picomatch';
import { CONFIG_PATH, type Config } from '../config/schema.ts';
import { languageOf } from '../toolchains/syntax/languages.ts';
import type { Edit } from './edits.ts';

// Which kind of file a path is.

export type PathTest = (path: string) => boolean;

const ALWAYS_PROTECTED = [
  ...['.github/workflows', '.github/actions', CONFIG_PATH],
  ...['.claude', '.mcp.json', '.codex', '.gemini', '.opencode', 'opencode.json', 'opencode.jsonc'],
];

const NOT_WRITTEN =
  /(^|\/)(vendor|third_party|node_modules|dist|\.ralph|\.github\/actions\/ralph)\/|\.(min|pb|gen|generated)\.\w+$/;
const LARGEST_FILE = 500_000;
const TOOLING = /\.(config|conf|setup)\.\w+$|(^|\/)(conftest|setup|noxfile)\.py$|(^|\/)\.\w+rc\.\w+$/;

/** A glob that names a folder covers all that is in it. */
export function matcher(globs: readonly string[]): PathTest {
  const patterns = globs.map((glob) => posix.normalize(glob).replace(/^\/|\/$/g, '')).filter(Boolean);
  // With `s`, a wildcard also matches a line break in a name.
  const matches = picomatch(
    patterns.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true, flags: 's' },
  );
  return (path) => patterns.includes(path) || matches(path);
}

const matchers = new WeakMap<Config, { isTest: PathTest; isProtected: PathTest }>();

export function pathKinds(config: Config): { isTest: PathTest; isProtected: PathTest } {
  const kinds = matchers.get(config) ?? {
    isTest: matcher(config.tests),
    isProtected: matcher([...ALWAYS_PROTECTED, ...Object.values(config.prompts ?? {}), ...(config.protect ?? [])]),
  };
  matchers.set(config, kinds);
  return kinds;
}

/** The product's own code. */
export function isSource(config: Config, path: string): boolean {
  return (
    languageOf(path) !== undefined && !pathKinds(config).isTest(path) && !NOT_WRITTEN.test(path) && !TOOLING.test(path)
  );
}

/** False for a file that a tool or another project wrote, or that is too large to be anything but data. */
export function isHandWritten({ path, kind, before, after }: Edit): boolean {
  if (NOT_WRITTEN.test(path) || after.length > LARGEST_FILE) return false;
  // Work cannot hide an old file by calling it generated.
  return !/\bgenerated\b.*DO NOT EDIT|@generated/i.test((kind === 'added' ? after : before).slice(0, 500));
}

export function isDocumentation(path: string): boolean {
  const isProse = /\.(md|mdx|markdown|rst|adoc|asciidoc)$/i.test(path);
  const isNotice = /(^|\/)(README|LICEN[CS]E|CHANGELOG|CONTRIBUTING|NOTICE|AUTHORS|NOTES)(\.txt)?$/i.test(path);
  return (
    isProse ||
    isNotice ||
    /(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|mmd|puml|dot)$/is.test(path)
  );
}
