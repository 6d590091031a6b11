import * as core from '@actions/core';
import { version } from '../../package.json';
import { splitEnvironment } from '../exec/environment.ts';
import { keepHeapSmall } from '../exec/memory.ts';
import { endBatches } from '../git/batch.ts';
import type { StoppedEvent } from '../journal/events.ts';
import { InputError, messageOf } from '../text/error.ts';
import { suggest } from '../text/spelling.ts';
import { checkPull } from './check.ts';
import { readJob } from './job.ts';
import { JobLog } from './log.ts';
import { workOn } from './loop.ts';
import { report } from './report.ts';
import { route } from './route.ts';

const STEPS = ['route', 'loop', 'all', 'check', 'report'];

keepHeapSmall();
const environments = splitEnvironment(process.env);
const log = new JobLog(environments.secrets);
const cancelled = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => cancelled.abort());

try {
  await main();
} catch (error) {
  core.setOutput('outcome', 'error');
  log.fail(messageOf(error));
} finally {
  await endBatches();
}

async function main(): Promise<void> {
  const step = core.getInput('step') || 'all';
  if (!STEPS.includes(step)) throw new InputError(`The input "step" cannot be "${step}". ${suggest(step, STEPS)}`);
  log.info(`Ralph ${version}`);
  const job = await readJob(process.env, { environments, log, signal: cancelled.signal });
  if (step === 'check') return checkPull(job);
  if (step === 'report') return report(job);
  if (step === 'loop' && !job.pr)
    throw new InputError(
      '"step: loop" needs the input "pr". Give it the matrix value, as the workflow from "ralph init" does.',
    );

  const prs = step === 'loop' && job.pr ? [job.pr] : await route(job);
  core.setOutput('prs', JSON.stringify(prs));
  if (step === 'route') return;

  const stops: StoppedEvent[] = [];
  const startedAt = performance.now();
  for (const pr of prs) {
    const earlier = { runs: stops.length, milliseconds: performance.now() - startedAt };
    const stop = cancelled.signal.aborted ? undefined : await workOn(job, pr, earlier);
    if (stop) stops.push(stop);
  }
  const isCostKnown = stops.every(({ cost }) => cost !== null);
  core.setOutput('outcome', (stops.find(({ outcome }) => outcome !== 'done') ?? stops[0])?.outcome ?? '');
  core.setOutput(
    'iterations',
    stops.reduce((sum, { iterations }) => sum + iterations, 0),
  );
  core.setOutput('cost', isCostKnown ? stops.reduce((sum, { cost }) => sum + (cost ?? 0), 0) : '');
}
