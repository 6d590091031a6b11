import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';

test('a runner that cannot give the sandbox ends before any agent starts, and names the fix', async (context) => {
  const project = await hostedProject(context, { config: { isolation: null } });
  rmSync(join(project.machine.bin, 'unshare'), { force: true });
  const { outputs, log, pr } = await project.begin(checkboxes('One'));
  expect(outputs.outcome).toBe('error');
  expect(log).toMatch(/cannot be had here \(it needs .*set "isolation: off"\./);
  expect((await project.replies(pr)).join()).toContain('cannot be had here');
  expect(await project.results(pr)).toEqual([]);
});
