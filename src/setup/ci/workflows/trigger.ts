import type { Workflow } from '../../../github/workflows/syntax.ts';

export interface Trigger {
  /** What `github` holds in an `if`. */
  github: Record<string, unknown>;
  /** The globs outside which the workflow does not run. */
  paths: string[] | undefined;
  isForPulls: boolean;
}

/** How a change to the code starts the workflow, if it does. */
export function triggerOf({ on }: Workflow): Trigger | undefined {
  const { pull_request: pull, push } = on;
  // A list that takes paths away again has no like among a gate's globs.
  const plain = (paths?: string[]): string[] | undefined =>
    paths?.some((path) => path.startsWith('!'))
      ? undefined
      : paths?.map((path) => path.replace(/\*\*(?=[^/])/g, '**/*'));
  if (pull && (pull.types?.some((type) => ['opened', 'synchronize'].includes(type)) ?? true)) {
    const github = {
      event_name: 'pull_request',
      ref: 'refs/pull/1/merge',
      event: { pull_request: { draft: 'false' } },
    };
    return { github, paths: plain(pull.paths), isForPulls: true };
  }
  if (!push || (push.tags && !push.branches && !push['branches-ignore'])) return undefined;
  const branch = push.branches?.find((name) => /^[\w./-]+$/.test(name)) ?? 'any';
  const isForPulls = push.branches?.includes('**') ?? true;
  return { github: { event_name: 'push', ref: `refs/heads/${branch}` }, paths: plain(push.paths), isForPulls };
}
