import { uncommittedPaths } from '../git/status.ts';
import { Trees } from '../git/trees.ts';
import { detectedGates } from '../journal/history.ts';
import { warningsOf } from '../journal/plan-warnings.ts';
import type { Plan } from '../plan/plan.ts';
import { type Gate, type GateRun, gatesOf } from '../referee/gates/gates.ts';
import { decide } from './decide.ts';
import { requestsUpdate } from './integrate/requests.ts';
import { firstState, withCodeChange } from './load.ts';
import { type LocalRun, loadLocal } from './local.ts';
import { promptFor } from './prompt/prompt.ts';
import type { Step } from './step.ts';
import { refuseUnfitPlan } from './unfit-plan.ts';

export interface Preview {
  step: Step;
  /** Set when the step starts an agent. */
  prompt: string | undefined;
  gates: Gate[];
  plan: Plan | undefined;
  warnings: string[];
  uncommitted: string[];
}

/** What a local run would do first, if its gates are green. It takes the same steps, and integrates none. */
export async function previewRun(
  local: Pick<LocalRun, 'repository' | 'config' | 'templates' | 'paths' | 'request'>,
): Promise<Preview> {
  const { repository, config, templates, request } = local;
  const { root, git } = repository;
  const uncommitted = await uncommittedPaths(git);
  const loaded = await loadLocal(local);
  refuseUnfitPlan(loaded.files);

  const incoming = { requests: [{ id: 'preview', ...request }], tasks: [] };
  const { next } = requestsUpdate(firstState(loaded), incoming, { config });
  const { files, base } = next;
  const gates = gatesOf(config, root, detectedGates(files.journal));
  const baseline = gates.map((gate): GateRun => ({ ...gate, status: 'passed', seconds: 0, output: '', changed: [] }));
  const state = await withCodeChange(new Trees(git), { ...next, baseline: { runs: baseline, isClean: true } });

  const step = decide(state, config, { isCancelled: false, isTimeUp: false });
  const sources = { config, templates, files, gates: baseline, base: base || 'HEAD', reportFile: '$RALPH_REPORT' };
  const prompt = step.kind === 'attempt' ? promptFor(step.assignment, sources) : undefined;
  return { step, prompt, gates, plan: files.plan, warnings: warningsOf(files), uncommitted };
}
