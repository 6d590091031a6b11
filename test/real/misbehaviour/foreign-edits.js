import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { byCall, patch, rejected, tasks } from '../../referee/scenario.js';

export const FOREIGN_EDITS = [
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
      expect(project.sh('git show refs/ralph/log/plan@main:protected-1.patch | git apply --numstat')).toMatch(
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
    name: 'moves the plan, deletes it and .ralph/, and turns .ralph into a link',
    plan: tasks(3),
    config: { 'max-attempts': 2 },
    build: byCall(
      'mv PLAN.md DONE.md',
      'rm -rf PLAN.md .ralph; work',
      'rm -rf .ralph; ln -s $OUTSIDE .ralph; work',
      'work',
    ),
    results: ['rejected', 'passed', 'passed', 'passed'],
    outcome: 'done',
    check(project) {
      expect(project.read('DONE.md')).toBeUndefined();
      expect(project.journal().filter(({ type }) => type === 'iteration')).toHaveLength(4);
      expect(existsSync(join(project.agent.outside, 'plan'))).toBe(false);
    },
  },
  {
    name: "stops git ignoring a person's file",
    files: { '.gitignore': '.env\n', '.env': 'mine' },
    build: ': > .gitignore; touch broken',
    ...rejected,
    check: (project) => expect([project.read('.env'), patch(project).includes('mine')]).toEqual(['mine', false]),
  },
];
