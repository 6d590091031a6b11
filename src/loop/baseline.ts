import { MODES } from '../config/modes.ts';
import type { Config } from '../config/schema.ts';
import { detectedGates, recordsOf, since } from '../journal/history.ts';
import { RunError } from '../journal/outcome.ts';
import type { Journal } from '../journal/records.ts';
import { commitsCode } from '../journal/result.ts';
import { currentTask } from '../journal/tasks.ts';
import {
  commandsOf,
  type Gate,
  type GateRun,
  isConstant,
  isRed,
  withExpected,
  withRuns,
} from '../referee/gates/gates.ts';
import type { Referee } from '../referee/referee.ts';
import { formatList, plural } from '../text/format.ts';
import { setupError } from '../workspace/setup.ts';
import type { Run } from './context.ts';
import type { Baseline, State } from './state.ts';

// The gates on the head itself: before any work is judged against it, and before the work is called done.

const ONLY_IN_SANDBOX = 'If it is green outside the sandbox, let in what it needs with "allow-read" or "allow-env".';
const HIDES_FAILURE = /^[^\s[].*&&.*[^\\&|\s]\n\s*\S/m;

/** Undefined when it was cut short. */
export async function checkHead(run: Run, state: State): Promise<Baseline | undefined> {
  const { config, signal } = run;
  const referee = await run.crew.referee(state);
  if (!(await setUp(run, referee, state))) return undefined;
  const gates = await referee.gates.projectGates(state.tree, detectedGates(state.files.journal));
  // In `fix` mode one green round proves nothing, here as after an iteration.
  const round = { rounds: MODES[config.mode].gateRounds, isBaseline: true };
  const runs = await referee.gates.run(state.tree, gates.filter(isConstant), round);
  if (signal.aborted) return undefined;

  refuseBrokenGates(run, state, runs);
  for (const warning of warningsAbout(gates, runs, config)) run.notice('warning', warning);
  return { runs };
}

/** Runs every gate where nothing is left outside git by earlier work. One that fails is then red on the head, and becomes a task. */
export async function checkLast(run: Run, state: State): Promise<State> {
  const earlier = state.baseline?.runs ?? [];
  const referee = await run.crew.referee(state);
  await referee.gates.clean();
  if (!(await setUp(run, referee, state))) return state;
  const gates = await referee.gates.projectGates(state.tree, {
    ...commandsOf(earlier),
    ...detectedGates(state.files.journal),
  });
  const runs = await referee.gates.run(state.tree, withExpected(gates, earlier), { note: 'clean checkout' });
  if (run.signal.aborted) return state;
  return { ...state, baseline: { runs: withRuns(earlier, runs), isClean: true }, isInboxRead: false };
}

/** False when it was cut short. */
async function setUp({ signal }: Run, { gates }: Referee, { tree }: State): Promise<boolean> {
  const failure = await gates.setUp(tree);
  if (failure && !signal.aborted) throw setupError(failure);
  return !signal.aborted;
}

/** No agent is paid to work against a gate that cannot give an answer, unless earlier work has left it so. */
function refuseBrokenGates({ config }: Run, { files }: State, runs: readonly GateRun[]): void {
  const lastCode = recordsOf(files.journal, 'iteration').findLast(({ result }) => commitsCode(result));
  const wasLeftRed = ({ name }: GateRun): boolean =>
    lastCode?.gates?.some((gate) => gate.name === name && isRed(gate)) ?? false;
  const denied = runs.find((gate) => isRed(gate) && gate.denied && !wasLeftRed(gate));
  // In `fix` mode, a gate that has run its tests is meant to be red.
  const isMeant = config.mode === 'fix' && denied?.report !== undefined;
  if (denied && !isMeant && !isOverruled(files.journal)) {
    const otherwise =
      'If it is red for another reason, say so with --guidance or after "/ralph continue", and an agent starts.';
    throw new RunError(
      `The gate "${denied.name}" fails before any change. ${denied.denied} ${otherwise}`,
      denied.output,
    );
  }
  const missing = runs.find((gate) => gate.cause === 'not-found' && !wasLeftRed(gate));
  if (missing) {
    const fix = 'Install it in "setup" or in a step before Ralph, or correct the gate.';
    throw new RunError(
      `The gate "${missing.name}" (${missing.command}) needs a command that was not found. ${fix}`,
      missing.output,
    );
  }
  // In `fix` mode, the hang may be the very bug.
  const hung = runs.find((gate) => gate.cause === 'timeout' && !wasLeftRed(gate));
  if (hung && config.mode !== 'fix' && !currentTask(files.tasks)?.gatesLater) {
    const fix = 'Turn its watch mode off, or raise "gate-timeout". If the hang is the bug to fix, use fix mode.';
    throw new RunError(
      `The gate "${hung.name}" (${hung.command}) ${hung.fault}, before any change. ${fix}`,
      hung.output,
    );
  }
}

/** A person has answered an error with guidance. */
function isOverruled(journal: Journal): boolean {
  const later = since(journal, ({ type }) => type === 'stopped');
  const hasGuidance = recordsOf(later, 'request').some(({ guidance }) => guidance);
  return hasGuidance && recordsOf(journal, 'stopped').at(-1)?.outcome === 'error';
}

function warningsAbout(gates: readonly Gate[], runs: readonly GateRun[], config: Config): string[] {
  if (gates.length === 0)
    return config.gates
      ? []
      : [
          'No gate is configured or detected. Until there is one, ticks are marked unverified, and the run cannot end as done.',
        ];
  const ifSandboxed = config.isolation === 'off' ? '' : ` ${ONLY_IN_SANDBOX}`;
  const fix = 'Put each command on a line of its own.';
  const red = runs.filter(isRed).map(({ name }) => `"${name}"`);
  return [
    ...gates
      .filter(({ command }) => HIDES_FAILURE.test(command))
      .map(({ name }) => `In the gate "${name}", bash goes on to the next line when the left side of && fails. ${fix}`),
    ...runs
      .filter((run) => run.report && run.cause === 'report')
      .map(({ name, fault }) => `The gate "${name}" ${fault}. If it is meant to, give it "test-report: off".`),
    ...runs
      .filter(({ expected }) => expected)
      .map(
        ({ name, expected = [] }) =>
          `The gate "${name}" exits 0 with ${plural(expected.length, 'failed test')} inside, which it is taken to expect. Any other failure makes it red.`,
      ),
    ...(red.length > 0
      ? [`Already red: ${formatList(red)}. No task is ticked until that is fixed.${ifSandboxed}`]
      : []),
  ];
}
