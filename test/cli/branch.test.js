import { describe, test } from 'vitest';
import { localProject } from '../support/direct.js';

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
    ['true', ['--branch', 'a..b'], 'cannot be a branch'],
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

  project.sh('git switch -qc master HEAD~2');
  context.expect((await project.ralph(['build'])).stdout).not.toContain('the default branch');
});
