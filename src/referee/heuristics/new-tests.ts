import { pathsOf } from '../../git/trees.ts';
import { type Gate, isRed } from '../gates/gates.ts';
import { isDocumentation, pathKinds } from '../paths.ts';
import type { Finding, Referee, Terms, Work } from '../referee.ts';
import { countTests } from './test-counts.ts';

/** New tests judge old code: with only the work's test files applied, a gate must fail. */
export async function checkNewTests(
  referee: Referee,
  work: Work,
  { proof, baseline }: Terms,
  gates: readonly Gate[],
): Promise<Finding> {
  const { isTest } = pathKinds(referee.config);
  const paths = pathsOf(work.changes);
  if (paths.every(isDocumentation)) return { flags: [] };
  const flag = (text: string): Finding => ({ flags: [{ kind: 'unproven', text }] });
  const refuse = (fault: string, fix: string): Finding =>
    proof === 'required' ? { refusal: { reason: `${fault} In tdd mode, ${fix}.` } } : flag(fault);
  if (gates.length === 0)
    return refuse('No gate runs any test.', "first set up a test runner that the project's usual test command starts");

  const unproven = (name: string | undefined): Finding =>
    flag(`The gate "${name}" was not green before, so its failing on the old code proves nothing.`);
  if (!paths.some(isTest)) {
    if (await addsInlineTests(referee, work))
      return flag('Its tests are inside source files, so they cannot be run on the old code.');
    const red = baseline.find(isRed);
    return red ? unproven(red.name) : refuse('The work has no test.', 'write a test that fails without the change');
  }

  const oldCode = await referee.trees.withPathsFrom(
    work.to,
    work.from,
    paths.filter((path) => !isTest(path)),
  );
  const runs = await referee.gates.run(oldCode, gates, { note: 'old code, should fail', expectFailure: true });
  const failed = runs.filter(isRed);
  if (failed.length === 0)
    return refuse("The work's tests pass on the old code too.", 'a test must fail without the change');
  const wasGreen = ({ name }: Gate): boolean => baseline.some((gate) => gate.name === name && !isRed(gate));
  return failed.some(wasGreen) ? { flags: [], proven: true } : unproven(failed[0]?.name);
}

async function addsInlineTests({ trees }: Referee, { from, to, changes }: Work): Promise<boolean> {
  const testsIn = async (tree: string, path: string): Promise<number> =>
    countTests(`${(await trees.read(tree, path)) ?? ''}`).tests;
  for (const path of pathsOf(changes).filter((name) => name.endsWith('.rs')))
    if ((await testsIn(to, path)) > (await testsIn(from, path))) return true;
  return false;
}
