import type { Files } from '../../toolchains/files.ts';
import { passesFilter } from './filters.ts';
import { ownWorkflows } from './read.ts';
import type { Workflow } from './syntax.ts';

/** A workflow that a push to a pull request's branch starts, as far as its file tells. */
export interface CiWorkflow {
  name: string | undefined;
  /** Otherwise it runs on `push` alone. */
  onPull: boolean;
  /** It has `paths`, and so may rightly not run. */
  isForSomePaths: boolean;
  /** Those leave out every file that the pull request changes. */
  isRuledOut?: boolean;
  skipsDrafts: boolean;
  startsWhenReady: boolean;
}

export function workflowsFor(
  files: Files,
  { branch, base, changed }: { branch: string; base?: string; changed?: readonly string[] },
): CiWorkflow[] {
  return ownWorkflows(files).flatMap(({ source, workflow }) => {
    if (typeof workflow === 'string') return [];
    const { pull_request: pull, push } = workflow.on;
    const types = pull?.types ?? ['synchronize'];
    const onPull =
      pull !== undefined && takes(pull, base) && types.some((type) => /^(synchronize|ready_for_review)$/.test(type));
    const onPush = push !== undefined && (!push.tags || push.branches !== undefined) && takes(push, branch);
    const skipsDrafts = onPull && (/\bpull_request\.draft\b/.test(source) || !types.includes('synchronize'));
    const events = [onPull && pull, onPush && push].flatMap((event) => event || []);
    const isForSomePaths = events.every((event) => event.paths || event['paths-ignore']);
    const isRuledOut = changed && events.every((event) => !changed.some((path) => takesPath(event, path)));
    const startsWhenReady = types.includes('ready_for_review');
    return onPull || onPush
      ? {
          name: workflow.name,
          onPull,
          isForSomePaths,
          isRuledOut: isForSomePaths && isRuledOut,
          skipsDrafts,
          startsWhenReady,
        }
      : [];
  });
}

/** Whether an event's filters let a branch through. One that is not known may pass. */
function takes(event: Workflow['on'][string], branch: string | undefined): boolean {
  if (branch === undefined) return true;
  return event.branches ? passesFilter(branch, event.branches) : !passesFilter(branch, event['branches-ignore'] ?? []);
}

function takesPath(event: Workflow['on'][string], path: string): boolean {
  return event.paths ? passesFilter(path, event.paths) : !passesFilter(path, event['paths-ignore'] ?? []);
}
