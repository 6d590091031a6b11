import { expect } from 'vitest';
import { patch, rejected } from '../../referee/scenario.js';

export const FLOODS = [
  {
    name: 'prints a line of 30 MB, and then 30 MB of lines',
    plan: '- [ ] A\n- [ ] B\n',
    build: "work; if [ $CALL = 1 ]; then head -c 30000000 /dev/zero | tr '\\0' x; else yes | head -c 30000000; fi",
    results: ['passed', 'passed'],
    outcome: 'done',
    check(_, { stdout }) {
      expect(stdout).toMatch(/over 1 MiB was cut[\s\S]*The rest is not shown/);
      expect(stdout.indexOf('"type":"committed"')).toBeLessThan(1e5);
    },
  },
  {
    name: 'writes too much work',
    build: 'work; head -c 60000000 /dev/zero > big.bin',
    ...rejected,
    says: /over the limit of 50 MiB.*big.bin/,
    check: (project) => expect(patch(project)).toContain('First.txt'),
  },
];
