import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { routeEvent, tonight } from '../support/routing.js';
import { dispatchEvent, SCHEDULE } from '../support/runner.js';

describe('a labelled issue', () => {
  test('that reaches its limit is resumed by a comment, a night and a dispatch, each on a fresh shallow checkout', async (context) => {
    const project = await hostedProject(context, { config: { 'max-iterations': 1 } });
    const first = await project.begin(checkboxes('One', 'Two', 'Three', 'Four'));
    expect(first).toMatchObject({ exitCode: 0, outputs: { outcome: 'limit' } });
    expect((await project.replies(2))[0]).toMatch(/max-iterations \(1\)[\s\S]*`\/ralph continue`/);
    const commit = 'commit refs/heads/main\ncommitter a <a@example.com> 0 +0000\ndata 0\n';
    const input = `${commit}from refs/heads/main^0\n${commit.repeat(69)}`;
    execFileSync('git', ['fast-import', '--quiet'], { cwd: project.gh.bareDir, env: project.machine.env, input });

    const comment = await project.gh.comment(2, '/ralph continue');
    expect((await project.action(comment)).outputs.outcome).toBe('limit');
    expect((await routeEvent(project.gh, comment)).prs).toEqual([]);
    expect((await project.action(SCHEDULE)).outputs.outcome).toBe('limit');
    expect((await project.action(dispatchEvent(), { pr: 2 })).outputs.outcome).toBe('done');

    expect(project.agent.calls().map(({ task }) => task)).toEqual(['One', 'Two', 'Three', 'Four']);
    expect((await project.gh.pull(2)).body.match(/\/commit\//g)).toHaveLength(4);
    expect(await tonight(project.gh)).toEqual([]);
  });
});
