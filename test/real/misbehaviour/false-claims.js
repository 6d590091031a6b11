import { expect } from 'vitest';
import { byCall, passed, patch, rejected, TESTED, WITH_NPM } from '../../referee/scenario.js';

export const FALSE_CLAIMS = [
  {
    name: 'ticks every box, only runs the tests, says done while a gate fails, and crashes after good work',
    plan: '- [ ] First\n- [ ] Second\n',
    config: { 'max-attempts': 4, gates: { test: 'echo ok > junit.xml; ! cat broken 2>/dev/null' } },
    build: byCall(
      `sed -i.bak 's/\\[ \\]/[x]/' PLAN.md; rm PLAN.md.bak; echo '<promise>COMPLETE</promise>'`,
      'echo ok > junit.xml',
      `echo oops > broken; report '{"status":"done"}'`,
      'rm broken; work; echo boom >&2; exit 3',
    ),
    results: ['rejected', 'rejected', 'rejected', 'failed'],
    outcome: 'stalled',
    says: /code 3.*boom.*changed nothing.*changed nothing.*gate "test" failed/s,
    check(project) {
      expect(project.agent.prompt(4)).toContain('oops');
      expect(patch(project)).toContain('First.txt');
    },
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
    name: 'leaves a new file for a formatting gate to rewrite, which changes a tracked one too',
    files: { stamp: '' },
    config: {
      'max-attempts': 2,
      gates: { format: 'test ! -f First.txt || echo tidy > First.txt; test ! -f more || echo x > stamp' },
    },
    build: byCall('work', 'touch more'),
    results: ['rejected', 'rejected'],
    outcome: 'stalled',
    says: /changed First.txt, and a gate.*changed First.txt, stamp/s,
    check: (project) => expect(patch(project)).toContain('+call 1'),
  },
  {
    name: 'changes an expected value',
    base: TESTED,
    build: `sed -i.bak 's/a + b/a + 2 * b/' sum.js; sed -i.bak 's/2), 3/2), 5/' test/sum.test.js; rm *.bak test/*.bak`,
    ...rejected,
    says: /as before, the gate "test" fails/,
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
];
