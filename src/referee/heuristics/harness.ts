import { posix } from 'node:path';
import { parseManifest } from '../../toolchains/manifest.ts';
import { languageOf } from '../../toolchains/syntax/languages.ts';
import type { Edit } from '../edits.ts';
import { reachedScripts } from './gate-scripts.ts';
import { withoutComments } from './test-counts.ts';

// The harness is all that decides how tests are run: runner configuration, scripts that gates call, and `scripts`.

export interface HarnessChange {
  path: string;
  /** The file with its harness part as it was, when that is not simply the old file. */
  asItWas?: string;
  /** Set when the text alone shows that the gates now check less. It completes a sentence that starts with the path. */
  weakened?: string;
  /** That is no fault if the runner's report shows that every test still runs. */
  unless?: 'tests-kept';
  /** It bears on every test, and not on some files. */
  isHarness?: boolean;
  /** It is code that runs inside the test runner, and holds no test. */
  isSetUp?: boolean;
  /** The scripts of a `package.json` that no longer do all that they did. */
  rewrites?: string[];
}

const RUNNER_CONFIG =
  /^((vitest|jest|playwright|cypress|ava|karma|wdio)\.(config|conf|workspace|setup)\..+|vite\.config\..+|\.(mocharc|nycrc|c8rc|taprc).*|pytest\.ini|conftest\.py|\.coveragerc|noxfile\.py|phpunit\.xml.*|\.rspec|nextest\.toml|bunfig\.toml|setup-?[tT]ests?\..+|test[-_.]?[sS]etup\..+|sitecustomize\.py)$/;
const SHARED_CONFIG =
  /^(package\.json|pyproject\.toml|setup\.cfg|tox\.ini|\.npmrc|pom\.xml|build\.gradle(\.kts)?|Cargo\.toml)$/;
