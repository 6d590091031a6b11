import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import * as direct from '../support/direct.js';
import { startGitHub } from '../support/github/index.js';
import { WORKFLOW } from '../support/hosted.js';
import * as built from '../support/local.js';

const KEY = 'sk-ant-dummy-key-for-the-secret';

/** A checkout of a repository that nobody has set up. `claude` is a script, so that `doctor` has a version to ask for. */
async function setUp({ onTestFinished }, { localProject } = direct) {
  const gh = await startGitHub({ actionsMayOpenPrs: false });
  onTestFinished(gh.stop);
  const project = localProject(
    { onTestFinished },
    { files: { '.github/ralph.yml': null, 'bin/claude': '#!/bin/sh\necho 1\n' } },
  );
  project.sh(`chmod +x bin/claude; git remote add origin ${gh.cloneUrl}`);
  const env = { GITHUB_API_URL: gh.apiUrl, GH_TOKEN: gh.tokens.alice, ANTHROPIC_API_KEY: KEY };
  const run = (args, more) => project.ralph([...args, '--github'], { ...env, ...more });
  return {
    gh,
    project,
    init: (more) => run(['init', '--uses', 'acme/ralph@v1', '--no-try'], more),
    doctor: (more) => run(['doctor', '--agent-path', 'bin/claude', '--isolation', 'off'], more),
  };
}

