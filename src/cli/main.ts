#!/usr/bin/env node
import { homedir } from 'node:os';
import { basename, join, parse, relative, resolve } from 'node:path';
import { Command } from 'commander';
import { fileLayer, textLayer, variableLayer } from '../config/layers.ts';
import { resolveConfig } from '../config/resolve.ts';
import { CONFIG_PATH, FLAT_KEYS } from '../config/schema.ts';
import { decode } from '../input/encoding.ts';
import { InputError } from '../input/error.ts';
import { runLocally } from '../loop/local.ts';
import { loadTemplates } from '../loop/templates.ts';
import { readPlan } from '../plan/read.ts';
import { eventLine } from '../state/events.ts';
import { statePaths } from '../state/folder.ts';
import { EXIT_BAD_INPUT, EXIT_CODES } from '../state/outcome.ts';
import { logLines } from '../text/log.ts';
import { splitEnvironment } from '../workspace/environment.ts';
import { readIfFile } from '../workspace/files.ts';
import { findRepository } from '../workspace/repository.ts';

const program = new Command('ralph');
const build = program.command('build').argument('<plan>').option('--json', 'print one event a line');
for (const key of FLAT_KEYS) build.option(`--${key} <value>`);

build.action(async (plan: string, flags: Record<string, string>) => {
  const environments = splitEnvironment(process.env);
  const repository = await findRepository(process.cwd(), environments.project);
  const file = readIfFile(join(repository.root, CONFIG_PATH));
  const camel = (key: string): string => key.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const config = resolveConfig([
    ...(file ? [fileLayer(file, CONFIG_PATH)] : []),
    variableLayer(process.env),
    textLayer(
      (key) => flags[camel(key)],
      (key) => `--${key}`,
    ),
  ]);
  const cancelled = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => cancelled.abort());
  const { outcome } = await runLocally({
    repository,
    environments,
    config,
    templates: await loadTemplates(config, async (path) => readIfFile(join(repository.root, path))),
    paths: statePaths(parse(plan).name.toLowerCase(), relative(repository.root, resolve(plan))),
    request: { kind: 'local' },
    logFolder: join(homedir(), '.local/state/ralph', basename(repository.root)),
    signal: cancelled.signal,
    emit(event) {
      const lines = event.type === 'snapshot' ? undefined : flags.json ? eventLine(event).trimEnd() : logLines(event);
      if (lines) console.log(lines);
    },
  });
  process.exitCode = EXIT_CODES[outcome];
});

program
  .command('status')
  .argument('<plan>')
  .requiredOption('--json')
  .action((path: string) => {
    const { tasks, warnings } = readPlan(decode(readIfFile(path) ?? Buffer.alloc(0)).text, path);
    console.log(JSON.stringify({ tasks: tasks.map(({ title, state }) => ({ title, state })), warnings }));
  });

await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = EXIT_BAD_INPUT;
});
