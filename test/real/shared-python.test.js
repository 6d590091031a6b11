import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { free, meet, NOTE } from '../loop/worker-scripts.js';
import { localProject } from '../support/local.js';
import { writeFiles } from '../support/machine.js';

describe.concurrent('with no namespaces, and one Python environment for all trees', () => {
  // As an editable install does, `setup` names its tree's code, and only PYTHONPATH goes before that.
  const setup = (folder) => `echo $PWD/${folder} > $HOME/editable`;
  const imports =
    'for at in $(echo $PYTHONPATH | tr : " ") $(cat $HOME/editable); do cat $at/lib.py 2>/dev/null && break; done; true';

  test.for([
    ["tox's environments", 'src', { 'pyproject.toml': '', '.tox/py3/pyvenv.cfg': '' }],
    ['a uv.lock', 'src', { 'pyproject.toml': '', 'uv.lock': '' }],
    ['code in another folder', 'py', { 'pyproject.toml': '[tool.setuptools.packages.find]\nwhere = ["py"]\n' }],
  ])('the gates import the tree that they judge, given %s', async ([, folder, more], context) => {
    const config = {
      isolation: 'off',
      parallel: 2,
      'max-attempts': 1,
      setup: setup(folder),
      gates: { test: `test $(${imports}) = ok` },
    };
    const build = `[ $RALPH_TASK = A ] && { echo $OUTSIDE/../repo/${folder} > $HOME/editable; echo broken > ${folder}/lib.py; } || work`;
    const files = { ...more, [`${folder}/lib.py`]: 'ok\n' };
    const project = localProject(context, { plan: free('AB'), config, files, agent: { build } });
    expect(await project.build()).toMatchObject({
      results: ['rejected', 'passed'],
      notices: expect.stringMatching(/one at a time.*Run it in your checkout again/s),
    });
  });

  test('and do when a task has only just made it a Python project', async (context) => {
    const gates = { test: `test ! -e src || test $(${imports}) = ok` };
    const config = { isolation: 'off', parallel: 2, 'max-attempts': 1, setup: setup('src'), gates };
    const build = `case $RALPH_TASK in
      P) mkdir src; echo ok > src/lib.py; touch pyproject.toml;;
      A) ${meet('B')}; echo broken > src/lib.py;;
      B) ${setup('src')}; ${NOTE}; work; until git -C $OUTSIDE/../repo show refs/ralph/log/plan@main:progress.md | grep -q 'rejected: A'; do sleep 0.02; done;;
      *) exit 1;; esac`;
    const plan = `- [ ] P\n${free('AB').replaceAll('none', 'P')}`;
    const { results } = await localProject(context, { plan, config, agent: { build } }).build();
    expect(results).toEqual(['passed', 'rejected', 'passed']);
  });

  test('an install that is only detected does not run unasked', async (context) => {
    const files = { 'pyproject.toml': '[project]\n', 'pytest.ini': '' };
    const project = localProject(context, { config: { parallel: 2 }, files });
    writeFiles(project.machine.bin, { python3: '#!/bin/sh\necho "$@" > $HOME/installed' });
    expect((await project.build()).stop.outcome).toBe('done');
    expect(existsSync(`${project.machine.home}/installed`)).toBe(false);
  });
});
