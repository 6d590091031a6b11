import { describe, expect, test } from 'vitest';
import { localProject } from '../support/direct.js';
import { writeFiles } from '../support/machine.js';
import { memoryProject } from '../support/memory/project.ts';

const everything = (project) => project.sh('git log -p --all');

describe.concurrent('a secret', () => {
  const SECRET = 'madeUp-Pa55/word-0123456789';

  test('is in no commit and no log', async (context) => {
    const build = `work; [ $CALL = 1 ] && echo '${SECRET}' > copy || touch broken; report '{"summary":"With ${SECRET}"}'`;
    const gates = { test: 'echo "$DATABASE_URL"; test ! -e broken' };
    const project = localProject(context, { config: { 'max-attempts': 2, gates }, agent: { build } });
    const DATABASE_URL = `postgres://app:${encodeURIComponent(SECRET)}@db.example/app`;
    const { committed, stdout } = await project.build([], { DATABASE_URL });
    expect(committed.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('A secret is in copy:1,'),
      expect.stringContaining('The gate'),
    ]);
    expect(everything(project) + stdout).not.toContain('Pa55');
  });

  test('that the repository has already, or that is a common value, rejects no work', async (context) => {
    const files = { '.gitignore': '.env\n', '.env.example': `API_KEY=${SECRET}\n` };
    const project = localProject(context, { files, agent: { build: 'cat .env > setup.md' } });
    project.write({ '.env': `API_KEY=${SECRET}\nDB_PASSWORD=postgres\nJWT_SECRET=change-me-please\n` });
    expect((await project.build()).results).toEqual(['passed']);
  });
});

describe.concurrent("the repository's pre-commit hook", () => {
  const HOOK = '#!/bin/sh\n! git diff --cached -- "*.txt" | grep BAD\n';

  test('has the work staged, and what it refuses goes back to the agent', async (context) => {
    const project = localProject(context, {
      agent: { build: '[ $CALL = 1 ] && echo BAD > a.txt || echo good > a.txt' },
    });
    project.write({ '.git/hooks/pre-commit': HOOK });
    expect((await project.build()).results).toEqual(['rejected', 'passed']);
    expect(project.agent.prompt(2)).toMatch(/pre-commit hook.*\+BAD/s);
  });
});

describe.concurrent('a run is not done', () => {
  test.for([
    [undefined, { outcome: 'waiting', cause: 'no-gate' }],
    [{}, { outcome: 'done' }],
  ])('with no gate, unless the gates are {}: %j', async ([gates, stop]) => {
    expect(await memoryProject({ config: { gates } }).run()).toMatchObject(stop);
  });

  test.for([
    ['is applied by the command that it gives', (command) => `${command}; git commit -qm Apply`, 'changed\n'],
    ['is given up', () => "echo '- [ ] ~~First~~' > PLAN.md", 'old\n'],
  ])('until an edit to a protected path %s', async ([, script, text], context) => {
    const setUp = {
      files: { 'ci.yml': 'old\n' },
      config: { protect: ['ci.yml'] },
      agent: { build: 'work; echo changed > ci.yml' },
    };
    const project = localProject(context, setUp);
    await project.build();
    const { stop } = await project.build();
    expect(stop).toMatchObject({ outcome: 'waiting', reason: expect.stringContaining('ci.yml'), iterations: 0 });
    project.sh(script(stop.detail));
    const last = await project.build();
    expect([last.stop.outcome, project.read('ci.yml')], last.stdout).toEqual(['done', text]);
  });
});

test("without a sandbox, only the person's own word lets a run start", async (context) => {
  const project = localProject(context, { config: { isolation: 'strict' } });
  project.sh(`rm -f ${project.machine.bin}/unshare`);
  expect((await project.build()).stop.reason).toContain('set "isolation: off" in ~/.config/ralph/config.yml');
  writeFiles(project.machine.home, { '.config/ralph/config.yml': 'isolation: off\n' });
  expect((await project.build(['--isolation', 'strict'])).stop.outcome).toBe('error');
  expect([project.agent.calls(), (await project.build()).stop.outcome]).toEqual([[], 'done']);
});
