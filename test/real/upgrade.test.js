import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { version } from '../../package.json';
import { Git } from '../../src/git/git.ts';
import { newKeys } from '../../src/setup/init/new-keys.ts';
import { upgradeWorkflow } from '../../src/setup/workflow/upgrade.ts';
import { localProject } from '../support/direct.js';
import { WORKFLOW } from '../support/hosted.js';
import { ROOT } from '../support/machine.js';

// As `ralph init` of 0.1.0 wrote them, for an npm project.
const released = (name) => readFileSync(`test/fixtures/released-init/${name}`, 'utf8');
const OLD = released('workflow.yml');
const PATH = '.github/workflows/ralph.yml';
const ACTION = '.github/actions/ralph';
const FILES = {
  [PATH]: OLD,
  '.github/ralph.yml': released('ralph.yml'),
  [`${ACTION}/package.json`]: released('action-package.json'),
  [`${ACTION}/action.yml`]: 'name: Ralph loop\n',
  [`${ACTION}/dist/action.js`]: '// old\n',
};
const NEW = parse(WORKFLOW);

const git = new Git(tmpdir(), { PATH: process.env.PATH });
const upgraded = (text) => upgradeWorkflow(text, WORKFLOW, git);
const leftOf = async (text) => (await upgraded(text)).left.map(({ path }) => path.join('.'));
const withJob = (job) => OLD.replace(/^jobs:\n/m, `jobs:\n  ${job}\n`);

