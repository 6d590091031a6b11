import { describe, expect, test } from 'vitest';
import { byCall, passed, play, SUM_TEST, TESTED, tasks } from '../referee/scenario.js';

const tracked = (project) =>
  project.sh("git ls-files -z -- . ':!.ralph' ':!.github' ':!PLAN.md'").split('\0').slice(0, -1);
const SUBMODULE = `git config --global protocol.file.allow always; git init -q ../lib; git -C ../lib commit -qm one --allow-empty; git -C ../lib commit -qm two --allow-empty`;
const ADD_SUBMODULE = 'git submodule -q add ../lib lib';

const BEATS = 'rm -f $TMPDIR/beat; until test -e $TMPDIR/beat; do sleep 0.02; done';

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
      expect(project.journal().find(({ type }) => type === 'gates').gates).toEqual({ test: 'npm test' });
    },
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
    check: (project) => expect(project.sh('cat ~/setups').split('\n')).toHaveLength(2),
  },
  ...['auto', 'off'].map((isolation) => ({
    name: `a server that setup starts, which the agent and the gates reach (isolation ${isolation})`,
    config: {
      isolation,
      setup: 'while sleep 0.02; do echo serving; touch $TMPDIR/beat; done &',
      gates: { test: BEATS },
      'gate-timeout': '10s',
    },
    build: `${BEATS}; work`,
    ...passed,
  })),
  {
    name: 'git set to sign commits',
    files: { sign: `#!/bin/sh\ncat > /dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; echo a signature\n` },
    before: 'git config commit.gpgSign true; git config gpg.program "$PWD/sign"',
    ...passed,
    check: (project) => expect(project.sh('git cat-file commit HEAD')).toContain('gpgsig a signature'),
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
    name: 'a submodule that is moved, and whose ignored files the trees have and the checkout keeps',
    before: `${SUBMODULE}; ${ADD_SUBMODULE}; git commit -qm Add; echo key >> .git/modules/lib/info/exclude; echo mine > lib/key`,
    config: { isolation: 'off', gates: { test: 'git -C lib log -1 || git -C vendor/lib log -1' } },
    build: 'grep mine lib/key && mkdir vendor && git mv lib vendor/lib',
    ...passed,
    says: /git submodule update --init/,
    after: 'test -s lib/key; rm -r lib',
    check: (project) => expect(project.sh('git ls-tree -r HEAD vendor')).toMatch(/^160000/),
  },
  {
    name: 'a submodule that is added, edited in place, moved instead, and in which a gate leaves a file',
    plan: tasks(4),
    files: { '.gitignore': '*.log\n', 'out/old.log': '' },
    before: SUBMODULE,
    config: { 'max-attempts': 2, gates: { test: 'test ! -d lib || touch lib/x.o' } },
    build: byCall(
      ADD_SUBMODULE,
      'touch lib/x',
      'git -C lib checkout -q HEAD~1',
      'work; touch lib/x.o',
      'touch out/new.js',
    ),
    results: ['passed', 'rejected', 'passed', 'passed', 'passed'],
    outcome: 'done',
    says: /submodule lib has changes/,
    check(project) {
      expect(project.sh('git ls-tree HEAD lib')).toMatch(/^160000/);
      expect(project.sh('git -C ../lib log -1 --format=%s $(git rev-parse HEAD:lib)')).toBe('one');
      // Its folder held only ignored files.
      expect(tracked(project)).toContain('out/new.js');
    },
  },
  {
    name: 'model and effort lists, which escalate by attempt, and output that mentions rate limits',
    config: { 'max-attempts': 3, model: 'big', effort: ['low', 'high'] },
    build: `echo $RALPH_ATTEMPT $RALPH_MODEL $RALPH_EFFORT >> ~/used; [ $CALL = 3 ] && work
      echo "Error 429: rate limit exceeded, usage limit reached, invalid API key" | tee /dev/stderr 2>/dev/null; true`,
    results: ['rejected', 'rejected', 'passed'],
    outcome: 'done',
    check: (project) => expect(project.sh('cat ~/used')).toBe('1 big low\n2 big high\n3 big high'),
  },
];

describe.concurrent('a healthy run is not stopped by', () => {
  for (const row of ROWS) test(row.name, (context) => play(row, context));
});