const MANIFEST_KEYS = ['jest', 'mocha', 'ava', 'c8', 'nyc', 'tap'];
const PYTEST_SECTION = /^\[(?:tool[.:])?pytest[^\n]*\n(?:(?!\[)[^\n]*\n?)*/m;

const RUNNER = /\b(vitest|jest|_?mocha|ava|tap|(node|tsx)\b.* --test)\b/;
const FLOOR = /--(check-coverage|100|coverage|(test-coverage-)?(lines|branches|functions|statements)[ =]\d+)/g;
const BYPASS = /\bexit[ (]+0\b|\|\|\s*(true|:|echo|exit\s*$)|;\s*true\b|set \+e|&\s*$(?<!&&\s*)/gm;
const NARROWING =
  /\b(exclude|ignore|skip|deselect|collect_ignore\w*|pytest_ignore_collect|pytest_collection_modifyitems|testPathIgnorePatterns|testNamePattern|passWithNoTests|grep)\b|--test-(name-pattern|skip-pattern|only)|--co(llect-only)?\b|--dry-run|--help|--version|\s-[kt]\s/gi;
const SWITCHED_OFF =
  /script-shell|node-options|skipTests|maven\.test\.skip|testFailureIgnore|ignoreFailures|\b(auto)?tests?\s*=\s*false|enabled\s*=\s*false/g;

export function mayBeHarness(path: string): boolean {
  return RUNNER_CONFIG.test(posix.basename(path)) || SHARED_CONFIG.test(posix.basename(path));
}

/** Undefined when the edit leaves the harness as it was. `commands` are the gates', and `isCalled` says that one runs this file. */
export function inspectHarness(edit: Edit, commands: readonly string[], isCalled: boolean): HarnessChange | undefined {
  const { path, before, after } = edit;
  const name = posix.basename(path);
  if (isCalled) return edit.kind === 'added' ? undefined : { path, weakened: weakenedScript(edit) };
  if (name === 'package.json') return edit.kind === 'added' ? undefined : inspectManifest(edit, commands);
  if (RUNNER_CONFIG.test(name))
    return { path, weakened: narrowed(before, after), isSetUp: languageOf(path) !== undefined };

  const [was = '', is = ''] = [before, after].map((text) => PYTEST_SECTION.exec(text)?.[0].trim());
  if (was !== is)
    return { path, asItWas: `${after.replace(PYTEST_SECTION, '')}\n${was}\n`, weakened: narrowed(was, is) };
  const switched = newMatch(SWITCHED_OFF, before, after);
  return switched ? { path, weakened: `now has "${switched}"` } : undefined;
}

function inspectManifest({ path, before, after }: Edit, commands: readonly string[]): HarnessChange | undefined {
  const [was, is] = [parseManifest(before), parseManifest(after)];
  const script = (manifest: typeof was, name: string): string => String(manifest.scripts?.[name] ?? '');
  const changed = reachedScripts(commands, was.scripts ?? {}).filter((name) => script(was, name) !== script(is, name));
  const [settingsWere = '', settingsAre = ''] = [was, is].map((manifest) =>
    JSON.stringify(MANIFEST_KEYS.map((key) => manifest[key])),
  );
  if (changed.length === 0 && settingsWere === settingsAre) return undefined;

  const rewrites = changed.filter((name) => !extendsCommand(script(was, name), script(is, name)));
  const oldParts = Object.fromEntries(['scripts', ...MANIFEST_KEYS].map((key) => [key, was[key]]));
  // The rest stays new: old tests should meet the work's dependencies and module type.
  const indent = /^[ \t]+/m.exec(after)?.[0];
  return {
    path,
    asItWas: `${JSON.stringify({ ...is, ...oldParts }, null, indent)}\n`,
    weakened: rewrites.length > 0 ? `rewrites the script "${rewrites[0]}"` : narrowed(settingsWere, settingsAre),
    unless:
      rewrites.length > 0 && rewrites.every((name) => onlyChangesRunner(script(was, name), script(is, name)))
        ? 'tests-kept'
        : undefined,
    rewrites,
  };
}

/** Whether the script keeps each of its other commands, and its coverage floor, and hides no failure. */
function onlyChangesRunner(before: string, after: string): boolean {
  const others = before.split('&&').filter((command) => !RUNNER.test(command));
  const keepsFloor = (before.match(FLOOR) ?? []).every((flag) => after.includes(flag));
  const kept = after.split('&&').filter((command) => !RUNNER.test(command));
  return (
    keepsFloor &&
    !newMatch(BYPASS, before, after) &&
    !newMatch(NARROWING, before, after) &&
    extendsCommand(others.join('&&'), kept.join('&&'))
  );
}

/** Whether `after` still does all that `before` did: each of its commands, with at most more flags or more files. */
function extendsCommand(before: string, after: string): boolean {
  if (newMatch(BYPASS, before, after) || newMatch(NARROWING, before, after) || newMatch(/[;#|]/g, before, after))
    return false;
  const commandsOf = (script: string): string[][] =>
    script.split('&&').map((command) => command.split(/\s+/).filter(Boolean));
  const isKept = (old: string[], now: string[]): boolean => {
    // Where no file was named the runner found them all, and naming one narrows it.
    const namesFiles = old.slice(1).some((word) => /^[^-].*[./*]/.test(word));
    return (
      old[0] === now[0] &&
      old.every((word) => now.includes(word)) &&
      (namesFiles || now.every((word) => old.includes(word) || /^(-|\d)/.test(word)))
    );
  };
  return commandsOf(before).every((old) => old.length === 0 || commandsOf(after).some((now) => isKept(old, now)));
}

function weakenedScript({ before, after }: Edit): string | undefined {
  const bypass = newMatch(BYPASS, before, after);
  if (bypass) return `is run by a gate, and now has "${bypass}"`;
  const linesOf = (text: string): string[] =>
    withoutComments(text)
      .split('\n')
      .filter((line) => /\w/.test(line));
  const doesWork = (line: string): boolean => !/^\s*(@?echo\b|true\b|console\.log\(|print\(|#!|set -)/.test(line);
  const [was = 0, is = 0] = [before, after].map((text) => linesOf(text).filter(doesWork).length);
  return is < was ? 'is run by a gate, and now does less' : undefined;
}

function narrowed(before: string, after: string): string | undefined {
  const word =
    newMatch(NARROWING, before, after) ??
    newMatch(BYPASS, before, after) ??
    newMatch(/\b(include|testMatch|testRegex|testpaths)\b/g, before, before ? after : '');
  return word && `now has "${word}", which can leave tests out`;
}

/** A match that `after` has more of than `before`. */
function newMatch(pattern: RegExp, before: string, after: string): string | undefined {
  const [was = [], is = []] = [before, after].map((text) => [...(text.match(pattern) ?? [])]);
  return is.length > was.length ? (is.find((match) => !was.includes(match)) ?? is[0])?.trim() : undefined;
}
