import type { PrivateTree } from '../../workspace/tree.ts';
import type { Worker } from '../../workspace/worker.ts';
import type { LoopOptions, Store } from '../context.ts';

export interface WorkersOptions extends LoopOptions {
  store: Store;
}

/** All that one attempt works with. */
export interface Desk extends WorkersOptions {
  worker: Worker;
  tree: PrivateTree;
  warnOnce(message: string): void;
}
