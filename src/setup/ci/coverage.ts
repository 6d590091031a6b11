import { type Call, callsOf, flatten } from '../../toolchains/commands/calls.ts';
import { kindOf } from '../../toolchains/commands/classify.ts';
import type { Files } from '../../toolchains/files.ts';

// These change only what is printed.
const COSMETIC =
  / (-v+|-q|-B|--|--(verbose|quiet|silent|no-daemon|batch-mode|if-present|colou?r|no-colou?r)(=\S+)?)(?= |$)/g;

// Its arguments may choose among the commands in it.
const SCRIPT_WITH_ARGUMENTS = /^\S*(\/\S+|\.sh) /;

/** Whether `gates` run all that `command` does, themselves or through the project's scripts. */
export function covers(gates: readonly string[], command: string, files: Files): boolean {
  const run = new Set(flatten(gates.flatMap((gate) => callsOf(gate, '.', files))).map(identify));
  const isCovered = (call: Call): boolean =>
    run.has(identify(call)) || (!SCRIPT_WITH_ARGUMENTS.test(call.program) && allCovered(call.calls));
  const allCovered = (calls: readonly Call[]): boolean => {
    const working = calls.filter((call) => !/^(export|source|\.) /.test(call.program) && kindOf([call]) !== 'plumbing');
    return working.length > 0 && working.every(isCovered);
  };
  return allCovered(callsOf(command, '.', files));
}

function identify({ folder, program }: Call): string {
  const plain = program.replace(COSMETIC, '').replace(/^(npm|pnpm|yarn|bun(?= run))( run(-script)?)? /, 'npm ');
  return `${folder} ${plain.replace(/^\.\/(mvn|gradle)w/, '$1').replace(/^\.\//, '')}`;
}
