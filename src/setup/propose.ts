import { type Config, USUAL_PREFIX } from '../config/schema.ts';
import { workflowsFor } from '../github/workflows/starts.ts';
import { callsOf, flatten, joinFolder } from '../toolchains/commands/calls.ts';
import { kindOfScript } from '../toolchains/commands/classify.ts';
import { detectProject, type Install, installsFor, type Project, runnerStepsOf } from '../toolchains/detect.ts';
import { ECOSYSTEMS } from '../toolchains/ecosystems/all.ts';
import type { WorkflowStep } from '../toolchains/ecosystems/ecosystem.ts';
import { type Files, filesIn } from '../toolchains/files.ts';
import { commandsIn, inFolder, quoted, scriptOf } from '../toolchains/shell.ts';
import { type Ci, readCi } from './ci/ci.ts';
import { covers } from './ci/coverage.ts';
import { isSameInstall } from './ci/proposal/installs.ts';
import { addSteps } from './ci/proposal/runner.ts';
import type { Called } from './ci/workflows/called.ts';
import { actionName } from './ci/workflows/pins.ts';
import { serversOf } from './init/services.ts';
import { asConfig, type ProposedGate, type Runner, unusedName } from './proposal.ts';

export interface Proposal {
  gates: NonNullable<Config['gates']>;
  setup: string | undefined;
  /** Whether a runner would find that `setup` by itself. */
  isSetupDetected: boolean;
  /** Whether CI starts on a draft that the job's own token has pushed, if only after an approval. */
  canWaitForCi: boolean;
  /** Whether there is a CI, and none of its tests is a gate. */
  lacksCiTests: boolean;
  runner: Runner;
  ci: Ci;
}

/** CI's checks, with the detected tests if it gives none. Without any, all that is detected. */
export function propose(root: string, called?: Called): Proposal {
  const files = filesIn(root);
  const ci = readCi(files, called);
  const project = detectProject(root);
  const hasCi = Object.keys(ci.gates).length > 0;
  const detected = Object.entries(project.gates).filter(([, run]) => !hasCi || isMissingTest(run, ci, files));

  const gates: Record<string, ProposedGate> = { ...ci.gates };
  for (const [name, run] of detected) gates[unusedName([name], gates)] = { run, ...project.schedules[name] };
  const commands = Object.values(gates).map(({ run }) => run);
  const runner = structuredClone(ci.runner);
  const usesDetection = !hasCi || detected.length > 0;
  for (const part of usesDetection ? project.parts : [])
    addSteps(
      runner,
      runnerStepsOf(part, files).map((step) => asInCi(step, ci)),
    );

  const usual = installsFor(project, commands);
  const added = usual.filter((one) => (usesDetection || isUsed(one, commands, files)) && !isInstalledBy(ci, one));
  // With no tests yet, the packages are still needed for the first.
  const ahead = (hasCi ? added : project.parts.flatMap(({ installs }) => installs)).filter(
    (one) => !runner.steps.some((step) => installsByAction(step, one)),
  );
  addSteps(
    runner,
    ahead.map(({ command, folder }) => stepIn(folder, command)),
  );
  for (const command of commands) addSteps(runner, stepsAhead(command, files));

  runner.servers = serversOf(runner.steps, files);

  const installs = [...ci.installs, ...added.map(lineOf)];
  const isSetupDetected = isLeftToDetection(installs, usual.map(lineOf), project);
  // Without a `setup` of its own, a run would install what no gate needs.
  const setup = scriptOf(isSetupDetected ? usual.map(lineOf) : installs) ?? (isSetupDetected ? undefined : 'true');
  const lacksCiTests =
    ci.leftOut.length > 0 && !Object.values(ci.gates).some(({ kind }) => kind === 'test' || kind === 'e2e');
  return {
    gates: asConfig(gates),
    setup,
    isSetupDetected,
    canWaitForCi: canWaitForCi(files),
    lacksCiTests,
    runner,
    ci,
  };
}

