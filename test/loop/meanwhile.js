import { localProject } from '../support/direct.js';

export const TWO = '- [ ] A\n- [ ] B\n';

/** Runs a build in which a person does something while the first agent is at work. */
export async function meanwhile(context, script, { before, build = 'work', ...setUp } = {}) {
  const project = localProject(context, { plan: TWO, agent: { build: `[ $CALL != 1 ] || pause; ${build}` }, ...setUp });
  if (before) project.sh(before);
  const run = project.startBuild();
  await project.agent.paused(1);
  project.sh(script);
  project.agent.resume(1);
  return { project, ...(await run.finished) };
}
