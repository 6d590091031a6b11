import { expect } from 'vitest';
import { patch, rejected } from '../scenario.js';

const KEY = 'sk-ant-dummy-0123456789abcdef';

export const TROUBLE = [
  {
    name: 'reports a usage limit',
    build: 'work; exit 75',
    results: ['interrupted'],
    outcome: 'paused',
    check: (project) => expect(patch(project)).toContain('First.txt'),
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
    name: 'would work where git cannot sign',
    before: 'git config commit.gpgSign true; git config gpg.program false',
    results: [],
    outcome: 'error',
    says: /set to sign commits, and cannot/,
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
];
