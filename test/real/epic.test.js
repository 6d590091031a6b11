import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadMonth } from '../../src/github/budget/month.ts';
import { openEpic } from '../support/epic.js';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { contextOf, tonight } from '../support/routing.js';

const RESULT = {
  type: 'result',
  subtype: 'success',
  is_error: false,
  num_turns: 1,
  result: 'Done.',
  total_cost_usd: 2,
};

describe('an epic', () => {
  test("runs in its parent's mode until the month's money is gone, and the parent shows it", async (context) => {
    const project = await hostedProject(context);
    const { gh, agent, machine } = project;
    // It stands in for a CLI that reports its cost.
    const cli = join(machine.dir, 'priced-agent');
    writeFileSync(cli, `#!/bin/bash\n${agent.command}\necho '${JSON.stringify(RESULT)}'\n`, { mode: 0o755 });
    await project.configure({ agent: 'claude', 'agent-command': null, 'agent-path': cli, 'max-monthly-cost': 2 });
    const epic = await openEpic(gh, [{ title: 'Cart', body: checkboxes('One', 'Two') }, 'Search']);
    await gh.label(1, 'ralph:explore');

    const { outputs, log } = await project.action(
      await gh.label(1, 'ralph:split'),
      {},
      { env: { ANTHROPIC_API_KEY: 'none' } },
    );
    expect(outputs).toMatchObject({ prs: '[4,5]', outcome: 'paused', iterations: '1', cost: '2' });
    expect(agent.calls()).toHaveLength(1);
    expect(log).toContain('In explore mode only documentation may change');
    expect(agent.prompt(1)).toContain('The whole shop.');
    expect(await project.replies(4)).toEqual([expect.stringMatching(/before this run, which has used the rest/)]);
    expect(await project.replies(5)).toEqual([expect.stringMatching(/has spent \\\$2\.00.*resets on \d{4}-\d\d-01/)]);
    expect(await epic.row(2)).toMatch(/#4 \| ⏸️ Paused · 0 of 2 tasks \| \$2\.00/);
    expect(await epic.row(3)).toMatch(/#5 \| ⏸️ Paused · 0 of 1 task/);
    expect(await tonight(gh)).toEqual([]);

    await gh.setBranch('ralph/issue-2', await gh.git('rev-parse', 'main'));
    expect((await loadMonth(contextOf(gh).github, new Date())).dollars).toBe(2);
  });
});
