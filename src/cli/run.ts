import { splitEnvironment } from '../exec/environment.ts';
import { endBatches } from '../git/batch.ts';
import { EXIT_BAD_INPUT, EXIT_CODES, RunError } from '../journal/outcome.ts';
import { InputError, messageOf } from '../text/error.ts';
import { runProgram } from './program.ts';
import { Terminal } from './terminal.ts';

type Host = Pick<NodeJS.Process, 'argv' | 'env' | 'cwd' | 'platform' | 'stdin' | 'stdout' | 'stderr' | 'on'>;

/** Runs one command line, and returns its exit code. */
export async function runCli(host: Host, packageRoot: string): Promise<number> {
  const { env, platform } = host;
  const environments = splitEnvironment(env);
  const terminal = new Terminal(host, environments.secrets);
  const catchSignals = (): AbortController => {
    const cancelled = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) host.on(signal, () => cancelled.abort());
    return cancelled;
  };
  try {
    const context = { cwd: host.cwd(), env, platform, packageRoot, environments, terminal, catchSignals };
    return await runProgram(host.argv.slice(2), context);
  } catch (error) {
    terminal.complain(messageOf(error));
    if (error instanceof RunError && error.detail) terminal.complain(error.detail);
    return error instanceof InputError ? EXIT_BAD_INPUT : EXIT_CODES.error;
  } finally {
    await endBatches();
  }
}
