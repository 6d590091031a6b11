import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { Git } from '../../src/git/git.ts';
import { patcherOf } from '../../src/git/patches.ts';
import { Trees } from '../../src/git/trees.ts';
import { localProject } from '../support/local.js';

function repository(context, files) {
  const project = localProject(context, { files });
  const trees = new Trees(new Git(project.dir, project.machine.env));
  const treeAfter = (script) => project.sh(`${script}; git add -A; git write-tree; git reset -q --hard`);
  return { project, trees, patcher: patcherOf(trees), treeAfter, start: project.sh('git rev-parse HEAD^{tree}') };
}

test('a patch does not quote what is deleted or cut down, and plain git applies it', async (context) => {
  const files = {
    'video.bin': randomBytes(2e6),
    'dump.sql': 'a line\n'.repeat(3e5),
    'old.txt': 'the old key\n',
    empty: '',
  };
  const { project, patcher, treeAfter, start } = repository(context, files);
  const work = treeAfter('rm video.bin old.txt empty; echo small > dump.sql; mkdir old.txt; touch old.txt/new');
  const patch = await patcher.make(start, work);
  expect([patch.length < 1500, patch.includes('the old key')]).toEqual([true, false]);
  expect(await patcher.apply(start, patch)).toEqual({ tree: work, isWhole: true });

  project.write({ '../work.patch': patch });
  expect(project.sh('git apply --index ../work.patch; git write-tree')).toBe(work);
});

test('the files of a patch that fit are applied, and one that has changed since is not deleted', async (context) => {
  const { patcher, treeAfter, start } = repository(context, { a: '1\n', b: '1\n', c: '1\n' });
  const patch = await patcher.make(start, treeAfter('echo 2 > a; echo 2 > b; rm c'));
  const theirs = 'echo 3 > b; echo 3 > c';
  expect(await patcher.apply(treeAfter(theirs), patch)).toEqual({
    tree: treeAfter(`${theirs}; echo 2 > a`),
    isWhole: false,
  });
});

test('a conflict is the same tree whichever commits meet in it, so that a saved resolution fits', async (context) => {
  const { trees, treeAfter } = repository(context, { a: 'base\n' });
  const [ours, theirs] = [
    await trees.commit(treeAfter('echo ours > a'), ['HEAD']),
    await trees.commit(treeAfter('echo theirs > a'), ['HEAD']),
  ];
  const merge = await trees.merge(ours, theirs);
  expect(`${await trees.read(merge.tree, 'a')}`).toBe('<<<<<<< this branch\nours\n=======\ntheirs\n>>>>>>> base\n');
  expect(await trees.merge(await trees.commit(`${ours}^{tree}`, [ours]), theirs)).toEqual(merge);
});
