import { posix } from 'node:path';
import { parseManifest } from '../workspace/project.ts';
import type { Gate } from './gates.ts';

// What a gate's command goes on to run, as far as its text shows.

const INTERPRETER = /^(sh|bash|zsh|dash|node|tsx|ts-node|bun|deno|python[\d.]*|pytest|ruby|perl|php|source|\.)$/;
const WRAPPER = /^(\w+=.*|env|exec|time|npx|uv|poetry|run|!|if|then|do)$/;

const MAKEFILES = ['Makefile', 'makefile', 'GNUmakefile'];
// A wrapper or a task's `Verify:` often runs the product itself, which the work is meant to change.
const NAMED_LIKE_A_CHECK = /test|spec|check|verif|lint|smoke|makefile|(^|\/)\.?(ci|scripts?)[/.]/i;

/** The commands that the gates come to run, through scripts, shell wrappers and recipes, and the files among them. */
export async function reachOf(
  { project, verify }: Record<'project' | 'verify', readonly Gate[]>,
  read: (path: string) => Promise<string>,
): Promise<{ commands: string[]; called: Set<string> }> {
  const scripts = parseManifest(await read('package.json')).scripts ?? {};
  const called = new Set<string>();
  // Each maps to whether all that it calls is a check. A map's loop also visits what is added on the way.
  const commands = new Map([...verify, ...project].map((gate) => [gate.command, project.includes(gate)]));
  const follow = (command: string, isCheck: boolean): unknown =>
    commands.has(command) || commands.set(command, isCheck);
  for (const [command, isCheck] of commands) {
    for (const name of reachedScripts([command], scripts)) follow(String(scripts[name] ?? ''), true);
    for (const path of calledFiles(command).filter((file) => isCheck || NAMED_LIKE_A_CHECK.test(file))) {
      called.add(path);
      const text = /^\/|^\.\.|\.(?!(ba|z)?sh$)\w+$/.test(path) ? '' : await read(path);
      if (MAKEFILES.includes(path)) follow(recipes(text, command), false);
      else if (path.endsWith('sh') || /^#!.*sh\b/.test(text)) follow(text, false);
    }
  }
  return { commands: [...commands.keys()], called };
}

/** The lines that `make` runs for the targets that a command names, with their prerequisites. */
function recipes(makefile: string, command: string): string {
  const rules = [...makefile.matchAll(/^([^\s#.:=][^:=\n]*):(?!=)(.*)((?:\n\t.*)*)/gm)];
  const targets = new Set(commandsIn(command).flat());
  const lines: string[] = [];
  for (const target of targets) {
    for (const [, names = '', needs = '', recipe = ''] of rules) {
      if (!names.split(/\s+/).includes(target)) continue;
      for (const need of needs.split(/\s+/).filter(Boolean)) targets.add(need);
      lines.push(recipe.replace(/^\t[@+-]*/gm, ''));
    }
  }
  return lines.join('\n');
}

function commandsIn(script: string): string[][] {
  return script.split(/[;&|\n()]+/).map((command) => command.replace(/["']/g, '').split(/\s+/).filter(Boolean));
}

/** The files that a script runs, as opposed to those that it only reads. */
export function calledFiles(script: string): string[] {
  return commandsIn(script).flatMap((words) => {
    const [program, ...args] = words.slice(words.findIndex((word) => !WRAPPER.test(word)));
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
      .filter((words) => words.some((word) => /^(npm|pnpm|yarn|bun|turbo|run-[sp]|npm-run-all|--run)$/.test(word)))
      .flat()
      .flatMap((word) => (word === 't' ? ['test'] : [word]))
      .flatMap((name) => [`pre${name}`, name, `post${name}`]);
  const reached = new Set(commands.flatMap(namedIn));
  for (const name of reached) {
    if (Object.hasOwn(scripts, name)) for (const next of namedIn(String(scripts[name]))) reached.add(next);
  }
  return [...reached];
}
