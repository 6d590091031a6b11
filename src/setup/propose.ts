import { USUAL_PREFIX } from '../config/schema.ts';
import { workflowsFor } from '../github/workflows/starts.ts';
import { detectProject } from '../toolchains/detect.ts';
import { type Files, filesIn } from '../toolchains/files.ts';
import { type Ci, readCi } from './ci/ci.ts';
import { callsOf } from './ci/commands/calls.ts';
import { kindOf } from './ci/commands/classify.ts';
import { covers } from './ci/commands/coverage.ts';
import { isSameInstall } from './ci/proposal/installs.ts';
import { addStep } from './ci/proposal/runner.ts';
import { toolchainSteps } from './init/toolchain.ts';
import { type ProposedGate, type Runner, setupScript, unusedName } from './proposal.ts';
import { type Survey, surveyProject } from './survey.ts';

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
  const survey = surveyProject(root);
  const hasCi = Object.keys(ci.gates).length > 0;
  const detected = hasCi ? missingTests(ci, survey, files) : Object.entries(survey.gates);

  const gates: Proposal['gates'] = { ...ci.gates };
  for (const [name, gate] of detected) gates[unusedName([name], gates)] = gate;
  const runner = structuredClone(ci.runner);
  const installs = [...ci.installs];
  if (!hasCi || detected.length > 0) {
    for (const [folder, tools] of survey.tools)
      for (const step of toolchainSteps(tools, root, folder)) addStep(runner, step);
    installs.push(...survey.installs.filter((one) => !ci.installs.some((other) => isSameInstall(one, other))));
  }

  const { setup } = detectProject(root);
  const usual = setup?.split(' && ') ?? [];
  const isSetupDetected = installs.every((one) => usual.some((other) => isSameInstall(one, other)));
  const workflows = workflowsFor(files, { branch: `${USUAL_PREFIX}issue-1` });
  const canWaitForCi =
    workflows.some(({ isForSomePaths }) => !isForSomePaths) &&
    workflows.every(({ onPull, skipsDrafts }) => onPull && !skipsDrafts);
  return { canWaitForCi, gates, setup: isSetupDetected ? setup : setupScript(installs), isSetupDetected, runner, ci };
}

function missingTests({ gates, leftOut }: Ci, survey: Survey, files: Files): [string, ProposedGate][] {
  if (Object.values(gates).some(({ kind }) => kind === 'test')) return [];
  // What was left out for a reason must not come back this way.
  const known = [...Object.values(gates), ...leftOut].flatMap(({ run }) => run ?? []);
  return Object.entries(survey.gates).filter(
    ([, { run }]) => kindOf(callsOf(run, '.', files)) === 'test' && !covers(known, run, files),
  );
}
