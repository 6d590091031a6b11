// What reaches the pull request's branch, and how often the gates run, for work that meets the usual setbacks.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { checkboxes, hostedProject } from '../test/support/hosted.js';
import { withContext } from './measuring.js';

const BUILD = `case $CALL in
  2) work; touch broken;;
  6) report '{"status":"no-change","replies":[{"id":"1","text":"Because."}]}';;
  *) rm -f broken; work;; esac`;

export default function measure() {
  return withContext(async (context) => {
    const gates = { test: 'echo >> $HOME/gates; ! cat broken' };
    const config = { 'max-iterations': 2, 'review-rounds': 1, gates, setup: 'echo >> $HOME/setups' };
    const project = await hostedProject(context, { config, agent: { build: BUILD } });
    const counts = async () => ({
      commits: Number(await project.gh.git('rev-list', '--count', 'main..ralph/issue-1')),
      gates: lengthOf(project, 'gates'),
      setups: lengthOf(project, 'setups'),
    });

    const { pr, outputs } = await project.begin(checkboxes('One', 'Two', 'Three'));
    assert.deepEqual([outputs.outcome, (await project.say(pr, '/ralph continue')).outputs.outcome], ['limit', 'done']);
    assert.deepEqual(await project.results(pr), ['passed', 'rejected', 'passed', 'passed', 'reviewed']);
    const before = await counts();
    assert.equal((await project.say(pr, '/ralph why three?')).outputs.outcome, 'done');
    assert.match((await project.replies(pr)).join(), /Because\./);
    const after = await counts();
    return [
      {
        name: 'Commits for 3 tasks, with a rejection, a limit, a resume and a review',
        value: before.commits,
        unit: 'commits',
        atMost: 4,
      },
      {
        name: 'A question on the finished pull request: commits',
        value: after.commits - before.commits,
        unit: 'commits',
        atMost: 0,
      },
      { name: 'The same: runs of the gate', value: after.gates - before.gates, unit: 'runs', atMost: 0 },
      { name: 'The same: runs of setup', value: after.setups - before.setups, unit: 'runs', atMost: 0 },
    ];
  });
}

function lengthOf({ machine }, name) {
  return statSync(join(machine.home, name)).size;
}
