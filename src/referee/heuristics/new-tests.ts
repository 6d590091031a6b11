import type { WorkTree } from '../../git/checkout/checkout.ts';
import { storedContent } from '../../git/files.ts';
import type { Gate } from '../gates/gates.ts';
import { isDocumentation, pathKinds } from '../paths.ts';
import type { Referee } from '../referee.ts';
import { pathsOf, type Work } from '../work.ts';
import type { Finding } from './old-tests.ts';
import { countTests } from './test-counts.ts';

/**
 * New tests judge old code: with only the work's test files applied, a gate must fail. `isFeedback` work may rightly
 * change no behaviour, as when a review asks for a test or a rename, so there a missing proof is only flagged.
 */
export async function checkNewTests(
  referee: Referee,
  work: Work,
  gates: readonly Gate[],
  isFeedback: boolean,
): Promise<Finding & { proven?: boolean }> {
  const { workspace, config } = referee.options;
  const { isTest } = pathKinds(config);
  const paths = pathsOf(work.changes);
  if (paths.every(isDocumentation)) return { flags: [] };
  const flag = (text: string): Finding => ({ flags: [{ kind: 'unproven', text }] });
  const refuse = (fault: string, fix: string): Finding =>
    isFeedback ? flag(fault) : { refusal: { reason: `${fault} In tdd mode, ${fix}.` } };
  if (gates.length === 0)
    return refuse('No gate runs any test.', "first set up a test runner that the project's usual test command starts");

  const unproven = (name: string | undefined): Finding =>
    flag(`The gate "${name}" was not green before, so its failing on the old code proves nothing.`);
  if (!paths.some(isTest)) {
    if (await addsInlineTests(workspace.tree, work))
      return flag('Its tests are inside source files, so they cannot be run on the old code.');
    const [red] = referee.redGates;
    return red ? unproven(red.name) : refuse('The work has no test.', 'write a test that fails without the change');
  }

  const whole = await workspace.tree.writeTree();
  await workspace.tree.takeFrom(
    work.start,
    paths.filter((path) => !isTest(path)),
  );
  const runs = await referee.gates.run(gates, { note: 'old code, should fail', expectFailure: true });
  await workspace.tree.restore(whole);

  const failed = runs.filter(({ status }) => status === 'failed');
  if (failed.length === 0)
    return refuse("The work's tests pass on the old code too.", 'a test must fail without the change');
  const wasGreen = (name: string): boolean =>
    referee.baseline?.some((gate) => gate.name === name && gate.status !== 'failed') ?? false;
  return failed.some(({ name }) => wasGreen(name)) ? { flags: [], proven: true } : unproven(failed[0]?.name);
}

async function addsInlineTests(tree: WorkTree, { start, changes }: Work): Promise<boolean> {
  for (const path of pathsOf(changes).filter((name) => name.endsWith('.rs'))) {
    const [before, after] = [await tree.git.fileAt(start, path), storedContent(tree.absolute(path))];
    if (countTests(`${after ?? ''}`).tests > countTests(`${before ?? ''}`).tests) return true;
  }
  return false;
}
