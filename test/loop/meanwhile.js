import { localProject } from '../support/direct.js';

export const TWO = '- [ ] A\n- [ ] B\n';

const asJson = (project) => project.build();

/** Runs a build in which a person does something while the first agent is at work. */
export async function meanwhile(context, script, { before, build = 'work', start = asJson, ...setUp } = {}) {
  const project = localProject(context, { plan: TWO, agent: { build: `[ $CALL != 1 ] || pause; ${build}` }, ...setUp });
  if (before) project.sh(before);
  const run = start(project);
  await project.agent.paused(1);
  project.sh(script);
  project.agent.resume(1);
  return { project, ...(await run) };
}
