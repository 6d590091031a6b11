import { shellLine } from '../exec/namespaces.ts';
import { pathsOf } from '../git/trees.ts';
import { RunError } from '../journal/outcome.ts';
import { type Gate, isRed } from './gates/gates.ts';
import type { Referee, Refusal, Work } from './referee.ts';

/** Runs the repository's pre-commit hook with the work staged, as `git commit` would. */
export async function checkHook(
  { hook, trees, gates }: Referee,
  { from, to, changes }: Work,
): Promise<Refusal | undefined> {
  if (!hook) return undefined;
  const gate: Gate = { name: 'pre-commit hook', kind: 'verify', command: shellLine([`./${hook}`]), reportFile: 'off' };
  // The work is held to the hook as it was.
  const [folder] = hook.split('/');
  const ofHook = pathsOf(changes).filter((path) => path.startsWith(`${folder}/`) && path.endsWith('pre-commit'));
  const [run] = await gates.trial(await trees.withPathsFrom(to, from, ofHook), [gate]);
  if (!run || !isRed(run)) return undefined;

  const [idle] = await gates.trial(from, [gate], { note: 'without the work', expectFailure: true });
  if (!idle || !isRed(idle))
    return { reason: `The repository's pre-commit hook (${hook}) ${run.fault}.`, output: run.output };
  throw new RunError(
    `The repository's pre-commit hook (${hook}) refuses any commit here, so the work waits in the log. Fix that, or put a gate called "pre-commit" in its place.`,
    idle.output,
  );
}
