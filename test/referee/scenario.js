import { expect } from 'vitest';
import { localProject } from '../support/direct.js';

export const SUM_TEST = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sum } from '../sum.js';

test('adds', () => {
  assert.equal(sum(1, 2), 3);
});
test('adds zero', () => {
  assert.equal(sum(1, 0), 1);
});
`;

/** A project with real tests. Its gate starts them without npm, which would triple the time. */
export const TESTED = {
  files: {
    'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n',
    'sum.js': 'export const sum = (a, b) => a + b;\n',
    'test/sum.test.js': SUM_TEST,
  },
  config: { gates: { test: 'for file in $(git ls-files "*.test.js"); do node $file || exit 1; done' } },
};
export const WITH_NPM = { ...TESTED, config: { gates: null } };

export const rejected = { results: ['rejected'], outcome: 'stalled' };
export const passed = { results: ['passed'], outcome: 'done' };
/** A plan of the tasks A, B, C and so on, and an agent that runs one of these scripts each time that it is called. */
export const tasks = (count) => [...'ABCDEFG'.slice(0, count)].map((title) => `- [ ] ${title}\n`).join('');
export const byCall = (...scripts) =>
  `case $CALL in ${scripts.map((script, index) => `${index + 1}) ${script};;`).join('\n')} esac; true`;
export const patch = (project) =>
  project.log(`attempt-${project.journal().findLast((record) => record.patch)?.n}.patch`);

/**
 * Runs one row of a table through `ralph build --json`, and checks what must hold whatever the agent did.
 * A row has the project (`plan`, `files`, `config`, `agent`, `before`), and its right end (`results`, `outcome`, `says`, `check`).
 */
export async function play(row, context) {
  const { base = {}, build, results, outcome, says, env, before, check } = row;
  const project = localProject(context, {
    plan: row.plan,
    commit: row.commit,
    files: { ...base.files, ...row.files },
    config: { 'max-attempts': 1, 'gate-retries': 0, ...base.config, ...row.config },
    agent: { build, ...row.agent },
  });
  if (before) project.sh(before);
  const start = project.sh('git rev-parse -q --verify HEAD || true');
  const run = await project.build([], env);
  if (row.after) project.sh(row.after);

  expect({ results: run.results, outcome: run.stop?.outcome }, run.stdout.slice(-3000) + run.stderr).toEqual({
    results,
    outcome,
  });
  expect(run.exitCode).toBe({ done: 0, limit: 3, paused: 3, waiting: 4, stalled: 4, error: 1 }[outcome]);
  expect(run.events.at(-1)).toBe(run.stop);
  const flags = run.committed.flatMap((event) => event.flags ?? []);
  if (says)
    expect(
      [
        run.stop.reason,
        run.stop.detail,
        run.notices,
        ...run.committed.map(({ reason }) => reason),
        ...flags.map(({ text }) => text),
      ].join('\n'),
    ).toMatch(says);
  if (row.flags) expect(flags.map(({ kind }) => kind)).toEqual(row.flags);

  const [status, branch, ticks] = project
    .sh("git status --porcelain; echo '|'; git branch --show-current; echo '|'; git show HEAD:PLAN.md")
    .split('|\n');
  expect({ status, branch, leftovers: project.leftovers() }).toEqual({ status: '', branch: 'main\n', leftovers: [] });
  const earned = results.filter((result) => result === 'passed' || result === 'no-change').length;
  expect(ticks.match(/^- \[x\]/gm)?.length ?? 0).toBe(earned + (row.plan?.match(/^- \[x\]/gm)?.length ?? 0));
  // Only accepted work changes anything but the plan.
  const accepted = run.committed.filter(({ result }) => result === 'passed' || result === 'progress');
  const changing = project.sh(
    `git log --format=%H ${start ? `${start}..HEAD` : '--min-parents=1'} -- . ':!.ralph' ':!PLAN.md' ':!.github'`,
  );
  expect(changing.split('\n').filter((commit) => commit && !accepted.some((event) => event.commit === commit))).toEqual(
    [],
  );
  await check?.(project, run);
}
