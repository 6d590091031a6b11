import { expect, test } from 'vitest';
import { isBeyondCode } from '../../src/github/checks/beyond-code.ts';
import { checksOf } from '../../src/github/checks/rollup.ts';
import { verdictOn } from '../../src/github/checks/verdict.ts';
import { workflowsFor } from '../../src/github/workflows/starts.ts';

const job = (state, name = 'CI / test') => ({ name, state, workflow: name.split(' / ')[0], job: 1 });
const outside = (state, name) => ({ name, state });
const DRAFTS = 'jobs: { a: { if: "!github.event.pull_request.draft" } }';
const WHEN_READY = `on: { pull_request: { types: [synchronize, ready_for_review] } }\n${DRAFTS}`;

function verdict({ workflow = 'on: pull_request', seconds = 30, changed, ...look }) {
  const files = { list: () => (workflow ? ['ci.yml'] : []), read: () => workflow };
  const ci = workflowsFor(files, { branch: 'ralph/issue-1', base: 'main', changed });
  const times = { sinceStart: seconds * 1000, waited: seconds * 1000, patience: 1_800_000 };
  const { state, reason } = verdictOn({
    checks: [],
    runs: [],
    isDraft: true,
    isJobsToken: false,
    ci,
    ...times,
    ...look,
  });
  return reason ?? state;
}

test.for([
  ['green', { checks: [job('passed'), job('skipped', 'CI / deploy')] }, /^passed/],
  ['green, before others could appear', { checks: [job('passed')], seconds: 1 }, /^pending/],
  ['green, with a job still to come', { checks: [job('passed')], runs: [job('running', 'CI')] }, /^pending/],
  ['red, while others run', { checks: [job('failed'), job('running', 'CI / e2e')], seconds: 1 }, /^failed/],
  [
    'running too long',
    { checks: [job('running')], seconds: 1800 },
    /After wait-for-checks \(30m.*"CI \/ test" had not ended/,
  ],
  ...[
    ["paths-ignore: ['**.md']", ['docs/a.md', '.ralph/issue-1/plan.md'], /^passed/],
    ["paths-ignore: ['*.md']", ['docs/a.md'], /waiting for approval/],
    ["paths: ['src/**', '!src/**/*.md']", ['src/a.md', 'lib/a.js'], /^passed/],
    ["paths: ['**/*.jsx?']", ['a.js'], /waiting for approval/],
  ].map(([filter, changed, state]) => [
    `with ${filter}, for ${changed}`,
    { workflow: `on: { pull_request: { ${filter} } }`, changed, isJobsToken: true },
    state,
  ]),
  ['cancelled', { checks: [job('cancelled')] }, /without a result/],
  ['waiting for approval', { runs: [job('unapproved', 'CI')], seconds: 1 }, /waiting for approval.*`token`/],
  ["silent under the job's token", { isJobsToken: true }, /waiting for approval/],
  ['for pushes only', { workflow: 'on: push', isJobsToken: true }, /never started: a push with the job's own token/],
  [
    'for pushes only, beside a green preview',
    { workflow: 'on: push', isJobsToken: true, checks: [outside('passed', 'Preview')] },
    /never started/,
  ],
  ['for another branch', { workflow: 'on: { push: { branches: [main] } }' }, /No workflow runs.*wait-for-checks: off/],
  [
    'for pushes only, beside another workflow',
    { workflow: 'name: Tests\non: push', isJobsToken: true, checks: [job('passed', 'Lint / a')] },
    /CI \("Tests"\) never started/,
  ],
  [
    'for pushes to some paths',
    { workflow: 'on: { push: { paths-ignore: [a] } }', isJobsToken: true, checks: [outside('passed', 'Preview')] },
    /never started/,
  ],
  [
    'only for a ready pull request',
    { workflow: 'name: E2E\non: { pull_request: { types: [ready_for_review] } }', checks: [job('passed')] },
    /^needs-ready/,
  ],
  ['pending for a review', { checks: [job('passed'), outside('running', 'policy-bot: main')] }, /^needs-ready/],
  ['slow to start', {}, /^pending/],
  ['too slow to start', { seconds: 121 }, /never started.*`paths`/],
  ['elsewhere', { workflow: '', checks: [outside('passed', 'circleci')] }, /^passed/],
  ['not for drafts', { workflow: WHEN_READY, checks: [job('skipped')] }, /^needs-ready/],
  [
    "not for drafts, under the job's token",
    { workflow: WHEN_READY, isJobsToken: true },
    /skips drafts.*Ready for review/,
  ],
  [
    'not for drafts, nor when ready',
    { workflow: `on: pull_request\n${DRAFTS}`, checks: [job('skipped')] },
    /Add `ready_for_review`/,
  ],
  ['all skipped', { checks: [job('skipped')], seconds: 121 }, /Every check .* skipped/],
  [
    'red for its title',
    { checks: [job('passed'), job('failed', 'Lint PR / title')] },
    /No change to the code.*Edit the title/,
  ],
  ['pending for a signature', { checks: [job('passed'), outside('running', 'license/cla')] }, /Sign the agreement/],
  ['red for a sign-off', { checks: [job('passed'), outside('unapproved', 'DCO')] }, /sign-off: true/],
])('CI that is %s', ([, look, expected]) => expect(verdict(look)).toMatch(expected));

test.for([
  'CI / lint',
  'PR Lint / eslint',
  'CI / e2e sign-off flow',
  'CI / clang-tidy',
  'Test / declarations',
  'e2e / page title test',
  'CI / label printer',
  'codecov/patch',
])('code can fix "%s"', (name) => expect(isBeyondCode({ name })).toBe(false));

test.for([
  ['failed', 'FAILURE', [], 'failed'],
  ['was cancelled', 'CANCELLED', [], 'cancelled'],
  ['is being cancelled', null, [[1, null, 'CANCELLED']], 'running'],
  ['has a later one going on', 'FAILURE', [[2, null, null]], 'running'],
  ['was cancelled for a later one', 'CANCELLED', [[2, 'SUCCESS', 'SUCCESS']], 'skipped'],
])('a failed job of a run that %s', ([, conclusion, others, state]) => {
  const workflowRun = { event: 'pull_request', workflow: { databaseId: 7, name: 'CI' } };
  const nodes = [[1, conclusion, 'FAILURE'], ...others].map(([databaseId, ofRun, ofJob], index) => ({
    name: `job ${index}`,
    conclusion: ofJob,
    checkSuite: { databaseId, conclusion: ofRun, workflowRun },
  }));
  const commit = { statusCheckRollup: { contexts: { nodes } } };
  expect(checksOf({ commits: { nodes: [{ commit }] } }, {})[0].state).toBe(state);
});
