import { join } from 'node:path';
import { localProject } from './local.js';
import { ROOT } from './machine.js';

/** Builds a plan with the scripted ACP agent, which behaves as `habit` names. */
export async function buildWith(context, habit, config, env) {
  const command = `node ${join(ROOT, 'test/support/acp-agent.js')} ${habit} $HOME`;
  const project = localProject(context, {
    config: { agent: 'acp', 'agent-command': command, 'max-attempts': 1, ...config },
  });
  return { ...(await project.build([], env)), project };
}
