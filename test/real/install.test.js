import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { writeFiles } from '../support/machine.js';
import { AGENTS, DONE, serveModel } from './models.js';
import { NPM_CACHE, toolPath } from './tools.js';

test("the Action installs and starts Gemini CLI with its own Node, where the project's is too old and has no npm", async (context) => {
  const { api, shell, env, home, model } = AGENTS.gemini;
  const server = await serveModel(context, ({ turn }) => (turn === 0 ? shell('node --version > node.txt') : DONE), api);
  const project = await hostedProject(context, { config: { agent: 'gemini', 'agent-command': undefined, model } });
  const { machine } = project;
  writeFiles(machine.home, home(server));
  for (const tool of ['node', 'npm']) rmSync(join(machine.bin, tool));
  symlinkSync(toolPath('node18'), join(machine.bin, 'node'));

  const npm = {
    npm_config_offline: 'true',
    npm_config_cache: NPM_CACHE,
    npm_config_registry: process.env.CACHED_REGISTRY,
  };
  const { outputs, log } = await project.begin(checkboxes('One'), {}, { env: { ...env(server), ...npm } });
  expect([outputs.outcome, await project.gh.file('ralph/issue-1', 'node.txt')], log).toEqual([
    'done',
    expect.stringMatching(/^v18\./),
  ]);
});
