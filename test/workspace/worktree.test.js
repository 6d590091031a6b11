import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { endBatches } from '../../src/git/batch.ts';
import { Git } from '../../src/git/git.ts';
import { Source } from '../../src/workspace/git-folder.ts';
import { Worktree } from '../../src/workspace/worktree.ts';
import { localProject } from '../support/local.js';

const FILES = { 'PLAN.md': null, '.github/ralph.yml': null, '.gitignore': 'built\n', a: '1\n' };
const AT_THE_START = './.gitignore:built\n./a:1';

/** A private tree in which `job` has run. */
async function treeAfter(context, job, { more, ...options } = {}) {
  const { dir, machine, sh } = localProject(context, { files: { ...FILES, ...more } });
  context.onTestFinished(endBatches);
  const [gitDir, trees] = [join(dir, '.git'), join(machine.dir, 'trees')];
  const source = new Source(new Git(dir, machine.env), { gitDir, commonDir: gitDir }, { trees, name: 'top' });
  const [root, index] = [join(trees, 'one'), join(trees, 'index')];
  const files = new Worktree({ source, root, index, leftAlone: new Set(), ...options });
  const start = await files.trees.treeOf('HEAD');
  await files.switchTo(start);
  const run = (script) => {
    sh(`cd '${files.root}'; ${script}`);
    files.touch();
  };
  run(job);
  const held = () => sh(`cd '${files.root}'; grep -r '' .`).split('\n').sort().join('\n');
  return { files, start, run, held };
}

test.for([
  ['files that were not staged', 'mkdir -p d/e; echo 1 > d/e/stray; echo 1 > work'],
  ['an edit that was not staged', 'echo 2 > a; echo 1 > work'],
  ['a file that a staged rule hid', 'echo hidden >> .gitignore; echo 1 > hidden', '.gitignore'],
  ['a file that a rule hid which was not staged', 'echo hidden >> .gitignore; echo 1 > hidden'],
  ['a file that a new folder hid', 'mkdir d; echo hidden > d/.gitignore; echo 1 > d/hidden'],
  ['a file that git will not stage', 'mkdir -p d/.GIT; echo 1 > d/.GIT/x', 'd/.GIT/x'],
  ['a folder that nobody may write to', 'mkdir d; echo 1 > d/stray; chmod a-w d'],
])('going back after a scan takes away %s', async ([, job, staged = 'work'], context) => {
  const { files, start, held } = await treeAfter(context, job);
  await files.stage((await files.scan()).filter(({ path }) => path === staged));
  await files.switchTo(start);
  context.expect(held()).toBe(AT_THE_START);
});

test('a scan says nothing of what a later job has left', async (context) => {
  const { files, start, run, held } = await treeAfter(context, 'echo 1 > first');
  await files.scan();
  run('echo 1 > second');
  await files.switchTo(start);
  context.expect(held()).toBe(AT_THE_START);
});

test('staged work, ignored files and what is left alone stay, while a stray goes', async (context) => {
  const { files, held } = await treeAfter(context, 'for name in work built own stray; do echo 1 > $name; done');
  const work = await files.stage((await files.scan()).filter(({ path }) => path === 'work'));
  files.leftAlone.add('own');
  await files.switchTo(work);
  context.expect(held()).toBe(`${AT_THE_START}\n./built:1\n./own:1\n./work:1`);
});

test('ignored files stay, though a job has removed the rule for them', async (context) => {
  const { files, start, held } = await treeAfter(context, 'echo 1 > built; rm .gitignore');
  await files.scan();
  await files.switchTo(start);
  context.expect(held()).toBe(`${AT_THE_START}\n./built:1`);
});

test('an ignored file that is staged no longer counts as ignored', async (context) => {
  const { files } = await treeAfter(context, 'echo 1 > built');
  await files.scan();
  const before = files.ignored;
  await files.stage([{ path: 'built', kind: 'added' }]);
  context.expect([before, files.ignored]).toEqual([['built'], []]);
});

test('no folder is unlocked through a link that a job has made', async (context) => {
  const job = 'mkdir -p ../outside/e; chmod 500 ../outside/e; rm -r d; ln -s ../outside d';
  const { files, start } = await treeAfter(context, job, { more: { 'd/e/x': '1\n' } });
  await files.discard(await files.scan());
  await files.switchTo(start);
  context.expect(statSync(join(files.root, '../outside/e')).mode & 0o777).toBe(0o500);
});

test("what a server writes after the scan does not wait there as the next job's work", async (context) => {
  const { files, start, held } = await treeAfter(context, 'echo 1 > work', { hasServers: () => true });
  await files.scan();
  writeFileSync(join(files.root, 'upload'), '1\n');
  await files.switchTo(start);
  context.expect(held()).toBe(AT_THE_START);
});
