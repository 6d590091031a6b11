import { WORKFLOW_PATH } from '../../../config/schema.ts';
import { parseWorkflow, type Workflow } from '../../../github/workflows/syntax.ts';
import type { Files } from '../../../toolchains/files.ts';
import { type Job, resolveJobs } from './jobs.ts';
import { triggerOf } from './trigger.ts';

export interface Workflows {
  jobs: Job[];
  /** The files that neither a pull request nor a push starts. */
  unused: string[];
  /** A sentence for each file that cannot be read. */
  broken: string[];
}

const FOLDER = '.github/workflows';
// `HEAD` serves wherever a script wants the commit, as a label or for git.
const CONTEXTS = { github: { sha: 'HEAD' }, runner: { os: 'Linux', arch: 'X64' }, inputs: {} };

/** The project's workflows, without Ralph's. One that cannot be used is the sentence that says why. */
export function ownWorkflows(
  files: Files,
): { file: string; path: string; source: string; workflow: Workflow | string }[] {
  return files
    .list(FOLDER)
    .filter((file) => /\.ya?ml$/.test(file) && `${FOLDER}/${file}` !== WORKFLOW_PATH)
    .flatMap((file) => {
      const path = `${FOLDER}/${file}`;
      const source = files.read(path) ?? '';
      const workflow = parseWorkflow(source);
      return typeof workflow !== 'string' && isRalphs(workflow) ? [] : { file, path, source, workflow };
    });
}

export function readWorkflows(files: Files): Workflows {
  const found: Workflows = { jobs: [], unused: [], broken: [] };
  for (const { file, path, workflow } of ownWorkflows(files)) {
    if (typeof workflow === 'string') found.broken.push(`${path} ${workflow}.`);
    else {
      const trigger = triggerOf(workflow);
      const place = { files, file, contexts: CONTEXTS, env: {}, defaults: {}, callers: [path] };
      if (trigger) found.jobs.push(...resolveJobs(workflow, { ...place, ...trigger }));
      else found.unused.push(file);
    }
  }
  return { ...found, unused: found.unused.filter((file) => !found.jobs.some((job) => job.file === file)) };
}

function isRalphs({ jobs }: Workflow): boolean {
  const steps = Object.values(jobs).flatMap((job) => job.steps);
  return steps.some(({ uses = '', with: inputs }) => /\/ralph(@|\/?$)/i.test(uses) && inputs?.step !== 'check');
}
