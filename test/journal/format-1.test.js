import { expect, test } from 'vitest';
import { format1Patch, migrateJournal } from '../../src/journal/format-1.ts';
import { statePaths } from '../../src/journal/paths.ts';
import { parseJournal } from '../../src/journal/records.ts';
import { line, runRecords } from '../support/seed.js';

function migrated(records, more) {
  const journal = records.map((record) => line(record, 1)).join('');
  const stored = { journal, plan: Buffer.from('- [x] One\n'), hasPassedChecks: false, ...more };
  return parseJournal(migrateJournal(stored, statePaths('issue-1')), 'journal');
}

const removal = (outcome) => ({
  date: '2026-01-02T00:00:00Z',
  message: `chore(ralph): end the run, done\n\n1 task done.\n\nRalph-Outcome: ${outcome}\n`,
});
const AWAITS = { outcome: 'done', awaitsChecks: true };
const WAITING = { type: 'stopped', outcome: 'waiting', cause: 'checks' };

test.for([
  ['a run that was killed has no end', undefined, {}, { type: 'written' }],
  ['a run that cleaned up ended in that commit', undefined, { removal: removal('done') }, { outcome: 'done' }],
  ['it may have handed in before CI', undefined, { removal: removal('done once the checks pass') }, WAITING],
  ['so may one that kept its files', AWAITS, {}, WAITING],
  ['which is done if its checklist says so', AWAITS, { hasPassedChecks: true }, { outcome: 'done' }],
])('%s', ([, stop, more, last]) => {
  expect(migrated(runRecords('label', stop), more).at(-1)).toMatchObject(last);
});

test("a worker's patch had a file of its own", () => {
  expect([format1Patch({ n: 3, worker: 2 }), format1Patch({ n: 3 })]).toEqual(['attempt-3.patch', 'attempt.patch']);
});
