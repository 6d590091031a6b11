// `ralph report` on an owner's repositories. One local repository of 25 pull requests answers under each name.
import assert from 'node:assert/strict';
import { hostedProject } from '../test/support/hosted.js';
import { localProject } from '../test/support/local.js';
import { seedWork, startOwner } from '../test/support/owner.js';
import { memoryProbe, timed, withContext } from './measuring.js';

const PULLS = 25;
const STATES = ['merged', 'merged', 'merged', 'closed', 'open'];

async function reportOn(context, gh, repositories) {
  const hubs = Object.fromEntries(Array.from({ length: repositories }, (_, index) => [`repo-${index}`, gh]));
  const { env, served } = await startOwner(context, hubs);
  const project = localProject(context);
  const probe = memoryProbe(project.machine);
  const { result, milliseconds } = await timed(() =>
    project.ralph(['report', 'acme', '--json'], { ...env, ...probe.env }),
  );
  const { totals } = JSON.parse(result.stdout);
  assert.deepEqual([totals.pullRequests, totals.merged], [PULLS * repositories, 15 * repositories]);
  return {
    seconds: milliseconds / 1000,
    'processor time': probe.processorSeconds(),
    requests: served.requests,
    memory: probe.peak(),
    cost: totals.cost,
  };
}

export default function measure() {
  return withContext(async (context) => {
    const { gh } = await hostedProject(context);
    let spent = 0;
    for (let index = 0; index < PULLS; index++) {
      await seedWork(gh, { state: STATES[index % STATES.length], cost: index / 4, format: index < 5 ? 1 : 2 });
      spent += index / 4;
    }
    const [some, many] = [await reportOn(context, gh, 20), await reportOn(context, gh, 200)];
    const growth = (key) => ({
      name: `Ten times as many: ${key}`,
      value: many[key] / some[key],
      unit: 'times',
      atMost: 10,
    });
    return [
      { name: 'Report of 20 repositories with 500 pull requests', value: some.seconds, unit: 's', atMost: 10 },
      { name: 'Its requests', value: some.requests, unit: 'requests', atMost: 300 },
      { name: 'Its memory', value: some.memory, unit: 'MB', atMost: 200 },
      { name: "Its cost, less the journals'", value: Math.abs(some.cost - 20 * spent), unit: 'dollars', atMost: 0 },
      // Most of the wait is for the local GitHub.
      { ...growth('seconds'), atMost: undefined },
      ...['processor time', 'requests', 'memory'].map(growth),
    ];
  });
}
