import { createHash } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { afterCheckout, shellOf } from '../support/steps.js';
import { claudeEnv, DONE, serveModel } from './models.js';
import { toolPath } from './tools.js';

const BRANCH = 'ralph/issue-1';
const oidOf = (content) => createHash('sha256').update(content).digest('hex');
const pointerTo = (content) =>
  `version https://git-lfs.github.com/spec/v1\noid sha256:${oidOf(content)}\nsize ${content.length}\n`;

async function withLfs(context, options) {
  const project = await hostedProject(context, options);
  symlinkSync(toolPath('git-lfs'), join(project.machine.bin, 'git-lfs'));
  shellOf(project.machine)('git lfs install --skip-repo; git config --global protocol.file.allow always');
  return project;
}

describe.concurrent('Git LFS', () => {
  test.for([1, 2])(
    'with a submodule, CRLF attributes and a sparse checkout: %i real Claude Code at a time takes a label to a ready pull request',
    async (parallel, context) => {
      const commands = {
        'Draw the logo': 'printf "new picture" > app/logo.png',
        'Print the version': 'printf "echo %s\\n" "$(cat app/lib/version)" >> app/run.bat',
      };
      const server = await serveModel(context, ({ prompt, turn }) => {
        const [, command] = Object.entries(commands).find(([title]) => prompt.includes(`\n${title}\n`));
        return turn === 0 ? { tool: 'Bash', input: { command } } : DONE;
      });
      const project = await withLfs(context, {
        config: {
          agent: 'claude',
          'agent-command': undefined,
          parallel,
          gates: { test: 'test -f app/lib/version && test ! -e other' },
        },
        files: {
          '.gitattributes': '* text=auto eol=crlf\n*.png filter=lfs -text\n*.jsonl filter=lfs -text\n',
          'app/run.bat': 'echo start\n',
          'app/old.png': pointerTo('old picture'),
          'other/unseen.txt': 'x\n',
        },
      });
      const { gh, machine } = project;
      symlinkSync(toolPath('claude'), join(machine.bin, 'claude'));
      gh.lfsObjects.set(oidOf('old picture'), Buffer.from('old picture'));
      shellOf(machine)(`git init -qb main lib; cd lib; echo 7 > version; git add .; git commit -qm 7; cd ..
      GIT_LFS_SKIP_SMUDGE=1 git clone -q ${gh.bareDir} mine; cd mine
      git submodule -q add file://${machine.dir}/lib app/lib; git commit -qm lib; git push -q --no-verify`);
      afterCheckout(
        project,
        'export GIT_LFS_SKIP_SMUDGE=1; git sparse-checkout set app; git submodule -q update --init --depth=1',
      );

      const { loop } = await project.workflow(
        await project.label(checkboxes(...Object.keys(commands)).replaceAll('\n', '\n  - After: none\n')),
        {
          env: claudeEnv(server),
        },
      );
      expect([loop.outputs.outcome, (await gh.pull(2)).draft], loop.log).toEqual(['done', false]);
      expect(await project.results(2)).toEqual(['passed', 'passed']);
      expect(await gh.git('diff', '--name-only', 'main', BRANCH, '--', '.', ':!.ralph')).toBe(
        'app/logo.png\napp/run.bat',
      );
      expect(await gh.file(BRANCH, 'app/run.bat')).toBe('echo start\necho 7\n');
      expect(await gh.file(BRANCH, 'app/logo.png')).toBe(pointerTo('new picture'));
      expect(`${gh.lfsObjects.get(oidOf('new picture'))}`).toBe('new picture');
    },
  );

  test('saved work with an LFS file reaches the next job, and a file that should be a pointer is no work', async (context) => {
    const project = await withLfs(context, {
      config: { 'max-iterations': 2 },
      files: { '.gitattributes': '*.png filter=lfs -text\n', 'raw.png': 'never a pointer' },
      agent: {
        build: 'case $CALL in 2) printf picture > shot.png; touch broken;; 3) rm broken; cp shot.png $OUTSIDE;; esac',
      },
    });
    const { gh } = project;
    await project.begin(checkboxes('One'));
    await project.say(2, '/ralph continue');
    expect(await project.results(2)).toEqual(['rejected', 'rejected', 'passed']);
    expect([project.agent.read('shot.png'), `${gh.lfsObjects.get(oidOf('picture'))}`]).toEqual(['picture', 'picture']);
    expect(await gh.git('diff', '--name-only', 'main', BRANCH, '--', '*.png')).toBe('shot.png');
  });
});
