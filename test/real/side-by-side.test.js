import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { localProject } from '../support/local.js';
import { waitFor } from '../support/waiting.js';
import { AGENTS, buildWith, DONE } from './models.js';
import { toolPath } from './tools.js';

const free = (titles) => [...titles].map((title) => `- [ ] ${title}\n  - After: none\n`).join('');

test('three real Claude Codes work at once, each in a sandbox of its own, with the same port', async (context) => {
  const titles = ['Alpha', 'Beta', 'Gamma'];
  const files = {
    'serve.js': "require('http').createServer((_, reply) => reply.end(process.env.RALPH_WORKER)).listen(4321);",
    'ask.js': "fetch('http://127.0.0.1:4321').then((reply) => reply.text()).then(console.log, () => process.exit(1));",
  };
  const setup = 'node serve.js & until node ask.js; do sleep 0.1; done';
  const asking = new Set();
  const reply = async ({ prompt, turn }) => {
    const title = titles.find((one) => prompt.includes(`\n${one}\n`));
    // No answer comes until all three have asked.
    asking.add(title);
    await waitFor(() => asking.size === 3, 'three agents at once');
    const seen = '$RALPH_WORKER $(node ask.js) $(ls $TMPDIR/../../trees)';
    return turn === 0 ? AGENTS.claude.shell(`echo ${seen} > ${title}.txt`) : DONE;
  };
  const { project, stop, stdout, records } = await buildWith(context, 'claude', reply, {
    plan: free(titles),
    config: { parallel: 3, isolation: 'strict', setup, gates: { test: 'test $(node ask.js) = 4' } },
    prepare: (own) => {
      own.write(files);
      own.sh('git add -A; git commit -qm Server');
    },
  });
  expect(stop.outcome, stdout).toBe('done');
  expect(project.sh('cat Alpha.txt Beta.txt Gamma.txt')).toBe('1 1 git\n2 2 git\n3 3 git');
  expect(records.map(({ result, cost }) => [result, cost > 0])).toEqual(Array(3).fill(['passed', true]));
  expect([project.leftovers(), project.sh('ls $TMPDIR')]).toEqual([[], '']);
});

test('three real Claude Codes that never finish pass max-cost by one request each, at most', async (context) => {
  const endless = ({ turn }) => AGENTS.claude.shell(`echo ${turn} >> work-$RALPH_WORKER.txt`);
  const config = { parallel: 3, isolation: 'strict', 'max-cost': 0.06 };
  const { server, stop, stdout, project } = await buildWith(context, 'claude', endless, { plan: free('ABC'), config });
  expect(stop, stdout).toMatchObject({ outcome: 'limit', reason: expect.stringContaining('max-cost') });
  expect(stop.cost).toBeGreaterThanOrEqual(0.06);
  expect(stop.cost - (3 * stop.cost) / server.requests.length).toBeLessThan(0.06);
  expect(project.sh('git ls-tree --name-only refs/ralph/log/plan@main | grep -c patch')).toBe('3');
});

/** Each agent changes the package, and notes what importing it gives. The gate refuses the code of any other tree. */
async function importsItsOwn(context, { files, install, source, where, value, config, env }) {
  // It answers once both agents have made their change.
  const waiting = [];
  const barrier = createServer((_, reply) => waiting.push(reply) === 2 && waiting.map((one) => one.end()));
  await once(barrier.listen(0), 'listening');
  context.onTestFinished(() => barrier.close());
  const host = `localhost:${barrier.address().port}`;
  const build = `echo "${source('$RALPH_TASK')}" > ${where}; node -e "fetch('http://${host}')"
    ${value} > $RALPH_TASK.txt; git checkout -q ${where}`;
  const project = localProject(context, {
    plan: free('AB'),
    files: { ...files, [where]: `${source('first')}\n` },
    config: {
      parallel: 2,
      isolation: 'strict',
      network: [host],
      'agent-command': build,
      gates: { test: `test $(${value}) = first` },
      ...config,
    },
  });
  symlinkSync(join(dirname(toolPath('pytest')), 'python3'), join(project.machine.bin, 'python3'));
  project.sh(install);
  const { stop, stdout } = await project.build([], env?.(project));
  expect(stop.outcome, stdout).toBe('done');
  expect(project.sh('cat A.txt B.txt')).toBe('A\nB');
  expect(project.sh(`PATH=${env?.(project).PATH ?? '$PATH'}; ${value}`)).toBe('first');
}

const NPM = {
  files: {
    '.gitignore': 'node_modules\npackage-lock.json\n',
    'package.json': '{"name":"root","workspaces":["lib"]}',
    'lib/package.json': '{"name":"lib","version":"1.0.0"}',
  },
  install: 'npm install --offline --no-audit',
  where: 'lib/index.js',
  source: (name) => `module.exports = '${name}';`,
  value: `node -p 'require("lib")'`,
};

// What setuptools does for an editable install, with no download.
const BACKEND = `import os, zipfile
def build_editable(folder, *_, **__):
    with zipfile.ZipFile(f"{folder}/lib-1-py3-none-any.whl", "w") as wheel:
        wheel.writestr("lib.pth", os.path.abspath("src"))
        wheel.writestr("lib-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: lib\\nVersion: 1\\n")
        wheel.writestr("lib-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr("lib-1.dist-info/entry_points.txt", "[console_scripts]\\nshow = lib:show\\n")
        wheel.writestr("lib-1.dist-info/RECORD", "")
    return "lib-1-py3-none-any.whl"
`;
const python = (venv) => ({
  files: {
    '.gitignore': '.venv\n__pycache__\n',
    'pyproject.toml': '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    'backend.py': BACKEND,
  },
  install: `test -d ${venv} || python3 -m venv ${venv}; ${venv}/bin/pip install -q --no-index --no-build-isolation -e .`,
  where: 'src/lib.py',
  source: (name) => `def show(): print('${name}')`,
  value: `PYTHONDONTWRITEBYTECODE=1 ${venv}/bin/show`,
});
const withSetup = (project) => ({ ...project, config: { setup: project.install } });

test.for(
  Object.entries({
    'an npm workspace that a person has installed': NPM,
    'an npm workspace, with setup': withSetup(NPM),
    'an editable install in .venv': python('.venv'),
    'an editable install in .venv, with setup': withSetup(python('.venv')),
    'an editable install in an environment that is activated': {
      ...python('.venv'),
      value: 'PYTHONDONTWRITEBYTECODE=1 show',
      env: ({ dir, machine }) => ({ PATH: `${dir}/.venv/bin:${machine.bin}` }),
    },
    'an editable install in one environment for all, as on a runner': withSetup(python('$HOME/shared')),
  }),
)('each tree imports its own code, with %s', ([, project], context) => importsItsOwn(context, project));
