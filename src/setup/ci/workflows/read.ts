import { ownWorkflows } from '../../../github/workflows/read.ts';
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

// `HEAD` serves wherever a script wants the commit, as a label or for git.
const CONTEXTS = { github: { sha: 'HEAD' }, runner: { os: 'Linux', arch: 'X64' }, inputs: {} };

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
