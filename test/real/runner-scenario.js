import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect } from 'vitest';
import { localProject } from '../support/local.js';
import { findTool } from '../support/machine.js';

/**
 * One project for a real test runner. It has `code(N)`, whose function multiplies by N, one file `tests(...cases)` of
 * `[input, expected]` with a skipped test too, and `other`, a file whose one test appends a line to ~/others.
 * The gate hides the runner's exit code, so only its report can tell.
 */
export async function playRunner(
  { command, path = [], env, files, code, tests, other, exits, report, tools = [], isSlow },
  context,
) {
  const old = [[0, 0]];
  const moves = [
    // A failing test, and then the code for it.
    tests(...old, [2, 6]),
    code(3),
    ...(exits ? [exits] : []),
    // A change of behaviour with no reason.
    { ...code(4), ...tests(...old, [2, 8]) },
  ];
  // The time for judging grows with the gates', and must not run out on a busy machine.
  const wait = `[ ! -e ~/waits ] || { rm ~/waits; sleep ${isSlow ? 75 : 25}; }`;
  const project = localProject(context, {
    plan: '- [ ] Triple it\n',
    files: { ...files, ...code(2), ...tests(...old), ...other },
    config: {
      gates: { unit: { run: `${command} || true`, 'test-report': report }, lint: wait },
      'gate-retries': 0,
      'max-attempts': 2,
    },
    agent: { build: 'cp -R ~/move-$CALL/. .; [ $CALL != 2 ] || touch ~/waits' },
  });
  for (const [index, move] of moves.entries())
    project.write(
      Object.fromEntries(Object.entries(move).map(([name, text]) => [`../home/move-${index + 1}/${name}`, text])),
    );
  for (const tool of tools) symlinkSync(findTool(tool), join(project.machine.bin, tool));
  const variables = { ...env, PATH: [project.machine.bin, ...path].reverse().join(delimiter) };

  const first = await project.build([], variables);
  expect(first.committed, first.stdout.slice(-3000)).toMatchObject([
    { result: 'rejected', reason: expect.stringContaining('exited 0, but reports 1 failed test') },
    { result: 'passed', evidence: 'proven', tests: { passed: 3, failed: 0, skipped: 1, added: 1 }, flags: [] },
  ]);
  expect(first.committed[1]).toMatchObject({ lines: { changed: 1, run: 1 }, mutants: { tried: 1, caught: 1 } });
  expect([first.stop.outcome, first.notices]).toEqual(['done', expect.not.stringContaining('clean checkout')]);
  // The base, two attempts and the clean checkout.
  expect(project.sh('wc -l < ~/others')).toBe('4');

  if (isSlow) return;

  // To a new plan, those tests are the project's.
  project.write({ 'NEXT.md': '- [ ] Break it\n' });
  project.sh('git add -A; git commit -qm Next');
  const reasons = [];
  for (const _ of moves.slice(2)) {
    project.sh("git for-each-ref --format='delete %(refname)' 'refs/ralph/log/next*' | git update-ref --stdin");
    const { stdout } = await project.ralph(['build', 'NEXT.md', '--json', '--max-attempts', '1'], variables);
    reasons.push(JSON.parse(stdout.split('\n').find((line) => line.startsWith('{"type":"committed"'))).reason);
  }
  expect(reasons, reasons.join('\n')).toEqual([
    ...(exits ? [expect.stringMatching(/before its tests had all run|no longer runs|reports \d+ failed/)] : []),
    expect.stringMatching(/as before, the gate "unit" fails/),
  ]);
}