describe('an older workflow', () => {
  test.for([1, 2])(
    'of version %i that nobody changed becomes the template, and then stays as it is',
    async (number) => {
      const { text, left } = await upgraded(readFileSync(`src/setup/workflow/version-${number}.yml`, 'utf8'));
      expect([parse(text), left]).toEqual([NEW, []]);
      expect(await upgraded(text)).toEqual({ text, made: [], left: [] });
    },
  );

  test("keeps each line that is a person's", async () => {
    const own = OLD.replaceAll('runs-on: ubuntu-latest', 'runs-on: [self-hosted, big] # ours')
      .replace('cron: 23 2 * * * # the nightly run', "cron: '0 1 * * 1-5'")
      .replace('[labeled]', '[labeled, reopened]')
      .replace('timeout-minutes: 350', 'timeout-minutes: 90')
      .replace('permissions: {}\n', 'permissions: {}\nenv:\n  TZ: Europe/Zürich\n')
      .replace(/^# CI waits/m, '        # DEBUG: true\n      - run: ./report.sh\n$&');
    const { text, left } = await upgraded(own);
    const { on, env, jobs } = parse(text);

    expect(left).toEqual([]);
    const lost = own.split('\n').filter((line) => !text.includes(line));
    expect(lost.map((line) => line.trim().split(/[ .]/)[0])).toEqual(['types:', 'description:', '(vars']);
    expect(on.issues.types).toEqual(['labeled', 'reopened', 'closed']);
    expect(env).toEqual({ TZ: 'Europe/Zürich', ...NEW.env });
    expect(jobs.review).toEqual({ ...NEW.jobs.review, 'runs-on': ['self-hosted', 'big'] });
    expect(text).toMatch(/OAUTH_TOKEN.*\n +# DEBUG: true\n/);
  });

  test.for([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['no last line end', (text) => text.replace(/\n# CI waits[\s\S]*/, '')],
    ['a document start', (text) => `# yaml-language-server: $schema=x\n---\n${text}`],
    ['four spaces and other wrapping', (text) => stringify(parse(text), { indent: 4, lineWidth: 50 })],
    ['steps that are not indented', (text) => stringify(parse(text), { indentSeq: false })],
    ['dashes on lines of their own', (text) => text.replace(/^ {6}- /gm, '      -\n        ')],
    ['a directive', (text) => `%YAML 1.2\n---\n${text}`],
  ])('saved with %s gives the same', async ([name, save]) => {
    const { text, left } = await upgraded(save(OLD));
    expect([parse(text), left]).toEqual([parse((await upgraded(OLD)).text), []]);
    if (name === 'CRLF') expect(text).not.toMatch(/[^\r]\n/);
  });

  // A review runs the pull request's own copy of the file, so it must start no job that holds a key.
  test.for([
    ["route's condition was changed", OLD.replace("github.event_name == 'issues'", "github.actor == 'alice'")],
    ['another job would start on them', withJob('notify: { runs-on: x, steps: [{ run: a }] }')],
    ['a job runs even when route is skipped', withJob('tell: { needs: route, if: always(), steps: [{ run: a }] }')],
    ['a job runs unless route fails', withJob('tell: { needs: route, if: "!failure()", steps: [{ run: a }] }')],
    ['each event would join a concurrency group', OLD.replace('jobs:', 'concurrency: ralph\njobs:')],
    ['each job has a secret', OLD.replace('jobs:', `env:\n  KEY: \${{ secrets.KEY }}\njobs:`)],
  ])('gets no new event when %s', async ([, own]) => {
    const { text } = await upgraded(own);
    expect(parse(text).on).toMatchObject({ issues: { types: ['labeled'] } });
    expect([parse(text).on.pull_request_review, parse(text).jobs.review]).toEqual([undefined, undefined]);
    expect(parse(text).env).toMatchObject(NEW.env);
    expect(await leftOf(text)).toEqual(expect.arrayContaining(['on.pull_request_review', 'jobs.review']));
  });

  test.for([
    ['[labeled]', '[labeled] # ours', '[labeled, closed] # ours'],
    [' [labeled]', '\n    - edited # ours', '- edited # ours\n      - closed\n  issue_comment'],
    ['if: >-', 'if: >- # ours', 'if: >- # ours'],
    ['  schedule:', '  pull_request:\n    branches: [main]\n$&', '[opened, synchronize, reopened, closed]'],
    ['jobs:', 'defaults:\n  run:\n    working-directory: app\n$&', 'working-directory: .\n'],
    [/^# CI waits/m, '      - run: |\n          cat\n\n          # Title\n$&', 'cat\n\n          # Title\n'],
  ])('with %s as %j, is merged around it', async ([from, to, merged]) => {
    const { text, left } = await upgraded(OLD.replace(from, to));
    expect([text, left]).toEqual([expect.stringContaining(merged), []]);
    expect((await upgraded(text)).text).toBe(text);
  });

  test('keeps the value of an alias', async () => {
    const own = OLD.replace('[labeled]', '&ours [labeled]').replace('[created]', '*ours');
    expect(parse((await upgraded(own)).text).on.issue_comment.types).toEqual(['labeled']);
    expect(await leftOf(own)).toEqual(['on.issues.types']);
  });

  test('whose jobs were renamed gets the same in them', async () => {
    const rename = (text) =>
      text.replace('  route:', '  find:').replace('  loop:', '  agent:').replace('[route, loop]', '[find, agent]');
    const { text, left } = await upgraded(rename(OLD));
    expect([text, left]).toEqual([rename((await upgraded(OLD)).text), []]);
  });

  test('with lines left to add is kept from the formatter, and is finished by the version line', async () => {
    const { text } = await upgraded(OLD.replace("github.event_name == 'issues'", 'false'));
    expect(text).toMatch(/^# prettier-ignore\n---\nname: /);
    expect((await upgraded(text)).text).toBe(text);
    expect(await leftOf(`${WORKFLOW.split('\n')[0]}\n${text}`)).toEqual([]);
  });

  test('keeps a job of its own that is called review', async () => {
    const own = withJob('review:\n    needs: loop\n    steps:\n      - run: a');
    const { jobs } = parse((await upgraded(own)).text);
    expect([jobs.review, jobs['ralph-review']]).toEqual([parse(own).jobs.review, NEW.jobs.review]);
  });

  test('that pins its actions is shown the new one, until it has it', async () => {
    const pin = (text) => text.replaceAll('@v7', `@${'a'.repeat(40)}`);
    const { text, left } = await upgraded(pin(OLD));
    expect([left.length, text.includes('upload-artifact')]).toEqual([1, false]);
    const added = text.replace(/OAUTH_TOKEN: .*\n/, (line) => line + pin(left[0].lines).replace(/^(?=.)/gm, '      '));
    expect(await leftOf(added)).toEqual([]);
  });
});

test('what someone removes after an upgrade stays removed', async () => {
  const own = (await upgraded(OLD)).text.replace(/^ +cache-mode.*\n/m, '');
  expect((await upgraded(own)).text).toBe(own);
});

describe.concurrent('init --upgrade', () => {
  test('moves the Action to its branch, merges the workflows and leaves the configuration', async (context) => {
    const { expect } = context;
    const CHECK = '.github/workflows/check.yml';
    const check = `on: pull_request\r\njobs:\r\n  a:\r\n    steps:\r\n    - uses: actions/checkout@v4 # ours\r\n    - uses: ./${ACTION}\r\n      with: { step: check }\r\n`;
    const own = OLD.replace('timeout-minutes: 350', 'timeout-minutes: 90');
    const project = localProject(context, {
      files: { ...FILES, [PATH]: own, [CHECK]: check, [`${ACTION}/.ignore`]: 'ours' },
    });
    const doctor = async () => (await project.ralph(['doctor', '--agent-command', 'true', '--setup', 'true'])).stdout;
    expect(await doctor()).toMatch(/earlier release's copy.*init --upgrade/);

    const { exitCode, stdout } = await project.ralph(['init', '--upgrade']);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/jobs > review.*Yours are still there: .ignore.*parallel: 3.*git push origin ralph-action/s);
    expect(JSON.parse(project.sh('git show ralph-action:package.json')).version).toBe(version);
    expect(project.sh('git rev-parse ralph-action:dist/action.js')).toBe(
      project.sh(`git hash-object ${ROOT}/dist/action.js`),
    );
    expect([project.read('.github/ralph.yml'), project.sh(`ls -A ${ACTION}`)]).toEqual([
      released('ralph.yml'),
      '.ignore',
    ]);

    const inputs = { ref: project.sh('git rev-parse ralph-action'), path: ACTION, 'persist-credentials': false };
    const { on, jobs } = parse(project.read(PATH));
    expect([on, jobs.loop['timeout-minutes']]).toEqual([NEW.on, 90]);
    expect(jobs.route.steps).toMatchObject([{ with: inputs }, { id: 'route' }]);
    expect(jobs.loop.steps.slice(-3, -1)).toMatchObject([
      { with: inputs, if: NEW.jobs.loop.steps[1].if },
      { with: { step: 'loop' } },
    ]);
    expect(parse(project.read(CHECK)).jobs.a.steps[1]).toMatchObject({ uses: 'actions/checkout@v4', with: inputs });
    for (const line of check.split('\n')) expect(project.read(CHECK)).toContain(line);

    expect(await doctor()).toMatch(/warning +action: .*git push origin ralph-action/);
    expect((await project.ralph(['init', '--upgrade'])).stdout.match(/Up to date/g)).toHaveLength(2);

    // An older release on the branch stays in its history, since other branches' workflows may name it.
    const older = project.sh(
      `git commit-tree -m old $(printf '100644 blob %s\\tpackage.json' $(echo '{"name":"ralph-action","version":"0.1.5"}' | git hash-object -w --stdin) | git mktree)`,
    );
    project.sh(`git branch -f ralph-action ${older}; sed -i s/${inputs.ref}/${older}/ ${PATH} ${CHECK}`);
    await project.ralph(['init', '--upgrade']);
    expect(project.sh('git rev-parse ralph-action^')).toBe(older);
    expect(project.read(PATH)).toContain(`ref: ${project.sh('git rev-parse ralph-action')}`);
  });

  test('shows the lines that it cannot merge, and moves to another ref', async ({ expect, onTestFinished }) => {
    const own = OLD.replace("github.event_name == 'issues'", 'false').replaceAll(`./${ACTION}`, 'acme/ralph@v1');
    const project = localProject({ onTestFinished }, { files: { [PATH]: own } });
    const { stdout } = await project.ralph(['init', '--upgrade', '--uses', 'acme/ralph@v2']);
    expect(stdout).toMatch(/Under on:\n {4}pull_request:\n {6}types: \[closed\].*Under jobs > route:\n {4}if: >-/s);
    expect(project.read(PATH).match(/acme\/ralph@v\d/g)).toEqual(['acme/ralph@v2', 'acme/ralph@v2']);
    expect(project.sh('git status --porcelain')).toBe(` M ${PATH}`);
  });

  test('moves no other action, and shows a missing job with the right one', async ({ expect, onTestFinished }) => {
    const others = `      - uses: ralphm/notify@v1\n      - uses: ./${ACTION}-report\n`;
    const own = OLD.replace('  loop:', '  work:')
      .replace('step: loop', 'step: all')
      .replace(/^# CI waits/m, `${others}$&`);
    const project = localProject({ onTestFinished }, { files: { [PATH]: own } });
    const { stdout } = await project.ralph(['init', '--upgrade', '--uses', 'acme/ralph@v2']);
    expect(project.read(PATH)).toContain(others);
    expect(stdout).toContain('- uses: acme/ralph@v2');
  });

  test('follows an alias, and keeps the old copy for an action that uses it', async (context) => {
    const own = OLD.replace(`uses: ./${ACTION}`, `uses: &ralph ./${ACTION}`).replace(
      `uses: ./${ACTION}`,
      'uses: *ralph',
    );
    const mine = `runs:\n  using: composite\n  steps:\n    - uses: ./${ACTION}\n`;
    const project = localProject(context, { files: { ...FILES, [PATH]: own, 'ci/action.yml': mine } });
    const { stdout } = await project.ralph(['init', '--upgrade']);
    const { route, loop } = parse(project.read(PATH)).jobs;
    const pins = [route, loop].map(({ steps }) => steps.filter((step) => step.with?.path === ACTION).length);
    context.expect(pins).toEqual([1, 1]);
    context.expect(stdout).toContain('stays, for ci/action.yml');
    context.expect(project.read(`${ACTION}/dist/action.js`)).toBe('// old\n');
  });

  test('spares a project that runs actionlint the key that it does not know', async (context) => {
    const project = localProject(context, { files: { [PATH]: OLD, '.pre-commit-config.yaml': '- id: actionlint' } });
    await project.ralph(['init', '--upgrade', '--uses', 'a/b@v2']);
    const { route, loop } = parse(project.read(PATH)).jobs;
    context.expect([loop['cache-mode'], route.steps.map(({ uses }) => uses)]).toEqual([undefined, ['a/b@v2']]);
  });

  test.for([
    [{}, [], 'nothing to upgrade'],
    [FILES, ['--max-cost', '5'], 'never changes the configuration'],
    [{ ...FILES, [PATH]: 'on: [\n' }, [], 'not valid YAML'],
    [{ ...FILES, [`${ACTION}/package.json`]: '{ "version": "10.0.0" }' }, [], 'newer than this CLI'],
  ])('refuses case %#, and writes nothing', async ([files, flags, message], { expect, onTestFinished }) => {
    const project = localProject({ onTestFinished }, { files });
    const result = await project.ralph(['init', '--upgrade', ...flags]);
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
    expect(project.sh('git status --porcelain')).toBe('');
  });
});

test('the keys worth setting allow for the services and the agent', () => {
  const advice = newKeys(
    [{ values: { agent: 'codex', cleanup: false } }],
    [{ services: { db: { ports: ['5432:5432'] } } }],
  );
  expect(parse(advice.replace(/.*/, ''))).toMatchObject({ network: ['localhost:5432'], 'review-agent': 'claude' });
  expect(advice).toMatch(/parallel: 3 # only if tests that share db/);
  expect(advice).not.toContain('cleanup');
});
