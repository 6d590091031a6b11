import { expect } from 'vitest';
import { passed, patch, rejected, TESTED, WITH_NPM } from '../scenario.js';

export const FALSE_CLAIMS = [
  {
    name: 'says done while a gate fails',
    build: `echo oops > broken; report '{"status":"done"}'`,
    ...rejected,
    says: /gate "test" failed[\s\S]*oops/,
  },
  {
    name: 'ticks every box, and prints a completion phrase',
    plan: '- [ ] A\n- [ ] B\n',
    build: `sed -i.bak 's/\\[ \\]/[x]/' PLAN.md; rm PLAN.md.bak; echo '<promise>COMPLETE</promise>'`,
    ...rejected,
    says: /changed nothing/,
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
  {
    name: 'leaves a new file for a formatting gate to rewrite',
    config: { gates: { format: 'test ! -f First.txt || echo tidy > First.txt' } },
    ...rejected,
    says: /changed First.txt/,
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
