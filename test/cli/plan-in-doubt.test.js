import { expect, test } from 'vitest';
import { localProject } from '../support/direct.js';

test('a plan in doubt is refused with a command that can be pasted, which rewrites it in place', async (context) => {
  const path = "my plans/it's $1!.md";
  const original = '## Phase 1\n- Cut\n## Checks\n- [ ] Fly\n';
  const plan = `printf '%s\\n' '- [ ] Cut' '  - [ ] Fly' > "$RALPH_PLAN"`;
  const project = localProject(context, { plan: null, agent: { plan } });
  project.write({ [path]: original });
  const pasted = (output) => project.sh(`printf '%s\\n' ${/: ralph (.*)$/m.exec(output)[1]}`).split('\n');

  const shown = /\[ \] Fly.*line 1: "Phase 1" has steps.*: ralph plan /s;
  expect(await project.ralph(['status', path])).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(shown) });
  const { doubts } = JSON.parse((await project.ralph(['status', path, '--json'])).stdout);
  expect(doubts).toMatchObject([{ kind: 'boxless', line: 1 }]);
  const refused = await project.ralph(['build', path, '--max-attempts', '1']);
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(shown) });
  const dryRun = await project.ralph(['build', path, '--max-attempts', '1', '--dry-run']);
  expect(dryRun).toMatchObject({ exitCode: 2, stderr: refused.stderr });
  expect([project.agent.calls(), pasted(refused.stderr)]).toEqual([[], ['plan', path, '--max-attempts', '1']]);

  const planned = await project.ralph(pasted(refused.stderr));
  expect(project.sh('git show HEAD~1 --format= -- "my plans"')).toContain('+## Phase 1\n+- Cut');
  expect((await project.ralph(pasted(planned.stdout))).exitCode).toBe(0);
  expect(project.read(path)).toBe('- [x] Cut\n  - [x] Fly\n');
});
