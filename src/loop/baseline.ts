import { MODES } from '../config/modes.ts';
import { detectedGates, recordsOf } from '../journal/history.ts';
import { RunError } from '../journal/outcome.ts';
import { commitsCode } from '../journal/result.ts';
import { currentTask } from '../journal/tasks.ts';
import { type Gate, type GateRun, isConstant, isRed } from '../referee/gates/gates.ts';
import { formatList } from '../text/format.ts';
import type { Run } from './context.ts';
import { withoutSavedWork } from './saved-work.ts';
import { inHand } from './spending.ts';
import type { State } from './state.ts';

const HIDES_FAILURE = /^[^\s[].*&&.*[^\\&|\s]\n\s*\S/m;

/** Installs the head's dependencies and runs its gates. Undefined when that was cut short. */
export async function checkHead(run: Run, state: State): Promise<GateRun[] | undefined> {
  const { workspace, config, referee, signal } = run;
  const { journal } = state.files;
  const tree = await withoutSavedWork(run, state, state.tree);
  workspace.checkpoint();
  await setUp(run, tree, await setUpBase(run, state));
  if (signal.aborted) return undefined;

  await referee.gates.remember();
  run.workers?.prepare(state);
  if (mayUseToken(run, state))
    await run.workers?.setUpAll(state, await workspace.checkout.trees.treeOf(state.base), run.setupEnv ?? {});

  // In `fix` mode one green round proves nothing, here as after an iteration.
  const gates = await referee.gates.projectGates(tree, detectedGates(journal));
  const runs = await referee.gates.run(tree, gates.filter(isConstant), { rounds: MODES[config.mode].gateRounds });
  if (signal.aborted) return undefined;

  const lastCode = recordsOf(journal, 'iteration').findLast(({ result }) => commitsCode(result));
  const wasLeftRed = ({ name }: GateRun): boolean =>
    lastCode?.gates?.some((gate) => gate.name === name && isRed(gate)) ?? false;
  const missing = runs.find((gate) => gate.cause === 'not-found' && !wasLeftRed(gate));
  if (missing) {
    const fix = 'Install it in "setup" or in a step before Ralph, or correct the gate.';
    const reason = `The gate "${missing.name}" (${missing.command}) needs a command that was not found. ${fix}`;
    throw new RunError(reason, missing.output);
  }
  // In `fix` mode, the hang may be the very bug.
  const hung = runs.find((gate) => gate.cause === 'timeout' && !wasLeftRed(gate));
  if (hung && config.mode !== 'fix' && !currentTask(state.files.tasks)?.gatesLater) {
    const fix = 'Turn its watch mode off, or raise "gate-timeout". If the hang is the bug to fix, use fix mode.';
    throw new RunError(
      `The gate "${hung.name}" (${hung.command}) ${hung.fault}, before any change. ${fix}`,
      hung.output,
    );
  }
  // No agent is about to work in these files, and a person may look at them.
  if (run.workers && tree !== state.tree) await run.workers.show(state.tree);
  for (const warning of warningsAbout(gates, runs)) run.notice('warning', warning);
  return runs;
}

/** Makes sure that a tree of the branch is installed. Where that fails, `cause` may explain it better. */
export async function setUp({ referee, signal }: Run, tree: string, cause?: RunError): Promise<void> {
  const failure = await referee.gates.setUp(tree);
  if (failure && !signal.aborted) throw cause ?? setupError(failure);
}

/** `setup` may have a registry's token once: on the base, and before any agent has run. */
function mayUseToken({ setupEnv = {} }: Run, state: State): boolean {
  const hasRunAgent = state.iterations.length + state.working.length + inHand(state).length > 0;
  return Object.keys(setupEnv).length > 0 && !hasRunAgent;
}

async function setUpBase(run: Run, state: State): Promise<RunError | undefined> {
  if (!mayUseToken(run, state)) return undefined;
  const failure = await run.referee.gates.setUp(await run.workspace.checkout.trees.treeOf(state.base), run.setupEnv);
  return failure && setupError(failure);
}

function setupError({ reason, output }: { reason: string; output: string }): RunError {
  return new RunError(`${reason} Fix it, or set "setup" in the configuration.`, output);
}

function warningsAbout(gates: readonly Gate[], runs: readonly GateRun[]): string[] {
  if (gates.length === 0)
    return ['No gate is configured or detected, so ticks are marked unverified until there is one.'];
  const fix = 'Put each command on a line of its own.';
  const red = runs.filter(isRed).map(({ name }) => `"${name}"`);
  return [
    ...gates
      .filter(({ command }) => HIDES_FAILURE.test(command))
      .map(({ name }) => `In the gate "${name}", bash goes on to the next line when the left side of && fails. ${fix}`),
    ...runs
      .filter((run) => isRed(run) && run.report && run.fault?.startsWith('exited 0'))
      .map(({ name, fault }) => `The gate "${name}" ${fault}. If it is meant to, give it "test-report: off".`),
    ...(red.length > 0 ? [`Already red: ${formatList(red)}. No task is ticked until that is fixed.`] : []),
  ];
}
