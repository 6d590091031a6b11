import { join } from 'node:path';
import { execa } from 'execa';
import { test } from 'vitest';
import { createMachine, ROOT, writeFiles } from '../support/machine.js';
import { init } from './init.js';
import { toolPath } from './tools.js';

const FORMATTERS = [
  ['Prettier 3.6', '.prettierrc', () => toolPath('prettier')],
  ["this project's Prettier", '.prettierrc', () => join(ROOT, 'node_modules/.bin/prettier')],
  ['oxfmt', '.oxfmtrc.json', () => toolPath('oxfmt')],
];
const STYLES = [{}, { singleQuote: true, tabWidth: 4, printWidth: 60 }, { useTabs: true, proseWrap: 'always' }];

test.concurrent.for(FORMATTERS)('%s passes what init writes, in any style', async ([, file, path], context) => {
  const machine = createMachine();
  context.onTestFinished(machine.remove);
  const { dir } = await init(machine, { files: { 'package.json': '{ "scripts": { "test": "node --test" } }' } });
  const unformatted = async () => {
    const options = { cwd: dir, env: machine.env, extendEnv: false, reject: false };
    const { stdout } = await execa(path(), ['--list-different', '.github'], options);
    return stdout.split('\n').filter(Boolean);
  };

  // This one shows that the formatter looks there.
  writeFiles(dir, { '.github/other.yml': 'a:     1\n' });
  for (const style of STYLES) {
    writeFiles(dir, { [file]: JSON.stringify(style) });
    context.expect(await unformatted(), JSON.stringify(style)).toEqual(['.github/other.yml']);
  }
});
