import { posix } from 'node:path';
import { MAKEFILES, rulesOf } from '../../toolchains/ecosystems/make.ts';
import { parseManifest } from '../../toolchains/manifest.ts';
import { commandsIn } from '../../toolchains/shell.ts';
import type { Gate } from '../gates/gates.ts';

// What a gate's command goes on to run, as far as its text shows.

const INTERPRETER = /^(sh|bash|zsh|dash|node|tsx|ts-node|bun|deno|python[\d.]*|pytest|ruby|perl|php|source|\.)$/;
// In a Makefile, a variable such as `$(PYTHON)` often stands for the interpreter.
const WRAPPER = /^(\w+=.*|\$\(\w+\)|env|exec|time|npx|uv|poetry|run)$/;
const ONLY_READS =
  /^(node (--check|-c)|(ba|z)?sh -n|(ruby|perl) -c|php -l|python[\d.]* -m (py_compile|compileall|mypy|flake8|pylint|ruff|black)|deno (check|lint|fmt)) /;
const SCRIPT_RUNNER = /npm-run-all2?|concurrently|pnpm|npm|yarn|bun|turbo|run-[sp]|--run/;

const MOST_COMMANDS = 500;
// Which of the files that a command calls are checks. The others may be the product, which the work is meant to change.
const NAMED = /test|spec|check|verif|lint|smoke|makefile/i;
const CHECKS = { ofGate: /./, ofWrapper: new RegExp(`${NAMED.source}|(^|/)\\.?(ci|scripts?)[/.]`, 'i'), ofTest: NAMED };

/** The commands that the gates come to run, through scripts, shell wrappers and recipes, and the files among them. */
export async function reachOf(
  { project, verify }: Record<'project' | 'verify', readonly Gate[]>,
  read: (path: string) => Promise<string>,
): Promise<{ commands: string[]; called: Set<string> }> {
  const called = new Set<string>();
  // A map's loop also visits what is added on the way.
  const reached = new Map<string, { command: string; checks: RegExp; folder: string }>();
  const follow = (command: string, checks: RegExp, from: string): void => {
    for (const folder of foldersOf(command, from)) {
      const key = `${folder}\n${command}`;
      if (!reached.has(key) && reached.size < MOST_COMMANDS) reached.set(key, { command, checks, folder });
    }
  };
  for (const { command } of project) follow(command, CHECKS.ofGate, '.');
  for (const { command } of verify) follow(command, CHECKS.ofTest, '.');
  for (const { command, checks, folder } of reached.values()) {
    const inner = checks === CHECKS.ofTest ? checks : CHECKS.ofWrapper;
    const manifest = SCRIPT_RUNNER.test(command) ? await read(posix.join(folder, 'package.json')) : '';
    const { scripts = {} } = parseManifest(manifest);
    for (const name of reachedScripts([command], scripts))
      follow(String(scripts[name] ?? ''), checks === CHECKS.ofTest ? checks : CHECKS.ofGate, folder);
    for (const file of calledFiles(command).filter((name) => checks.test(name))) {
      const path = file.startsWith('/') ? file : posix.join(folder, file);
      called.add(path);
      const text = /^\/|^\.\.|\.(?!(ba|z)?sh$)\w+$/.test(path) ? '' : await read(path);
      if (MAKEFILES.includes(file)) follow(recipes(text, command), inner, folder);
      else if (isShellScript(path, text)) follow(text, /test|spec/i.test(path) ? CHECKS.ofTest : inner, folder);
    }
  }
  return { commands: [...new Set([...reached.values()].map(({ command }) => command))], called };
}

/** Each folder of the repository that a part of the script may run in. */
function foldersOf(script: string, from: string): string[] {
  const named = [
    ...script.matchAll(/(?:\b(?:cd|pushd)|\s(?:-C|--(?:prefix|dir|directory|cwd)))[ =]+["']?([\w.][\w./-]*)/g),
  ];
  return [from, ...named.map(([, name = '']) => posix.join(from, name, '.'))].filter((path) => !path.startsWith('..'));
}

export function isShellScript(path: string, text: string): boolean {
  return /\.(ba|z)?sh$/.test(path) || /^#!.*sh\b/.test(text);
}

/** The lines that `make` runs for the targets that a command names, with their prerequisites. */
function recipes(makefile: string, command: string): string {
  const rules = rulesOf(makefile);
  const targets = new Set(commandsIn(command).flat());
  const lines: string[] = [];
  for (const target of targets) {
    for (const { prerequisites, commands } of rules.filter((rule) => rule.targets.includes(target))) {
      for (const name of prerequisites) targets.add(name);
      lines.push(...commands);
    }
  }
  return lines.join('\n');
}

/** The files that a script runs, as opposed to those that it only reads. */
export function calledFiles(script: string): string[] {
  return commandsIn(script).flatMap((words) => {
    const [program, ...args] = words.slice(words.findIndex((word) => !WRAPPER.test(word)));
    if (ONLY_READS.test([program, ...args].join(' '))) return [];
    if (program === 'make') return MAKEFILES;
    if (program === 'just') return ['justfile'];
    const called = INTERPRETER.test(program ?? '')
      ? args.find((word) => !WRAPPER.test(word) && /^[^-].*[./]/.test(word))
      : program;
    return called && /[./]/.test(called) ? [posix.normalize(called)] : [];
  });
}

/** The names of the `package.json` scripts that these commands reach, with their pre and post scripts. */
export function reachedScripts(commands: readonly string[], scripts: Record<string, string>): string[] {
  const namedIn = (script: string): string[] =>
    commandsIn(script)
      // A tool such as `concurrently` takes whole commands as its arguments.
      .map((words) => words.flatMap((word) => word.split(/[\s;&|]+/)))
      .filter((words) => words.some((word) => SCRIPT_RUNNER.exec(word)?.[0] === word))
      .flat()
      .flatMap((word) => (word === 't' ? ['test'] : [word]))
      .flatMap((word) => scriptsMatching(word, Object.keys(scripts)))
      .flatMap((name) => [`pre${name}`, name, `post${name}`]);
  const reached = new Set(commands.flatMap(namedIn));
  for (const name of reached) {
    if (Object.hasOwn(scripts, name)) for (const next of namedIn(String(scripts[name]))) reached.add(next);
  }
  return [...reached];
}

/** A word may be a glob, as in `run-s lint:*` and `concurrently npm:lint:*`, or pnpm's `/^lint:/`. */
function scriptsMatching(word: string, names: readonly string[]): string[] {
  const pattern = word.replace(/^(npm|pnpm|yarn|bun):/, '');
  if (!/[*{]|^\/.*\/$/.test(pattern)) return [pattern];
  // Its plain start is enough, since a script too many is only guarded too well.
  const [start = ''] = /^[\w:-]*/.exec(pattern.replace(/^\/\^?/, '')) ?? [];
  const [end = ''] = start ? [] : (/[\w:-]*$/.exec(pattern) ?? []);
  return pattern.includes('/') && !pattern.startsWith('/')
    ? []
    : names.filter((name) => name.startsWith(start) && name.endsWith(end));
}
