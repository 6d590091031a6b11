import type { Git } from '../../../git/git.ts';
import { ownWorkflows } from '../../../github/workflows/read.ts';
import { type Files, filesIn } from '../../../toolchains/files.ts';
import { type Called, fetchCalled } from './called.ts';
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

// GitHub connects ten workflows at most.
const DEEPEST_CALL = 9;

// `HEAD` serves wherever a script wants the commit, as a label or for git.
const CONTEXTS = { github: { sha: 'HEAD' }, runner: { os: 'Linux', arch: 'X64' }, inputs: {} };

/** The workflows of other repositories that these call, however indirectly, as far as they can be fetched. */
export async function fetchAllCalled(git: Git): Promise<Called> {
  const files = filesIn(git.cwd);
  const called = new Map<string, string>();
  const tried = new Set<string>();
  for (let depth = 0; depth < DEEPEST_CALL; depth++) {
    const wanted = readWorkflows(files, called).jobs.flatMap(({ calls }) => (calls && !tried.has(calls) ? calls : []));
    if (wanted.length === 0) break;
    const fetch = async (uses: string): Promise<void> => {
      tried.add(uses);
      const source = await fetchCalled(git, uses);
      if (source !== undefined) called.set(uses, source);
    };
    await Promise.all([...new Set(wanted)].map(fetch));
  }
  return called;
}

export function readWorkflows(files: Files, called: Called): Workflows {
  const found: Workflows = { jobs: [], unused: [], broken: [] };
  const pins = readPins(files, [...called.values()]);
  for (const { file, path, source, workflow } of ownWorkflows(files)) {
    // People turn a workflow off by commenting all of it out.
    if (!/^\s*[^\s#]/m.test(source)) found.unused.push(file);
    else if (typeof workflow === 'string') found.broken.push(`${path} ${workflow}.`);
    else {
      const trigger = triggerOf(workflow);
      const place = { files, called, pins, file, contexts: CONTEXTS, env: {}, defaults: {}, callers: [path] };
      if (trigger) found.jobs.push(...resolveJobs(workflow, { ...place, ...trigger }));
      else found.unused.push(file);
    }
  }
  return { ...found, unused: found.unused.filter((file) => !found.jobs.some((job) => job.file === file)) };
}
