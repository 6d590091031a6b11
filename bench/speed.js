// The loop's own time, beside a bash loop that does the same work with the same instant agent and gate.
import assert from 'node:assert/strict';
import { localProject } from '../test/support/local.js';
import { bashLoop } from './bash-loop.js';
import { median, memoryProbe, startAfresh, timed, withContext } from './measuring.js';

const ROUNDS = 3;
const AGENT = 'cat > /dev/null; echo done > "$RALPH_TASK.txt"';
const GATE = 'test -s PLAN.md';

function project(context, tasks, files = 0) {
  const plan = Array.from({ length: tasks }, (_, index) => `- [ ] task-${index}\n`).join('');
  const made = localProject(context, {
    plan,
    config: { 'agent-command': AGENT, gates: { test: GATE }, 'max-iterations': tasks },
  });
  if (files === 0) return made;
  made.write(
    Object.fromEntries(Array.from({ length: files }, (_, index) => [`src/${index % 200}/${index}.txt`, `${index}\n`])),
  );
  // Git rereads files that are as new as its index, and would pack loose objects in the background.
  made.sh('git config gc.auto 0; git add -A; git commit -qm Files; git gc -q; sleep 1; git status');
  return made;
}

/** Milliseconds a task, start-up included, for each way in turn on the same repository. */
function sideBySide(tasks, files) {
  return withContext(async (context) => {
    const { sh, build, dir, machine } = project(context, tasks, files);
    const start = sh('git rev-parse HEAD');
    const ralph = (isolation) => async () => {
      const { events, stop } = await build(['--isolation', isolation]);
      const count = (type) => events.filter((event) => event.type === type).length;
      // One agent and one round of gates a task, one round before the first, and one in the clean checkout.
      assert.deepEqual([stop.outcome, count('iteration'), count('gate')], ['done', tasks, tasks + 2]);
    };
    const ways = {
      bash: () => bashLoop({ dir, machine }, AGENT, GATE),
      isolated: ralph('strict'),
      plain: ralph('off'),
    };
    const times = { bash: [], isolated: [], plain: [] };
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, way] of Object.entries(ways)) {
        times[name].push((await timed(way)).milliseconds / tasks);
        assert.equal(sh("grep -c '\\[x\\]' PLAN.md"), `${tasks}`);
        startAfresh({ sh }, start);
      }
    }
    return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]));
  });
}

function longRun() {
  return withContext(async (context) => {
    const { ralph, machine } = project(context, 510);
    const probe = memoryProbe(machine);
    const times = [];
    for await (const line of ralph(['build', 'PLAN.md', '--json'], probe.env)) {
      if (line.startsWith('{"type":"committed"')) times.push(performance.now());
    }
    assert.equal(times.length, 510);
    const around = (n) => median(times.slice(n - 8, n + 9).map((time, index) => time - times[n - 9 + index]));
    return { growth: around(500) / around(10), memory: probe.peak() };
  });
}

export default async function measure() {
  const [small, large, long] = [await sideBySide(50), await sideBySide(50, 20_000), await longRun()];
  const compared = (name, { bash, isolated, plain }) => [
    { name: `${name}: the bash loop, a task`, value: bash, unit: 'ms' },
    { name: `${name}: Ralph, a task`, value: plain, unit: 'ms' },
    { name: `${name}: Ralph against bash`, value: plain / bash, unit: 'times', atMost: 10 },
    // The bash loop has no sandbox, and what that may add has targets of its own.
    { name: `${name}: the same in the sandbox`, value: isolated / bash, unit: 'times' },
  ];
  return [
    ...compared('50 tasks', small),
    ...compared('20,000 files', large),
    { name: 'Iteration 500 against iteration 10', value: long.growth, unit: 'times', atMost: 1.5 },
    { name: 'Peak memory over 510 iterations', value: long.memory, unit: 'MB', atMost: 200 },
  ];
}
