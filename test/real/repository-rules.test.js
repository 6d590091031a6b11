import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { findTool } from '../support/machine.js';
import { tonight } from '../support/routing.js';

const BRANCH = 'ralph/issue-1';
const rawCommits = async (gh) =>
  (await gh.git('log', '--first-parent', '--format=raw', `main..${BRANCH}`)).split(/^commit /m).slice(1);

describe.concurrent('under a rule for signatures', () => {
  test("sign-commits keeps modes, links, submodules, merges and another person's push", async (context) => {
    const submodule =
      'git init -q ~/lib; git -C ~/lib -c user.name=a -c user.email=a@b commit -qm a --allow-empty; git submodule -q add ~/lib lib';
    const project = await hostedProject(context, {
      requiresSignatures: true,
      config: { 'sign-off': true },
      agent: {
        build: `[ $CALL = 1 ] && { echo > run; chmod +x run; ln -s run link; ${submodule}; }; echo $CALL > README.md`,
      },
    });
    const { gh, agent, machine } = project;
    execFileSync('git', ['config', '--global', 'protocol.file.allow', 'always'], { env: machine.env });
    const refused = await project.begin(checkboxes('One'));
    expect([refused.log.includes('Set "sign-commits: true"'), agent.calls().length]).toEqual([true, 1]);

    await project.configure({ 'sign-commits': true });
    const stop = gh.intercept(async ({ body }) => {
      if (!body?.message?.includes('Ralph-Iteration')) return;
      stop();
      await gh.push(BRANCH, { theirs: '1' });
    });
    expect((await project.say(refused.pr, '/ralph continue')).outputs.outcome).toBe('done');
    const conflicting = await gh.push('main', { 'README.md': 'Other\n' });
    expect((await project.say(refused.pr, '/ralph continue')).outputs.outcome).toBe('done');

    const modes = await gh.git('ls-tree', '--format=%(objectmode) %(path)', BRANCH, 'lib', 'link', 'run', 'theirs');
    expect(modes).toBe('160000 lib\n120000 link\n100755 run\n100644 theirs');
    const own = (await rawCommits(gh)).filter((text) => !text.includes('Change files'));
    expect(
      own.filter(
        (text) => !/^gpgsig /m.test(text) || !text.includes(`Signed-off-by: ${/^author (.*>)/m.exec(text)[1]}`),
      ),
    ).toEqual([]);
    expect([
      own.some((text) => text.includes(`parent ${conflicting}`)),
      await gh.git('for-each-ref', '--format=%(refname)', 'refs/ralph'),
    ]).toEqual([true, 'refs/ralph/log/issue-1']);
    const first = await gh.git('log', '--format=%H', '--grep=Ralph-Iteration: 1', BRANCH);
    expect((await gh.pull(refused.pr)).body).toContain(first.slice(0, 7));
  });

  test("sign-commits with a person's token spends nothing, and says why", async (context) => {
    const { gh, begin, agent } = await hostedProject(context, { config: { 'sign-commits': true } });
    const { log } = await begin(checkboxes('One'), { token: gh.tokens.bob });
    expect([log.includes('GitHub did not sign'), agent.calls()]).toEqual([true, []]);
  });

  test('a key from an earlier step signs, with its owner as committer', async (context) => {
    const { gh, begin, machine } = await hostedProject(context, { requiresSignatures: true });
    symlinkSync(findTool('ssh-keygen'), `${machine.bin}/ssh-keygen`);
    const setUp = `ssh-keygen -q -t ed25519 -N '' -f key; c='git config --global'; $c gpg.format ssh; $c user.signingkey $HOME/key
      $c commit.gpgsign true; $c user.name Signer; $c user.email signer@example.com`;
    execFileSync('/bin/sh', ['-ec', setUp], { cwd: machine.home, env: machine.env });
    expect((await begin(checkboxes('One'))).outputs.outcome).toBe('done');
    expect((await rawCommits(gh))[0]).toMatch(
      /^author github-actions.*\ncommitter Signer <signer@example.com>.*\ngpgsig /m,
    );
  });
});

describe.concurrent('with wait-for-checks', () => {
  const setUp = {
    config: { 'wait-for-checks': '8s', cleanup: true },
    files: { '.github/workflows/ci.yml': 'on: pull_request' },
  };

  /** Has CI answer for each commit that is asked about, as `react(commit, count)` says. */
  function runCi(gh, react) {
    const seen = new Set();
    gh.intercept(async ({ body }) => {
      const commit = /object\(oid: "(\w+)"/.exec(body?.query)?.[1];
      if (commit && !seen.has(commit)) await react(commit, seen.add(commit).size);
    });
    return seen;
  }

  test('a failure becomes a task in the same run, and done is said of the very head that passed', async (context) => {
    const { gh, begin, agent } = await hostedProject(context, setUp);
    const seen = runCi(gh, async (commit, count) => {
      await gh.check(commit, { workflow: 'Ralph', name: 'loop', conclusion: null });
      await gh.check(commit, { conclusion: count === 1 ? 'failure' : 'success', log: 'Expected 2.' });
    });
    const { pr, outputs } = await begin(checkboxes('One'));

    expect([outputs.outcome, agent.calls()[1].task]).toEqual(['done', 'Fix the failing check "CI / test"']);
    expect(agent.prompt(2)).toContain('Expected 2.');
    expect(await gh.pull(pr)).toMatchObject({ draft: false, headSha: [...seen][1] });
    expect([await gh.git('ls-tree', BRANCH, '.ralph'), await tonight(gh)]).toEqual(['', []]);
  });

  test('CI that awaits approval ends the run at once, and a night finishes it with no push', async (context) => {
    const { gh, begin, replies, night } = await hostedProject(context, setUp);
    runCi(gh, (commit) => gh.workflowRun(commit, { conclusion: 'action_required' }));
    const { pr, outputs } = await begin(checkboxes('One'));
    const { headSha, draft } = await gh.pull(pr);
    expect([outputs.outcome, draft, await tonight(gh)]).toEqual(['waiting', true, []]);
    expect(await replies(pr)).toEqual([expect.stringContaining('waiting for approval')]);

    await gh.workflowRun(headSha, { conclusion: 'success' });
    await gh.check(headSha, { conclusion: 'success' });
    expect((await night()).loop.outputs.outcome).toBe('done');
    expect([await gh.pull(pr), await tonight(gh)]).toMatchObject([{ headSha, draft: false }, []]);
  });
});

test('a check that no code can fix is named once, with no agent and no push', async (context) => {
  const { gh, begin, replies, night, agent } = await hostedProject(context);
  const { pr } = await begin(checkboxes('One'));
  const { headSha } = await gh.pull(pr);
  await gh.status(headSha, { context: 'license/cla' });

  expect((await night()).loop.outputs.outcome).toBe('waiting');
  expect((await replies(pr)).at(-1)).toContain('No change to the code can make "license/cla" pass');
  expect([await tonight(gh), agent.calls().length, (await gh.pull(pr)).headSha]).toEqual([[], 1, headSha]);
});
