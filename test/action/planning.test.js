import { expect, test } from 'vitest';
import { hostedProject } from '../support/hosted.js';

test('the planner is told of a red gate, and an invalid or pre-ticked plan is sent back with the reason', async (context) => {
  const plan = `case $CALL in 1) echo 'Just prose' > $RALPH_PLAN;; 2) printf -- '- [x] Free tick\\n- [ ] Fix\\n' > $RALPH_PLAN;; *) echo '- [ ] Fix' > $RALPH_PLAN;; esac`;
  const project = await hostedProject(context, {
    files: { broken: 'old failure', 'review.md': 'Review {{ base }} and report to {{report_file}}.' },
    config: { 'review-rounds': 1, prompts: { review: 'review.md' } },
    agent: {
      plan,
      build: 'rm -f broken; work; echo changed > review.md',
      review: `report '{"summary":"One gap.","newTasks":["Add docs"]}'`,
    },
  });
  const { pr, outputs } = await project.begin('Make it work.');

  expect([outputs.outcome, await project.results(pr)]).toEqual([
    'done',
    ['rejected', 'rejected', 'planned', 'passed', 'reviewed', 'passed'],
  ]);
  const { prompt } = project.agent;
  expect(prompt(1)).toMatch(/Already red[\s\S]*old failure/);
  expect(prompt(2)).toMatch(/sent back.*checkbox/);
  expect(prompt(3)).toContain('leave these open: "Free tick"');
  expect(prompt(5)).toMatch(/^Review [0-9a-f]{40} and report to \/.*\.\n$/);
  const { body } = await project.gh.pull(pr);
  expect(body).toContain('**Review:** 1 finding. One gap.\n\n- Fixed, not reviewed again: Add docs');
  expect(body).toMatch(
    /Protected:\*\* Changes to review.md were left out[\s\S]*git apply .ralph\/issue-1\/protected-4.patch/,
  );
});
