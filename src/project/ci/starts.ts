import picomatch from 'picomatch';
import type { Files } from '../files.ts';
import { ownWorkflows } from './workflows/read.ts';
import { parseEvents } from './workflows/syntax.ts';

/** What a push to a pull request's branch starts, as far as the workflow files tell. */
export interface CiStarts {
  onPull: boolean;
  onPush: boolean;
  /** One of them has no `paths`, and so is for any change. */
  isForAnyChange: boolean;
  skipsDrafts: boolean;
  /** Each that skips drafts starts again when the pull request leaves draft. */
  startsWhenReady: boolean;
}

export function ciStarts(files: Files, { branch, base }: { branch: string; base?: string }): CiStarts {
  const found = ownWorkflows(files).flatMap(({ source }) => {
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
    const hasPaths = (onPull ? pull : push)?.paths !== undefined || source.includes('paths-ignore:');
    return onPull || onPush
      ? { onPull, onPush, hasPaths, skipsDrafts, whenReady: types.includes('ready_for_review') }
      : [];
  });
  return {
    onPull: found.some(({ onPull }) => onPull),
    onPush: found.some(({ onPush }) => onPush),
    isForAnyChange: found.some(({ hasPaths }) => !hasPaths),
    skipsDrafts: found.some(({ skipsDrafts }) => skipsDrafts),
    startsWhenReady: found.every(({ skipsDrafts, whenReady }) => whenReady || !skipsDrafts),
  };
}
