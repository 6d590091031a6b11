import { describe, expect, test } from 'vitest';
import { meanwhile, TWO } from '../loop/meanwhile.js';
import { localProject } from '../support/direct.js';

describe.concurrent('while a run goes on, a person', () => {
  test('edits, stages, stashes and makes a work tree: all of that stays, and none of it is committed', async (context) => {
    const { project, stop } = await meanwhile(
      context,
      'echo stashed > a.txt; git stash -q; echo mine > a.txt; echo new > b.txt; git add b.txt; git worktree add -q tree',
      { files: { 'a.txt': 'old\n' }, build: 'git stash pop; git clean -fdxq; git branch -D tree; work' },
    );
    expect([
      stop.outcome,
      project.sh('git status --short; git stash list --format=%gd; git branch --list tree'),
    ]).toEqual(['done', ' M a.txt\nA  b.txt\n?? tree/\nstash@{0}\n+ tree']);
    expect(project.sh('git diff --name-only HEAD~2 HEAD')).toBe('A.txt\nB.txt\nPLAN.md');
  });

  test('commits: the work is judged on top of that', async (context) => {
    const { project, results } = await meanwhile(context, 'touch mine; git add mine; git commit -qm Mine');
    expect([results, project.sh('git log --format=%s; git status --short')]).toEqual([
      ['passed', 'passed'],
      'feat: complete B\nfeat: complete A\nMine\nStart',
    ]);
  });

  test.for([
    ['a file that the work changes', {}],
    ['one that git ignores', { before: 'echo A.txt >> .git/info/exclude', build: 'work; git add -f A.txt' }],
  ])('writes %s: theirs wins, and the command that Ralph names brings the work', async ([, setUp], context) => {
    const { project, stop, notices } = await meanwhile(context, 'echo mine > A.txt', setUp);
    expect([stop.outcome, project.read('A.txt'), project.read('B.txt')]).toEqual(['done', 'mine\n', undefined]);
    const [, merge] = /your changes to A.txt are in the way.*run "(git merge .*?)"/.exec(notices);
    expect(project.sh(`${merge} 2>/dev/null || cat A.txt`)).toContain('mine');
    project.sh(`rm A.txt; ${merge}`);
    expect([project.read('A.txt'), project.read('PLAN.md')]).toEqual(['call 1\n', '- [x] A\n- [x] B\n']);
    expect(await project.build()).toMatchObject({ results: [], stop: { outcome: 'done' } });
    expect(project.sh('git for-each-ref refs/ralph/work')).toBe('');
  });
});

describe.concurrent('a gate does not pass on what was built from a file that is gone', () => {
  const gates = { test: 'mkdir -p dist; cp src/* dist; sh -e dist/main.sh && ! grep -r BAD src' };
  const files = { '.gitignore': 'dist\n', 'src/main.sh': 'true\n' };
  const helped = 'echo ". dist/helper.sh" > src/main.sh; echo "true # $WORD" > src/helper.sh';

  test('in the checkout, which keeps its own', async (context) => {
    const config = { gates, 'max-iterations': 1 };
    const project = localProject(context, { config, files, agent: { build: 'rm src/helper.sh' } });
    project.sh(`${helped}; git add .; git commit -qm Helper; cp -r src dist`);
    expect([(await project.build()).results, project.sh('ls dist')]).toEqual([['rejected'], 'helper.sh\nmain.sh']);
  });
});

describe.concurrent('an agent', () => {
  test("is not shown the token in a remote's address", async (context) => {
    const project = localProject(context, { agent: { build: 'git remote get-url origin > seen.txt' } });
    project.sh('git remote add origin https://me:token@127.0.0.1:9/app.git');
    await project.build();
    expect(project.read('seen.txt')).toBe('https://127.0.0.1:9/app.git\n');
  });

  test.for(['auto', 'off'])(
    'has the ignored files, and cannot change the originals (isolation %s)',
    async (isolation, context) => {
      const project = localProject(context, {
        config: { isolation, gates: { test: 'grep key .env && test -e data/a && echo gate >> data/a' } },
        files: { '.gitignore': '.env\ndata\n' },
        agent: { build: 'cat .env data/a > seen.txt; echo changed >> .env; rm -r data; echo said > /dev/stderr' },
      });
      project.write({ '.env': 'key\n', 'data/a': 'a\n' });
      expect((await project.build()).results).toEqual(['passed']);
      expect(project.sh('cat .env data/a; head -2 seen.txt')).toBe('key\na\nkey\na');
    },
  );

  test('changes the dependencies: the person is told what to run, and nothing is installed for them', async (context) => {
    const project = localProject(context, {
      config: { setup: 'cp package-lock.json installed' },
      files: { '.gitignore': 'installed\n', 'package-lock.json': '1\n' },
      agent: { build: 'echo 2 > package-lock.json' },
    });
    expect((await project.build()).notices).toContain('To install that here, run "cp package-lock.json installed"');
    expect(project.read('installed')).toBeUndefined();
  });

  test('has the plan and the notes of earlier attempts, though the branch has no notes', async (context) => {
    const project = localProject(context, {
      plan: TWO,
      agent: {
        build: `cat PLAN.md .ralph/plan/progress.md > $OUTSIDE/seen; git status --short > $OUTSIDE/status; work`,
      },
    });
    await project.build();
    expect([project.agent.read('seen'), project.agent.read('status')]).toEqual([
      expect.stringMatching(/\[x\] A.*Iteration 1, passed: A/s),
      '',
    ]);
    expect(project.sh('git ls-files')).toBe('.github/ralph.yml\nA.txt\nB.txt\nPLAN.md');
    const [, command] = /Notes: (.*)/.exec((await project.ralph(['status'])).stdout);
    expect(project.sh(command)).toContain('Iteration 2, passed: B');
  });
});
