import type { Git } from '../../../git/git.ts';
import { ownWorkflows } from '../../../github/workflows/read.ts';
import { type Files, filesIn } from '../../../toolchains/files.ts';
import { type Called, fetchCalled, parseCall } from './called.ts';
import { type Job, resolveJobs } from './jobs.ts';
import { type Pins, readPins } from './pins.ts';
import { triggerOf } from './trigger.ts';

export interface Workflows {
  jobs: Job[];
  pins: Pins;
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
    const calls = readWorkflows(files, called).jobs.flatMap((job) => parseCall(job.calls ?? '') ?? []);
    const wanted = [...new Map(calls.map((call) => [`${call.repository}@${call.ref}`, call]))].filter(
      ([name]) => !tried.has(name),
    );
    if (wanted.length === 0) break;
    for (const [name] of wanted) tried.add(name);
    for (const found of await Promise.all(wanted.map(([, call]) => fetchCalled(git, call))))
      for (const [uses, source] of found) called.set(uses, source);
  }
  return called;
}

export function readWorkflows(files: Files, called: Called): Workflows {
  const pins = readPins(files, [...called.values()]);
  const found: Workflows = { jobs: [], pins, unused: [], broken: [] };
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
