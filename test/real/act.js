import { cpSync, mkdirSync, mkdtempSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { stringify } from 'yaml';
import { startGitHub } from '../support/github/index.js';
import { bundle, createMachine, ROOT, writeFiles } from '../support/machine.js';
import { scriptedAgent } from '../support/scripted-agent.js';
import { init, PUBLISHED } from './init.js';
import { toolPath } from './tools.js';

let runs = 0;

// actions/checkout cannot be downloaded here. Like it, this takes one commit and keeps no token.
const CHECKOUT = {
  inputs: { 'persist-credentials': {}, ref: { default: 'main' }, path: { default: '.' } },
  runs: {
    using: 'composite',
    steps: [
      {
        shell: 'bash',
        env: { REF: `\${{ inputs.ref }}`, FOLDER: `\${{ inputs.path }}` },
        run: `git init --quiet "$FOLDER"
          cd "$FOLDER"
          git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          git fetch --quiet --no-tags --depth=1 "file://$BARE_REPOSITORY" "+$REF:refs/remotes/origin/main"
          git checkout --quiet --force -B main origin/main`,
      },
    ],
  },
};

// Nor can actions/upload-artifact. This lists what it would upload.
const UPLOAD = {
  inputs: { name: {}, path: {}, 'if-no-files-found': {} },
  runs: {
    using: 'composite',
    steps: [{ shell: 'bash', env: { FOLDER: `\${{ inputs.path }}` }, run: 'echo "Uploading: $(ls "$FOLDER")"' }],
  },
};

/**
 * A repository on the local GitHub that holds what `ralph init` wrote, and `act` to run its workflow. `flags` go to
 * `init`, and the gate is `make test`.
 */
export async function actProject({ onTestFinished }, { flags = [], gate = 'true', files: more } = {}) {
  const machine = createMachine();
  onTestFinished(machine.remove);
  const agent = scriptedAgent(machine.dir);
  const { dir, files } = await init(machine, {
    files: { Makefile: `test:\n\t${gate}\n`, ...more },
    // The tests read the journal from the branch's head, and the agent keeps its record outside the tree.
    flags: ['--agent', 'command', '--agent-command', agent.command, '--no-cleanup', '--isolation', 'off', ...flags],
  });
  // act does not know this key, and refuses a workflow that has it.
  const workflow = '.github/workflows/ralph.yml';
  writeFiles(dir, { [workflow]: files[workflow].replace(/^ *cache-mode: .*\n/m, '') });
  const gh = await startGitHub({ files });
  onTestFinished(gh.stop);
  if (!flags.includes('--uses')) await gh.git('fetch', dir, 'ralph-action:ralph-action');

  const [checkout, upload, published] = ['checkout', 'upload', 'published'].map((name) => join(machine.dir, name));
  writeFiles(checkout, { 'action.yml': stringify(CHECKOUT) });
  writeFiles(upload, { 'action.yml': stringify(UPLOAD) });
  for (const file of ['action.yml', 'package.json']) cpSync(join(ROOT, file), join(published, file));
  cpSync(bundle('action'), join(published, 'dist/action.js'));

  /** Runs the workflow, or one `job`, on fresh runners. `node` goes first on PATH, and `cachedNode` in the tool cache. */
  async function act({ name, payload }, { job, variables = {}, node, cachedNode } = {}) {
    const run = mkdtempSync(join(machine.dir, 'act-'));
    writeFiles(run, { 'event.json': JSON.stringify(payload) });
    if (node) link(node, join(run, 'first/node'));
    if (cachedNode) link(cachedNode, join(run, 'cache/tool_cache/node/24.0.0/x64/bin/node'));
    const env = {
      GITHUB_REPOSITORY: `${gh.owner}/${gh.repo}`,
      GITHUB_SERVER_URL: gh.url,
      GITHUB_API_URL: gh.apiUrl,
      GITHUB_GRAPHQL_URL: gh.graphqlUrl,
      // Every run of act is number 1 otherwise, and Ralph spends a night or a dispatch once per run.
      GITHUB_RUN_ID: String(++runs),
      BARE_REPOSITORY: gh.bareDir,
    };
    const args = [
      ...[name, '--eventpath', join(run, 'event.json'), '--actor', 'alice', '--json'],
      ...(job ? ['--job', job] : []),
      ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
      ...['--action-offline-mode', '--action-cache-path', join(run, 'cache'), '--no-skip-checkout'],
      ...['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
      ...pairs('--local-repository', {
        'actions/checkout@v7': checkout,
        'actions/upload-artifact@v7': upload,
        [PUBLISHED]: published,
      }),
      ...pairs('--secret', { GITHUB_TOKEN: gh.tokens.job }),
      ...pairs('--var', variables),
      ...pairs('--env', env),
    ];
    const { exitCode, all } = await execa(toolPath('act'), args, {
      cwd: dir,
      // act hands its whole environment to the steps.
      extendEnv: false,
      env: {
        ...machine.env,
        PATH: `${join(run, 'first')}:${machine.bin}`,
        ACT_DISABLE_VERSION_CHECK: '1',
        DOCKER_HOST: `unix://${run}/none.sock`,
      },
      stdin: 'ignore',
      reject: false,
      all: true,
    });
    return { exitCode, ...readLog(all) };
  }

  const label = async (body) => gh.label(await gh.openIssue({ body }));
  return { gh, machine, agent, act, label };
}

function link(target, path) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

const pairs = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

/** `jobs` holds the result of each job that started, like `{ route: 'success', 'loop 2': 'failure' }`. */
function readLog(output) {
  const lines = output.split('\n').map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  const ends = lines.filter(({ jobResult }) => jobResult && jobResult !== 'skipped');
  const nameOf = ({ jobID, matrix }) => [jobID, ...Object.values(matrix ?? {})].join(' ');
  return {
    jobs: Object.fromEntries(ends.map((end) => [nameOf(end), end.jobResult])),
    log: lines.map(({ msg }) => msg.trimEnd()).join('\n'),
  };
}
