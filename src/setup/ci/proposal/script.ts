import { type Call, callsOf, joinFolder } from '../../../toolchains/commands/calls.ts';
import { isCheck, kindOf } from '../../../toolchains/commands/classify.ts';
import type { Kind } from '../../../toolchains/commands/programs.ts';
import type { Files } from '../../../toolchains/files.ts';
import { splitScript, startsInBackground } from '../../../toolchains/shell.ts';
import { portsOfContainers } from './containers.ts';
import { withPlainCleanTest } from './writers.ts';

/** One command of a step, or all of a script that cannot be taken apart. */
export interface Command {
  text: string;
  folder: string;
  /** Earlier commands of the step that set up its shell. */
  before: string[];
  /** The lines that make the files, and start the server, that it needs. */
  first?: string[];
  isScript: boolean;
  calls: Call[];
  kind: Kind;
}

const SETS_UP_SHELL = /^(export |source |\. |unset |ulimit |cd |pushd |popd|\w+=("[^"]*"|'[^']*'|\$\(.*\)|\S*)$)/s;
const PLAIN_CD = /^cd (["']?)([\w./@][\w./@ -]*)\1$/;
// One shard would pass for all the tests.
const SHARD = / --shard[= ]["']?(\d+|\$\{\{.*?\}\})\/(\d+|\$\{\{.*?\}\})["']?/g;
// It would upload each try to Gradle's server.
const BUILD_SCAN = / --scan\b/g;
const FIX_FLAGS = / --(fix|auto-?correct(-all)?|allow-dirty|allow-staged)(?= |$)/g;
const PINS_A_CRATE = /^cargo update .*--precise\b/;
const IGNORES_CARGO_LOCK = /^(\*\*)?\/?Cargo\.lock\s*$/m;

export function commandsOf(source: string, start: string, shell: string | undefined, files: Files): Command[] {
  const script = withPlainCleanTest(source.replace(SHARD, '').replace(BUILD_SCAN, ''), files);
  const failsInPipes = shell === 'bash' || script.includes('pipefail');
  const command = (text: string, folder: string, before: string[], isScript: boolean): Command => {
    const calls = callsOf(text, folder, files);
    const pipefail = failsInPipes && /\s\|\s/.test(text) && !text.includes('pipefail') ? ['set -o pipefail'] : [];
    return {
      text,
      folder,
      before: [...pipefail, ...before],
      isScript,
      calls,
      kind: kindOfText(text, calls, folder, files),
    };
  };
  const texts = splitScript(script);
  if (!texts) return [command(script, start, [], true)];

  let folder = start;
  const before: string[] = [];
  return texts.flatMap((text) => {
    const target = before.length === 0 ? PLAIN_CD.exec(text)?.[2] : undefined;
    if (target) folder = joinFolder(folder, target);
    else if (SETS_UP_SHELL.test(text)) before.push(text);
    else return command(text, folder, before, false);
    return [];
  });
}

function kindOfText(text: string, calls: Call[], folder: string, files: Files): Kind {
  const kind = kindOf(calls);
  // Where git ignores the lock file, a pin changes none of the project's files.
  if (kind === 'edits' && PINS_A_CRATE.test(text) && IGNORES_CARGO_LOCK.test(files.read('.gitignore') ?? ''))
    return 'install';
  if (kind !== 'deploys' && !isCheck(kind) && startsInBackground(text))
    return text.includes('Xvfb') ? 'machine' : 'server';
  if (kind === 'plumbing' && /GITHUB_(PATH|ENV)/.test(text)) return 'machine';
  if (kind === 'plumbing' && />\s*[\w."']/.test(text) && !text.includes('GITHUB_')) return 'files';
  return kind === 'docker' && portsOfContainers(text, folder, files) ? 'machine' : kind;
}

/** The command without its fix flag, if what is left is a linter that writes nothing. */
export function withoutFixFlag(command: Command, files: Files): Command | undefined {
  const text = command.text.replace(FIX_FLAGS, '').replace(/ --$/, '');
  const calls = callsOf(text, command.folder, files);
  return kindOf(calls) === 'lint' ? { ...command, text, calls, kind: 'lint' } : undefined;
}
