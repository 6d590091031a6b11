import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Descendants } from './descendants.ts';
import { closeAll, openInput, openPipe, type Pipe, streamOf } from './pipes.ts';
import { type Child, type Command, capture, launch, runTool } from './process.ts';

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
): Promise<{ child: Child; stdout: Readable; stderr: Readable }> {
  const [out, err] = [await takePipe(), await takePipe()];
  let stdin: number | 'pipe' | 'ignore' = takesEnvOnStdin || keep || talk ? 'pipe' : 'ignore';
  try {
    if (stdin === 'ignore' && input) stdin = openInput(temporaryName(), input);
    const child = launch({ file, args, cwd, env: takesEnvOnStdin ? {} : env }, [stdin, out.writer, err.writer]);
    child.stdin?.write(takesEnvOnStdin ? exportsOf(env) : '');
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
