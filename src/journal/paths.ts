export const STATE_ROOT = '.ralph';

/** The files that hold one piece of work's state, relative to the repository's root. */
export interface StatePaths {
  folder: string;
  spec: string;
  plan: string;
  progress: string;
  journal: string;
  attempt: string;
}

/** `plan` names a plan that lies elsewhere, such as another tool's. */
export function statePaths(name: string, plan?: string): StatePaths {
  const folder = `${STATE_ROOT}/${name}`;
  return {
    folder,
    spec: `${folder}/spec.md`,
    plan: plan ?? `${folder}/plan.md`,
    progress: `${folder}/progress.md`,
    journal: `${folder}/journal.jsonl`,
    attempt: `${folder}/attempt.patch`,
  };
}

/** Where an iteration's changes to protected paths are saved. */
export function protectedPatchPath(paths: StatePaths, iteration: number): string {
  return `${paths.folder}/protected-${iteration}.patch`;
}

/** Where an iteration's work is saved while it is not accepted. Workers save theirs side by side. */
export function savedPatchPath(paths: StatePaths, { n, worker }: { n: number; worker?: number }): string {
  return worker ? `${paths.folder}/attempt-${n}.patch` : paths.attempt;
}

export function isSavedPatch(path: string, paths: StatePaths): boolean {
  return path.replace(/-\d+\.patch$/, '.patch') === paths.attempt;
}

/** A journal or a `progress.md`, which only ever grow. */
export function isAppendedTo(path: string): boolean {
  const { journal, progress } = statePaths(`${path.split('/')[1]}`);
  return path === journal || path === progress;
}

/** The plan, or anything in `.ralph/`. */
export function isStateFile(path: string, paths: StatePaths): boolean {
  return path === paths.plan || path === STATE_ROOT || path.startsWith(`${STATE_ROOT}/`);
}
