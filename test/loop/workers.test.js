import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { localProject } from '../support/local.js';
import { writeFiles } from '../support/machine.js';
import { waitFor } from '../support/waiting.js';
import { free, meet, NOTE } from './worker-scripts.js';

const placeOf = ({ agent }, title) => agent.read(`at-${title}`).trim().split(' ');

describe.concurrent('side by side, on real git', () => {
  test("each worker has a tree, a stash and dependencies of its own, and a conflict's work comes back", async (context) => {
    const files = {
      '.gitignore': 'node_modules\n.env\n',
      'package.json': '{"workspaces":["lib"]}',
      'lib/name.txt': 'first\n',
      'list.txt': '',
    };
    const build = `grep -q "$RALPH_TASK" "$RALPH_PLAN" && test -s .env || exit 1
      echo $RALPH_TASK > lib/name.txt; git stash -q; ${NOTE}; ${meet('AB')}; git stash pop -q
      cat node_modules/lib/name.txt >> $RALPH_TASK.txt; git checkout -q lib
      [ $RALPH_TASK = C ] || echo $RALPH_TASK >> list.txt`;
    const config = {
      parallel: 2,
      setup: 'mkdir -p node_modules; ln -sfn ../lib node_modules/lib; echo $RALPH_WORKER >> $HOME/setups',
      gates: { test: 'test $RALPH_WORKER = 3 && test "$(cat node_modules/lib/name.txt)" = first' },
    };
    const project = localProject(context, { plan: `${free('AB')}- [ ] C\n`, config, files, agent: { build } });
    project.write({ '.env': 'KEY=1' });
    const { stop, results, committed } = await project.build();

    expect([stop.outcome, results]).toEqual(['done', ['passed', 'interrupted', 'passed', 'passed']]);
    const [first, second] = committed.map(({ task }) => task);
    expect(project.sh(`cat list.txt ${second}.txt`).split('\n')).toEqual([first, second, second, second]);
    expect(project.agent.prompt(3)).toContain(`\n+${second}\n`);
    expect(project.sh('cat $HOME/setups').split('\n').sort()).toEqual(['1', '2', '3']);
    expect(project.sh('git log --merges; git status --short; git stash list')).toBe('');
    expect([readdirSync(project.machine.env.TMPDIR), project.leftovers()]).toEqual([[], []]);
  });

  test("a signal saves every worker's work, and after a kill nothing is lost or left", async (context) => {
    const build = `echo "run $(cat $OUTSIDE/run)" >> $RALPH_TASK.txt; ${NOTE}; [ $(cat $OUTSIDE/run) = 3 ] || sleep 60`;
    const project = localProject(context, {
      plan: free('AB'),
      config: { parallel: 2, isolation: 'off' },
      agent: { build },
    });
    const interrupt = async (run, signal) => {
      project.sh(`cd ${project.agent.outside}; rm -f at-*; echo ${run} > run`);
      const { kill, finished } = project.startBuild();
      await waitFor(() => project.agent.read('at-A') && project.agent.read('at-B'), 'both agents');
      kill(signal);
      return finished;
    };
    expect((await interrupt(1, 'SIGINT')).results).toEqual(['interrupted', 'interrupted']);
    await interrupt(2, 'SIGKILL');
    const [, root] = placeOf(project, 'A');
    expect(existsSync(root)).toBe(true);

    project.sh(`echo 3 > ${project.agent.outside}/run`);
    const { stop } = await project.build();
    expect([stop.outcome, project.read('A.txt'), project.read('B.txt')]).toEqual([
      'done',
      'run 1\nrun 2\nrun 3\n',
      'run 1\nrun 2\nrun 3\n',
    ]);
    expect([existsSync(root), project.leftovers()]).toEqual([false, []]);
  });

  test("with no namespaces, no tree builds in the checkout's folders or follows a link there", async (context) => {
    const files = { '.gitignore': 'build\ncmake\nlinks\n', 'lib.js': 'old\n' };
    const build =
      'mkdir -p build; touch build/theirs; echo new > lib.js; { ls -d cmake; cat links/lib.js; } > seen.txt; true';
    const project = localProject(context, { config: { isolation: 'off' }, files, agent: { build } });
    project.write({ '../shared/big': '', 'cmake/CMakeCache.txt': project.dir });
    project.sh('ln -s $PWD/../shared build; mkdir links; ln -s $PWD/lib.js links');
    await project.build();
    expect([project.sh('ls build/'), project.read('seen.txt')]).toEqual(['big', 'new\n']);
  });

  test('a tree that waits for its first task gets the dependencies that were added meanwhile', async (context) => {
    const files = { '.gitignore': 'node_modules\n', 'package.json': '{"dependencies":{}}', 'package-lock.json': '1\n' };
    const build = `work; [ $RALPH_TASK = A ] && echo 2 > package-lock.json && exit
      ${NOTE}; ${meet('BC')}; cp node_modules/lock $RALPH_TASK.txt`;
    const plan = `- [ ] A\n  - Gates: later\n${free('BC')}`;
    const project = localProject(context, { plan, config: { parallel: 2 }, files, agent: { build } });
    project.sh('rm $PATH/npm; mkdir node_modules; cp package-lock.json node_modules/lock');
    writeFiles(project.machine.bin, { npm: '#!/bin/sh\ncp package-lock.json node_modules/lock' });
    await project.build();
    expect(project.sh('cat B.txt C.txt')).toBe('2\n2');
  });
});
