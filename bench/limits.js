// The seconds and megabytes that the loop promises when an agent or the world misbehaves.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { checkboxes, hostedProject } from '../test/support/hosted.js';
import { localProject } from '../test/support/local.js';
import { writeFiles } from '../test/support/machine.js';
import { memoryProbe, timed, withContext } from './measuring.js';

const FLOODS = {
  '1 GB of lines': 'yes "a line of output that goes on for a while" | head -c 1000000000',
  'one 100 MB line': "head -c 100000000 /dev/zero | tr '\\0' x",
  'a 1 GB report': 'head -c 1000000000 /dev/zero > $RALPH_REPORT',
};
const RETRYING_BAD_KEY = `#!/bin/sh
while :; do echo '{"type":"system","subtype":"api_retry","error_status":401,"error":"authentication_failed"}'; sleep 20; done`;

function flood(script) {
  return withContext(async (context) => {
    const project = localProject(context, { config: { 'max-attempts': 1 }, agent: { build: `work; ${script}` } });
    const probe = memoryProbe(project.machine);
    assert.equal((await project.build([], probe.env)).results.length, 1);
    return probe.peak();
  });
}

function cancel(signal) {
  return withContext(async (context) => {
    const project = await hostedProject(context, { agent: { build: 'trap "" INT TERM; work; pause' } });
    const job = await project.start(await project.label(checkboxes('One')));
    await project.agent.paused(1);
    job.kill(signal);
    const { milliseconds } = await timed(() => job.finished);
    assert.match(await project.gh.file('refs/ralph/log/issue-1', 'attempt-1.patch'), /One\.txt/);
    return milliseconds / 1000;
  });
}

function badKey() {
  return withContext(async (context) => {
    const project = localProject(context);
    writeFiles(project.machine.dir, { retrying: RETRYING_BAD_KEY });
    const { result, milliseconds } = await timed(() =>
      project.build(['--agent', 'claude', '--agent-path', join(project.machine.dir, 'retrying')]),
    );
    assert.equal(result.stop.outcome, 'error');
    return milliseconds / 1000;
  });
}

function timeout() {
  return withContext(async (context) => {
    const project = localProject(context, {
      config: { 'iteration-timeout': '2s', 'max-attempts': 1 },
      agent: { build: 'trap "" INT TERM; sleep 600' },
    });
    const { result, milliseconds } = await timed(() => project.build());
    assert.deepEqual(result.results, ['timed-out']);
    return milliseconds / 1000 - 2;
  });
}

export default async function measure() {
  const rows = [];
  for (const [name, script] of Object.entries(FLOODS)) {
    rows.push({
      name: `Peak memory when the agent writes ${name}`,
      value: await flood(script),
      unit: 'MB',
      atMost: 200,
    });
  }
  for (const signal of ['SIGINT', 'SIGTERM']) {
    rows.push({
      name: `${signal} to pushed and exited, with an agent that ignores it`,
      value: await cancel(signal),
      unit: 's',
      atMost: 7,
    });
  }
  rows.push({
    name: 'A whole run with a bad key, which the CLI keeps retrying',
    value: await badKey(),
    unit: 's',
    atMost: 10,
  });
  rows.push({
    name: 'A whole run past iteration-timeout, with an agent that ignores it',
    value: await timeout(),
    unit: 's',
    atMost: 5,
  });
  return rows;
}
