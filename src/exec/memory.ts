import { setFlagsFromString } from 'node:v8';

/** On a machine with much memory, V8 lets hours of a run's garbage pile up. The agent and the gates need it more. */
export function keepHeapSmall(): void {
  setFlagsFromString('--optimize-for-size');
}
