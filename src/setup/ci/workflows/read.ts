import { ownWorkflows } from '../../../github/workflows/read.ts';
import type { Files } from '../../../toolchains/files.ts';
import { type Job, resolveJobs } from './jobs.ts';
import { readPins } from './pins.ts';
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
  const pins = readPins(files);
  for (const { file, path, source, workflow } of ownWorkflows(files)) {
    // People turn a workflow off by commenting all of it out.
    if (!/^\s*[^\s#]/m.test(source)) found.unused.push(file);
    else if (typeof workflow === 'string') found.broken.push(`${path} ${workflow}.`);
    else {
      const trigger = triggerOf(workflow);
      const place = { files, pins, file, contexts: CONTEXTS, env: {}, defaults: {}, callers: [path] };
      if (trigger) found.jobs.push(...resolveJobs(workflow, { ...place, ...trigger }));
      else found.unused.push(file);
    }
  }
  return { ...found, unused: found.unused.filter((file) => !found.jobs.some((job) => job.file === file)) };
}
