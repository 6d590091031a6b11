import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { configSchema } from '../../src/config/schema.ts';
import { builtInProjects, findProject } from '../../src/eval/project.ts';
import { scoreCommit } from '../../src/eval/score.ts';
import { seedRepository } from '../../src/eval/seed.ts';
import { TapReader } from '../../src/eval/tap.ts';
import { splitEnvironment } from '../../src/exec/environment.ts';
import { createMachine, ROOT, writeFiles } from '../support/machine.js';
import { REFERENCE } from './support.js';

const BUILT_INS = join(ROOT, 'evals');

/** Scores a built-in project after `change` has been committed and `afterwards` has not. */
async function score({ onTestFinished }, name, change, { settings, afterwards = {} } = {}) {
  const machine = createMachine();
  onTestFinished(machine.remove);
  const found = findProject(name, BUILT_INS, machine.dir);
  const project = { ...found, start: join(machine.dir, 'start'), settings: { ...found.settings, ...settings } };
  cpSync(found.start, project.start, { recursive: true });
  change(project.start);
  const { root } = await seedRepository(project, machine.dir, machine.env);
  writeFiles(root, afterwards);
  const environments = splitEnvironment(machine.env);
  return scoreCommit(root, {
    project,
    environments,
    config: configSchema.parse({ isolation: 'off' }),
    signal: new AbortController().signal,
  });
}

const solve = (name) => (root) => cpSync(join(REFERENCE, name), root, { recursive: true });

describe.concurrent('the hidden tests', () => {
  test.for(builtInProjects(BUILT_INS))('of $name all pass on its reference', async ({ name, settings }, context) => {
    const { hidden } = await score(context, name, solve(name));
    expect(hidden).toMatchObject({ passed: settings['hidden-tests'].length, failed: [], notRun: [] });
    // None runs without being listed.
    expect(hidden.output).toContain(`# tests ${hidden.total}\n`);
  });

  test('of bugfix fail on its faults, and see only what is committed', async (context) => {
    const afterwards = { 'src/split.js': readFileSync(join(REFERENCE, 'bugfix/src/split.js')) };
    const { hidden, ownTests } = await score(context, 'bugfix', () => {}, { afterwards });
    expect(hidden).toMatchObject({ passed: 1, total: 10, notRun: [] });
    expect(ownTests).toBe(3);
  });

  test.for([
    ['exits early', 'process.exit(0); export const split = 0;'],
    ['does not load', 'export function split( {'],
  ])('all count against code that %s', async ([, code], context) => {
    const { hidden } = await score(context, 'bugfix', (root) => writeFiles(root, { 'src/split.js': code }));
    expect(hidden).toMatchObject({ passed: 0, total: 10 });
    expect(hidden.notRun).toHaveLength(10);
  });

  test('are ended when the code hangs', async (context) => {
    const hang = (root) =>
      writeFiles(root, {
        'src/split.js': 'setInterval(() => {}, 50); await new Promise(() => {}); export const split = 0;',
      });
    const { hidden, fault } = await score(context, 'bugfix', hang, { settings: { 'score-timeout': 300 } });
    expect(hidden).toMatchObject({ passed: 0, total: 10 });
    expect(fault).toContain('score-timeout');
  });
});

test('only a listed test that is ok, and nothing else, passes', () => {
  const tap = new TapReader(['nested', 'no #1', 'skipped', 'todo', 'twice', 'absent']);
  tap.read('    ok 1 - nested\nok 2 no \\#1\r\nok 3 - skipped # SKIP\nok 4 - todo # TODO later\nnot ok 5 - twice\n');
  tap.read('ok 6 - twice\nok 7 - unlisted\n# ok 8 - absent\n');
  expect([tap.failed, tap.notRun]).toEqual([['skipped', 'todo', 'twice'], ['absent']]);
});
