import { authorOf, makeCommit } from '../git/commits.ts';
import { commitLog } from '../git/log.ts';
import { patcherOf } from '../git/patches.ts';
import { ATTRIBUTES, needsOwnAttributes } from '../git/state-folder.ts';
import type { StoppedEvent } from '../journal/events.ts';
import type { LoopOptions, Run, Store } from './context.ts';
import { load } from './load.ts';
import { drive } from './run.ts';
import { oneAtATime } from './schedule.ts';
import { Workers } from './workers/workers.ts';

/**
 * Works on one plan until it is done or something stops it. Returns undefined when there was no request to spend.
 * What goes wrong before one is spent is thrown; after that, every ending is an outcome.
 */
export async function runLoop(options: LoopOptions): Promise<StoppedEvent | undefined> {
  const { workspace, timeUsed = 0, emit } = options;
  const notice: Run['notice'] = (level, message) => emit({ type: 'notice', level, message });
  const config = (await workspace.sharesInstalls()) ? oneAtATime(options.config, notice) : options.config;
  const startedAt = performance.now() - timeUsed;
  const deadline = new AbortController();
  setTimeout(() => deadline.abort(), config['max-time'] - timeUsed).unref();
  const signal = AbortSignal.any([options.signal, deadline.signal]);
  const store = storeOf(options);
  return drive({
    ...options,
    config,
    signal,
    store,
    crew: new Workers({ ...options, config, signal, store }),
    secrets: workspace.environments.secrets,
    notice,
    clock: () => ({
      isCancelled: options.signal.aborted,
      // A timer may fire a moment before the clock agrees, or a moment after.
      isTimeUp: deadline.signal.aborted || performance.now() - startedAt >= config['max-time'],
    }),
  });
}

function storeOf({ workspace: { git, trees }, paths, config, hasPassedChecks }: LoopOptions): Store {
  const attributes = `${paths.folder}/.gitattributes`;
  let author: Promise<string> | undefined;
  let isConverted: Promise<boolean> | undefined;
  return {
    trees,
    patcher: patcherOf(trees),
    load: (position, log) => load({ trees, paths, config, hasPassedChecks }, position, log),
    commit: (tree, parents, message) => makeCommit(git, { tree, parents, message, signsOff: config['sign-off'] }),
    async commitLog(change) {
      author ??= authorOf(git);
      return commitLog(git, await author, change);
    },
    async attributesFor(onBranch) {
      isConverted ??= needsOwnAttributes(git, paths);
      return !onBranch.has(attributes) && (await isConverted)
        ? [{ path: attributes, content: Buffer.from(ATTRIBUTES) }]
        : [];
    },
  };
}
