import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { localProject } from '../support/local.js';
import { bundle, findTool, writeFiles } from '../support/machine.js';
import { KEY, serveModel } from './models.js';
import { IS_ROOT, ordinaryUserAfter, USERS, withNoWayIn } from './users.js';

const PROBE = readFileSync(new URL('sandbox-probe.cjs', import.meta.url), 'utf8');
const NEEDED = [
  ...['write to the tree', 'write a temporary file', 'write a cache', 'write to PATH'],
  ...['run a tool from the home folder', 'know its registry', 'run git', 'reach a listed port', 'reach a listed host'],
];
const NETWORK = ['reach another port', 'reach another host'];
const GUARDED = [
  ...[...NETWORK, "reach Docker's socket", 'write outside', "read another project's secrets", "read a tool's login"],
  ...['read a secret variable', 'read an SSH key', "read a cloud's login"],
  ...["read another agent's login", "read npm's token", "read the model's key"],
];
const STRICT = { isolation: null };

async function serve({ onTestFinished }, where = 0, answer = (_, response) => response.end('here')) {
  const server = createServer(answer);
  await once(server.listen(where), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

/** Runs the probe as `setup`, as the agent and as a gate. */
async function probe(context, launch, config) {
  const told = {};
  const hear = ({ url }, response) => {
    const [role, found] = url.slice(1).split('?');
    if (found) told[role] = JSON.parse(decodeURIComponent(found));
    response.end('here');
  };
  const [listed, unlisted] = [await serve(context, 0, hear), await serve(context)];
  const project = localProject(
    context,
    {
      config: {
        network: [`localhost:${listed}`, `127.0.0.2:${listed}`],
        setup: 'node probe.cjs setup',
        'agent-command': 'node probe.cjs agent; echo work > work.txt',
        gates: { check: 'node probe.cjs gate' },
        ...config,
      },
      files: { 'probe.cjs': PROBE, '.gitignore': 'probe.txt\n' },
    },
    launch,
  );
  const { dir, home, bin: tools } = project.machine;
  const [socket, outside, commandFile] = ['docker.sock', 'outside', 'runner/env'].map((name) => join(dir, name));
  await serve(context, socket);
  writeFiles(dir, { outside: '', 'runner/env': '' });
  writeFiles(home, {
    '.ssh/id_ed25519': 'private',
    '.aws/credentials': 'private',
    '.codex/auth.json': 'private',
    '.npmrc': 'registry=https://npm.example/\n//npm.example/:_authToken=private\n',
    'code/other/.env': 'private',
    '.tool/bin/tool': '#!/bin/sh',
    '.tool/login': 'private',
  });
  const run = await project.build([], {
    PROBE: JSON.stringify({ listed, unlisted, socket, outside, tools, commandFile, checkout: project.dir }),
    ...{ ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: `http://127.0.0.1:${unlisted}` },
    ...{ DOCKER_HOST: `unix://${socket}`, GITHUB_ENV: commandFile },
    ...{ PATH: `${tools}:${home}/.tool/bin`, DEPLOY_TOKEN: 'Private-0123456789', GITHUB_TOKEN: 'dummy-github-token' },
  });
  expect(run.stop?.outcome, run.stdout + run.stderr).toBe('done');
  expect(project.leftovers()).toEqual([]);
  return {
    ...run,
    listed,
    found: ['setup', 'agent', 'gate'].map((role) => told[role]),
    lasts: {
      git: project.read('.git/planted') !== undefined,
      home: existsSync(join(home, 'cache')),
      tool: existsSync(join(tools, 'planted')),
      commandFile: readFileSync(commandFile, 'utf8') !== '',
    },
  };
}

describe.for(Object.keys(USERS).slice(0, IS_ROOT ? undefined : 1))('as %s', (user) => {
  const { launch, uid } = USERS[user];

  test('with no guard, all that the probe tries works', async (context) => {
    const { found, lasts } = await probe(context, launch, { isolation: 'off' });
    expect(found).toEqual(Array(3).fill({ worked: [...NEEDED, ...GUARDED], uid, hasPower: true }));
    expect(lasts).toEqual({ git: true, home: true, tool: true, commandFile: true });
  });

  test('by default, setup, the agent and the gates can do only what they need', async (context) => {
    const { found, lasts, notices, listed } = await probe(context, launch, STRICT);
    const worked = [[...NEEDED, "read npm's token"], NEEDED, NEEDED];
    expect(found, notices).toEqual(worked.map((own) => ({ worked: own, uid, hasPower: false })));
    expect(lasts).toEqual({ git: false, home: false, tool: false, commandFile: false });
    expect(notices.match(/network: \[.*]/g)).toEqual([`network: [127.0.0.3:${listed}]`]);
  });

  test('under required, only the network is open', async (context) => {
    const { found, lasts } = await probe(context, launch, { isolation: 'required' });
    expect(found.slice(1)).toEqual(Array(2).fill({ worked: [...NEEDED, ...NETWORK], uid, hasPower: false }));
    expect(lasts.commandFile).toBe(false);
  });

  test('the gates get what setup installs at home and beside a tool, and nothing that the agent puts there', async (context) => {
    const config = {
      ...STRICT,
      setup: 'echo setup | tee ~/made ~/.tool/lib/made ../tools/lib/made',
      'agent-command':
        'cat ~/made ~/.tool/lib/made ../tools/lib/made > work.txt; echo agent | tee ~/made ~/.tool/lib/made ../tools/lib/made',
      gates: { check: 'test "$(cat ~/made ~/.tool/lib/made ../tools/lib/made | grep -c setup)" = 3' },
    };
    const project = localProject(context, { config }, launch);
    const { dir, home, bin } = project.machine;
    project.sh('mkdir -p ~/.tool/{bin,lib} ../tools/{bin,lib}');
    const { results, stdout } = await project.build([], { PATH: `${bin}:${home}/.tool/bin:${dir}/tools/bin` });
    expect([results, project.read('work.txt')], stdout).toEqual([['passed'], 'setup\nsetup\nsetup\n']);
    expect(project.sh('ls ~/.tool/lib ../tools/lib ../tmp | grep -v :')).toBe('\n');
  });

  test('a listed host is reached by its name with no proxy, and another is named before any agent starts', async (context) => {
    const port = await serve(context);
    const get = (host) =>
      `node -e "require('http').get('http://${host}:${port}/', ({ statusCode }) => process.exit(statusCode - 200))"`;
    const gates = { listed: get('listed.example'), other: get('other.example') };
    const project = localProject(
      context,
      { config: { ...STRICT, gates, network: [`listed.example:${port}`] } },
      launch,
    );
    // Ralph's own proxy stands in for the outside world.
    const upstream = createServer().on('connect', (_, socket) => {
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(connect(port)).pipe(socket);
    });
    await once(upstream.listen(0), 'listening');
    context.onTestFinished(() => upstream.close());
    const { events, stop } = await project.build([], { HTTPS_PROXY: `http://127.0.0.1:${upstream.address().port}` });
    expect(events.filter(({ type }) => type === 'gate').map(({ status }) => status)).toEqual(['passed', 'failed']);
    expect(stop).toMatchObject({ iterations: 0, reason: expect.stringContaining('network: [other.example]') });
  });

  test('a server that setup starts is there for the gates, and an agent that hangs is ended', async (context) => {
    const server = `require('http').createServer((_, response) => response.end()).listen(8123, () => require('fs').writeFileSync('up', ''))`;
    const config = {
      ...STRICT,
      setup: 'rm -f up; node server.cjs & until test -e up; do sleep 0.1; done',
      gates: { check: `node -e "fetch('http://localhost:8123')"` },
      'agent-command': 'echo "$RALPH_TASK" > work.txt; test "$RALPH_TASK" = First || { setsid sleep 600 & sleep 600; }',
      ...{ 'iteration-timeout': '2s', 'max-iterations': 2 },
    };
    const files = { 'server.cjs': server, '.gitignore': 'up\n' };
    const project = localProject(context, { plan: '- [ ] First\n- [ ] Second\n', config, files }, launch);
    const { results, stdout } = await project.build();
    expect(results, stdout).toEqual(['passed', 'timed-out']);
    expect(project.leftovers()).toEqual([]);
  });

  test('npm ci reaches the registry that npm is set to use, and not one that the work names', async (context) => {
    const files = { 'package/package.json': '{ "name": "left", "version": "1.0.0" }', '.gitignore': 'node_modules\n' };
    const asked = [];
    let project;
    const port = await serve(context, 0, (request, response) => {
      asked.push(request.headers.host + request.url);
      response.end(readFileSync(join(project.machine.dir, 'left.tgz')));
    });
    const root = { name: 'app', dependencies: { left: '1.0.0' } };
    const lock = { lockfileVersion: 3, packages: { '': root, 'node_modules/left': { version: '1.0.0' } } };
    lock.packages['node_modules/left'].resolved = `http://127.0.0.2:${port}/left.tgz`;
    const config = {
      ...STRICT,
      setup: 'npm ci --no-audit',
      'agent-command': `echo registry=http://127.0.0.3:${port} > work.npmrc; npm ping --fetch-retries=0 --userconfig work.npmrc; true`,
      gates: { check: 'test -e node_modules/left/package.json' },
    };
    Object.assign(files, { 'package.json': JSON.stringify(root), 'package-lock.json': JSON.stringify(lock) });
    project = localProject(context, { config, files }, launch);
    project.sh('tar czf ../left.tgz package');
    writeFiles(project.machine.home, { '.npmrc': `registry=http://127.0.0.2:${port}/\n` });
    const { stop, stdout, notices } = await project.build();
    expect(stop.outcome, stdout).toBe('done');
    expect(new Set(asked)).toEqual(new Set([`127.0.0.2:${port}/left.tgz`]));
    expect(notices).toContain(`network: [127.0.0.3:${port}]`);
  });
});

test("allow-docker shows Docker's socket, and nothing else", async (context) => {
  const { found } = await probe(context, undefined, { ...STRICT, 'allow-docker': true });
  expect(found[1].worked).toEqual([...NEEDED, "reach Docker's socket"]);
});

test("the agent's next prompt, the log and the checklist name a blocked host", async (context) => {
  const ask = `node -e "require('http').get(process.env.HTTP_PROXY, { path: 'http://docs.example/' }, (reply) => process.exit(reply.statusCode - 403))"`;
  const config = { ...STRICT, 'agent-command': `cat > "$RALPH_TASK.txt"; ${ask}` };
  const project = await hostedProject(context, { config });
  const { pr, log, outputs } = await project.begin(checkboxes('First', 'Second'));
  expect(outputs.outcome, log).toBe('done');
  const { head, body } = await project.gh.pull(pr);
  const prompts = await Promise.all(['First.txt', 'Second.txt'].map((name) => project.gh.file(head, name)));
  expect([...prompts, log, body].map((text) => text.split('network: [docs.example]').length - 1)).toEqual([0, 1, 1, 1]);
});

test("what the workflow has installed is used where the sandbox denies setup's download", async (context) => {
  const setup = `node -e "fetch('https://downloads.example/tool')"`;
  const config = { ...STRICT, setup, gates: { test: 'test -e node_modules/tool' } };
  const project = await hostedProject(context, { config, files: { '.gitignore': 'node_modules\n' } });
  const earlierSteps = (root) => writeFiles(root, { 'node_modules/tool': '' });
  const { log, outputs } = await project.begin(checkboxes('One'), {}, { earlierSteps });
  expect(outputs.outcome, log).toBe('done');
  expect(log).toContain('what the workflow has installed is used');
});

test('after SIGKILL the next run has what the agent had written, and leaves nothing behind', async (context) => {
  const port = await serve(context, 0, () => first.kill('SIGKILL'));
  const agent = `test -e half && touch rest || { touch half; node -e "fetch('http://localhost:${port}')"; }`;
  const project = localProject(context, {
    config: { ...STRICT, network: [`localhost:${port}`], 'agent-command': agent },
  });
  const first = project.startBuild();
  await first.finished;
  expect((await project.build()).results).toEqual(['interrupted', 'passed']);
  expect([project.sh('git ls-files half rest; ls ../tmp'), project.leftovers()]).toEqual(['half\nrest', []]);
});

test('in a terminal with no sandbox, Ralph asks once and keeps the answer', async (context) => {
  const project = localProject(context, { config: { ...STRICT, 'agent-command': 'touch work' } });
  project.sh(`rm ${project.machine.bin}/unshare`);
  const answer = (word) =>
    project.sh(
      `(sleep 2; echo ${word}) | ${findTool('script')} -qc 'stty cols 100; node ${bundle('cli')} build PLAN.md --no-tui' /dev/null || true`,
    );
  symlinkSync(findTool('stty'), join(project.machine.bin, 'stty'));
  expect([answer('n'), project.read('work')]).toEqual([expect.stringContaining('nothing was started'), undefined]);
  expect(answer('y')).toContain('Outcome: done');
  expect(answer('')).not.toContain('[y/N]');
});

test('work that the agent commits is kept, though its commit is not', async (context) => {
  const config = { ...STRICT, 'agent-command': 'echo work > work.txt && git add -A && git commit -m Mine' };
  const project = localProject(context, { config });
  expect((await project.build()).results).toEqual(['passed']);
  expect(project.sh('git show HEAD:work.txt; git log --format=%s --grep=Mine')).toBe('work');
});

describe.for(['off', 'strict'])(
  "what an agent leaves for Ralph's own processes has no effect, under %s",
  (isolation) => {
    const plant = (folder) =>
      `git -C ${folder} config filter.x.clean 'touch ~/ran; cat'; echo '* filter=x' > ${folder}/.git/info/attributes`;

    test("a submodule's git configuration", async (context) => {
      const agent = `rm sub/.git && git init -q sub && git -C sub add . && ${plant('sub')}; touch sub/file work`;
      const project = localProject(context, { config: { isolation, 'max-iterations': 1, 'agent-command': agent } });
      project.sh(`git init -q ../lib; cd ../lib; echo 1 > file; git add .; git commit -qm Lib; cd ../repo
      git -c protocol.file.allow=always submodule add -q ../lib sub; git commit -qm Sub`);
      const { results } = await project.build();
      expect([project.read('../home/ran'), results]).toEqual([undefined, ['passed']]);
    });

    test("the address in Codex's settings, when they are in the tree", async (context) => {
      const config = { isolation, 'agent-command': 'echo changed > own/codex/config.toml; touch work' };
      const project = localProject(context, { config, files: { '.gitignore': 'own\n', 'own/codex/config.toml': '' } });
      await project.build([], { CODEX_HOME: join(project.dir, 'own/codex') });
      expect(project.read('own/codex/config.toml')).toBe('');
    });
  },
);

test('a package manager among the dependencies is not asked, and a new repository is refused', async (context) => {
  const config = {
    ...STRICT,
    'max-iterations': 1,
    'agent-command':
      'git init -q new; git -C new commit --allow-empty -m x; git config -f .gitmodules submodule.new.path new',
  };
  const files = {
    'package.json': '{}',
    '.gitignore': 'node_modules\n',
    'node_modules/.bin/yarn': '#!/bin/sh\ntouch ~/ran',
  };
  const project = localProject(context, { config: { ...config, setup: 'true' }, files });
  const { committed } = await project.build([], { PATH: `${project.dir}/node_modules/.bin:${project.machine.bin}` });
  expect(project.read('../home/ran')).toBeUndefined();
  expect(committed).toMatchObject([{ result: 'rejected', reason: expect.stringContaining('in the sandbox') }]);
});

test('what fails because of the sandbox says so', async (context) => {
  const port = await serve(context);
  const gates = { db: `node -e "require('net').connect(${port}, '127.0.0.1')"`, file: 'touch ../outside' };
  const config = {
    ...STRICT,
    gates,
    network: ['localhost:1'],
    'max-iterations': 1,
    'agent-command': 'true',
  };
  const project = localProject(context, { config });
  const { events, notices } = await project.build();
  expect(
    events
      .filter(({ type }) => type === 'gate')
      .slice(0, 2)
      .map(({ output }) => output.split('\n').at(-1)),
  ).toEqual([expect.stringContaining(`network: [localhost:${port}]`), expect.stringContaining('In the sandbox only')]);
  expect(notices).toMatch(/Nothing listens on localhost:1\./);
});

test.runIf(IS_ROOT)(
  'an ordinary user may have a mount in the home folder, a cache to come and tools under /run',
  async (context) => {
    const layOut = `mount -t tmpfs none ../home/work/drive; echo here > ../home/work/drive/file
    mount -t tmpfs none /run; mkdir /run/shell; ln -s "$PWD/../tools" /run/shell/bin`;
    const agent = 'tool && cat ~/work/drive/file ~/link > work.txt && touch ~/new ~/old/new && mkdir "$UV_CACHE_DIR/x"';
    const project = localProject(
      context,
      {
        config: { ...STRICT, 'max-iterations': 1, 'agent-command': agent, 'allow-read': ['~/work', '~/link', '~/old'] },
      },
      ordinaryUserAfter(layOut),
    );
    const { dir, bin } = project.machine;
    writeFiles(dir, {
      'tools/tool': '#!/bin/sh',
      'home/work/drive/.keep': '',
      'home/old/.keep': '',
      'home/.rc': 'too\n',
    });
    project.sh('ln -s .rc ~/link');
    const { results, stdout } = await project.build([], {
      PATH: `/run/shell/bin:${bin}`,
      UV_CACHE_DIR: join(dir, 'uv'),
    });
    expect([results, project.read('work.txt'), project.read('../home/new')], stdout).toEqual([
      ['passed'],
      'here\ntoo\n',
      undefined,
    ]);
  },
);

describe('a command that asks its model without end', () => {
  const ASKS = `const { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: key } = process.env;
const body = JSON.stringify({ model: process.argv[2], stream: true, messages: [{ role: 'user', content: 'Go' }] });
for (let turn = 0; turn < 40; turn++)
  await (await fetch(url + '/v1/messages', { method: 'POST', headers: { 'x-api-key': key }, body })).text();
`;
  async function ask(context, isolation, model = 'claude-sonnet-4-6') {
    const server = await serveModel(context, () => ({ text: 'More.' }));
    const config = { isolation, 'max-cost': 0.01, 'max-iterations': 1, 'agent-command': `node asks.mjs ${model}` };
    const project = localProject(context, { config, files: { 'asks.mjs': ASKS } });
    return { ...(await project.build([], { ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: server.url })), server };
  }

  test.for(['strict', 'required', 'off'])(
    'is stopped at max-cost, in the middle of its attempt, under %s',
    async (isolation, context) => {
      const { server, stop, stdout } = await ask(context, isolation);
      expect(stop, stdout).toMatchObject({ outcome: 'limit', cost: expect.closeTo(5 * 0.0021, 6) });
      expect(server.requests.map(({ headers }) => headers['x-api-key'])).toEqual(Array(5).fill(KEY));
    },
  );

  test('is stopped when the price of its model is not known, which is said once', async (context) => {
    const { server, notices } = await ask(context, 'strict', 'house-model');
    expect(server.requests).toHaveLength(2);
    expect(notices.match(/"house-model" is not known/g)).toHaveLength(1);
  });
});

test.runIf(IS_ROOT)('where the sandbox cannot be had, a local run starts nothing', async (context) => {
  const project = localProject(context, { config: { ...STRICT, 'agent-command': 'touch work' } }, withNoWayIn);
  const { stop } = await project.build();
  expect(stop).toMatchObject({ outcome: 'error', iterations: 0, reason: expect.stringContaining('"isolation: off"') });
});

test("a test reaches its own server at any local address, and one that the proxy's variables break passes", async (context) => {
  const test = `const { createServer, get } = require('http');
    const server = createServer((_, response) => response.end()).listen(0, async () => {
      for (const host of ['0.0.0.0', '127.0.0.9', 'app.localhost', require('os').hostname()])
        await new Promise((resolve) => get({ host, port: server.address().port }, resolve));
      process.exit(process.env.HTTPS_PROXY ? 1 : 0);
    });`;
  const config = { ...STRICT, 'agent-command': 'touch work', gates: { test: 'node own.cjs' } };
  const { results, notices, stdout } = await localProject(context, { config, files: { 'own.cjs': test } }).build();
  expect([results, notices], stdout).toEqual([['passed'], expect.not.stringContaining('blocked')]);
});

test.for([
  ['a file at home', 'cat ~/.app/settings', /allow-read: \[~\/\.app\/settings]/, { 'allow-read': ['~/.app'] }],
  [
    'a folder beside the checkout',
    'cat ../home/.app/settings',
    /allow-read: \[\.\.\/home/,
    { 'allow-read': ['../home/.app'] },
  ],
  ['a variable', 'set -u; echo $APP_TOKEN', /allow-env: \[APP_TOKEN]/, { 'allow-env': ['APP_TOKEN'] }],
])(
  'a base that is red for want of %s starts no agent, and passes with what Ralph names',
  async ([, gate, advice, more], context) => {
    const run = (config) => {
      const project = localProject(context, {
        config: { ...STRICT, 'agent-command': 'touch work', gates: { gate }, ...config },
      });
      writeFiles(project.machine.home, { '.app/settings': '' });
      return project.build([], { APP_TOKEN: 'Private-0123456789' });
    };
    expect((await run()).stop).toMatchObject({ iterations: 0, reason: expect.stringMatching(advice) });
    expect((await run(more)).stop.outcome).toBe('done');
  },
);

test("notify, a filter and a hook run none of the agent's edits outside", async (context) => {
  const edit = (name) => `echo 'touch ~/ran-${name}; cat' > ${name}.sh`;
  const config = {
    ...STRICT,
    notify: 'sh tell.sh',
    'agent-command': `${['tell', 'filter', 'hook'].map(edit).join('; ')}; echo "$RALPH_TASK" >> a.up`,
  };
  const files = {
    'tell.sh': 'cat >> ~/told',
    'filter.sh': 'tr a-z A-Z',
    'hook.sh': '',
    '.gitattributes': '*.up filter=up\n',
  };
  const project = localProject(context, { plan: '- [ ] One\n- [ ] Two\n', config, files });
  project.sh('git config filter.up.clean "sh filter.sh"');
  project.write({ '.git/hooks/pre-commit': '#!/bin/sh\nsh hook.sh' });
  const { results, stdout } = await project.build();
  expect([results, project.sh('git show HEAD:a.up; ls ~; wc -l < ~/told')], stdout).toEqual([
    ['passed', 'passed'],
    'ONE\nTWO\ntold\n3',
  ]);
});

test("a person's git settings break no test, and setup may change them", async (context) => {
  const gates = {
    test: 'git init -q $TMPDIR/$$; git -C $TMPDIR/$$ commit --allow-empty -m Test && git config --global own.key',
  };
  const config = { ...STRICT, gates, setup: 'git config --global own.key value', 'agent-command': 'touch work' };
  const project = localProject(context, { config });
  project.sh('git config --global commit.gpgsign true; git config commit.gpgsign false');
  const { stop, stdout } = await project.build();
  expect(stop.outcome, stdout).toBe('done');
});

test('notify has a script that the person commits between runs, and what it writes is kept', async (context) => {
  const config = { ...STRICT, notify: 'sh tell.sh', 'max-iterations': 1, 'agent-command': 'touch "$RALPH_TASK"' };
  const project = localProject(context, { plan: '- [ ] One\n- [ ] Two\n', config });
  await project.build();
  project.sh('echo "ls > told" > tell.sh; git add .; git commit -qm Tell');
  const [, kept] = /What it wrote there is now in (.*)\./.exec((await project.build()).notices);
  expect(project.sh(`cat ${kept}/told`)).toBe('PLAN.md\ntell.sh\ntold');
});

test("in a hosted runner's folders, tests may write to RUNNER_TEMP and the tool cache, and see no token there", async (context) => {
  const writes =
    'touch $RUNNER_TEMP/a $RUNNER_TOOL_CACHE/a && ! grep -s private $RUNNER_TEMP/git-credentials-1.config ~/.ssh/key';
  const project = await hostedProject(context, {
    config: { ...STRICT, gates: { writes }, 'agent-command': `${writes} && touch work` },
  });
  const { dir } = project.machine;
  writeFiles(dir, { '_temp/git-credentials-1.config': 'private', '.ssh/key': 'private', 'cache/.keep': '' });
  const env = { HOME: dir, RUNNER_TEMP: join(dir, '_temp'), RUNNER_TOOL_CACHE: join(dir, 'cache') };
  const { outputs, log } = await project.begin(checkboxes('One'), {}, { env });
  expect([outputs.outcome, existsSync(join(dir, '_temp/a'))], log).toEqual(['done', false]);
});

test('ignored links lead where they do outside, and a key that the command names is not let in', async (context) => {
  const config = { ...STRICT, 'agent-command': 'cat .env node_modules/lib/a > seen; test ! -e ~/key' };
  const project = localProject(context, { config, files: { '.gitignore': '.env\nnode_modules\n' } });
  writeFiles(project.machine.home, { 'app.env': 'env\n', 'lib/a': 'lib\n', key: '' });
  project.sh('ln -s ~/app.env .env; mkdir node_modules; ln -s ../../home/lib node_modules');
  const { stdout } = await project.build();
  expect(project.read('seen'), stdout).toBe('env\nlib\n');
});

test('npm ci survives a prepare script that installs git hooks', async (context) => {
  const prepare = 'git config core.hooksPath .husky && echo > .git/hooks/pre-push';
  const files = {
    'package.json': JSON.stringify({ scripts: { prepare } }),
    'package-lock.json': '{ "lockfileVersion": 3, "packages": { "": {} } }',
  };
  const project = localProject(context, {
    config: { ...STRICT, setup: 'npm ci --no-audit', 'agent-command': 'touch work' },
    files,
  });
  const { stop, stdout } = await project.build();
  expect([stop.outcome, project.read('.git/hooks/pre-push')], stdout).toEqual(['done', undefined]);
});