function isMissingTest(command: string, { gates, leftOut }: Ci, files: Files): boolean {
  const known = Object.values(gates);
  // The tests of one folder do not stand for those that are left out.
  const isOfRoot = !command.startsWith('cd ');
  const lacksSome = isOfRoot && leftOut.some(({ kind, isRequired }) => kind === 'test' && isRequired);
  if (known.some(({ kind, paths }) => kind === 'test' && !(paths && lacksSome))) return false;
  return (
    kindOfScript(command, files) === 'test' &&
    !covers(
      known.map(({ run }) => run),
      command,
      files,
    )
  );
}

function asInCi(step: WorkflowStep, { tools }: Ci): WorkflowStep {
  return tools.find(({ uses = '' }) => actionName(uses) === actionName(step.uses ?? '')) ?? step;
}

function lineOf({ folder, command }: Install): string {
  return inFolder(folder, command);
}

function stepIn(folder: string, run: string): WorkflowStep {
  return folder === '.' ? { run } : { run, 'working-directory': folder };
}

/** Whether a gate calls that package manager there. CI may install through an action, which `setup` cannot use. */
function isUsed({ command, folder, ecosystem }: Install, gates: readonly string[], files: Files): boolean {
  // Python has many managers, and a project that CI installs with one may not install with another.
  const [manager] = command.split(' ');
  const calls = (gate: string): boolean =>
    ecosystem === 'python' ? gate.includes(`${manager} run `) : ECOSYSTEMS[ecosystem].commands.test(gate);
  return gates.some((gate) => calls(gate) && callsOf(gate, '.', files).some((call) => call.folder === folder));
}

function installsByAction({ uses = '', with: inputs = {} }: WorkflowStep, { command, folder }: Install): boolean {
  const [manager] = command.split(' ');
  const installs =
    uses.includes(`/${manager}-install@`) || (manager === 'bundle' && String(inputs['bundler-cache']) === 'true');
  return installs && joinFolder('.', String(inputs['working-directory'] ?? '.')) === folder;
}

function isInstalledBy({ installs }: Ci, { folder, ecosystem }: Install): boolean {
  const isThere = (line: string): boolean => (folder === '.' ? !line.startsWith('cd ') : line.includes(folder));
  const whole = installs.filter((line) => !line.includes(' --filter'));
  return whole.some((line) => isThere(line) && ECOSYSTEMS[ecosystem].commands.test(line));
}

/** The steps that download what a gate would at its first use. */
function stepsAhead(gate: string, files: Files): WorkflowStep[] {
  const calls = flatten(callsOf(gate, '.', files));
  const folder = calls[0]?.folder ?? '.';
  // A call is known without its launcher, which is what brings the tool.
  const written = commandsIn(gate).map((words) => ({ program: words.map(quoted).join(' '), folder }));
  const steps = new Map<string, WorkflowStep>();
  for (const call of [...written, ...calls])
    for (const [name, { fetchAhead }] of Object.entries(ECOSYSTEMS)) {
      const [run, key] = [fetchAhead?.(call.program), `${name} ${call.folder}`];
      if (run && !steps.has(key) && files.list(call.folder).length > 0) steps.set(key, stepIn(call.folder, run));
    }
  return [...steps.values()];
}

function isLeftToDetection(installs: readonly string[], usual: readonly string[], { parts }: Project): boolean {
  // Poetry keeps an environment for each path, so its install must also run in trees on a person's machine.
  if (parts.some(({ toolchains }) => toolchains.includes('poetry'))) return false;
  const isUsual = (install: string): boolean => usual.some((one) => isSameInstall(install, one));
  return installs.length === usual.length && installs.every(isUsual);
}

function canWaitForCi(files: Files): boolean {
  // A workflow that only ignores some paths, such as the docs, starts for a file that no filter names.
  const workflows = workflowsFor(files, { branch: `${USUAL_PREFIX}issue-1`, changed: ['any-file'] });
  return (
    workflows.some(({ isRuledOut }) => !isRuledOut) &&
    workflows.every(({ onPull, skipsDrafts }) => onPull && !skipsDrafts)
  );
}
