import { describe, expect, test } from 'vitest';
import { localProject } from '../support/direct.js';
import { writeFiles } from '../support/machine.js';

const ONCE = { 'max-attempts': 1 };
const everything = (project) => project.sh('git log -p --all');

describe.concurrent('a secret', () => {
  const SECRET = 'madeUp-Pa55/word-0123456789';
  const inUrl = `postgres://app:${encodeURIComponent(SECRET)}@db.example/app`;

  test.for([
    ['a variable', { env: { NPM_TOKEN: SECRET } }],
    ['an address', { env: { DATABASE_URL: inUrl } }],
    ['an ignored .env file', { files: { 'repo/api/.env.local': `\uFEFFexport API_KEY="${SECRET}" # mine\r\n` } }],
    ['a .env file in an ignored folder', { files: { 'repo/.env-local/a/.env': `DB_PASSWORD=${SECRET}\n` } }],
    ["the agent's own login", { files: { 'home/.claude/.credentials.json': `{"a":{"accessToken":"${SECRET}"}}` } }],
    ['a registry file at home', { files: { 'home/.npmrc': `//r.example/:_authToken=${SECRET}\n` } }],
  ])('in %s is in no commit and no log', async ([, { env, files = {} }], context) => {
    const build = `work; [ $CALL = 1 ] && echo '${SECRET}' > copy || touch broken; report '{"summary":"With ${SECRET}"}'`;
    const project = localProject(context, {
      config: { 'max-attempts': 2, gates: { test: 'sh ~/gate.sh' } },
      files: { '.gitignore': '.env*\n' },
      agent: { build },
    });
    writeFiles(project.machine.dir, { ...files, 'home/gate.sh': `echo '${inUrl}'; test ! -e broken` });
    const { committed, stdout } = await project.build([], env);
    expect(committed.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('A secret is in copy:1,'),
      expect.stringContaining('The gate'),
    ]);
    expect(everything(project) + stdout).not.toContain('Pa55');
  });
});

describe.concurrent("the repository's pre-commit hook", () => {
  const HOOK = '#!/bin/sh\n! git diff --cached -- "*.txt" | grep BAD\n';

  test('holds as it was, whatever the work does to it', async (context) => {
    const agent = { build: 'echo BAD > a.txt; echo > .githooks/pre-commit' };
    const project = localProject(context, { config: ONCE, files: { '.githooks/pre-commit': HOOK }, agent });
    project.sh('git config core.hooksPath .githooks');
    expect((await project.build()).results).toEqual(['rejected']);
  });

  test('holds with the script that it runs as it was', async (context) => {
    const agent = { build: 'echo BAD > a.txt; echo > check.sh' };
    const project = localProject(context, { config: ONCE, files: { 'check.sh': HOOK }, agent });
    project.write({ '.git/hooks/pre-commit': '#!/bin/sh\nsh check.sh' });
    expect((await project.build()).results).toEqual(['rejected']);
  });

  test('that only formats refuses nothing, and one that is a link finds its neighbours', async (context) => {
    const files = {
      'hooks/main': '#!/bin/sh\n. "$(dirname "$(readlink -f "$0")")/format"',
      'hooks/format': 'echo >> First.txt',
    };
    const project = localProject(context, { files });
    project.sh('ln -s ../../hooks/main .git/hooks/pre-commit');
    expect((await project.build()).results).toEqual(['passed']);
  });

  test('that refuses any commit ends the run, and the work is not paid for again', async (context) => {
    const project = localProject(context);
    project.write({ '.git/hooks/pre-commit': '#!/bin/sh\nfalse' });
    expect((await project.build()).stop.reason).toContain('refuses any commit');
    project.sh('rm .git/hooks/pre-commit');
    expect([(await project.build()).results, project.agent.calls().length]).toEqual([['passed'], 1]);
  });
});

test("one task's edit to a protected file does not stand for another's", async (context) => {
  const agent = { build: 'work; echo $RALPH_TASK >> ci.yml' };
  const setUp = { plan: '- [ ] A\n- [ ] B\n', files: { 'ci.yml': 'old\n' }, config: { protect: ['ci.yml'] }, agent };
  const project = localProject(context, setUp);
  const [first] = (await project.build()).stop.detail.split('\n');
  project.sh(`${first}; git commit -qm A`);
  const { stop } = await project.build();
  expect(stop.reason).toContain('The work on "B" changes');
  project.sh(`${stop.detail} || sed -i '/^[<=>]/d' ci.yml; git commit -qam B`);
  expect([(await project.build()).stop.outcome, project.read('ci.yml')]).toEqual(['done', 'old\nA\nB\n']);
});
