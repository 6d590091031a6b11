import picomatch from 'picomatch';
import type { Files } from '../../toolchains/files.ts';
import { ownWorkflows } from './read.ts';
import type { Workflow } from './syntax.ts';

/** A workflow that a push to a pull request's branch starts, as far as its file tells. */
export interface CiWorkflow {
  name: string | undefined;
  /** Otherwise it runs on `push` alone. */
  onPull: boolean;
  /** It has `paths`, and so may rightly not run. */
  isForSomePaths: boolean;
  skipsDrafts: boolean;
  startsWhenReady: boolean;
}

export function workflowsFor(files: Files, { branch, base }: { branch: string; base?: string }): CiWorkflow[] {
  return ownWorkflows(files).flatMap(({ source, workflow }) => {
    if (typeof workflow === 'string') return [];
    const { pull_request: pull, push } = workflow.on;
    const types = pull?.types ?? ['synchronize'];
    const onPull =
      pull !== undefined && takes(pull, base) && types.some((type) => /^(synchronize|ready_for_review)$/.test(type));
    const onPush = push !== undefined && (!push.tags || push.branches !== undefined) && takes(push, branch);
    const skipsDrafts = onPull && (/\bpull_request\.draft\b/.test(source) || !types.includes('synchronize'));
    const isForSomePaths = (onPull ? pull : push)?.paths !== undefined || source.includes('paths-ignore:');
    const startsWhenReady = types.includes('ready_for_review');
    return onPull || onPush ? { name: workflow.name, onPull, isForSomePaths, skipsDrafts, startsWhenReady } : [];
  });
}

/** Whether an event's filters let a branch through. One that is not known may pass. */
function takes(event: Workflow['on'][string], branch: string | undefined): boolean {
  if (branch === undefined) return true;
  const wanted = event.branches?.filter((glob) => !glob.startsWith('!'));
  if (wanted && !picomatch.isMatch(branch, wanted)) return false;
  return !picomatch.isMatch(branch, event['branches-ignore'] ?? []);
}
