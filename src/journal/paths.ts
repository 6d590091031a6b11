export const STATE_ROOT = '.ralph';

/** Where the branch holds one piece of work, relative to the repository's root. */
export interface StatePaths {
  folder: string;
  spec: string;
  plan: string;
  /** An agent's tree gets a copy of the log's notes here. It is never committed. */
  progress: string;
}

/** `plan` names a plan that lies elsewhere, such as another tool's. */
export function statePaths(name: string, plan?: string): StatePaths {
  const folder = `${STATE_ROOT}/${name}`;
  return { folder, spec: `${folder}/spec.md`, plan: plan ?? `${folder}/plan.md`, progress: `${folder}/progress.md` };
}

/** The plan, or anything in `.ralph/`. */
export function isStateFile(path: string, paths: StatePaths): boolean {
  return path === paths.plan || path === STATE_ROOT || path.startsWith(`${STATE_ROOT}/`);
}

export const LOG_REFS = 'refs/ralph/log/';

/** The log of a branch that Ralph has opened. */
export function logRefOf(branch: string): string {
  return LOG_REFS + branch.replace(/^ralph\//, '');
}

/** The files of a log. */
export const LOG = {
  journal: 'journal.jsonl',
  progress: 'progress.md',
  /** How the gates last did, and on which tree. */
  gates: 'gates.json',
  /** These two are here once `cleanup` has taken them off the branch. */
  spec: 'spec.md',
  plan: 'plan.md',
  /** An attempt that waits for the gates. */
  attempt: (n: number): string => `attempt-${n}.json`,
  /** Work that is not accepted, or not yet. */
  patch: (n: number): string => `attempt-${n}.patch`,
  /** An iteration's changes to protected paths. */
  protectedPatch: (n: number): string => `protected-${n}.patch`,
  /** A file that the review's checks need, by its path in `$RALPH_CHECKS`. A log has no folders. */
  checkFile: (path: string): string => `check-${path.replaceAll('%', '%25').replaceAll('/', '%2F')}`,
  pathOfCheckFile(name: string): string | undefined {
    const path = /^check-(.+)/s.exec(name)?.[1]?.replaceAll('%2F', '/').replaceAll('%25', '%');
    // Any writer can push to a log.
    return path?.split('/').includes('..') ? undefined : path;
  },
  /** A picture that a check has left. */
  picture: (name: string): string => `picture-${name}`,
  isPicture: (name: string): boolean => name.startsWith('picture-'),
} as const;
