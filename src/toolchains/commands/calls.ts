import { posix } from 'node:path';
import picomatch from 'picomatch';
import { parseDocument } from 'yaml';
import { rulesOf } from '../ecosystems/make.ts';
import { workspaceMembers } from '../ecosystems/node-workspaces.ts';
import type { Files } from '../files.ts';
import { parseManifest } from '../manifest.ts';
import { inFolder } from '../shell.ts';
import { programsOf } from './launchers.ts';

/** A program where it runs, with what it starts in turn as far as the project's files show. */
export interface Call {
  program: string;
  folder: string;
  calls: Call[];
}

const DEEPEST = 6;
const VALUE_OPTION = / (-[CFwfj]|--(prefix|cwd|dir|directory|filter|workspace))[ =][^-\s]\S*/g;
const IN_WORKSPACES =
  /^(turbo|lerna|nx) |^(npm|pnpm|yarn|bun)(?!.* -- )( .*)? (-r|-F|-ws|--recursive|--filter|(--)?workspaces?)([ =]|$)|^npm (.* )?-w /;
const FOLDER_OPTION = / (?:-C|--prefix|--cwd|--dir|--directory)[ =](\S+)/;

export function callsOf(script: string, start: string, files: Files, callers: readonly string[] = []): Call[] {
  let folder = start;
  return programsOf(script).flatMap((text) => {
    if (text.startsWith('cd ')) {
      folder = joinFolder(folder, text.slice(3));
      return [];
    }
    const option = taskOf(text) ? FOLDER_OPTION.exec(text) : null;
    const call = { program: text.replace(option?.[0] ?? '', ''), folder: joinFolder(folder, option?.[1] ?? '.') };
    const id = `${call.folder} ${call.program}`;
    const bodies = callers.includes(id) || callers.length >= DEEPEST ? [] : bodiesOf(call.program, call.folder, files);
    return { ...call, calls: bodies.flatMap((body) => callsOf(body, call.folder, files, [...callers, id])) };
  });
}

export function flatten(calls: readonly Call[]): Call[] {
  return calls.flatMap((call) => [call, ...flatten(call.calls)]);
}

export function joinFolder(folder: string, next: string): string {
  return (/^[/~]/.test(next) ? next : posix.join(folder, next)).replace(/(?<=.)\/$/, '');
}

/** The package script or the target that a program runs. */
export function taskOf(program: string): { runner: string; name: string; rest: string[] } | undefined {
  if (!/^(npm|pnpm|yarn|bun|make|just|task|turbo|nx|lerna|deno task|composer|rake|poe)( |$)/.test(program))
    return undefined;
  const [runner = '', ...words] = program
    .replace(VALUE_OPTION, '')
    .replace(/ workspace \S+/, '')
    .split(' ');
  const [name = '', ...rest] = words.filter(
    (word) => !/^(-|\w+=|(run|run-script|run-many|task|workspaces|foreach)$)/.test(word),
  );
  // Rake runs each task that it is given, and the earlier ones prepare the last.
  if (runner === 'rake') return { runner, name: rest.at(-1) ?? name, rest: [] };
  return { runner, name: runner === 'npm' && name === 't' ? 'test' : name, rest };
}

