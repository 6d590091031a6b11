import { callsOf, flatten } from '../../../toolchains/commands/calls.ts';
import type { Files } from '../../../toolchains/files.ts';
import { splitScript } from '../../../toolchains/shell.ts';

// A command that rewrites files can still check, where CI then asks whether it changed any.

export const FAILS_ON_A_CHANGE =
  /^git (--no-pager )?diff(?=.* --(exit-code|quiet))( --?[\w=-]+)*( --( \S+)+| \S*[./]\S*)*$/;
const ASKS_FOR_CHANGES = /\bgit (--no-pager )?(status (--porcelain|--short|-s)|diff(-index|-files)?)\b/;
// A path or a revision narrows the question.
const ASKS_ABOUT_PART = /\bgit (--no-pager )?(status|diff\S*)( -\S+| HEAD(?![~^]))* ["']?(?!\d>|HEAD(?![~^]))[\w$]/;
const CAN_FAIL = /\bexit [1-9]|^(test|\[\[?) -z [^|&\n]*$|^git diff-\w+ [^|&\n]*--(quiet|exit-code)[^|&\n]*$/;
const ONLY_LOOKS = /^(git (--no-pager )?(status|diff\S*)|echo|printf|exit|test|\[\[?)( |$)/;

/**
 * The script, with any test at its end that the tree is clean spelled as `git diff --exit-code`. To `git status`, the
 * task's own work would be a change.
 */
export function withPlainCleanTest(script: string, files: Files): string {
  const lines = script.split('\n');
  const start = lines.findIndex((line) => ASKS_FOR_CHANGES.test(line));
  if (start < 0) return script;
  const head = lines.slice(0, start);
  const test = lines.slice(start).join('\n');
  if (!CAN_FAIL.test(test) || ASKS_ABOUT_PART.test(test) || !splitScript(head.join('\n'))) return script;
  const onlyLooks = flatten(callsOf(test, '.', files)).every(({ program }) => ONLY_LOOKS.test(program));
  return onlyLooks ? [...head, 'git diff --exit-code'].join('\n') : script;
}
