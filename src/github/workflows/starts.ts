import picomatch from 'picomatch';
import { ownWorkflows } from '../../setup/ci/workflows/read.ts';
import type { Files } from '../../toolchains/files.ts';
import { parseEvents } from './syntax.ts';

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
  return ownWorkflows(files).flatMap(({ source }) => {
    const workflow = parseEvents(source);
    if (typeof workflow === 'string') return [];
    const { pull_request: pull, push } = workflow.on;
    const takes = (event: typeof push, name: string | undefined): boolean =>
      name === undefined ||
      ((!event?.branches ||
        picomatch.isMatch(
          name,
          event.branches.filter((glob) => !glob.startsWith('!')),
        )) &&
        !picomatch.isMatch(name, event?.['branches-ignore'] ?? []));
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
