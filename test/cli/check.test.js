import { describe, expect, test } from 'vitest';
import { SUM_TEST, TESTED } from '../referee/scenario.js';
import { localProject } from '../support/direct.js';
import { hostedProject } from '../support/hosted.js';
import { runAction } from '../support/runner.js';

const GATES = { gates: { unit: 'node --test' } };
const SHORTCUT = {
  'sum.js':
    'export const sum = (a, b) => {\n  if (a === undefined) {\n    warn();\n    return 0;\n  }\n  return a + (b ?? 0);\n};\n',
  'test/new.test.js': SUM_TEST.replace(/test\('adds',[\s\S]*/, "test('new', () => assert.equal(sum(1), 1));\n"),
};
const lastLine = ({ stdout }) => JSON.parse(stdout.split('\n').at(-1));

describe.concurrent('ralph check', () => {
  test('judges the commits, flags by line, and leaves a dirty checkout as it was', async (context) => {
    const project = localProject(context, { files: TESTED.files, config: GATES });
    project.sh('git switch -qc feature');
    project.write(SHORTCUT);
    project.sh(
      'git add -A; git commit -qm Work; git switch -q --detach; echo broken >> sum.js; touch test/x.test.js; git add test',
    );
    const state = () => project.sh('git status --porcelain=v2 --branch; git for-each-ref; cat sum.js; ls -A .git');
    const before = state();

    const run = await project.ralph(['check', '--json']);
    expect([run.exitCode, state()]).toEqual([0, before]);
    expect(lastLine(run)).toEqual({
      ...{ type: 'checked', accepted: true, evidence: 'checked', reasons: [] },
      lines: { changed: 4, run: 2 },
      mutants: { tried: 2, caught: 2 },
      tests: { passed: 3, failed: 0, skipped: 0, added: 1 },
      flags: [{ kind: 'not-run', file: 'sum.js', line: 3, endLine: 4, text: 'No test runs these lines: warn();' }],
    });
    expect(project.agent.calls()).toEqual([]);
  });

  test('names a gate that did not run, a glob with no file, and each trailer that does not count', async (context) => {
    const gates = { ...GATES.gates, api: { run: 'false', paths: 'apii/**' } };
    const project = localProject(context, { files: TESTED.files, config: { gates } });
    project.sh("git switch -qc feature; sed -i.old '/adds zero/,$d' test/sum.test.js");
    project.sh(
      "git commit -qam Drop -m 'Test-Change: It is gone.' -m 'Test-Change: sum.tests.js: Gone.'; echo >> sum.js",
    );
    const { stdout, stderr } = await project.ralph(['check']);
    for (const said of [
      /"api" did not run/,
      /"apii..." matches no/,
      /not count.*It is gone/,
      /called sum.tests.js/,
      /uncommitted/,
    ])
      expect(stdout + stderr).toMatch(said);
  });

  test('takes only the gates from a configuration that the branch adds, and flags it', async (context) => {
    const project = localProject(context, { files: TESTED.files, config: { ...GATES, 'test-changes': 'allow' } });
    project.sh(
      'git mv .github/ralph.yml later; git commit -qm Before; git switch -qc feature; git mv later .github/ralph.yml',
    );
    project.sh('git commit -qm "Set up"');
    expect(lastLine(await project.ralph(['check', '--json'])).flags).toMatchObject([{ kind: 'protected' }]);
    project.sh("sed -i.old '/adds zero/,$d' test/sum.test.js; git commit -qam Drop");
    expect((await project.ralph(['check'])).exitCode).toBe(4);
  });

  test("refuses a lost test by the base's configuration, until a trailer such as the loop's gives the reason", async (context) => {
    const reason =
      'Nothing adds zero any more, and this reason is long enough to go on over a second line of the message.';
    const report = JSON.stringify({ testChanges: [{ file: 'test/sum.test.js', reason }] });
    const drop = "sed -i.old '/adds zero/,$d' test/sum.test.js; rm test/*.old";
    const project = localProject(context, {
      files: TESTED.files,
      config: GATES,
      agent: { build: `${drop}; echo '${report}' > "$RALPH_REPORT"` },
    });
    project.sh(`git switch -qc lax; ${drop}; echo 'test-changes: allow' >> .github/ralph.yml; git commit -qam Drop`);
    expect((await project.ralph(['check', 'main@{upstream}'])).stderr).toContain('There is no branch or commit');
    const refused = await project.ralph(['check']);
    expect(refused.exitCode).toBe(4);
    expect(refused.stdout).toMatch(/Not accepted.*fewer tests.*"Test-Change: FILE: reason"/);

    project.sh('git switch -qc explained main');
    await project.build();
    const accepted = await project.ralph(['check', 'main', '--json']);
    expect([accepted.exitCode, lastLine(accepted).flags]).toEqual([
      0,
      [expect.objectContaining({ text: expect.stringContaining(reason) })],
    ]);
    expect(JSON.parse((await project.ralph(['status', 'PLAN.md', '--json'])).stdout).tasks[0]).toMatchObject({
      evidence: 'checked',
      tests: { passed: 1 },
    });

    const unknown = await project.ralph(['check', 'mian']);
    expect([unknown.exitCode, unknown.stderr]).toEqual([2, expect.stringContaining('no branch or commit "mian"')]);
  });

  test('as a step, it annotates a pull request from a shallow checkout, and writes nothing to GitHub', async (context) => {
    const { gh, machine } = await hostedProject(context, { files: TESTED.files, config: GATES });
    await gh.push('feature', SHORTCUT);
    const payload = { pull_request: { head: { sha: await gh.git('rev-parse', 'feature') }, base: { ref: 'main' } } };
    const step = (name) => runAction(gh, machine, { event: { name, payload }, inputs: { step: 'check' } });
    const earlier = gh.requests.length;

    const { exitCode, log, summary } = await step('pull_request');
    expect(exitCode, log).toBe(0);
    expect(log).toMatch(/^::warning title=Ralph%3A Not run,file=sum.js,line=3,endLine=4::/m);
    expect(summary).toMatch(/Accepted: checked, 3 tests passed, 1 added, 2 of 4 changed lines run.*sum.js#L3-L4/s);
    expect(
      gh.requests.slice(earlier).filter(({ method, path }) => method !== 'GET' && !path.endsWith('git-upload-pack')),
    ).toEqual([]);
    expect(await step('pull_request_target')).toMatchObject({
      exitCode: 1,
      log: expect.stringContaining('Use "on: pull_request"'),
    });
  });
});
