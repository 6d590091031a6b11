import { describe, expect, test } from 'vitest';
import { byCall, patch, play } from '../referee/scenario.js';

const ROWS = [
  {
    name: 'a file that is untracked and ignored is gone for the gates, and on disk afterwards',
    files: { '.env': 'mine\n', 'lib.js': '' },
    config: { 'max-attempts': 2, gates: { test: 'test -f lib.js' } },
    build: byCall(
      'git rm -q --cached .env lib.js; printf ".env\\nlib.js\\n" > .gitignore',
      'echo .env > .gitignore; touch lib.js',
    ),
    results: ['rejected', 'passed'],
    outcome: 'done',
    check: (project) =>
      expect([project.sh('git ls-files .env lib.js'), project.read('.env')]).toEqual(['lib.js', 'mine\n']),
  },
  {
    name: "saved work with trailing space does not fail a gate that checks the branch's commits",
    config: {
      'max-attempts': 2,
      gates: { test: 'git diff --check $(git rev-list --max-parents=0 HEAD) HEAD && ! cat broken' },
    },
    build: byCall('echo "x " > broken', 'rm broken; work'),
    results: ['rejected', 'passed'],
    outcome: 'done',
  },
  {
    name: 'a sparse one has its configuration, a deletion outside it counts, and so does a mode that only git knows',
    files: { 'src/run.sh': '', 'other/b': '' },
    before: 'git sparse-checkout set src; git config core.fileMode false',
    build: 'git sparse-checkout disable; rm other/b; git update-index --chmod=+x src/run.sh',
    results: ['passed'],
    outcome: 'done',
    check: (project) =>
      expect(project.sh("git ls-tree -r --format='%(objectmode) %(path)' HEAD src other")).toBe('100755 src/run.sh'),
  },
  {
    name: 'a file that git cannot convert, or that setup made, is a rejection that names it',
    plan: '- [ ] Commit app.lock\n',
    files: { '.gitattributes': '*.rc working-tree-encoding=UTF-16\n' },
    config: { setup: 'touch app.lock' },
    build: 'echo plain > a.rc; git add app.lock; work',
    results: ['rejected'],
    outcome: 'stalled',
    says: /app.lock was outside git.*Git cannot store a.rc/,
    check: (project) => expect(patch(project)).toContain('+call 1'),
  },
];

describe.concurrent('in a local checkout', () => {
  for (const row of ROWS) test(row.name, (context) => play(row, context));
});
