import { findExecutable } from '../git/files.ts';
import { visible } from '../text/visible.ts';
import type { Environments } from './environment.ts';
import { keepTail, LineBuffer } from './output.ts';
import { type Exit, supervise } from './process.ts';
import type { Transcript } from './transcript.ts';

export interface SandboxOptions {
  root: string;
  environments: Environments;
  /** The words that isolate a command; none when isolation is off. */
  prefix: readonly string[];
  /** A variable that every child inherits, by which the next run finds them if this one is killed. */
  marker: string;
  transcript: Transcript;
}

export interface Job {
  argv: readonly string[];
  env: NodeJS.ProcessEnv;
  input?: string;
  timeout: number;
  idleTimeout?: number;
  signal?: AbortSignal;
  onLines?(lines: string, stream: 'stdout' | 'stderr'): void;
}

export interface Finished extends Exit {
  /** The end of what it printed, without credentials. */
  output: string;
  seconds: number;
}

/** Runs the commands that Ralph does not trust: the agent, gates, setup and `notify`. */
export class Sandbox {
  readonly #options: SandboxOptions;
  readonly #shell: string[];

  constructor(options: SandboxOptions) {
    this.#options = options;
    const bash = findExecutable('bash', options.environments.project, options.root);
    this.#shell = bash ? [bash, '--norc'] : ['/bin/sh'];
  }

  shell(script: string, ...flags: string[]): string[] {
    return [...this.#shell, ...flags, '-c', script];
  }

  /** Runs one of the project's commands, with none of the run's credentials. */
  runScript(script: string, job: Pick<Job, 'timeout' | 'signal' | 'input'>): Promise<Finished> {
    this.#options.transcript.write(`\n$ ${script}\n`);
    // As in a workflow's `run`, a command that fails ends the script. CI keeps test runners out of watch mode.
    const argv = script.includes('\n') ? this.shell(script, '-e') : this.shell(script);
    return this.run({ ...job, argv, env: { CI: 'true', ...this.#options.environments.project } });
  }

  async run({ argv, env, input, onLines, ...watch }: Job): Promise<Finished> {
    const { root, environments, prefix, marker, transcript } = this.#options;
    let output = '';
    const lineBuffer = (stream: 'stdout' | 'stderr'): LineBuffer =>
      new LineBuffer(environments.secrets, (lines) => {
        transcript.write(lines);
        output = keepTail(output, lines);
        onLines?.(lines, stream);
      });
    const streams = { stdout: lineBuffer('stdout'), stderr: lineBuffer('stderr') };

    const startedAt = performance.now();
    const [file = '', ...args] = [...prefix, ...argv];
    const exit = await supervise(
      { file, args, cwd: root, env: { ...env, [marker]: '1' }, input },
      { ...watch, onOutput: (chunk, stream) => streams[stream].write(chunk) },
    );
    streams.stdout.end();
    streams.stderr.end();
    // Dropping colour codes can join the halves of a credential.
    const shown = environments.secrets.redact(visible(output)).trimEnd();
    return { ...exit, output: shown, seconds: (performance.now() - startedAt) / 1000 };
  }
}
