import { describe, test } from 'vitest';
import { buildWith } from '../support/acp.js';

describe.concurrent('an agent that speaks ACP', () => {
  test('gets its model and leave to work, is shown as it goes, and is ended', async (context) => {
    const { project, stop, events, stdout } = await buildWith(context, 'works', { model: 'large' });
    context.expect(stop, stdout).toMatchObject({ outcome: 'done', cost: 0.25 });
    context.expect([project.read('work.txt'), project.leftovers()]).toEqual(['allow_once large', []]);
    const shown = events.filter(({ kind }) => kind === 'message' || kind === 'tool').map(({ text }) => text);
    context.expect(shown).toEqual(['I will write it.', 'work.txt']);
  });

  test('has a secret masked that it says in pieces', async (context) => {
    const { stdout } = await buildWith(context, 'works', {}, { MY_TOKEN: 'k3y8812-9f8a7b6c5d4e' });
    context.expect([stdout.includes('I will'), stdout.includes('9f8a7b6c5d4e')]).toEqual([true, false]);
  });
});
