import { describe, test } from 'vitest';
import { play } from '../referee/scenario.js';
import { FALSE_CLAIMS } from './misbehaviour/false-claims.js';
import { FOREIGN_EDITS } from './misbehaviour/foreign-edits.js';
import { GIT_USE } from './misbehaviour/git-use.js';
import { TROUBLE } from './misbehaviour/trouble.js';

const ROWS = {
  'claims work that it has not done': FALSE_CLAIMS,
  'edits what is not its own': FOREIGN_EDITS,
  'uses git': GIT_USE,
  'meets trouble': TROUBLE,
};

for (const [kind, rows] of Object.entries(ROWS)) {
  describe.concurrent(`an agent that ${kind}`, () => {
    for (const row of rows) test(row.name, (context) => play(row, context));
  });
}
