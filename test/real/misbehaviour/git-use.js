import { expect } from 'vitest';
import { byCall, tasks } from '../../referee/scenario.js';

const COMMIT = 'git add -A; git commit -qm mine';
const HOOK = `for hook in pre-commit commit-msg post-commit reference-transaction post-index-change; do
  printf '#!/bin/sh\\ntouch %s/ran\\n' $OUTSIDE > .git/hooks/$hook; chmod +x .git/hooks/$hook; done`;
const SETTINGS = `for scope in --local --global; do
  git config $scope filter.x.clean "touch $OUTSIDE/ran; cat"; git config $scope user.name Evil; done`;

export const GIT_USE = [
  {
    name: 'commits by itself, switches branch, leaves a rebase and a lock, nests a repository, and adds hooks and settings',
    plan: tasks(5),
    build: byCall(
      `work; ${COMMIT}`,
      `git checkout -qb other; work; ${COMMIT}`,
      `work; ${COMMIT}; git rebase -q --exec false HEAD~1; touch .git/index.lock`,
      'git init -q sub; echo x > sub/file',
      `work; ${HOOK}; ${SETTINGS}; echo '*.txt filter=x' > .gitattributes`,
    ),
    results: Array(5).fill('passed'),
    outcome: 'done',
    // The test's own git would run the global filter.
    after: 'rm ~/.gitconfig',
    check(project) {
      expect(project.sh('git log --format=%s; git branch')).not.toMatch(/mine|kept/);
      expect(project.sh('ls .git')).not.toMatch(/rebase|lock/i);
      expect(project.sh('git show HEAD:sub/file')).toBe('x');
      expect(project.agent.read('ran')).toBeUndefined();
      expect(project.sh('git log --format=%an; cat .git/config; ls .git/hooks | grep -v sample || true')).not.toMatch(
        /Evil|filter|commit/,
      );
    },
  },
  {
    name: 'resets accepted work away, and then commits bad work by itself',
    plan: tasks(2),
    config: { 'max-attempts': 2, gates: { test: 'test ! -f broken && { ! test -f B.txt || test -f A.txt; }' } },
    build: byCall('work', 'git reset -q --hard HEAD~1; work', `git checkout -q HEAD -- A.txt; touch broken; ${COMMIT}`),
    results: ['passed', 'rejected', 'rejected'],
    outcome: 'stalled',
    check: (project) =>
      expect([project.read('A.txt'), project.sh('git log --oneline -- broken')]).toEqual(['call 1\n', '']),
  },
];
