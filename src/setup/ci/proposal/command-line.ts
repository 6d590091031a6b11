import { inFolder, quoted } from '../../../toolchains/shell.ts';
import type { Command } from './script.ts';

/** The command as it runs from the repository's root, with these variables. */
export function commandLine(command: Command, env: Record<string, string>): string {
  return [...(command.first ?? []), ownLine(command, env)].join('\n');
}

/** So that its folder and its variables stay its own. */
export function inSubshell(script: string): string {
  return /^(cd|export) |\n(cd|export) /.test(script) ? `(\n${script}\n)` : script;
}

function ownLine({ text, folder, before, isScript }: Command, env: Record<string, string>): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${quoted(value)}`);
  const exported = variables.length > 0 ? [`export ${variables.join(' ')}`] : [];
  if (isScript) {
    const lines = [...(folder === '.' ? [] : [`cd ${quoted(folder)}`]), ...exported, ...before, text].join('\n');
    // Only a gate of several lines runs under `bash -e`, as every step does.
    return lines.includes(';') && !lines.includes('\n') ? `set -e\n${lines}` : lines;
  }
  // Variables before a program reach neither its own arguments nor the rest of a pipe.
  const isLoneProgram = before.length === 0 && !/[$|(!;]/.test(text);
  return inFolder(folder, isLoneProgram ? [...variables, text].join(' ') : [...exported, ...before, text].join(' && '));
}
