import { expect, test } from 'vitest';
import { MONOREPO_DEPTH, ownCodeFirst } from '../../src/toolchains/python.ts';
import { createMachine, writeFiles } from '../support/machine.js';

test.for([
  ['Poetry', { 'pyproject.toml': 'packages = [{ include = "a", from = "py" }]' }, './py'],
  ['pyproject.toml', { 'pyproject.toml': 'package-dir = { "" = "py" }' }, './py'],
  ['setup.py', { 'setup.py': "setup(package_dir={'': 'py'})" }, './py'],
  ['setup.cfg', { 'setup.py': '', 'setup.cfg': 'package_dir =\n  =py\n' }, './py'],
  ['a src in another language', { 'pyproject.toml': '', 'src/lib.rs': '' }, './src:.'],
  ['a nested project with an environment', { 'a/setup.py': '', 'b/setup.py': '', 'b/.venv/pyvenv.cfg': '' }, './a'],
])("a tree's own packages are found, given %s", ([, files, path], { onTestFinished }) => {
  const { home, remove } = createMachine();
  onTestFinished(remove);
  writeFiles(home, { 'py/a/code.py': '', ...files });
  expect(ownCodeFirst(home, {}, MONOREPO_DEPTH).PYTHONPATH.replaceAll(home, '.')).toBe(path);
});
