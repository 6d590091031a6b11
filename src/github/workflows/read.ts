import { WORKFLOW_PATH } from '../../config/schema.ts';
import type { Files } from '../../toolchains/files.ts';
import { parseWorkflow, type Workflow } from './syntax.ts';

export interface WorkflowFile {
  file: string;
  path: string;
  source: string;
  /** For a file that cannot be used, the end of a sentence that says why. */
  workflow: Workflow | string;
}

export const WORKFLOWS = '.github/workflows';
const RALPH_ACTION = /\/ralph(@|\/?$)/i;

/** The project's workflows, without Ralph's. */
export function ownWorkflows(files: Files): WorkflowFile[] {
  return files.list(WORKFLOWS).flatMap((file) => {
    const path = `${WORKFLOWS}/${file}`;
    if (!/\.ya?ml$/.test(file) || path === WORKFLOW_PATH) return [];
    const source = files.read(path) ?? '';
    const workflow = parseWorkflow(source);
    return typeof workflow !== 'string' && isRalphs(workflow) ? [] : { file, path, source, workflow };
  });
}

function isRalphs({ jobs }: Workflow): boolean {
  const steps = Object.values(jobs).flatMap((job) => job.steps);
  return steps.some((step) => RALPH_ACTION.test(step.uses ?? '') && step.with?.step !== 'check');
}
