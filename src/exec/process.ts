import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { delimiter, isAbsolute, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import which from 'which';
import { messageOf } from '../text/error.ts';
import { Descendants, send } from './descendants.ts';
import { closeAll, openInput, openPipe, type Pipe, streamOf } from './pipes.ts';

// The one place that starts a process. Every child gets a session of its own, so that Ctrl-C reaches Ralph alone and
// Ralph decides what is ended, and when.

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

export interface Watch {
  timeout: number;
  /** The longest silence, in milliseconds. */
  idleTimeout?: number;
  signal?: AbortSignal;
  onOutput(chunk: string, stream: 'stdout' | 'stderr'): void;
  /** Lets what the command leaves running live on, if it succeeds. It is handed the means to end that. */
  keep?(end: () => Promise<void>): void;
  /** Is handed the command's stdin, which stays open. */
  talk?(stdin: Writable): void;
}

export interface Exit {
  /** Undefined when a signal ended it, or it could not start. */
  code: number | undefined;
  /** Set when Ralph ended it. */
  endedBy?: 'timeout' | 'idle' | 'abort';
  /** It has left something running, which is kept. */
  hasServers?: boolean;
}

/**
 * Goes before a command whose children are kept. It reports the exit code on stdout and stays, so that their PID
 * namespace does, until Ralph ends it or dies.
 */
export const KEEPER = ['/bin/sh', '-c', 'trap : INT TERM; "$@" </dev/null >&2; echo $?; read _; kill -KILL 0', 'sh'];

export const READS_ENVIRONMENT = [
  '/bin/sh',
  '-c',
  `NL='\n'; IFS= read -r exports && eval "$exports" && exec "$@"`,
  'sh',
];

// Long enough for an agent to print its cost, and short enough to push within the 7.5 s that a cancelled job gets.
const GRACE_MS = 2000;
const DRAIN_MS = 1000;

// It takes a process to make a pipe, so one makes many.
const PIPES_AT_ONCE = 16;
const sparePipes: Pipe[] = [];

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

/** Runs a trusted, short command and keeps its output. */
export async function capture({ file, args, cwd, env, input }: Command, timeout?: number): Promise<Captured> {
  const child = spawn(file, args, { cwd, env, detached: true, stdio: [input ? 'pipe' : 'ignore'] });
  // A command that ends before it has read its input says why in its exit code.
  child.stdin?.on('error', () => {}).end(input);
  // Git's helpers would keep its pipes open, so its whole group is ended.
  const timer = timeout && setTimeout(() => child.pid && send(-child.pid, 'SIGTERM'), timeout);
  return outcomeOf(child).finally(() => clearTimeout(timer));
}

async function outcomeOf(child: ChildProcess): Promise<Captured> {
  const stdout: Buffer[] = [];
  let stderr = '';
  child.stdout?.on('data', (chunk: Buffer) => stdout.push(chunk));
  child.stderr?.setEncoding('utf8').on('data', (chunk: string) => (stderr += chunk));
  try {
    const [code, signal] = await once(child, 'close');
    if (signal) stderr ||= `${child.spawnfile} was ended by ${signal}.`;
    return { code: code ?? undefined, stdout: Buffer.concat(stdout), stderr };
  } catch (error) {
    return { code: undefined, stdout: Buffer.of(), stderr: messageOf(error) };
  }
}

/** Runs a command that may hang, flood or leave children. When this returns, none of its descendants is left, unless they are kept. */
export async function supervise(command: Command, watch: Watch): Promise<Exit> {
  if (watch.signal?.aborted) return { code: undefined, endedBy: 'abort' };
  const descendants = new Descendants();
  const { child, stdout, stderr } = await start({ ...command, env: { ...command.env, ...descendants.marker } }, watch);
  const { pid } = child;
  const drained = Promise.allSettled([once(stdout, 'close'), once(stderr, 'close')]);
  if (pid === undefined) {
    const [error] = await once(child, 'error');
    watch.onOutput(`${error.message}\n`, 'stderr');
    for (const stream of [stdout, stderr]) stream.destroy();
    return { code: undefined };
  }

  let endedBy: Exit['endedBy'];
  const timers = [setTimeout(() => end('timeout'), watch.timeout)];
  const idle = watch.idleTimeout === undefined ? undefined : setTimeout(() => end('idle'), watch.idleTimeout);
  const abort = (): void => end('abort');
  const end = (reason: Exit['endedBy']): void => {
    if (endedBy) return;
    endedBy = reason;
    descendants.interrupt(pid);
    timers.push(setTimeout(() => descendants.killGroup(pid), GRACE_MS));
  };
  watch.signal?.addEventListener('abort', abort);
  if (watch.signal?.aborted) abort();
  const listen = (stream: Readable, name: 'stdout' | 'stderr'): void => {
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      idle?.refresh();
      watch.onOutput(chunk, name);
    });
  };
  listen(stderr, 'stderr');
  if (!watch.keep) listen(stdout, 'stdout');

  const reported = watch.keep ? [once(stdout, 'data').then(([text]) => [Number(String(text))])] : [];
  const [code] = (await Promise.race([once(child, 'exit'), ...reported])) as [number | null];
  for (const timer of [...timers, idle]) clearTimeout(timer);
  watch.signal?.removeEventListener('abort', abort);
  const exit = { code: code ?? undefined, endedBy };
  endedBy ??= 'abort';
  const endAll = async (): Promise<void> => {
    await descendants.killAll(pid, listProcesses);
    // A process that slipped away may still hold the pipes.
    await Promise.race([drained, sleep(DRAIN_MS, undefined, { ref: false })]);
    for (const stream of [child.stdin, stdout, stderr]) stream?.destroy();
  };
  const hasServers = watch.keep && exit.code === 0 && !exit.endedBy && (await descendants.hasBranches(listProcesses));
  if (hasServers) watch.keep?.(endAll);
  else await endAll();
  return { ...exit, hasServers };
}

