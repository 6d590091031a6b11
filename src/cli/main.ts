#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { keepHeapSmall } from '../exec/memory.ts';
import { runCli } from './run.ts';

keepHeapSmall();
process.exitCode = await runCli(process, fileURLToPath(new URL('..', import.meta.url)));
