import { expect } from 'vitest';
import { memoryProject, PATHS } from '../support/memory/project.ts';
import { work } from '../support/memory/worker.ts';

export const rejected = { results: ['rejected'], outcome: 'stalled' };
export const passed = { results: ['passed'], outcome: 'done' };
export const says = (status, more) => ({ report: { status, ...more } });
/** The task's own file, and then whatever else the move does. */
export const workAnd = (more) => (call) => ({ ...more, change: { ...work(call).change, ...more.change } });

/**
 * Runs one row of a table through the loop in memory, and checks what must hold whatever the agent did.
 * A row has the project (see `memoryProject`, and `build`), and its right end (`results`, `outcome`, `says`, `flags`, `check`).
 */
export async function simulate(row) {
  const config = { 'max-attempts': 1, ...row.config };
  const project = memoryProject({ ...row, config, agent: { build: row.build, ...row.agent } });
  const stop = await project.run();

  expect({ results: project.results(), outcome: stop.outcome }, stop.detail ?? stop.reason).toEqual({
    results: row.results,
    outcome: row.outcome,
  });
  const flags = project.iterations().flatMap((record) => record.flags ?? []);
  const said = [stop.reason, stop.detail, ...project.notices, ...project.iterations().map(({ reason }) => reason)];
  if (row.says) expect([...said, ...flags.map(({ text }) => text)].join('\n')).toMatch(row.says);
  if (row.flags) expect(flags.map(({ kind }) => kind)).toEqual(row.flags);
  expectEarnedTicks(project, row.plan);
  await row.check?.(project);
}

/** Each new tick is an accepted iteration's, and no other iteration has changed the code. */
export function expectEarnedTicks({ trees, branches, plan, results }, firstPlan) {
  const ticks = (text) => text?.match(/^- \[x\]/gm)?.length ?? 0;
  expect(ticks(plan()) - ticks(firstPlan)).toBe(results().filter((result) => /passed|no-change/.test(result)).length);
  for (const { tree, parents, message } of trees.history(branches.work).map((id) => trees.commits.get(id))) {
    const code = message.startsWith('chore(ralph)') ? Object.keys(trees.changes(parents[0], tree)) : [];
    expect(code.filter((path) => !path.startsWith(PATHS.folder))).toEqual([]);
  }
}