async function start(
  { file, args, cwd, env, input, takesEnvOnStdin }: Command,
  { keep, talk }: Watch,
): Promise<{ child: ChildProcess; stdout: Readable; stderr: Readable }> {
  const [out, err] = [await takePipe(), await takePipe()];
  let stdin: number | 'pipe' | 'ignore' = takesEnvOnStdin || keep || talk ? 'pipe' : 'ignore';
  try {
    if (stdin === 'ignore' && input) stdin = openInput(temporaryName(), input);
    const stdio = [stdin, out.writer, err.writer];
    const child = spawn(file, args, { cwd, env: takesEnvOnStdin ? {} : env, stdio, detached: true });
    // A child may end without reading all of it.
    child.stdin?.on('error', () => {}).write(takesEnvOnStdin ? exportsOf(env) : '');
    if (talk && child.stdin) talk(child.stdin);
    else if (!keep) child.stdin?.end(input);
    return { child, stdout: streamOf(out), stderr: streamOf(err) };
  } catch (error) {
    closeAll([out.reader, err.reader]);
    throw error;
  } finally {
    closeAll([stdin, out.writer, err.writer]);
  }
}

async function takePipe(): Promise<Pipe> {
  const spare = sparePipes.pop();
  if (spare) return spare;
  const paths = Array.from({ length: PIPES_AT_ONCE }, temporaryName);
  const { code, stderr } = await runTool('mkfifo', ['-m', '600', ...paths]);
  if (code !== 0) throw new Error(stderr.trim());
  sparePipes.push(...paths.map(openPipe));
  return takePipe();
}

function temporaryName(): string {
  return join(tmpdir(), `ralph-${randomUUID()}`);
}

/** One line for a shell. */
function exportsOf(env: NodeJS.ProcessEnv): string {
  const quoted = (value: string): string => `'${value.replaceAll("'", "'\\''").replaceAll('\n', `'"$NL"'`)}'`;
  const known = Object.entries(env).filter(([name, value]) => value !== undefined && /^[a-z_]\w*$/i.test(name));
  return `export ${known.map(([name, value]) => `${name}=${quoted(`${value}`)}`).join(' ')}\n`;
}

/** A trusted command that answers each line with a line, and ends when its stdin does. */
export interface Helper {
  /** Undefined once it has ended. */
  nextLine(): Promise<string | undefined>;
  send(line: string): void;
  readonly isRunning: boolean;
  /** Resolves to what it wrote to stderr. */
  end(): Promise<string>;
}

export function startHelper({ file, args, cwd, env }: Command): Helper {
  const child = spawn(file, args, { cwd, env, detached: true });
  const outcome = outcomeOf(child);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  // Writing to one that has ended is answered by no line.
  child.stdin.on('error', () => {});
  return {
    nextLine: async () => (await lines.next()).value,
    send: (line) => child.stdin.write(`${line}\n`),
    get isRunning() {
      return child.exitCode === null && child.signalCode === null;
    },
    async end() {
      child.stdin.end();
      return (await outcome).stderr;
    },
  };
}

/** Ends what an earlier run, which was killed, left behind with this variable in its environment. */
export async function endLeftovers(variable: string): Promise<void> {
  await new Descendants(variable).killAll(undefined, listProcesses);
}

/** Each process's id, parent and environment, where there is no `/proc`. */
async function listProcesses(): Promise<string> {
  const { stdout } = await capture({
    file: '/bin/ps',
    args: ['-axEww', '-o', 'pid=,ppid=,command='],
    cwd: '/',
    env: {},
  });
  return stdout.toString();
}