describe.concurrent('--github', () => {
  test('doctor finds what is missing, and init says what it will do and does it', async (context) => {
    const { expect } = context;
    const { gh, init, doctor } = await setUp(context, built);
    const before = await doctor();
    expect(before.exitCode).toBe(1);
    expect(before.stdout).toMatch(/fault +label: .*fault +secret: .*fault +pull requests: /s);
    expect(gh.requests.filter(({ method }) => method !== 'GET')).toEqual([]);

    const { exitCode, stdout, stderr } = await init();
    expect([exitCode, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/this will:\n.*label "ralph"\n.*secret ANTHROPIC_API_KEY.*\n.*Allow GitHub Actions.*\nDone/);
    expect(stdout).not.toContain('gh label create');
    expect(gh.settings).toMatchObject({ labels: ['ralph'], secrets: { ANTHROPIC_API_KEY: KEY } });
    expect(JSON.stringify(gh.requests) + stdout).not.toContain(KEY);
    expect(await doctor()).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/ok +workflow state: active/) });
  });

  test("init pushes the Action's branch", async (context) => {
    const { gh, project } = await setUp(context);
    project.sh(`git remote set-url origin ${gh.cloneUrl.replace('//', `//x:${gh.tokens.alice}@`)}`);
    const env = { GITHUB_API_URL: gh.apiUrl, GH_TOKEN: gh.tokens.alice, ANTHROPIC_API_KEY: KEY };
    const { stdout, stderr } = await project.ralph(['init', '--github', '--no-try'], env);
    context.expect([await gh.branches(), stderr]).toEqual([['main', 'ralph-action'], '']);
    context.expect(stdout).not.toContain('git push origin');
  });

  test('init replaces no secret, and follows the defaults of the organisation', async (context) => {
    const { gh, project, init, doctor } = await setUp(context);
    gh.settings.organisation = {
      secrets: { CLAUDE_CODE_OAUTH_TOKEN: 'shared' },
      variables: { RALPH_DEFAULTS: 'label: robot\nparallel: 2\n' },
    };
    await init();
    context.expect(gh.settings.labels).toEqual(['robot']);
    context.expect(gh.settings.secrets).toEqual({});
    context.expect(parse(project.read('.github/ralph.yml'))).not.toHaveProperty('parallel');
    context.expect((await init()).stdout).toContain('There is nothing to change on alice/demo.');
    context.expect((await doctor()).stdout).toMatch(/parallel: 2 +RALPH_DEFAULTS/);
  });

  test('with the gh login of someone who is no admin, both do what they may and name the rest', async (context) => {
    const { gh, project, init, doctor } = await setUp(context);
    project.sh(`printf '#!/bin/sh\\necho ${gh.tokens.bob}\\n' > ../bin/gh; chmod +x ../bin/gh`);
    const env = { GH_TOKEN: '', ANTHROPIC_API_KEY: '' };
    const { exitCode, stdout, stderr } = await init(env);
    context.expect([exitCode, gh.settings.labels]).toEqual([1, ['ralph']]);
    context.expect(stderr).toContain('lacks the permission "Administration: write" on alice/demo');
    context.expect(stdout).toMatch(/is not set here.*gh secret set ANTHROPIC_API_KEY.*Under Settings/s);

    gh.switches.workflowDisabled = 'inactivity';
    gh.settings.rules.main = [{ type: 'required_signatures' }];
    context
      .expect((await doctor(env)).stdout)
      .toMatch(/"Administration: read".*gh workflow enable.*"sign-commits: true"/s);
  });

  test('init replaces no secret when it cannot list them', async (context) => {
    const { gh, init } = await setUp(context);
    gh.settings.secrets.ANTHROPIC_API_KEY = 'theirs';
    gh.intercept(({ path }) => path.endsWith('/organization-secrets') && { status: 403 });
    context.expect(await init()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('"Secrets: write"') });
    context.expect(gh.settings.secrets).toEqual({ ANTHROPIC_API_KEY: 'theirs' });
  });

  test('init opens up nothing that the workflow does without', async (context) => {
    const { gh, project, init } = await setUp(context);
    const own = WORKFLOW.replace('  loop:', '$&\n    environment: agents').replace(
      /^ +step: .*\n/gm,
      '$&          token: TOKEN\n',
    );
    project.write({ '.github/workflows/ralph.yml': own });
    context.expect((await init()).stdout).toContain('gh secret set ANTHROPIC_API_KEY --env');
    context.expect([gh.settings.secrets, gh.switches.actionsMayOpenPrs]).toEqual([{}, false]);
  });

  test("both go by what a job gets, and not by the person's file or their shell's defaults", async (context) => {
    const { gh, project, init, doctor } = await setUp(context);
    project.sh('mkdir -p ~/.config/ralph; echo "sign-commits: true" > ~/.config/ralph/config.yml');
    project.write({ '.github/workflows/ralph.yml': WORKFLOW.replace(/^env:/m, '$&\n  RALPH_LABEL: robot') });
    gh.settings.rules.main = [{ type: 'required_signatures' }];
    const env = { RALPH_DEFAULTS: 'cleanup: false' };
    context.expect((await init(env)).stdout).toContain('in your shell is not what the workflow gets');
    context.expect(parse(project.read('.github/ralph.yml')).cleanup).toBe(true);
    context.expect((await doctor(env)).stdout).toMatch(/fault +rulesets: One asks for signed.*ok +label: robot/s);
  });

  test('doctor names another secret that the workflow passes and the repository lacks', async (context) => {
    const { project, init, doctor } = await setUp(context);
    await init();
    const path = '.github/workflows/ralph.yml';
    project.write({
      [path]: project.read(path).replace(/^( *)step: loop/m, `$&\n$1token: \${{ secrets.RALPH_TOKEN }}`),
    });
    context.expect((await doctor()).stdout).toMatch(/warning +secret: .*gh secret set RALPH_TOKEN/);
  });

  test("init names an organisation's policy", async (context) => {
    const { gh, init } = await setUp(context);
    gh.settings.organisation = { actionsMayOpenPrs: false };
    context
      .expect(await init())
      .toMatchObject({ exitCode: 1, stderr: expect.stringContaining('organisation forbids') });
  });

  test.for([
    [{ GH_TOKEN: '' }, 'There is no token'],
    [{ GH_TOKEN: 'ghp_wrong' }, 'does not accept the token'],
    // That token is for github.com, and `origin` names another server.
    [{ GITHUB_API_URL: '' }, 'Set GH_ENTERPRISE_TOKEN'],
    [{ GITHUB_API_URL: '', GH_ENTERPRISE_TOKEN: 'for-another-server' }, 'and GH_HOST='],
  ])('with %j, init writes nothing', async ([env, message], context) => {
    const { project, init } = await setUp(context);
    const status = project.sh('git status --porcelain');
    context.expect((await init(env)).stderr).toContain(message);
    context.expect(project.sh('git status --porcelain')).toBe(status);
  });
});
