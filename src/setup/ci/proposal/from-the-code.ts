import { flatten, joinFolder } from '../../../toolchains/commands/calls.ts';
import { kindOfName, scriptName } from '../../../toolchains/commands/classify.ts';
import type { Files } from '../../../toolchains/files.ts';
import { languageOf } from '../../../toolchains/syntax/languages.ts';
import type { Command } from './script.ts';

// A copied step runs once, on the default branch. A test that read what it made from the code would not test the task's.

const INSTALLS_PROJECT =
  /^(gem (build|install \S+\.gem)\b|go install (-\S+ )*\.|cargo install (.* )?--path\b|(npm|pnpm) (install|i|add) (.* )?(-g|--global) \.( |$))/;
const COPIES_FOLDER = /^(cp -\w*[rRa]\w*) ([\w./-]*\w) ([\w./-]*\w)$/;

/** The command as each later test must run it first. Undefined for one that makes nothing from the project's code. */
export function toRunAgain(command: Command, label: string, files: Files): Command | undefined {
  const { kind, text, calls } = command;
  if (flatten(calls).some(({ program }) => INSTALLS_PROJECT.test(program))) return command;
  if (kind === 'files') return text.startsWith('cp ') ? copyOfCode(command, files) : undefined;
  const names = calls.flatMap(({ program }) => scriptName(program) ?? []);
  // One that says that it downloads or sets up may need the network, which no gate has.
  const onlyPrepares = [label, ...names].some((name) => kindOfName(name) === 'other');
  return kind === 'other' && names.length > 0 && !onlyPrepares ? command : undefined;
}

/** No gate can do that again, since none is root. */
export function installsProjectAsRoot({ text, folder }: Command): boolean {
  return folder === '.' && /^sudo (-\S+ )*make install\b/.test(text);
}

function copyOfCode(command: Command, files: Files): Command | undefined {
  const { text, folder } = command;
  if (/[~$]| \//.test(text)) return undefined;
  const [, program, source, target = ''] = COPIES_FOLDER.exec(text) ?? [];
  // A second `cp -r` would put the folder inside the first copy.
  if (program && files.list(joinFolder(folder, target)).length === 0)
    return { ...command, text: `${program} ${source}/. ${target}` };
  const sources = text.split(' ').slice(1, -1);
  return program || sources.some((word) => word.includes('*') || languageOf(word)) ? command : undefined;
}
