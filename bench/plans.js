// How long the plan reader takes: on a usual plan, on hostile ones, and past its limits.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const LARGEST = 1_000_000;
const fill = (piece, bytes) => piece.repeat(Math.floor(bytes / piece.length));
const under =
  (piece, start = '') =>
  (bytes) =>
    `- [ ] A\n${start}${fill(piece, bytes)}.`;
const nested = Array.from({ length: 49 }, (_, level) => `${'  '.repeat(level + 1)}- [ ] step\n`).join('');

const SHAPES = [
  ['steps', under('  - [ ] A step of the usual length\n')],
  ['one huge title', under('word ~~ ', '- [ ] ~~')],
  ['spaces', under(' ', '- [ ] ~~a~~')],
  ['brackets', under('[', '\n- ')],
  ['unfinished boxes', under('[x ', '\n- ')],
  ['backticks', under('`a b` ', '  - Verify: ')],
  ['deep nesting', under(nested)],
  ['quotes', under('> - [ ] quoted\nlazy\n')],
  ['headings', under('## Task 1: a\n**Future**\n<details>\n')],
  ['table', under('| a | b |\n', '\n| Task | Done |\n|-|-|\n')],
  ['JSON', (bytes) => `[{"title":"A","steps":[${fill('"A step of the usual length",', bytes)}0]}]`, 'prd.json'],
  ['YAML', (bytes) => `- title: A\n  steps:\n${fill('  - A step of the usual length\n', bytes)}`, 'tasks.yaml'],
];
const PAST_LIMITS = [
  ['size', fill('- [ ] A\n', 2 * LARGEST), /1 MiB/],
  ['tasks', fill('- [ ] A task of the usual length\n', LARGEST), /2,000 tasks/],
  ['depth', fill('- ', LARGEST).concat('[ ] A'), /50 levels/],
];

export default async function () {
  const { readPlan } = await loadReader();
  const usual = '- [ ] Parse the feed in `src/feed.js`\n  - Verify: `npm test`\n'.repeat(50);
  const growth = SHAPES.map(([name, make, file = 'plan.md']) => {
    const [small, large] = [make(LARGEST / 4), make(LARGEST)].map((text) => fastest(2, () => readPlan(text, file)));
    // Below a few milliseconds a ratio is only noise.
    return { name, large, ratio: large / Math.max(small, 10) };
  });
  const worst = (key) => growth.reduce((one, other) => (other[key] > one[key] ? other : one));
  return [
    { name: 'Read a plan of 50 tasks', value: fastest(2000, () => readPlan(usual, 'plan.md')), unit: 'ms', atMost: 1 },
    {
      name: `Read a hostile plan of 1 MB, slowest (${worst('large').name})`,
      value: worst('large').large,
      unit: 'ms',
      atMost: 3000,
    },
    {
      name: `Time for 4 times the plan, worst (${worst('ratio').name})`,
      value: worst('ratio').ratio,
      unit: 'times',
      atMost: 10,
    },
    ...PAST_LIMITS.map(([name, text, message]) => ({
      name: `Refuse a plan past the limit on ${name}`,
      value: fastest(2, () => expectRefusal(() => readPlan(text, 'plan.md'), message)),
      unit: 'ms',
      atMost: 1000,
    })),
  ];
}

async function loadReader() {
  const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
  const outfile = path('../.cache/plan-reader.cjs');
  await build({ entryPoints: [path('../src/plan/read.ts')], bundle: true, platform: 'node', outfile });
  return (await import(outfile)).default;
}

/** The best of several tries, in milliseconds, since other work on the machine can only add time. */
function fastest(tries, work) {
  let best = Infinity;
  for (let round = 0; round < tries; round++) {
    const start = performance.now();
    work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

function expectRefusal(work, message) {
  try {
    work();
  } catch (error) {
    if (message.test(error.message)) return;
    throw error;
  }
  throw new Error(`The plan was not refused with ${message}.`);
}
