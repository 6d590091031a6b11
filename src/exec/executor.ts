import { tmpdir } from 'node:os';
import { visible } from '../text/visible.ts';
import type { Environments } from './environment.ts';
import { keepTail, LineBuffer } from './output.ts';
import { findExecutable } from './process.ts';
import { type Exit, KEEPER, supervise, type Watch } from './supervise.ts';
import type { Transcript } from './transcript.ts';
import type { TreeMount } from './tree-mount.ts';

/** A command that Ralph does not trust. */
export interface Job {
  /** Decides what it may see. Only the agent gets the model's key. */
  role: 'agent' | 'setup' | 'gate' | 'notify';
  command: { script: string; args?: readonly string[] } | { argv: readonly string[] };
  /** Variables beyond those of its role. */
  env?: NodeJS.ProcessEnv;
  /** Words to add to the end of a variable, whatever it holds. */
  append?: Readonly<Record<string, string>>;
  /** A folder other than the executor's root, and the private tree that is to stand there. */
  cwd?: string;
  tree?: TreeMount;
  input?: string;
  /** In place of `input`, for a command that is spoken to as it goes. */
  talk?: Watch['talk'];
  /** In the sandbox: the hosts that it alone may reach, and the files at home that it alone may read. */
  hosts?: readonly string[];
  ownFiles?: readonly string[];
  /** Lines that stay out of its `output`. The transcript has them. */
  hides?: RegExp;
  /** What it leaves running stays, until another such job starts or the executor is closed. */
  startsServers?: boolean;
  timeout: number;
  idleTimeout?: number;
  signal?: AbortSignal;
  onLines?(lines: string, stream: 'stdout' | 'stderr'): void;
}

export interface Finished extends Exit {
  /** The end of what it printed, without credentials. */
  output: string;
  seconds: number;
  /** For one that failed: what the sandbox is seen to have denied it, and how to allow that. */
  denied?: string;
}

/** Starts every agent, gate, `setup` and `notify`. When `run` resolves, nothing that the job started is left but its servers. */
export interface Executor {
  /** Where Ralph makes the temporary folders that jobs must be able to write to. */
  readonly temp: string;
  readonly hasServers: boolean;
  run(job: Job): Promise<Finished>;
  /** Ends the servers. Jobs may still run afterwards. */
  close(): Promise<void>;
}

/** How to start a job so that it is confined. `done` is called when it has ended. */
export type Confinement = (job: Pick<Job, 'role' | 'hosts' | 'ownFiles' | 'tree'> & { cwd: string }) => {
  prefix: readonly string[];
  env?: NodeJS.ProcessEnv;
  takesEnvOnStdin?: boolean;
  done?(): Promise<void>;
  denied?(output: string): string | undefined;
};

export interface ExecutorOptions {
  root: string;
  environments: Environments;
  /** Undefined without the sandbox. */
  confine?: Confinement;
  temp?: string;
  /** Variables that every job gets. */
  env?: NodeJS.ProcessEnv;
  transcript: Transcript;
}

/** Runs jobs on this machine, in the sandbox or without. */
export function createExecutor(options: ExecutorOptions): Executor {
  const { root, environments, confine, temp = tmpdir(), env, transcript } = options;
  const { secrets } = environments;
  const bash = findExecutable('bash', environments.project, root);
  const shell = bash ? [bash, '--norc'] : ['/bin/sh'];

  const argvOf = ({ role, command }: Job): readonly string[] => {
    if ('argv' in command) return command.argv;
    const { script, args = [] } = command;
    // As in a workflow's `run`, a command that fails ends one of the project's scripts.
    const flags = role !== 'agent' && script.includes('\n') ? ['-e'] : [];
    return [...shell, ...flags, '-c', ...(args.length > 0 ? [`${script} "$@"`, role, ...args] : [script])];
  };

  const servers: (() => Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    for (const end of servers.splice(0)) await end();
  };

  return {
    temp,
    close,
    get hasServers() {
      return servers.length > 0;
    },
    async run(job) {
      const { role, command, input, timeout, idleTimeout, signal, startsServers } = job;
      if (startsServers) await close();
      if (role !== 'agent' && 'script' in command) transcript.write(`\n$ ${command.script}\n`);
      let output = '';
      const lineBuffer = (stream: 'stdout' | 'stderr'): LineBuffer =>
        new LineBuffer(secrets, (lines) => {
          transcript.write(lines);
          output = keepTail(output, job.hides ? lines.replace(job.hides, '') : lines);
          job.onLines?.(lines, stream);
        });
      const streams = { stdout: lineBuffer('stdout'), stderr: lineBuffer('stderr') };
      // CI keeps test runners out of watch mode.
      const own = role === 'agent' ? environments.agent : { CI: 'true', ...environments.project };
      const cwd = job.cwd ?? root;
      const { prefix = [], env: ofSandbox, takesEnvOnStdin, done, denied } = confine?.({ ...job, cwd }) ?? {};
      const variables: NodeJS.ProcessEnv = { ...own, ...env, ...ofSandbox, ...job.env };
      for (const [name, words] of Object.entries(job.append ?? {}))
        variables[name] = `${variables[name] ?? ''} ${words}`.trimStart();

      const startedAt = performance.now();
      const [file = '', ...args] = [...prefix, ...(startsServers ? KEEPER : []), ...argvOf(job)];
      const keep = startsServers ? (end: () => Promise<void>) => servers.push(end) : undefined;
      const exit = await supervise(
        { file, args, cwd, env: variables, input, takesEnvOnStdin },
        {
          timeout,
          idleTimeout,
          signal,
          keep,
          talk: job.talk,
          onOutput: (chunk, stream) => streams[stream].write(chunk),
        },
      ).finally(done);
      streams.stdout.end();
      streams.stderr.end();
      // Dropping colour codes can join the halves of a credential.
      const shown = secrets.redact(visible(output)).trimEnd();
      const hint = exit.code === 0 ? undefined : denied?.(shown);
      const seconds = (performance.now() - startedAt) / 1000;
      return { ...exit, output: hint ? `${shown}\n${hint}` : shown, seconds, denied: hint };
    },
  };
}
