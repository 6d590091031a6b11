import { posix } from 'node:path';

// What a gate's command goes on to run, as far as its text shows.

const INTERPRETER = /^(sh|bash|zsh|dash|node|tsx|ts-node|bun|deno|python[\d.]*|pytest|ruby|perl|php|source|\.)$/;
const WRAPPER = /^(\w+=.*|env|exec|time|npx|uv|poetry|run|!|if|then|do)$/;

function commandsIn(script: string): string[][] {
  return script.split(/[;&|\n()]+/).map((command) => command.replace(/["']/g, '').split(/\s+/).filter(Boolean));
}

/** The files that a script runs, as opposed to those that it only reads. */
export function calledFiles(script: string): string[] {
  return commandsIn(script).flatMap((words) => {
    const [program, ...args] = words.slice(words.findIndex((word) => !WRAPPER.test(word)));
    if (program === 'make') return ['Makefile', 'makefile', 'GNUmakefile'];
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