function bodiesOf(program: string, folder: string, files: Files): string[] {
  const read = (name: string): string | undefined => files.read(posix.join(folder, name));
  const scripts = (): Record<string, unknown> => parseManifest(read('package.json') ?? '').scripts ?? {};
  const [first = '', ...words] = program.split(' ');
  if (/^(run-[sp]|npm-run-all2?|concurrently)$/.test(first)) {
    // A script's options follow it after a quoted space, which a program's text has as `_`.
    const names = words.map((word) => word.replace(/^(npm|pnpm|yarn|bun):|_-.*/g, ''));
    const globs = names.filter((name) => /^\w/.test(name));
    return Object.keys(scripts()).flatMap((name) => (picomatch.isMatch(name, globs) ? `npm run ${name}` : []));
  }
  const task = taskOf(program);
  if (/(mvn|gradle)w$/.test(first)) return [];
  if (!task) {
    const source = /\/|\.sh$/.test(first) ? (read(first) ?? '') : '';
    return first.endsWith('.sh') || /^#!.*\b(ba)?sh\b/.test(source) ? [source] : [];
  }
  const { runner, name, rest } = task;
  if (runner === 'make') return [name, ...rest].flatMap((target) => recipeOf(read('Makefile') ?? '', target));
  if (runner === 'task') return commandsOfTask(read('Taskfile.yml') ?? read('Taskfile.yaml') ?? '', name);
  if (runner === 'composer') return commandsOfComposer(read('composer.json') ?? '', name);
  if (runner === 'just') return commandsOfJust(read('justfile') ?? read('Justfile') ?? '', name);
  if (IN_WORKSPACES.test(program)) return scriptsOfMembers(program, name, folder, files);
  if (!/^(npm|pnpm|yarn|bun)$/.test(runner) || program.startsWith('bun test')) return [];
  const { [`pre${name}`]: before, [name]: script, [`post${name}`]: after } = scripts();
  if (typeof script !== 'string') return [];
  const given = words.slice(words.indexOf(name) + 1).filter((word) => !/^--(if-present)?$/.test(word));
  return [before, [script, ...(words.includes(name) ? given : [])].join(' '), after].filter(
    (body) => typeof body === 'string',
  );
}

function scriptsOfMembers(program: string, script: string, folder: string, files: Files): string[] {
  const filters = [...program.matchAll(/ (?:-[Fw]|--filter|--workspace|workspace)[ =](?:\.\/)?(\S+)/g)].map(
    ([, glob = '']) => glob,
  );
  const isChosen = (...names: string[]): boolean =>
    filters.length === 0 || names.some((name) => filters.includes('*') || picomatch.isMatch(name, filters));
  return [...workspaceMembers(files)]
    .filter(([path, { name, scripts }]) => scripts?.[script] !== undefined && isChosen(path, `${name}`))
    .map(([path]) => inFolder(posix.relative(`/${folder}`, `/${path}`) || '.', `npm run ${script}`));
}

function recipeOf(makefile: string, target: string): string[] {
  // With no target named, `make` takes the first that is not a special one.
  const isWanted = (name: string): boolean => (target ? name === target : !name.startsWith('.'));
  const rule = rulesOf(makefile).find(({ targets }) => targets.some(isWanted));
  if (!rule) return [];
  // A recipe often names its tool by a variable, as in `$(GO) test`.
  const expand = (whole: string, name: string): string =>
    new RegExp(`^${name} *[?:]?= *([^$#\\n]+)$`, 'm').exec(makefile)?.[1] ?? whole;
  const commands = rule.commands.map((command) => command.replace(/\$[({](\w+)[)}]/g, expand));
  return [...rule.prerequisites.map((name) => `make ${name}`), ...commands];
}

function commandsOfComposer(manifest: string, name: string): string[] {
  const lines = [parseManifest(manifest).scripts?.[name] ?? []].flat();
  return lines.map((line) =>
    `${line}`.replace(/^@(php |composer )?/, (_, tool) => (tool === 'php ' ? '' : 'composer ')),
  );
}

/** A justfile is a Makefile in all that matters here, but for its parameters and its indent. */
function commandsOfJust(justfile: string, name: string): string[] {
  const makefile = justfile.replace(/^@?([\w-]+) [^:\n]*:(?!=)/gm, '$1:').replace(/^ +/gm, '\t');
  return recipeOf(makefile, name).map((line) => line.replace(/^make /, 'just '));
}

function commandsOfTask(taskfile: string, name: string): string[] {
  const commands: unknown = (
    parseDocument(taskfile).getIn(['tasks', name, 'cmds']) as { toJSON?(): unknown }
  )?.toJSON?.();
  if (!Array.isArray(commands)) return [];
  return commands.map((command) => `${command?.task ? `task ${command.task}` : (command?.cmd ?? command)}`);
}
