import { expect, test } from 'vitest';
import { hostedProject } from '../support/hosted.js';

test('a custom review prompt is used and protected, and the checklist shows the review', async (context) => {
  const project = await hostedProject(context, {
    files: { 'review.md': 'Review {{ base }} and report to {{report_file}}.' },
    config: { 'review-rounds': 1, prompts: { review: 'review.md' } },
    agent: {
      build: 'work; echo changed > review.md',
      review: `report '{"summary":"One gap.","newTasks":["Add docs"]}'`,
    },
  });
  const { pr, outputs } = await project.begin('- [ ] Fix');

  expect([outputs.outcome, await project.results(pr)]).toEqual(['waiting', ['passed', 'reviewed', 'passed']]);
  expect(project.agent.prompt(2)).toMatch(/^Review [0-9a-f]{40} and report to \/.*\.\n$/);
  const { body } = await project.gh.pull(pr);
  expect(body).toContain('**Review:** 1 finding. One gap.\n\n- Fixed, not reviewed again: Add docs');
  expect(body).toMatch(
    /Protected:\*\* Changes to review.md were left out[\s\S]*git fetch origin refs\/ralph\/log\/issue-1 && git show FETCH_HEAD:protected-1.patch \| git apply/,
  );
});
