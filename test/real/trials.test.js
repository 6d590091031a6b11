import { describe, expect, test } from 'vitest';
import { passed, play, SUM_TEST, TESTED } from '../referee/scenario.js';
import { localProject } from '../support/local.js';
import { waitFor } from '../support/waiting.js';

const base = { ...TESTED, config: { gates: { test: 'node --test test/*.js' } } };
const FEATURE = `echo 'export const one = 1;' >> sum.js; echo "import 'node:test'; import { one } from '../sum.js';" > test/one.test.js`;
const REWRITE = "sed -i.old 's/equal(sum(1, 2), 3)/deepEqual([sum(1, 2)], [3])/' test/sum.test.js; rm test/*.old";

const ROWS = [
  {
    name: 'what a gate builds, as the work has it and not as a trial had it',
    plan: '- [ ] A\n- [ ] B\n',
    files: { '.gitignore': 'out/\n' },
    config: {
      gates: { built: 'cat out/sum.js >> ~/seen || true', test: 'mkdir -p out; cp sum.js out; node --test test/*.js' },
    },
    build: `[ $CALL = 1 ] || { work; : > ~/seen; exit; }; ${FEATURE}`,
    results: ['passed', 'passed'],
    check: (project) => expect(project.sh('cat ~/seen')).toContain('one'),
  },
  {
    name: "a person's files, which code with a fault in it would delete",
    files: {
      '.gitignore': 'photo\n',
      'test/sum.test.js': `${SUM_TEST}import fs from 'node:fs';\nif (sum(1, 2) !== 3) fs.appendFileSync(process.env.HOME + '/faults', 'x'), fs.rmSync('photo');\n`,
    },
    before: 'echo mine > photo',
    build: REWRITE,
    check: (project) => expect(project.sh('cat ~/faults photo')).toBe('xmine'),
  },
  {
    name: 'a dependency beside the checkout, and an environment with any name, in the clean checkout',
    files: { '.gitignore': 'env/\n', 'requirements.txt': '' },
    before: 'mkdir env ../lib; touch env/pyvenv.cfg ../lib/index',
    config: {
      setup: 'cp requirements.txt env/dep',
      isolation: 'off',
      gates: { test: 'cmp requirements.txt env/dep && cat ../lib/index' },
    },
    build: 'echo dep > requirements.txt; touch env/dep',
  },
  {
    name: 'a gate that expects a test to fail, with test-report: off',
    files: { 'bad.js': "import { test } from 'node:test';\ntest('bad', () => Promise.reject());\n" },
    config: { gates: { smoke: { run: '! node --test bad.js', 'test-report': 'off' } } },
  },
];

describe.concurrent('judging keeps', () => {
  for (const row of ROWS) test(row.name, (context) => play({ base, ...passed, ...row }, context));

  test('all of the work when Ralph is killed during a trial of altered code', async (context) => {
    const hold = 'if grep -q ralphProbe sum.js && test ! -e ~/go; then touch ~/held; sleep 60; fi';
    const project = localProject(context, {
      files: TESTED.files,
      config: { gates: { test: `${hold}; node --test test/*.js` } },
      agent: { build: `[ $CALL = 1 ] || { work; exit; }; ${FEATURE}` },
    });
    const first = project.startBuild();
    await waitFor(() => project.sh('ls ~').includes('held'), 'the trial');
    first.kill('SIGKILL');
    await first.finished;

    project.sh('touch ~/go');
    expect([(await project.build()).results, project.agent.calls().length]).toEqual([['passed'], 1]);
    expect(project.sh('git diff --name-only HEAD~1')).toBe('PLAN.md\nsum.js\ntest/one.test.js');
  });
});
