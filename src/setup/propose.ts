import { USUAL_PREFIX } from '../config/schema.ts';
import { workflowsFor } from '../github/workflows/starts.ts';
import { kindOfScript } from '../toolchains/commands/classify.ts';
import { detectProject, type Project, runnerStepsOf } from '../toolchains/detect.ts';
import { type Files, filesIn } from '../toolchains/files.ts';
import { scriptOf } from '../toolchains/shell.ts';
import { type Ci, readCi } from './ci/ci.ts';
import { covers } from './ci/coverage.ts';
import { isSameInstall } from './ci/proposal/installs.ts';
import { addStep } from './ci/proposal/runner.ts';
import { type ProposedGate, type Runner, unusedName } from './proposal.ts';

export interface Proposal {
  gates: Record<string, ProposedGate>;
  setup: string | undefined;
  /** Whether a runner would find that `setup` by itself. */
  isSetupDetected: boolean;
  /** Whether CI starts on a draft that the job's own token has pushed, if only after an approval. */
  canWaitForCi: boolean;
  runner: Runner;
  ci: Ci;
}

/** CI's checks, with the detected tests if it gives none. Without any, all that is detected. */
export function propose(root: string): Proposal {
  const files = filesIn(root);
  const ci = readCi(files);
  const project = detectProject(root);
  const hasCi = Object.keys(ci.gates).length > 0;
  const detected = Object.entries(project.gates).filter(([, run]) => !hasCi || isMissingTest(run, ci, files));

  const gates: Proposal['gates'] = { ...ci.gates };
  for (const [name, run] of detected) gates[unusedName([name], gates)] = { run, ...project.schedules[name] };
  const runner = structuredClone(ci.runner);
  const installs = [...ci.installs];
  const parts = !hasCi || detected.length > 0 ? project.parts : [];
  for (const part of parts) {
    for (const step of runnerStepsOf(part, files)) addStep(runner, step);
    installs.push(...part.installs.filter((one) => !ci.installs.some((other) => isSameInstall(one, other))));
  }

  const isSetupDetected = installs.every((install) => isLeftToDetection(install, project));
  const setup = isSetupDetected ? project.rootSetup : scriptOf(installs);
  return { gates, setup, isSetupDetected, canWaitForCi: canWaitForCi(files), runner, ci };
}

function isMissingTest(command: string, { gates, leftOut }: Ci, files: Files): boolean {
  if (Object.values(gates).some(({ kind }) => kind === 'test')) return false;
  // What was left out for a reason must not come back this way.
  const known = [...Object.values(gates), ...leftOut].flatMap(({ run }) => run ?? []);
  return kindOfScript(command, files) === 'test' && !covers(known, command, files);
}

function isLeftToDetection(install: string, { parts: [root] }: Project): boolean {
  // Poetry keeps an environment for each path, so its install must also run in trees on a person's machine.
  if (root?.toolchains.includes('poetry')) return false;
  return root?.installs.some((usual) => isSameInstall(install, usual)) ?? false;
}

function canWaitForCi(files: Files): boolean {
  const workflows = workflowsFor(files, { branch: `${USUAL_PREFIX}issue-1` });
  return (
    workflows.some(({ isForSomePaths }) => !isForSomePaths) &&
    workflows.every(({ onPull, skipsDrafts }) => onPull && !skipsDrafts)
  );
}
