#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { splitEnvironment } from '../exec/environment.ts';
import { EXIT_BAD_INPUT, EXIT_CODES, RunError } from '../journal/outcome.ts';
import { InputError, messageOf } from '../text/error.ts';
import { runProgram } from './program.ts';
import { Terminal } from './terminal.ts';

const environments = splitEnvironment(process.env);
const terminal = new Terminal(process, environments.secrets);

try {
  process.exitCode = await runProgram(process.argv.slice(2), {
    cwd: process.cwd(),
    env: process.env,
    platform: process.platform,
    packageRoot: fileURLToPath(new URL('..', import.meta.url)),
    environments,
    terminal,
    catchSignals() {
      const cancelled = new AbortController();
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => cancelled.abort());
      return cancelled;
    },
  });
} catch (error) {
  terminal.complain(messageOf(error));
  if (error instanceof RunError && error.detail) terminal.complain(error.detail);
  process.exitCode = error instanceof InputError ? EXIT_BAD_INPUT : EXIT_CODES.error;
}
