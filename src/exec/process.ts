import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, isAbsolute, resolve } from 'node:path';
import which from 'which';
import { messageOf } from '../text/error.ts';
import { send } from './descendants.ts';

export type Child = ChildProcess;

export interface Command {
  file: string;
  args: readonly string[];
  cwd: string;
  /** The child's whole environment. */
  env: NodeJS.ProcessEnv;
  input?: string | Buffer;
  /** It goes through sudo, which would drop or log its environment. `READS_ENVIRONMENT` takes that from its stdin. */
  takesEnvOnStdin?: boolean;
}

export interface Captured {
  /** Undefined when a signal ended it, or it could not start. */
  code: number | undefined;
  stdout: Buffer;
  stderr: string;
}

// What runs with power, or outside the sandbox, is never looked for where the project or an agent could have put it.
const SYSTEM_PATH = '/usr/bin:/bin:/usr/sbin:/sbin:/run/wrappers/bin:/run/current-system/sw/bin';

export function systemTool(name: string): string | undefined {
  return findExecutable(name, { PATH: SYSTEM_PATH }, '/');
}

/** Runs one of the system's own tools, such as `cp`. */
export function runTool(name: string, args: readonly string[], cwd = '/'): Promise<Captured> {
  return capture({ file: systemTool(name) ?? name, args, cwd, env: { PATH: SYSTEM_PATH, LC_ALL: 'C' } });
}

export function findExecutable(name: string, env: NodeJS.ProcessEnv, cwd: string): string | undefined {
  // An empty or relative entry of PATH would let the repository supply the program.
  const path = (env.PATH ?? '').split(delimiter).filter(isAbsolute).join(delimiter) || '/dev/null';
  return which.sync(name.includes('/') ? resolve(cwd, name) : name, { path, nothrow: true }) ?? undefined;
}

/**
 * The one place that starts a process. Each gets a session of its own, so that Ctrl-C reaches Ralph alone and Ralph
 * decides what is ended, and when.
 */
export function launch({ file, args, cwd, env }: Command, stdio: StdioOptions): Child {
  const child = spawn(file, args, { cwd, env, stdio, detached: true });
  // A command that ends before it has read its input says why in its exit code.
  child.stdin?.on('error', () => {});
  return child;
}

/** Runs a trusted, short command and keeps its output. */
export async function capture(command: Command, timeout?: number): Promise<Captured> {
  const child = launch(command, [command.input ? 'pipe' : 'ignore']);
  const stdout: Buffer[] = [];
  child.stdout?.on('data', (chunk: Buffer) => stdout.push(chunk));
  child.stdin?.end(command.input);
  const timer = timeout && setTimeout(() => terminate(child), timeout);
  const ending = await endingOf(child);
  clearTimeout(timer);
  return { ...ending, stdout: Buffer.concat(stdout) };
}

/** Git's helpers would keep its pipes open, so the whole group is ended. */
export function terminate({ pid }: Child): void {
  if (pid) send(-pid, 'SIGTERM');
}

/** Waits until it has ended, and its output has been read. */
export async function endingOf(child: Child): Promise<Omit<Captured, 'stdout'>> {
  let stderr = '';
  child.stderr?.setEncoding('utf8').on('data', (chunk: string) => (stderr += chunk));
  try {
    const [code, signal] = await once(child, 'close');
    if (signal) stderr ||= `${child.spawnfile} was ended by ${signal}.`;
    return { code: code ?? undefined, stderr };
  } catch (error) {
    return { code: undefined, stderr: messageOf(error) };
  }
}
