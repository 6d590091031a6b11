import { describe, expect, test } from 'vitest';
import { localProject } from '../support/direct.js';

/** `setup` generates a client from the schema, and git ignores it. The gate wants it to hold what `wanted` does. */
const projectWith = (context, folder, build) =>
  localProject(context, {
    files: {
      '.gitignore': 'gen\nnode_modules\n',
      schema: 'one\n',
      wanted: 'one\n',
      'gen.sh': `mkdir -p ${folder}; cp schema ${folder}/client`,
    },
    config: {
      parallel: 2,
      'max-attempts': 1,
      setup: 'sh gen.sh; echo >> $HOME/setups',
      gates: { test: `cmp wanted ${folder}/client` },
    },
    agent: { build },
  });

describe.concurrent("side by side, what a worker's agent generates anew", () => {
  test.for(['gen', 'node_modules/.prisma'])('in %s is not judged as it was', async (folder, context) => {
    const project = projectWith(context, folder, 'echo two > schema; sh gen.sh');
    expect((await project.build()).results).toEqual(['rejected']);
  });

  test('is there for the gates of work that needs it', async (context) => {
    const project = projectWith(context, 'gen', 'echo two | tee wanted > schema; sh gen.sh');
    expect(await project.build()).toMatchObject({ results: ['passed'], stop: { outcome: 'done' } });
  });

  test('does not take in caches', async (context) => {
    const project = projectWith(context, 'node_modules/.vite', 'sh gen.sh; work');
    await project.build();
    expect(project.sh('wc -l < $HOME/setups').trim()).toBe('2');
  });
});
