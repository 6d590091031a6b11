#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { runCli } from './run.ts';

process.exitCode = await runCli(process, fileURLToPath(new URL('..', import.meta.url)));
