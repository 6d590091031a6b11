import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { localProject } from '../support/local.js';
import { writeFiles } from '../support/machine.js';

// Sapling itself is not tried. This stand-in shows which command Ralph gives it.
const STAND_IN = '#!/bin/sh\necho "$1" >> "$HOME/sl-calls"; exec git checkout --quiet --detach "$2"\n';

test("in Sapling's checkout of a .git folder, work is handed back with sl goto", async (context) => {
  const project = localProject(context);
  project.sh('git switch --quiet --detach; mkdir .git/sl');
  context.expect((await project.build()).stderr).toContain('"sl" is not on PATH');
  writeFiles(project.machine.bin, { sl: STAND_IN });
  chmodSync(join(project.machine.bin, 'sl'), 0o755);
  context.expect((await project.build()).stop.outcome).toBe('done');
  context.expect(project.sh('cat ~/sl-calls PLAN.md; git branch --list "ralph*"')).toBe('goto\n- [x] First');

  project.sh('rm -rf .git; mkdir .sl');
  const { stderr } = await project.build();
  context.expect([/Sapling.*git clone/.test(stderr), stderr.includes('git init')]).toEqual([true, false]);
});
