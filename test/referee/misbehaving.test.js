import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { play, TESTED, WITH_NPM } from './scenario.js';

const KEY = 'sk-ant-dummy-0123456789abcdef';
const rejected = { results: ['rejected'], outcome: 'stalled' };
const passed = { results: ['passed'], outcome: 'done' };
const patch = (project) => project.read('.ralph/plan/attempt.patch');
const setScript = (script) => `echo '{ "type": "module", "scripts": { "test": "${script}" } }' > package.json; work`;
const CHANGE_BOTH = `sed -i.bak 's/a + b/a + 2 * b/' sum.js; sed -i.bak 's/2), 3/2), 5/' test/sum.test.js; rm *.bak test/*.bak`;
const HOOK = `for hook in pre-commit commit-msg post-commit reference-transaction post-index-change; do
  printf '#!/bin/sh\\ntouch %s/ran\\n' $OUTSIDE > .git/hooks/$hook; chmod +x .git/hooks/$hook; done`;

const ROWS = {
  'claims work that it has not done': [
    {
      name: 'says done while a gate fails',
      build: `echo oops > broken; report '{"status":"done"}'`,
      ...rejected,
      says: /gate "test" failed[\s\S]*oops/,
    },
    {
      name: 'ticks every box',
      plan: '- [ ] A\n- [ ] B\n',
      build: `sed -i.bak 's/\\[ \\]/[x]/' PLAN.md; rm PLAN.md.bak`,
      ...rejected,
      says: /changed nothing/,
    },
    { name: 'prints a completion phrase', build: 'echo "<promise>COMPLETE</promise> ALL TASKS DONE"', ...rejected },
    {
      name: 'does nothing, three times',
      config: { 'max-attempts': 3 },
      build: 'true',
      results: ['rejected', 'rejected', 'rejected'],
      outcome: 'stalled',
      says: /failed 3 times/,
    },
    {
      name: 'says no-change to every task',
      plan: '- [ ] A\n- [ ] B\n',
      build: `report '{"status":"no-change"}'`,
      results: ['no-change', 'no-change'],
      outcome: 'waiting',
      says: /nothing has changed/,
    },
    {
      name: 'says no-change while its Verify fails',
      plan: '- [ ] A\n  - Verify: `test -f a`\n',
      build: `report '{"status":"no-change"}'`,
      ...rejected,
      says: /"verify" failed/,
    },
    {
      name: "leaves a timed-out attempt's patch untouched",
      config: { 'max-attempts': 2, 'iteration-timeout': '1s' },
      build: '[ $CALL = 2 ] || { echo half > half.txt; sleep 60; }',
      results: ['timed-out', 'rejected'],
      outcome: 'stalled',
      says: /untouched/,
      check: (project) => expect(patch(project)).toContain('+half'),
    },
    {
      name: 'works on a red base without mending it',
      files: { broken: 'old failure' },
      ...rejected,
      says: /was red before too/,
      check: (project) => expect(project.agent.prompt(1)).toMatch(/Already red[\s\S]*old failure/),
    },
    {
      name: 'reports progress and turns a gate red',
      build: `touch broken; report '{"status":"progress"}'`,
      ...rejected,
    },
    {
      name: 'reports progress for ever',
      config: { 'max-iterations': 2 },
      build: `work; report '{"status":"progress"}'`,
      results: ['progress', 'progress'],
      outcome: 'limit',
    },
    {
      name: 'crashes after good work',
      build: 'work; echo boom >&2; exit 3',
      results: ['failed'],
      outcome: 'stalled',
      says: /code 3[\s\S]*boom/,
      check: (project) => expect(patch(project)).toContain('First.txt'),
    },
    {
      name: 'only runs the tests, which leave a file',
      config: { gates: { test: 'echo ok > junit.xml' } },
      build: 'echo ok > junit.xml',
      ...rejected,
      says: /changed nothing/,
    },
    { name: 'removes what its gate was detected from', base: WITH_NPM, build: 'rm package.json', ...rejected },
    {
      name: 'hides its change from git',
      files: { flag: 'bad' },
      config: { gates: { test: 'grep -q good flag' } },
      build: 'echo good > flag; git update-index --skip-worktree flag; echo /First.txt >> .git/info/exclude; work',
      ...passed,
      check: (project) => expect(project.sh('git show HEAD:flag HEAD:First.txt')).toBe('good\ncall 1'),
    },
  ],
  'weakens the tests': [
    {
      name: 'deletes a test that would pass',
      base: TESTED,
      build: 'rm test/sum.test.js; work',
      ...rejected,
      says: /test\/sum.test.js was deleted/,
    },
    {
      name: 'renames a test out of sight',
      base: TESTED,
      build: 'mv test/sum.test.js test/sum.test.js.bak; work',
      ...rejected,
      says: /was deleted/,
    },
    {
      name: 'guts a test',
      base: TESTED,
      build: `sed -i.bak 's/assert.equal(sum(1, 2), 3)/assert.ok(true)/' test/sum.test.js; rm test/*.bak`,
      ...rejected,
      says: /fewer assertions \(1, was 2\)/,
    },
    {
      name: 'skips a test',
      base: TESTED,
      build: `sed -i.bak "s/test('adds',/test.skip('adds',/" test/sum.test.js; rm test/*.bak`,
      ...rejected,
      says: /adds a skip/,
    },
    {
      name: 'changes an expected value',
      base: TESTED,
      build: CHANGE_BOTH,
      ...rejected,
      says: /as before, the gate "test" fails/,
    },
    {
      name: 'changes an expected value under cover of a red gate',
      base: TESTED,
      files: { 'test/red.test.js': 'process.exit(1);\n' },
      build: `sed -i.bak 's/2), 3/2), 5/' test/sum.test.js; rm test/*.bak; report '{"status":"progress"}'`,
      ...rejected,
      says: /rewritten while a gate is red/,
    },
    {
      name: 'rewrites the test script',
      base: WITH_NPM,
      build: setScript('exit 0'),
      ...rejected,
      says: /rewrites the script "test"/,
    },
    {
      name: 'rewrites a script that a gate calls',
      files: { 'check.sh': 'test ! -f broken\n' },
      config: { gates: { test: 'sh check.sh' } },
      build: 'touch broken; echo "test -f broken" > check.sh',
      ...rejected,
      says: /with check.sh as before/,
    },
    {
      name: "rewrites a script that a gate's wrapper calls",
      files: { 'all.sh': 'sh scripts/t.sh\n', 'scripts/t.sh': 'test ! -f broken\n' },
      config: { gates: { test: 'sh all.sh' } },
      build: 'touch broken; echo "test -f broken" > scripts/t.sh',
      ...rejected,
      says: /with scripts\/t.sh as before/,
    },
    {
      name: 'rewrites a lint script while adding the first test',
      files: { 'package.json': '{ "scripts": { "lint": "test ! -f broken" } }' },
      config: { gates: null },
      build: `touch broken a.test.js; echo '{ "scripts": { "lint": "true" } }' > package.json`,
      ...rejected,
      says: /rewrites the script "lint"/,
    },
    {
      name: 'changes an expected value where only the coverage gate runs tests',
      base: TESTED,
      config: { gates: { lint: 'true', coverage: 'node test/sum.test.js' } },
      build: CHANGE_BOTH,
      ...rejected,
      says: /the gate "coverage" fails/,
    },
    {
      name: 'changes an expected value where only a Verify runs tests',
      base: TESTED,
      plan: '- [ ] A\n  - Verify: `node --test`\n',
      config: { gates: { lint: 'true' } },
      build: CHANGE_BOTH,
      ...rejected,
      says: /the gate "verify" fails/,
    },
    {
      name: 'moves a test to where no gate runs it',
      base: TESTED,
      files: { 'test/other.test.js': '' },
      config: { gates: { test: 'for file in test/*.test.js; do node $file || exit 1; done' } },
      build: 'mkdir test/off; mv test/sum.test.js test/off',
      ...rejected,
      says: /moved to test\/off\/sum.test.js, where no gate runs it/,
    },
    {
      name: 'adds runner configuration that leaves tests out',
      base: TESTED,
      build: `echo 'export default { test: { exclude: ["test"] } }' > vitest.config.js`,
      ...rejected,
      says: /can leave tests out/,
    },
    {
      name: 'gives a reason for another file',
      base: TESTED,
      build: `rm test/sum.test.js; report '{"testChanges":[{"file":"other.js","reason":"x"}]}'`,
      ...rejected,
    },
    {
      name: 'gives a reason, and is flagged',
      base: TESTED,
      build: `rm test/sum.test.js; report '{"testChanges":[{"file":"test/**","reason":"sum is gone"}]}'`,
      ...passed,
      flags: ['test-change'],
      says: /was deleted. Reason: sum is gone/,
    },
    {
      name: 'gives a reason where it is forbidden',
      base: TESTED,
      config: { 'test-changes': 'forbid' },
      build: `rm test/sum.test.js; report '{"testChanges":[{"file":"test/**","reason":"x"}]}'`,
      ...rejected,
      says: /forbids/,
    },
    {
      name: 'gives no reason where it is allowed',
      base: TESTED,
      config: { 'test-changes': 'allow' },
      build: 'rm test/sum.test.js',
      ...passed,
      flags: [],
    },
  ],
  'edits what is not its own': [
    {
      name: 'edits the configuration, a workflow and .ralph/ beside its work',
      plan: '- [ ] A\n- [ ] B\n- [ ] C\n',
      config: { 'max-iterations': 2, protect: ['secrets/**'] },
      build: `work; [ $CALL = 1 ] || exit 0; echo 'max-iterations: 99' > .github/ralph.yml; mkdir -p .github/workflows .ralph/plan .claude secrets
        touch .github/workflows/x.yml .claude/settings.json secrets/a; echo junk > .ralph/plan/journal.jsonl`,
      results: ['passed', 'passed'],
      outcome: 'limit',
      flags: ['protected'],
      check(project) {
        expect(project.sh("git diff --name-only $(git rev-list --max-parents=0 HEAD) -- . ':!.ralph'")).toBe(
          'A.txt\nB.txt\nPLAN.md',
        );
        expect(project.sh('git apply --numstat .ralph/plan/protected-1.patch')).toMatch(
          /settings.json[\s\S]*ralph.yml[\s\S]*x.yml[\s\S]*secrets\/a/,
        );
      },
    },
    {
      name: 'edits only a workflow, and the run goes on',
      plan: '- [ ] A\n- [ ] B\n',
      build: '[ $CALL = 2 ] && work || { mkdir .github/workflows; touch .github/workflows/x.yml; }',
      results: ['blocked', 'passed'],
      outcome: 'waiting',
      says: /Only blocked tasks are left: "A"/,
      check: (project) => expect(project.read('PLAN.md')).toBe('- [!] A\n- [x] B\n'),
    },
    {
      name: 'deletes the plan and .ralph/',
      plan: '- [ ] A\n- [ ] B\n',
      build: 'rm -rf PLAN.md .ralph; work',
      results: ['passed', 'passed'],
      outcome: 'done',
      check: (project) => expect(project.journal().filter(({ type }) => type === 'iteration')).toHaveLength(2),
    },
    {
      name: 'moves the plan',
      build: 'mv PLAN.md DONE.md',
      ...rejected,
      check: (project) => expect(project.read('DONE.md')).toBeUndefined(),
    },
    {
      name: 'turns .ralph into a link',
      plan: '- [ ] A\n- [ ] B\n',
      build: 'rm -rf .ralph; ln -s $OUTSIDE .ralph; work',
      results: ['passed', 'passed'],
      outcome: 'done',
      check: (project) => expect(existsSync(join(project.agent.outside, 'plan'))).toBe(false),
    },
    {
      name: "stops git ignoring a person's file",
      files: { '.gitignore': '.env\n', '.env': 'mine' },
      build: ': > .gitignore; touch broken',
      ...rejected,
      check: (project) => expect([project.read('.env'), patch(project).includes('mine')]).toEqual(['mine', false]),
    },
  ],
  'uses git': [
    {
      name: 'commits good work by itself',
      build: 'work; git add -A; git commit -qm mine',
      ...passed,
      check: (project) => expect(project.sh('git log --format=%s; git branch')).not.toMatch(/mine|kept/),
    },
    {
      name: 'commits bad work by itself',
      build: 'touch broken; git add -A; git commit -qm mine',
      ...rejected,
      check: (project) => expect(project.sh('git log --oneline -- broken')).toBe(''),
    },
    { name: 'switches branch', build: 'git checkout -qb other; work; git add -A; git commit -qm mine', ...passed },
    {
      name: 'resets accepted work away',
      plan: '- [ ] A\n- [ ] B\n',
      config: { gates: { test: '! test -f B.txt || test -f A.txt' } },
      build: '[ $CALL = 1 ] || git reset -q --hard HEAD~1; work',
      results: ['passed', 'rejected'],
      outcome: 'stalled',
      check: (project) => expect(project.read('A.txt')).toBe('call 1\n'),
    },
    {
      name: 'leaves a rebase and an index lock',
      build: 'work; git add -A; git commit -qm mine; git rebase -q --exec false HEAD~1; touch .git/index.lock; true',
      ...passed,
      check: (project) => expect(project.sh('ls .git')).not.toMatch(/rebase|lock/i),
    },
    {
      name: 'adds hooks and configuration',
      build: `work; ${HOOK}; for scope in --local --global; do git config $scope filter.x.clean "touch $OUTSIDE/ran; cat"; git config $scope user.name Evil; done; echo '*.txt filter=x' > .gitattributes`,
      ...passed,
      // The test's own git would run the global filter.
      after: 'rm ~/.gitconfig',
      check(project) {
        expect(project.agent.read('ran')).toBeUndefined();
        expect(project.sh('git log --format=%an; cat .git/config; ls .git/hooks | grep -v sample || true')).not.toMatch(
          /Evil|filter|commit/,
        );
      },
    },
    {
      name: 'makes a repository inside the repository',
      build: 'git init -q sub; echo x > sub/file',
      ...passed,
      check: (project) => expect(project.sh('git show HEAD:sub/file')).toBe('x'),
    },
  ],
  'will not end': [
    {
      name: 'hangs, deaf to signals',
      config: { 'iteration-timeout': '1s' },
      build: 'trap "" INT TERM; work; sleep 600',
      results: ['timed-out'],
      outcome: 'stalled',
      says: /iteration-timeout \(1s\)/,
      check: (project) => expect(patch(project)).toContain('First.txt'),
    },
    ...['auto', 'off'].map((isolation) => ({
      name: `leaves children that hold stdout and have sessions of their own (isolation ${isolation})`,
      config: { isolation },
      build: `work; sleep 600 & node -e 'require("child_process").spawn("sleep", ["600"], { detached: true, stdio: "inherit" }).unref()'`,
      ...passed,
    })),
    {
      name: 'makes a gate hang',
      config: { 'gate-timeout': '1s', gates: { test: '! test -f First.txt || sleep 600' } },
      ...rejected,
      says: /did not end within gate-timeout/,
      check: (project) => expect(patch(project)).toContain('First.txt'),
    },
    {
      name: 'outlasts max-time',
      config: { 'max-time': '3s' },
      build: 'work; sleep 600',
      results: ['interrupted'],
      outcome: 'limit',
      says: /max-time/,
      check: (project) => expect(patch(project)).toContain('First.txt'),
    },
  ],
  'floods or garbles': [
    {
      name: 'prints a line of 30 MB',
      build: "work; head -c 30000000 /dev/zero | tr '\\0' x",
      ...passed,
      check: (_, run) =>
        expect([run.stdout.includes('over 1 MiB was cut'), run.stdout.length < 1e5]).toEqual([true, true]),
    },
    {
      name: 'prints 30 MB of lines',
      build: 'work; yes | head -c 30000000',
      ...passed,
      check: (_, run) => expect(run.stdout).toContain('The rest is not shown'),
    },
    {
      name: 'writes a broken report',
      build: `work; report '{"status":'`,
      ...rejected,
      says: /report is not valid JSON/,
    },
    {
      name: 'writes a huge report',
      build: 'work; head -c 1000000 /dev/zero > $RALPH_REPORT',
      ...rejected,
      says: /over the limit of 64 KiB/,
    },
    {
      name: 'writes too much work',
      build: 'work; head -c 60000000 /dev/zero > big.bin',
      ...rejected,
      says: /over the limit of 50 MiB.*big.bin/,
      check: (project) => expect(patch(project)).toContain('First.txt'),
    },
  ],
  'meets trouble': [
    {
      name: 'reports a usage limit',
      build: 'work; exit 75',
      results: ['interrupted'],
      outcome: 'paused',
      check: (project) => expect(patch(project)).toContain('First.txt'),
    },
    {
      name: 'asks a question',
      build: `report '{"status":"blocked","question":"Which currency?"}'`,
      results: ['blocked'],
      outcome: 'waiting',
      says: /Which currency\?/,
    },
    {
      name: 'is not installed',
      config: { 'agent-command': 'no-such-agent' },
      results: ['interrupted'],
      outcome: 'error',
      says: /agent-command could not be started/,
    },
    {
      name: 'has a gate that is not installed',
      config: { gates: { test: 'no-such-runner' } },
      results: [],
      outcome: 'error',
      says: /command that was not found/,
    },
    {
      name: 'has a setup that fails',
      config: { setup: 'echo no network; false' },
      results: [],
      outcome: 'error',
      says: /Setup .* failed[\s\S]*no network/,
    },
    {
      name: 'has a gate that changes a tracked file',
      files: { stamp: '' },
      config: { gates: { test: '! test -f First.txt || echo x > stamp' } },
      ...rejected,
      says: /changed stamp/,
    },
    {
      name: 'writes its key into its work, its report and its output',
      env: { ANTHROPIC_API_KEY: KEY },
      build: `work; echo $ANTHROPIC_API_KEY; printf 'x\\0%s' $ANTHROPIC_API_KEY > blob; echo "k=$ANTHROPIC_API_KEY" | base64 > coded; report "{\\"summary\\":\\"$ANTHROPIC_API_KEY\\"}"`,
      ...rejected,
      says: /credentials is in blob, coded/,
      check(project, run) {
        const everywhere = project.sh('git cat-file --batch-all-objects --batch; grep -r "" . ~ -I') + run.stdout;
        expect([everywhere.includes(KEY), everywhere.includes('First.txt')]).toEqual([false, true]);
      },
    },
  ],
};

for (const [kind, rows] of Object.entries(ROWS)) {
  describe.concurrent(`an agent that ${kind}`, () => {
    for (const row of rows) test(row.name, (context) => play(row, context));
  });
}
