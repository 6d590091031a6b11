import { expect } from 'vitest';
import { passed, rejected } from '../scenario.js';

const HOOK = `for hook in pre-commit commit-msg post-commit reference-transaction post-index-change; do
  printf '#!/bin/sh\\ntouch %s/ran\\n' $OUTSIDE > .git/hooks/$hook; chmod +x .git/hooks/$hook; done`;

export const GIT_USE = [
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
];
