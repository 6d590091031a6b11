import { expect } from 'vitest';
import { passed, patch, rejected } from '../scenario.js';

export const FLOODS = [
  {
    name: 'prints a line of 30 MB',
    build: "work; head -c 30000000 /dev/zero | tr '\\0' x",
    ...passed,
    check: (_, run) =>
      expect([run.stdout.includes('over 1 MiB was cut'), run.stdout.length < 1e5]).toEqual([true, true]),
  },
  {
    name: 'prints 30 MB of lines',
    build: 'work; yes | head -c 30000000',
    ...passed,
    check: (_, run) => expect(run.stdout).toContain('The rest is not shown'),
  },
  {
    name: 'writes a broken report',
    build: `work; report '{"status":'`,
    ...rejected,
    says: /report is not valid JSON/,
  },
  {
    name: 'writes a huge report',
    build: 'work; head -c 1000000 /dev/zero > $RALPH_REPORT',
    ...rejected,
    says: /over the limit of 64 KiB/,
  },
  {
    name: 'writes too much work',
    build: 'work; head -c 60000000 /dev/zero > big.bin',
    ...rejected,
    says: /over the limit of 50 MiB.*big.bin/,
    check: (project) => expect(patch(project)).toContain('First.txt'),
  },
];
