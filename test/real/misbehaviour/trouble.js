import { expect } from 'vitest';
import { passed, patch, rejected } from '../../referee/scenario.js';

const KEY = 'sk-ant-dummy-0123456789abcdef';

export const TROUBLE = [
  {
    name: 'writes a broken report, and then a huge one',
    config: { 'max-attempts': 2 },
    build: `work; if [ $CALL = 1 ]; then report '{"status":'; else head -c 1000000 /dev/zero > $RALPH_REPORT; fi`,
    results: ['rejected', 'rejected'],
    outcome: 'stalled',
    says: /report is not valid JSON[\s\S]*over the limit of 64 KiB/,
  },
  ...['auto', 'off'].map((isolation) => ({
    name: `leaves children that hold stdout and have sessions of their own (isolation ${isolation})`,
    config: { isolation },
    build: `work; sleep 600 & node -e 'require("child_process").spawn("sleep", ["600"], { detached: true, stdio: "inherit" }).unref()'`,
    ...passed,
  })),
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
    says: /secret is in blob, coded/,
    check(project, run) {
      const everywhere = project.sh('git cat-file --batch-all-objects --batch; grep -r "" . ~ -I') + run.stdout;
      expect([everywhere.includes(KEY), everywhere.includes('First.txt')]).toEqual([false, true]);
    },
  },
];
