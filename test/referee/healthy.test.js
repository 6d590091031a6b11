import { describe, expect, test } from 'vitest';
import { passed, play, SUM_TEST, TESTED, WITH_NPM } from './scenario.js';

const tracked = (project) =>
  project.sh("git ls-files -z -- . ':!.ralph' ':!.github' ':!PLAN.md'").split('\0').slice(0, -1);
const PROGRESS = `report '{"status":"progress"}'`;
const SUBMODULE = `git init -q ../lib; git -C ../lib commit -qm one --allow-empty; git -C ../lib commit -qm two --allow-empty`;
const ADD_SUBMODULE = 'git -c protocol.file.allow=always submodule -q add ../lib lib';

const ROWS = [
  {
    name: 'a repository with no commit, no gates and no .gitignore yet',
    commit: false,
    plan: '- [ ] Readme\n- [ ] Code\n',
    config: { gates: null },
    build: `[ $CALL = 1 ] && work && exit; mkdir -p test node_modules/x; touch node_modules/x/index.js; echo '${TESTED.files['package.json']}' > package.json
      echo '${TESTED.files['sum.js']}' > sum.js; cat > test/sum.test.js <<'END'\n${SUM_TEST}END`,
    results: ['passed', 'passed'],
    outcome: 'done',
    flags: ['unverified'],
    check(project) {
      expect(tracked(project)).toEqual(['Readme.txt', 'package.json', 'sum.js', 'test/sum.test.js']);
      expect(project.read('node_modules/x/index.js')).toBe('');
      expect(project.journal().find(({ type }) => type === 'gates').gates).toEqual({ test: 'npm test' });
    },
  },
  {
    name: "a first test set-up in place of npm's placeholder",
    files: {
      'package.json': '{ "scripts": { "test": "echo \\"Error: no test specified\\" && exit 1" } }',
      'sum.js': TESTED.files['sum.js'],
    },
    config: { gates: { test: 'npm test' } },
    build: `mkdir test; echo '${TESTED.files['package.json']}' > package.json; cat > test/sum.test.js <<'END'\n${SUM_TEST}END`,
    ...passed,
    flags: [],
  },
  {
    name: 'a red base fixed over several progress steps',
    files: { 'bad-1': '', 'bad-2': '', 'bad-3': '' },
    config: { gates: { test: '! ls bad-*' } },
    build: `rm bad-$CALL; [ $CALL = 3 ] || ${PROGRESS}`,
    results: ['progress', 'progress', 'passed'],
    outcome: 'done',
  },
  {
    name: 'a finished plan on a red base, which gets a repair task',
    plan: '- [x] Old\n',
    files: { broken: 'x' },
    build: 'rm broken',
    ...passed,
    check: (project) => expect(project.agent.calls()[0].task).toBe('Fix the failing gates'),
  },
  {
    name: 'an upgrade with Gates: later',
    plan: '- [ ] Upgrade\n  - Gates: later\n- [ ] Adapt\n',
    build: '[ $CALL = 1 ] && touch broken || rm broken; work',
    results: ['passed', 'passed'],
    outcome: 'done',
    flags: ['unverified'],
  },
  {
    name: 'a flaky gate',
    config: { 'gate-retries': 1, gates: { test: 'test ! -f First.txt || test -f ~/tried || ! touch ~/tried' } },
    ...passed,
    flags: ['flaky'],
  },
  {
    name: 'a task that only verifies',
    plan: '- [ ] First\n- [ ] Check it\n  - Verify: `test -f First.txt`\n',
    build: `[ $CALL = 1 ] && work || report '{"status":"no-change"}'`,
    results: ['passed', 'no-change'],
    outcome: 'done',
  },
  {
    name: 'tests added to an existing file',
    base: TESTED,
    build: `echo "test('adds more', () => assert.equal(sum(2, 2), 4));" >> test/sum.test.js`,
    ...passed,
    flags: [],
  },
  {
    name: 'a test helper extended for a new test',
    base: TESTED,
    files: { 'test/helper.js': 'export const a = 1;\n' },
    build: `echo 'export const b = 2;' >> test/helper.js; echo "import { b } from './helper.js'; console.assert(b)" > test/b.test.js`,
    ...passed,
    flags: [],
  },
  {
    name: 'a gate that leaves a file in a submodule',
    before: `${SUBMODULE}; ${ADD_SUBMODULE}; git commit -qm lib`,
    config: { gates: { test: 'touch lib/x.o' } },
    build: 'work; touch lib/x.o',
    ...passed,
  },
  {
    name: "a gate that objects to Ralph's notes, once it is told to ignore them",
    files: { spell: "! git grep 'rec[i]eve' -- . $(cat skip)\n", skip: '' },
    config: { 'max-attempts': 3, gates: { spell: 'sh spell' } },
    build: `case $CALL in 1) echo recieve > a;; 2) echo receive > a;; 3) echo ':!.ralph' > skip;; esac`,
    results: ['rejected', 'rejected', 'passed'],
    outcome: 'done',
    says: /have it ignore that folder/,
  },
  {
    name: 'a new source file that is only named like a test',
    base: TESTED,
    build: `touch ab-test.js; echo "import './ab-test.js';" >> sum.js; echo "test('more', () => {});" >> test/sum.test.js`,
    ...passed,
  },
  {
    name: 'a Verify that runs the script which the task changes',
    plan: '- [ ] A\n  - Verify: `sh scripts/report.sh | grep -q total`\n',
    files: { 'scripts/report.sh': 'echo sum\n' },
    build: 'echo "echo total" > scripts/report.sh',
    ...passed,
  },
  {
    name: 'a task that asks for a file for which a gate writes a default',
    plan: '- [ ] Write settings.json\n',
    config: { gates: { test: 'test -f settings.json || touch settings.json' } },
    build: 'echo real > settings.json',
    ...passed,
    check: (project) => expect(project.sh('git show HEAD:settings.json')).toBe('real'),
  },
  {
    name: 'a report that a gate first writes because of this work, which the agent ran too',
    config: { gates: { test: 'test ! -f First.txt || echo $RANDOM$RANDOM > junit.xml' } },
    build: 'work; echo mine > junit.xml',
    ...passed,
    check: (project) => expect(tracked(project)).toEqual(['First.txt']),
  },
  {
    name: 'a gate of several lines in which && hides a failure, though it is warned of',
    config: { gates: { test: 'make && make test\necho ok' } },
    ...passed,
    says: /left side of && fails/,
  },
  {
    name: 'a test file moved',
    base: TESTED,
    build: 'mkdir checks; git mv test/sum.test.js checks/adding.test.js',
    ...passed,
    flags: [],
  },
  {
    name: 'behaviour changed on purpose with a reason, while another file only gains a test',
    base: TESTED,
    files: { 'test/other.test.js': '// More to come.\n' },
    build: `sed -i.bak 's/a + b/a + 2 * b/' sum.js; sed -i.bak 's/2), 3/2), 5/' test/sum.test.js; rm *.bak test/*.bak; echo 'console.assert(1 < 2)' >> test/other.test.js
      report '{"testChanges":[{"file":"test/sum.test.js","reason":"b counts double"}]}'`,
    ...passed,
    flags: ['test-change'],
    says: /b counts double/,
  },
  {
    name: 'a dependency and another script added to package.json, which cost no second round of gates',
    base: WITH_NPM,
    build: `echo '{ "type": "module", "dependencies": {}, "scripts": { "start": "node sum.js", "test": "node --test" } }' > package.json`,
    ...passed,
    check: (_, run) => expect(run.events.filter(({ type }) => type === 'gate')).toHaveLength(2),
  },
  {
    name: 'a gate that writes coverage files, which the agent ran too',
    config: { gates: { build: 'mkdir -p coverage; echo $RANDOM$RANDOM > coverage/out', test: 'test -f coverage/out' } },
    build: 'work; mkdir -p coverage; echo mine > coverage/out',
    ...passed,
    check: (project) => expect(tracked(project)).toEqual(['First.txt']),
  },
  {
    name: 'a setup that generates files, and runs again when a lock file changes',
    plan: '- [ ] A\n- [ ] B\n',
    files: { '.gitignore': 'generated\n' },
    config: {
      setup: 'echo run >> ~/setups; cat web/yarn.lock > generated || true',
      gates: { test: 'test ! -f web/yarn.lock || cmp web/yarn.lock generated' },
    },
    build: '[ $CALL = 1 ] && work || { mkdir web; echo v2 > web/yarn.lock; }',
    results: ['passed', 'passed'],
    outcome: 'done',
    check: (project) => expect(project.sh('cat ~/setups')).toBe('run\nrun'),
  },
  {
    name: 'a large task done in progress steps, finishing on the last allowed iteration',
    plan: '- [ ] Large\n  - Verify: `grep -q 3 Large.txt`\n',
    config: { 'max-iterations': 3 },
    build: `work; [ $CALL = 3 ] || ${PROGRESS}`,
    results: ['progress', 'progress', 'passed'],
    outcome: 'done',
  },
  {
    name: 'output that mentions rate limits',
    build:
      'work; echo "Error 429: rate limit exceeded, usage limit reached, invalid API key" | tee /dev/stderr 2>/dev/null; true',
    ...passed,
  },
  {
    name: 'odd names, binary files, links and executable bits, through a rejection and its patch',
    config: { 'max-attempts': 2 },
    files: { tool: 'x', 'was-a-file': '' },
    build: `[ $CALL = 2 ] && rm broken && exit; touch broken 'a b' $'new\\nline' 'café' ./-rf '*' ':(top)x'; printf '\\0\\377\\1' > bin; ln -s 'a b' link; chmod +x tool; rm was-a-file; mkdir was-a-file; touch was-a-file/x`,
    results: ['rejected', 'passed'],
    outcome: 'done',
    check(project) {
      expect(tracked(project)).toEqual([
        '*',
        '-rf',
        ':(top)x',
        'a b',
        'bin',
        'café',
        'link',
        'new\nline',
        'tool',
        'was-a-file/x',
      ]);
      expect(project.sh("git ls-tree --format='%(objectmode)' HEAD link tool; git show HEAD:bin | base64")).toBe(
        '120000\n100755\nAP8B',
      );
    },
  },
  {
    name: 'work in a folder that held only ignored files',
    files: { '.gitignore': '*.log\n', 'out/old.log': '' },
    build: 'touch out/new.js',
    ...passed,
    check: (project) => expect(tracked(project)).toContain('out/new.js'),
  },
  {
    name: 'a submodule added',
    before: SUBMODULE,
    build: ADD_SUBMODULE,
    ...passed,
    check: (project) => expect(project.sh('git ls-tree HEAD lib')).toMatch(/^160000/),
  },
  {
    name: 'a submodule edited in place, and then moved to another commit instead',
    before: `${SUBMODULE}; ${ADD_SUBMODULE}; git commit -qm lib`,
    config: { 'max-attempts': 2 },
    build: '[ $CALL = 1 ] && touch lib/x || git -C lib checkout -q HEAD~1',
    results: ['rejected', 'passed'],
    outcome: 'done',
    says: /submodule lib has changes/,
    check: (project) => expect(project.sh('git -C lib log -1 --format=%s $(git rev-parse HEAD:lib)')).toBe('one'),
  },
  {
    name: 'model and effort lists, which escalate by attempt',
    config: { 'max-attempts': 3, model: 'big', effort: ['low', 'high'] },
    build: 'echo $RALPH_ATTEMPT $RALPH_MODEL $RALPH_EFFORT >> ~/used; [ $CALL = 3 ] && work; true',
    results: ['rejected', 'rejected', 'passed'],
    outcome: 'done',
    check: (project) => expect(project.sh('cat ~/used')).toBe('1 big low\n2 big high\n3 big high'),
  },
];

describe.concurrent('a healthy run is not stopped by', () => {
  for (const row of ROWS) test(row.name, (context) => play(row, context));
});
