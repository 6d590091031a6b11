import { posix } from 'node:path';
import type { Files } from '../../../toolchains/files.ts';
import { commandLine } from './command-line.ts';
import type { Command } from './script.ts';

export type Install = [Command, env: Record<string, string>];

// A second install of everything would only undo the first.
const WHOLE_PROJECT = /^(?:(npm|pnpm|yarn|bun)(?: ci| install| i)?|(composer) (?:install|update))(?: -\S+)*$/;
const PLAIN_FLAGS =
  / --(frozen-lockfile|immutable|locked|no-audit|no-fund|prefer-offline|no-progress|no-package-lock)\b/g;

/** The commands for `setup`, each once. The first for a package manager and a folder is kept. */
export function installsOf(installs: readonly Install[], files: Files): string[] {
  const lines = new Map<string, string>();
  for (const [command, env] of installs) {
    const isSecondSync =
      command.text.startsWith('uv sync') &&
      [...lines.keys()].some((key) => key.startsWith(`${command.folder} uv sync`));
    // Otherwise uv removes what the first has installed, or makes the environment anew.
    const text = isSecondSync
      ? `${command.text.replace(/ (-p|--python)[ =]\S+/, '')} --inexact`
      : fitted(command, files);
    if (!lines.has(keyOf(command))) lines.set(keyOf(command), commandLine({ ...command, text }, env));
  }
  return [...lines.values()];
}

/** Whether it would repeat or change what the main job has installed. */
export function undoesInstall(command: Command, installs: readonly Install[]): boolean {
  if (command.kind === 'edits') return command.folder === '.';
  if (command.kind !== 'install') return false;
  const onlyPackage = /\bpip3? install( -\S+)* ["']?([\w.]+)[=<~]\S*$/.exec(command.text)?.[2];
  const hasPackage = ({ text }: Command): boolean => text.split(/[^\w.]+/).includes(onlyPackage ?? ' ');
  return installs.some(([other]) => keyOf(other) === keyOf(command) || hasPackage(other));
}

/** Is the same for two installs of which one will do. */
function keyOf({ folder, text }: Command): string {
  return `${folder} ${WHOLE_PROJECT.exec(text)?.slice(1).join('') ?? text}`;
}

export function isSameInstall(one: string, other: string): boolean {
  const plain = (text: string): string =>
    text.replace(PLAIN_FLAGS, '').replace(/^(npm|pnpm|yarn|bun)( ci| install| i)?$/, '$1');
  return plain(one) === plain(other);
}

function fitted({ text, folder }: Command, files: Files): string {
  const hasLock = [folder, '.'].some((place) => files.read(posix.join(place, 'package-lock.json')) !== undefined);
  if (/^npm (install|i)( -\S+)*$/.test(text) && !hasLock && !text.includes('package-lock'))
    return `${text} --no-package-lock`;
  // A copy of the project would stay as it was while the agent works.
  return /\bpip3? install /.test(text)
    ? text.replace(
        /(?<! -[a-z]| --(editable|requirement|constraint|find-links|target)) (["']?\.(\/[\w./-]*)?(\[[^\]]*\])?["']?)(?= |$)/g,
        ' -e $2',
      )
    : text;
}
