import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { byCall } from '../referee/scenario.js';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { routeEvent } from '../support/routing.js';
import { afterCheckout, shellOf } from '../support/steps.js';

const BRANCH = 'ralph/issue-1';
const changedFiles = (gh) =>
  gh.git('diff', '--name-status', `refs/heads/main`, `refs/heads/${BRANCH}`, '--', '.', ':!.ralph');

/** Puts a submodule `lib` on the default branch. Its own repository has a later commit on the branch `next`. */
function addSubmodule({ gh, machine }) {
  shellOf(machine)(`git config --global protocol.file.allow always
    git init -qb main lib; cd lib; echo 1 > version; git add .; git commit -qm 1
    git checkout -qb next; echo 2 > version; git commit -qam 2; git checkout -q main; cd ..
    git clone -q ${gh.bareDir} mine; cd mine; git submodule -q add file://${machine.dir}/lib lib; git commit -qm lib; git push -q`);
}

describe.concurrent('the main job on a checkout that', () => {
  test('is sparse, blobless, under a path, and has a tag named like the branch', async (context) => {
    const project = await hostedProject(context, {
      files: { 'src/a.txt': 'a\n', 'other/b.txt': 'b\n' },
      agent: { build: 'git show HEAD:other/b.txt > src/copy.txt; work' },
      config: { gates: { test: 'test ! -e other && { test ! -e Two.txt || test -e One.txt; }' } },
    });
    const { gh, machine } = project;
    gh.checkout = async (dir) =>
      shellOf(machine)(`git clone -q --filter=blob:none --sparse file://${gh.bareDir} ${dir}/app; cd ${dir}/app
        git sparse-checkout set src; git remote set-url origin ${gh.cloneUrl}; git tag ${BRANCH}`);
    const event = await project.label(checkboxes('One', 'Two'));
    expect((await project.action(event)).log).toContain('"working-directory: app"');

    const { outputs, log } = await project.action(event, { 'working-directory': 'app' });
    expect([outputs.outcome, await project.results(2)], log).toEqual(['done', ['passed', 'passed']]);
    expect(await changedFiles(gh)).toBe('A\tOne.txt\nA\tTwo.txt\nA\tsrc/copy.txt');
    expect(await gh.file(BRANCH, 'src/copy.txt')).toBe('b\n');
  });

  test('converts line ends: an idle agent earns nothing, and saved work fits and is no whitespace error', async (context) => {
    const build = `case $CALL in 1) ;; 2) printf 'a\\nb \\n' > notes.txt;; 3) printf 'a\\nb\\n' > notes.txt;; esac; cp notes.txt $OUTSIDE/$CALL`;
    const project = await hostedProject(context, {
      files: { '.gitattributes': '* text eol=crlf\n', 'run.bat': 'stored\r\nwith CRLF\r\n', 'notes.txt': 'a\n' },
      config: { gates: { test: `! git grep --cached -I ' $' -- . ':!.github' ':!*.md' ':!*.jsonl'` } },
      agent: { build: `cp notes.txt $OUTSIDE/given-$CALL; ${build}` },
    });
    const { log } = await project.begin(checkboxes('One'));
    expect(await project.results(2), log).toEqual(['rejected', 'rejected', 'passed']);
    expect([project.agent.read('given-3'), log.includes('Already red')]).toEqual(['a\r\nb \r\n', false]);
    expect(await changedFiles(project.gh)).toBe('M\tnotes.txt');
    expect(await project.gh.file('refs/ralph/log/issue-1', 'journal.jsonl')).not.toContain('\r\n');
  });

  test('an earlier step has edited, with a token for a registry that the server of setup must not keep; and a task untracks a file', async (context) => {
    const project = await hostedProject(context, {
      files: { '.npmrc': 'save-exact=true\n', 'build.log': 'old\n' },
      config: {
        setup:
          'test -n "$NODE_AUTH_TOKEN" -o -e ~/installed || exit 1; touch ~/installed; while sleep 0.02; do echo "up $NODE_AUTH_TOKEN." >> ~/server; done &',
        gates: {
          test: 'grep -q mirror .npmrc && : > ~/server && until grep -q up ~/server; do sleep 0.02; done && ! grep -v "up [.]" ~/server',
        },
        'gate-timeout': '10s',
      },
      agent: {
        build: byCall(
          'cp .npmrc copy',
          'rm .npmrc',
          'git checkout -q HEAD .npmrc; git rm -q --cached build.log; echo "*.log" > .gitignore; env > $OUTSIDE/env',
        ),
      },
    });
    afterCheckout(project, 'echo registry=mirror >> .npmrc');
    const { gh } = project;
    const { outputs, log } = await project.begin(checkboxes('One'), {}, { env: { NODE_AUTH_TOKEN: gh.tokens.job } });
    expect([outputs.outcome, await project.results(2)], log).toEqual(['done', ['rejected', 'rejected', 'passed']]);
    expect(await gh.git('log', '-p', BRANCH)).not.toContain('registry=mirror');
    expect(await changedFiles(gh)).toBe('A\t.gitignore\nD\tbuild.log');
    expect(project.agent.read('env')).not.toContain('NODE_AUTH_TOKEN');
  });

  test('has a shallow submodule that the branch has moved: it follows, and a commit inside it is refused', async (context) => {
    const build = `cp lib/version $OUTSIDE/version-$CALL
      [ $CALL = 1 ] && git -C lib -c user.name=a -c user.email=a@example.com commit -qm mine --allow-empty; work`;
    const project = await hostedProject(context, { agent: { build } });
    const { gh, machine, agent } = project;
    addSubmodule(project);
    afterCheckout(project, 'git submodule -q update --init --depth=1');
    const event = await project.label(checkboxes('One'));
    await routeEvent(gh, event);
    shellOf(machine)(
      `cd mine; git fetch -q; git checkout -q ${BRANCH}; git -C lib checkout -q origin/next; git commit -qam bump; git push -q`,
    );
    const bumped = await gh.git('rev-parse', `${BRANCH}:lib`);

    await project.action(event);
    expect((await project.journal(2)).filter(({ result }) => result)).toMatchObject([
      { result: 'rejected', reason: expect.stringContaining('submodule lib') },
      { result: 'passed' },
    ]);
    expect([agent.read('version-1'), await gh.git('rev-parse', `${BRANCH}:lib`)]).toEqual(['2\n', bumped]);
  });

  test("has an empty submodule, and is another user's where that can be arranged", async (context) => {
    const project = await hostedProject(context, {
      config: { 'max-attempts': 1, gates: { test: 'git status' } },
      agent: { build: 'git log -1 --format=%s > $OUTSIDE/git; work; echo fixed > lib/fix.txt' },
    });
    addSubmodule(project);
    afterCheckout(project, '[ $(id -u) != 0 ] || chown -R 1001 .');
    const { outputs, log } = await project.begin(checkboxes('One'));
    expect([outputs.outcome, log.includes('Already red')]).toEqual(['stalled', false]);
    expect(log).toMatch(/submodule lib/);
    expect(project.agent.read('git')).toBe('chore(ralph): add the goal and the plan\n');
  });

  test('a killed job has left on a self-hosted runner', async (context) => {
    const project = await hostedProject(context, { agent: { build: '[ $CALL = 1 ] && touch half && pause; work' } });
    const folder = join(project.machine.dir, '_work');
    const options = { checkout: false, env: { GITHUB_WORKSPACE: folder } };
    await project.gh.checkout(folder);
    const job = await project.start(await project.label(checkboxes('A')), {}, options);
    await project.agent.paused(1);
    job.kill('SIGKILL');
    project.agent.resume(1);
    await job.finished;

    shellOf(project.machine)(`cd _work; git checkout -qf main; git clean -qffdx`);
    const { outputs, log } = await project.begin(checkboxes('B'), {}, options);
    expect([outputs.outcome, await project.gh.file('ralph/issue-3', 'half')], log).toEqual(['done', undefined]);
  });
});
