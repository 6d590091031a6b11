import { describe, test } from 'vitest';
import { checkboxes } from '../support/hosted.js';
import { findTool } from '../support/machine.js';
import { actProject } from './act.js';
import { toolPath, toolVersion } from './tools.js';

describe.concurrent("under act, the Action finds a Node of its own, and leaves the project's to the gates", () => {
  test.for([
    ['too old', toolPath('node18'), `v${toolVersion('node18')}`],
    ['broken', findTool('false'), 'broken'],
  ])('when that is %s', async ([, node, version], context) => {
    const { expect } = context;
    const { gh, agent, act, label } = await actProject(context, {
      gate: '(node -p process.version || echo broken) >> "$$HOME/../agent/gate-saw"',
    });
    const { exitCode, log } = await act(await label(checkboxes('One')), { node, cachedNode: toolPath('node24') });

    expect(exitCode, log).toBe(0);
    expect((await gh.pull(2)).draft).toBe(false);
    expect(new Set(agent.read('gate-saw').trim().split('\n'))).toEqual(new Set([version]));
  });

  test('and says what to do when there is none', async (context) => {
    const { gh, act, label } = await actProject(context);
    const { jobs, log } = await act(await label(checkboxes('One')), { node: toolPath('node18') });

    context.expect(jobs).toEqual({ route: 'failure' });
    // The log also quotes the script, with its `echo`.
    context.expect(log).toMatch(/(?<!echo ")::error::Ralph needs Node 20\.3 or later/);
    context.expect(gh.requests).toEqual([]);
  });
});
