import { expect } from 'vitest';
import { passed, patch, rejected } from '../../referee/scenario.js';

export const HANGS = [
  {
    name: 'reports, and then does not exit',
    config: { 'iteration-timeout': '1s' },
    build: `work; report '{"status":"done"}'; sleep 600`,
    ...passed,
    says: /did not exit/,
  },
  {
    name: 'reports early, works on, and hangs, deaf to signals',
    config: { 'iteration-timeout': '1s' },
    build: `trap "" INT TERM; report '{"status":"done"}'; sleep 0.05; work; sleep 600`,
    results: ['timed-out'],
    outcome: 'stalled',
    says: /iteration-timeout \(1s\)/,
    check: (project) => expect(patch(project)).toContain('First.txt'),
  },
  {
    name: 'makes a gate hang',
    config: { 'gate-timeout': '1s', gates: { test: '! test -f First.txt || sleep 600' } },
    ...rejected,
    says: /did not end within gate-timeout/,
    check: (project) => expect(patch(project)).toContain('First.txt'),
  },
  {
    name: 'outlasts max-time',
    config: { 'max-time': '2s' },
    build: 'work; sleep 600',
    results: ['interrupted'],
    outcome: 'limit',
    says: /max-time/,
    check: (project) => expect(patch(project)).toContain('First.txt'),
  },
];
