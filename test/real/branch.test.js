import { EventEmitter } from 'node:events';
import { PassThrough, Writable } from 'node:stream';
import { describe, test } from 'vitest';
import { runCli } from '../../src/cli/run.ts';
import { findRepository } from '../../src/git/repository.ts';
import { InputError } from '../../src/text/error.ts';
import { lockRepository } from '../../src/workspace/checkout/lock.ts';
import { onBranch } from '../../src/workspace/checkout/switch.ts';
import { localProject } from '../support/direct.js';
import { ROOT } from '../support/machine.js';

const NOTICE = 'commits on main, the default branch';

describe.concurrent('build --branch', () => {
  test('starts a branch, with a plan that is not committed yet, and later resumes it', async (context) => {
    const project = localProject(context);
    project.sh('printf -- "- [ ] One\\n- [ ] Two\\n" > next.md');
    const main = project.sh('git rev-parse main');
    const first = await project.ralph(['build', 'next.md', '--branch', 'work/next', '--once']);
    context.expect(first.stdout).not.toContain(NOTICE);

    project.sh('git switch -q main');
    context.expect((await project.ralph(['build', 'next.md', '--branch', 'work/next'])).exitCode).toBe(0);
    context
      .expect(project.sh('git branch --show-current; git rev-parse main; cat next.md'))
      .toBe(`work/next\n${main}\n- [x] One\n- [x] Two`);
  });

  test("takes up a remote's branch of that name", async (context) => {
    const project = localProject(context);
    project.sh('git clone -q . ../far; git -C ../far switch -qc theirs; git -C ../far commit -qm Theirs --allow-empty');
    project.sh('git remote add origin ../far; git fetch -q origin');
    await project.ralph(['build', '--branch', 'theirs']);
    context.expect(project.sh('git log --format=%s theirs')).toMatch(/first.*Theirs/s);
  });

  test.for([
    ['an ignored file', 'echo .env > .git/info/exclude; echo mine > .env', 'would be overwritten'],
    ['detached commits', 'git switch -q --detach; echo mine > .env; git add .env; git commit -qm Mine', 'detached'],
  ])('does not switch at the cost of %s', async ([, before, message], context) => {
    const project = localProject(context);
    project.sh(`git switch -qc old; echo old > .env; git add .env; git commit -qm Old; git switch -q main; ${before}`);
    context.expect((await project.ralph(['build', '--branch', 'old'])).stderr).toContain(message);
    context.expect(project.read('.env')).toBe('mine\n');
  });

  test('does not switch under another run, either way', async (context) => {
    const project = localProject(context);
    const repository = await findRepository(project.dir, project.machine.env);
    const refused = onBranch(repository, 'one', async () => {
      context.expect((await project.ralph(['build', '--branch', 'two'])).stderr).toContain('Another Ralph run');
      await lockRepository(repository);
      throw new InputError('A run without --branch came first.');
    });
    await context.expect(refused).rejects.toThrow('came first');
    context.expect(project.sh('git branch')).toBe('  main\n* one');
  });

  test.for([
    ['true', ['--branch', 'a..b'], 'cannot be a branch'],
    ['git update-ref refs/remotes/origin/work HEAD', ['--branch', 'origin/work'], "leave out the remote's name"],
    ['true', ['nowhere.md', '--branch', 'work'], 'There is no plan'],
    ['touch mine', ['--branch', 'work'], 'uncommitted changes: mine'],
    ['true', ['--branch', 'work', '--dry-run'], 'Branch: work, to be created'],
  ])('after %s, with %j, leaves the branches as they were', async ([before, flags, message], context) => {
    const project = localProject(context);
    project.sh(before);
    const { stdout, stderr } = await project.ralph(['build', ...flags]);
    context.expect(stdout + stderr).toContain(message);
    context.expect(project.sh('git branch')).toBe('* main');
  });
});

test('a build on the default branch says so before its first commit', async (context) => {
  const project = localProject(context);
  const { stdout } = await project.ralph(['build']);
  context.expect(stdout.slice(0, stdout.indexOf('First'))).toContain(NOTICE);

  project.sh('git switch -qc master HEAD~1');
  context.expect((await project.ralph(['build'])).stdout).not.toContain('the default branch');
});

test.concurrent.for([
  ['an uncommitted plan', 'echo "- [ ] One" > next.md', ['build', 'next.md']],
  ['a committed plan', 'true', ['build']],
  ['a new goal', 'true', ['plan', 'Add a parser']],
])('with %s, the notice comes once, while nothing is committed', async ([, before, args], context) => {
  const { dir, machine, sh } = localProject(context);
  sh(before);
  const logs = [];
  const stdout = new Writable({
    write(chunk, _, done) {
      if (chunk.includes(NOTICE)) logs.push(sh('git log --format=%s'));
      done();
    },
  });
  const host = { argv: ['node', 'ralph', ...args], cwd: () => dir, env: machine.env, platform: process.platform };
  await runCli(Object.assign(new EventEmitter(), host, { stdin: new PassThrough(), stdout, stderr: stdout }), ROOT);
  context.expect(logs).toEqual(['Start']);
});
