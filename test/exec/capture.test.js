import { expect, test } from 'vitest';
import { capture } from '../../src/exec/process.ts';

test('a timeout also ends the child that holds the pipes', async () => {
  const command = { file: '/bin/sh', args: ['-c', 'sleep 600 & wait'], cwd: '/', env: { PATH: process.env.PATH } };
  expect(await capture(command, 100)).toMatchObject({ code: undefined, stderr: '/bin/sh was ended by SIGTERM.' });
});
