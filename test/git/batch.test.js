import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Batch, endBatches } from '../../src/git/batch.ts';
import { fastImport } from '../../src/git/fast-import.ts';
import { Git } from '../../src/git/git.ts';
import { updateRefs } from '../../src/git/refs.ts';
import { pathsOf, Trees } from '../../src/git/trees.ts';
import { localProject } from '../support/local.js';

function repository(context) {
  const project = localProject(context, { files: { a: '1\n' } });
  const git = new Git(project.dir, project.machine.env);
  context.onTestFinished(endBatches);
  return { project, git, trees: new Trees(git), head: project.sh('git rev-parse HEAD') };
}

test('one process gives each request its own answer, and none is left at the end', async (context) => {
  const { project, trees, head } = repository(context);
  const names = ['end', 'new\nline', 'progress stored\n', 'über', 'x'.repeat(200)];
  const made = await Promise.all(
    names.map((path) => trees.withFiles(`${project.sh('git write-tree')}`, [{ path, content: 'x'.repeat(1e6) }])),
  );
  const diffs = await Promise.all(made.map((tree) => trees.diff(head, tree)));
  expect(diffs.map(pathsOf)).toEqual(names.map((name) => [name]));
  // One to resolve names, and one to compare.
  if (existsSync('/proc')) expect(project.leftovers()).toHaveLength(2);

  await endBatches();
  expect(project.leftovers()).toEqual([]);
  expect(project.sh('git count-objects -v; git for-each-ref refs/ralph')).toMatch(/garbage: 0$/);
});

test('a git that stays sees what a person commits, packs and deletes meanwhile', async (context) => {
  const { project, git, trees, head } = repository(context);
  await updateRefs(git, [`update refs/ralph/x ${head}`]);
  const first = await fastImport(git, { parent: head, edits: [{ path: 'b', mode: '100644', content: 'b' }] });
  expect(pathsOf(await trees.diff('HEAD', first.commit))).toEqual(['b']);

  const next = project.sh('echo 2 > a; git commit -qam two; git gc -q; git rev-parse HEAD');
  const second = await fastImport(git, { parent: next, edits: [{ path: 'c', mode: '100644', content: 'c' }] });
  expect(await git.commitOf('HEAD')).toBe(next);
  expect(pathsOf(await trees.diff(head, second.commit))).toEqual(['a', 'c']);
  await updateRefs(git, ['delete refs/ralph/x']);
  expect([await git.commitOf('refs/ralph/x'), project.sh('git for-each-ref refs/ralph')]).toEqual([undefined, '']);
});

test("a request that fails has git's words, changes nothing, and fails no other", async (context) => {
  const { project, git, head } = repository(context);
  const [bad, good] = await Promise.allSettled([
    updateRefs(git, [`update refs/ralph/one ${head}`, `update refs/heads/main/two ${head}`]),
    updateRefs(git, [`update refs/ralph/three ${head}`]),
  ]);
  expect([bad.reason.message, bad.reason.detail, good.status]).toEqual([
    expect.stringContaining('git update-ref failed'),
    expect.stringContaining('refs/heads/main/two'),
    'fulfilled',
  ]);
  expect(project.sh("git for-each-ref --format='%(refname)' refs/ralph")).toBe('refs/ralph/three');
});

test('a name that is no commit is answered as such', async (context) => {
  const { git, head } = repository(context);
  const names = ['nothing', 'main\nmain', '--all', 'HEAD:a', 'main'];
  expect(await Promise.all(names.map((name) => git.commitOf(name)))).toEqual([...Array(4), head]);
});

test('a git that fails does not pass for a branch that is gone', async (context) => {
  const { project, git } = repository(context);
  project.sh('echo "[broken" >> .git/config');
  await expect(git.commitOf('main')).rejects.toMatchObject({ detail: expect.stringContaining('bad config') });
});

test('a file that git has pruned is stored again', async (context) => {
  const { project, git } = repository(context);
  const edits = [{ path: 'journal', mode: '100644', content: 'kept' }];
  await fastImport(git, { edits, message: 'one' });
  project.sh('git gc -q --prune=now');
  const { commit } = await fastImport(git, { edits, message: 'two' });
  expect(project.sh(`git show ${commit}:journal`)).toBe('kept');
});

test('a process that has ended between two requests is started again, and one that never answers is not', async () => {
  const batchOf = (script) => new Batch({ file: '/bin/sh', args: ['-c', script], cwd: '/', env: {} });
  const once = batchOf('read -r line; echo "$line"');
  const answers = [await once.ask('one\n', '\n'), await once.ask('two\n', '\n')];
  expect(answers.map(({ answer }) => String(answer))).toEqual(['one', 'two']);
  expect(await batchOf('echo no >&2').ask('one\n', '\n')).toEqual({ stderr: 'no\n' });
  await endBatches();
});
