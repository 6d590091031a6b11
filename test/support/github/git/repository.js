import { execFile } from 'node:child_process';
import { appendFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createObjectReader } from './objects.js';

export const DEFAULT_BRANCH = 'main';

// Nothing may run behind a test's back, and nothing needs to survive a power cut.
const CONFIG = `[gc]
  auto = 0
[receive]
  autogc = false
[core]
  fsync = none
[user]
  name = alice
  email = alice@example.com
[uploadpack]
  allowAnySHA1InWant = true
  allowFilter = true
[http]
  receivepack = true
`;

/** The bare repository behind git over HTTP, the git data API and GraphQL's objects. */
export async function createRepository(files) {
  const home = await mkdtemp(join(tmpdir(), 'ralph-github-'));
  const dir = join(home, 'demo.git');
  const baseEnv = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: '1' };
  const objects = createObjectReader(dir, baseEnv);

  function run(args, { input, env, cwd = dir } = {}) {
    return new Promise((resolve, reject) => {
      const options = { cwd, env: { ...baseEnv, ...env }, encoding: 'buffer', maxBuffer: Number.POSITIVE_INFINITY };
      const child = execFile('git', args, options, (error, stdout) => (error ? reject(error) : resolve(stdout)));
      // A git that exits before it reads its input says why in its exit code.
      child.stdin.on('error', () => {}).end(input);
    });
  }

  const git = async (args, options) => (await run(args, options)).toString().replace(/\n$/, '');
  const branch = async (name) => (await objects.read(`refs/heads/${name}`))?.oid;
  const commit = (revision) => objects.read(`${revision}^{commit}`);

  async function isAncestor(ancestor, descendant) {
    if (ancestor === descendant) return true;
    return (await git(['rev-list', '--max-count=1', ancestor, `^${descendant}`])) === '';
  }

  async function importCommit(name, parent, changes, message, ref = `refs/heads/${name}`) {
    const stream = [
      `commit ${ref}\nmark :1\n`,
      `committer alice <alice@example.com> ${Math.floor(Date.now() / 1000)} +0000\n`,
      ...data(`${message}\n`),
      parent ? `from ${parent}\n` : '',
      ...Object.entries(changes).flatMap(fileCommand),
      '\nget-mark :1\n',
    ];
    return git(['fast-import', '--quiet'], { input: Buffer.concat(stream.map((part) => Buffer.from(part))) });
  }

  async function push(name, changes = {}, { message = 'Change files', from = DEFAULT_BRANCH } = {}) {
    const parent = (await branch(name)) ?? (await commit(from))?.oid;
    if (!parent) throw new Error(`Cannot start ${name} from ${from}, which is not a commit`);
    return importCommit(name, parent, changes, message);
  }

  /** Adds a commit to a ref that is no branch, with a history of its own. */
  async function pushRef(ref, changes) {
    return importCommit(undefined, (await commit(ref))?.oid, changes, 'Change files', ref);
  }

  async function merge(base, sha, message) {
    const tip = await branch(base);
    const tree = await git(['merge-tree', '--write-tree', tip, sha]);
    const merged = await git(['commit-tree', tree, '-p', tip, '-p', sha, '-m', message]);
    await git(['update-ref', `refs/heads/${base}`, merged, tip]);
  }

  async function remove() {
    await objects.close();
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }

  await run(['init', '--quiet', '--bare', '--template=', `--initial-branch=${DEFAULT_BRANCH}`, dir], { cwd: home });
  await appendFile(join(dir, 'config'), CONFIG);
  await importCommit(DEFAULT_BRANCH, undefined, files, 'Initial commit');
  return {
    home,
    dir,
    env: baseEnv,
    run,
    git,
    read: objects.read,
    branch,
    commit,
    isAncestor,
    push,
    pushRef,
    merge,
    remove,
  };
}

const data = (content) => [`data ${Buffer.byteLength(content)}\n`, content, '\n'];

/** `null` deletes. A file that starts with `#!` is executable, so that a fixture can hold a script. */
function fileCommand([path, content]) {
  const quoted = `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
  if (content === null) return [`D ${quoted}\n`];
  const mode = String(content.slice(0, 2)) === '#!' ? '100755' : '100644';
  return [`M ${mode} inline ${quoted}\n`, ...data(content)];
}
