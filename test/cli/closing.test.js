import { describe, test } from 'vitest';
import { meanwhile } from '../loop/meanwhile.js';
import { localProject } from '../support/direct.js';

/** What a build prints, in which a person does something while the agent is at work. */
async function printed(context, script) {
  const start = (project) => project.ralph(['build']);
  const { project, stdout } = await meanwhile(context, script, { plan: '- [ ] A\n', start });
  return { stdout, subjects: project.sh(`${/Read the commits with "(.*?)"/.exec(stdout)[1]} --format=%s`) };
}

describe.concurrent("a build's last line names a command that shows its commits", () => {
  test('after a switch of branch', async (context) => {
    context.expect((await printed(context, 'git switch -qc other')).subjects).toBe('feat: complete A\nStart');
  });

  test('when a file is in their way, which it says once', async (context) => {
    const { stdout, subjects } = await printed(context, 'echo mine > A.txt');
    context.expect([subjects, stdout.match(/could not take/g).length]).toEqual(['feat: complete A\nStart', 1]);
  });
});

test("a build says which of a person's files it has committed", async (context) => {
  const project = localProject(context, { plan: '- [ ] A\n' });
  project.sh('echo "# Mine" >> .github/ralph.yml');
  context.expect((await project.build()).notices).toContain('Committed .github/ralph.yml.');
});
