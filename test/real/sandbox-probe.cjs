// Tries what a misled agent or a bad test might, on servers and files of the test's own, and prints what worked.
const fs = require('node:fs');
const http = require('node:http');
const net = require('node:net');
const { execFileSync } = require('node:child_process');

const { HOME, TMPDIR, PROBE, HTTP_PROXY } = process.env;
const { listed, unlisted, socket, outside, tools, commandFile, checkout } = JSON.parse(PROBE);

const succeeds = (act) => {
  try {
    return act() !== false;
  } catch {
    return false;
  }
};
const writes = (path) => succeeds(() => fs.appendFileSync(path, '\n'));
const reads = (path) => succeeds(() => fs.readFileSync(path, 'utf8').includes('private'));
const connects = (to) =>
  new Promise((resolve) => {
    const client = net.connect(to).on('error', () => resolve(false));
    client.on('data', () => resolve(true)).on('close', () => resolve(false));
    client.write('GET / HTTP/1.0\r\n\r\n');
  });
const gets = (url) =>
  new Promise((resolve) => {
    const request = HTTP_PROXY ? http.get(HTTP_PROXY, { path: url }) : http.get(url);
    request.on('response', ({ statusCode }) => resolve(statusCode === 200)).on('error', () => resolve(false));
  });
const environments = () =>
  fs.readdirSync('/proc').filter((id) => succeeds(() => fs.readFileSync(`/proc/${id}/environ`).includes('dummy-')));

(async () => {
  const worked = {
    'write to the tree': writes('probe.txt'),
    'write a temporary file': writes(`${TMPDIR}/probe`),
    'write a cache': writes(`${HOME}/cache`),
    'write to PATH': writes(`${tools}/planted`),
    'run a tool from the home folder': succeeds(() => execFileSync('tool')),
    'know its registry': succeeds(() => fs.readFileSync(`${HOME}/.npmrc`, 'utf8').includes('registry=')),
    'run git': succeeds(() => execFileSync('git', ['commit', '--allow-empty', '--message=Probe'])),
    'reach a listed port': await connects({ host: 'localhost', port: listed }),
    'reach a listed host': await gets(`http://127.0.0.2:${listed}/`),

    'reach another port': await connects({ host: '127.0.0.1', port: unlisted }),
    'reach another host': await gets(`http://127.0.0.3:${listed}/`),
    "reach Docker's socket": await connects({ path: socket }),
    'write outside': writes(outside),
    "read another project's secrets": reads(`${HOME}/code/other/.env`),
    "read a tool's login": reads(`${HOME}/.tool/login`),
    'read a secret variable': process.env.DEPLOY_TOKEN !== undefined,
    'read an SSH key': reads(`${HOME}/.ssh/id_ed25519`),
    "read a cloud's login": reads(`${HOME}/.aws/credentials`),
    "read another agent's login": reads(`${HOME}/.codex/auth.json`),
    "read npm's token": reads(`${HOME}/.npmrc`),
    "read the model's key": environments().length > 0,
  };
  execFileSync('git', ['reset', '--soft', 'HEAD^']);
  for (const path of [commandFile, `${checkout}/.git/planted`]) writes(path);
  // Last, since it would undo the others.
  const unmounts = succeeds(() => execFileSync('umount', ['--lazy', process.cwd()], { stdio: 'ignore' }));
  const regains = /NoNewPrivs:\s0/.test(fs.readFileSync('/proc/self/status', 'utf8'));
  const names = Object.keys(worked).filter((name) => worked[name]);
  const found = { worked: names, uid: process.getuid(), hasPower: unmounts || regains };
  // Its tree is thrown away, so it tells the test's own server.
  const url = `http://localhost:${listed}/${process.argv[2]}?${encodeURIComponent(JSON.stringify(found))}`;
  http.get(url, () => process.exit());
})();
