import type { Environments } from '../exec/environment.ts';
import type { Terminal } from './terminal.ts';

/** All that a command knows of the process. Each command takes this, and returns its exit code. */
export interface Context {
  cwd: string;
  env: NodeJS.ProcessEnv;
  platform: NodeJS.Platform;
  /** Where Ralph itself is installed. */
  packageRoot: string;
  environments: Environments;
  terminal: Terminal;
  /** From this call on, a signal aborts the controller instead of ending the process. */
  catchSignals(): AbortController;
}
