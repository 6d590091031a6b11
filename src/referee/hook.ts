import { shellLine } from '../exec/namespaces.ts';
import { pathsOf } from '../git/trees.ts';
import { RunError } from '../journal/outcome.ts';
import { type Gate, type GateRun, isRed } from './gates/gates.ts';
import type { Referee, Refusal, Work } from './referee.ts';

const OF_HOOKS = /pre-commit|lefthook|lint-?staged/;

/** Runs the repository's pre-commit hook with the work staged, as `git commit` would. */
export async function checkHook(
  { hook, trees, gates }: Referee,
  { from, to, changes }: Work,
): Promise<Refusal | undefined> {
  if (!hook) return undefined;
  const name = `The repository's pre-commit hook (${hook.path})`;
  const gate: Gate = {
    name: 'pre-commit hook',
    kind: 'verify',
    command: shellLine([`./${hook.path}`]),
    reportFile: 'off',
  };
  const refusalOf = async (tree: string, note?: string): Promise<GateRun | undefined> => {
    const [run] = await gates.trial(tree, [gate], { note });
    // A hook that only formats the files refuses nothing.
    return run && isRed(run) && run.cause !== 'changed-files' ? run : undefined;
  };

  // The work is also held to the hook and its scripts as they were.
  const changed = pathsOf(changes.filter(({ kind }) => kind !== 'added'));
  const own = changed.filter((path) => path === hook.path || OF_HOOKS.test(path) || hook.text.includes(path));
  let run = await refusalOf(to);
  if (!run && own.length > 0) run = await refusalOf(await trees.withPathsFrom(to, from, own), 'as it was');
  if (!run) return undefined;

  const waits = 'so the work waits in the log';
  if (run.denied) throw new RunError(`${name} cannot run, ${waits}. ${run.denied}`, run.output);
  const idle = await refusalOf(from, 'without the work');
  if (!idle) return { reason: `${name} ${run.fault}.`, output: run.output };
  throw new RunError(
    `${name} refuses any commit here, ${waits}. Fix that, or put a gate called "pre-commit" in its place.`,
    idle.output,
  );
}
