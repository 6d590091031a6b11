// Tasks side by side, beside the bash loop in the same run. The agent sleeps, as one that waits for its model does.
import assert from 'node:assert/strict';
import { localProject } from '../test/support/local.js';
import { bashLoop } from './bash-loop.js';
import { median, memoryProbe, startAfresh, timed, withContext } from './measuring.js';

const ROUNDS = 3;
const AGENT = 'cat > /dev/null; sleep 4; echo done > "$RALPH_TASK.txt"';
const GATE = 'test -s PLAN.md';
const PLANS = [
  { name: '8 free tasks', tasks: 8, parallel: 4, atMost: 0.3 },
  { name: '32 free tasks', tasks: 32, parallel: 8, atMost: 0.16, memory: 300 },
  { name: '8 free tasks and a gate of 1 s', tasks: 8, parallel: 4, gate: `sleep 1; ${GATE}`, atMost: 0.4 },
  { name: 'A chain of 8', tasks: 8, parallel: 4, isChain: true, atMost: 1.05 },
];

function compare({ name, tasks, parallel, gate = GATE, isChain, atMost, memory }) {
  const task = (_, index) => `- [ ] task-${index}\n  - After: ${isChain && index > 0 ? index : 'none'}\n`;
  const plan = Array.from({ length: tasks }, task).join('');
  const config = {
    'agent-command': AGENT,
    gates: { test: gate },
    'max-iterations': tasks,
    parallel,
  };
  return withContext(async (context) => {
    const project = localProject(context, { plan, config });
    const [start, probe] = [project.sh('git rev-parse HEAD'), memoryProbe(project.machine)];
    const time = async (way) => {
      const { milliseconds } = await timed(way);
      assert.equal(project.sh("grep -c '\\[x\\]' PLAN.md; ls task-* | wc -l"), `${tasks}\n${tasks}`);
      startAfresh(project, start);
      return milliseconds / 1000;
    };
    const bash = await time(() => bashLoop(project, AGENT, gate));
    const ralph = async (isolation) => {
      const build = async () =>
        assert.equal((await project.build(['--isolation', isolation], probe.env)).stop.outcome, 'done');
      const times = [];
      for (let round = 0; round < ROUNDS; round++) times.push(await time(build));
      return median(times);
    };
    const [plain, isolated] = [await ralph('off'), await ralph('strict')];
    return [
      { name: `${name}: the bash loop`, value: bash, unit: 's' },
      { name: `${name}: Ralph with ${parallel} workers`, value: plain, unit: 's' },
      { name: `${name}: Ralph against bash`, value: plain / bash, unit: 'times', atMost },
      // The bash loop has no sandbox, and what that may add has targets of its own.
      { name: `${name}: the same in the sandbox`, value: isolated / bash, unit: 'times' },
      ...(memory ? [{ name: `${name}: peak memory`, value: probe.peak(), unit: 'MB', atMost: memory }] : []),
    ];
  });
}

/** The same run in the sandbox, with and without installed dependencies. */
function withIgnoredFiles(count) {
  const plan = Array.from({ length: 4 }, (_, index) => `- [ ] task-${index}\n  - After: none\n`).join('');
  const gates = { test: count > 0 ? 'test -s node_modules/0/0.js' : GATE };
  const config = { 'agent-command': AGENT, gates, parallel: 4, isolation: 'strict' };
  return withContext(async (context) => {
    const project = localProject(context, { plan, config, files: { '.gitignore': 'node_modules\n' } });
    project.write(
      Object.fromEntries(
        Array.from({ length: count }, (_, index) => [`node_modules/${index % 1500}/${index}.js`, 'x'.repeat(2000)]),
      ),
    );
    const start = project.sh('command -p sync; git rev-parse HEAD');
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const { result, milliseconds } = await timed(() => project.build());
      assert.equal(result.stop.outcome, 'done');
      times.push(milliseconds / 1000);
      startAfresh(project, start);
    }
    return median(times);
  });
}

export default async function measure() {
  const rows = [];
  for (const plan of PLANS) rows.push(...(await compare(plan)));
  const [without, heavy] = [await withIgnoredFiles(0), await withIgnoredFiles(30_000)];
  return [
    ...rows,
    { name: '4 workers in the sandbox', value: without, unit: 's' },
    { name: 'The same with 30,000 ignored files, over that', value: heavy / without, unit: 'times', atMost: 1.2 },
  ];
}
