import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { nodeArguments } from './machine.js';

export const SCHEDULE = { name: 'schedule', payload: { schedule: '23 2 * * *' } };
export const dispatchEvent = (inputs = {}) => ({ name: 'workflow_dispatch', payload: { inputs } });

let runs = 1000;

/** Starts the built Action as a step on a fresh runner, with a shallow checkout. Await `finished` for its result.
 * `script` is another copy of it. */
export async function startAction(
  gh,
  machine,
  { event, inputs = {}, env = {}, checkout = true, runId = ++runs, onOutput, script, earlierSteps },
) {
  const dir = mkdtempSync(join(machine.dir, 'runner-'));
  const [workspace, temp] = [join(dir, 'workspace'), join(dir, 'temp')];
  const commandFile = (name) => join(temp, '_runner_file_commands', name);
  mkdirSync(commandFile(''), { recursive: true });
  for (const name of ['output', 'summary', 'env', 'path']) writeFileSync(commandFile(name), '');
  writeFileSync(join(temp, 'event.json'), JSON.stringify(event.payload));
  if (checkout) await gh.checkout(workspace);
  else mkdirSync(workspace);
  earlierSteps?.(workspace);

  const inputVariables = Object.entries({ token: gh.tokens.job, ...inputs }).map(([name, value]) => [
    `INPUT_${name.toUpperCase()}`,
    String(value ?? ''),
  ]);
  const child = execa(process.execPath, script ? [script] : nodeArguments('action'), {
    cwd: workspace,
    extendEnv: false,
    reject: false,
    all: true,
    env: {
      ...machine.env,
      CI: 'true',
      GITHUB_ACTIONS: 'true',
      GITHUB_REPOSITORY: `${gh.owner}/${gh.repo}`,
      GITHUB_SERVER_URL: gh.url,
      GITHUB_API_URL: gh.apiUrl,
      GITHUB_GRAPHQL_URL: gh.graphqlUrl,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: join(temp, 'event.json'),
      GITHUB_RUN_ID: String(runId),
      GITHUB_WORKSPACE: workspace,
      GITHUB_OUTPUT: commandFile('output'),
      GITHUB_STEP_SUMMARY: commandFile('summary'),
      GITHUB_ENV: commandFile('env'),
      GITHUB_PATH: commandFile('path'),
      RUNNER_TEMP: temp,
      RALPH_JOB_TOKEN: gh.tokens.job,
      ...Object.fromEntries(inputVariables),
      ...env,
    },
  });
  if (onOutput) child.all.on('data', (chunk) => onOutput(String(chunk)));

  const finished = child.then(({ exitCode, all }) => {
    const read = (name) => readFileSync(commandFile(name), 'utf8');
    const outputs = [...read('output').matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, name, , value]) => [
      name,
      value,
    ]);
    return {
      exitCode,
      log: all,
      outputs: Object.fromEntries(outputs),
      summary: read('summary'),
      workspace,
      exported: read('env') + read('path'),
    };
  });
  return { kill: (signal) => child.kill(signal), finished };
}

export async function runAction(gh, machine, options) {
  return (await startAction(gh, machine, options)).finished;
}

/** Runs the jobs as the workflow does: `route`, then `loop` for each pull request that it names, each on a runner of its own. */
export async function runWorkflow(gh, machine, event, { inputs = {}, ...options } = {}) {
  const { pr, request } = event.payload.inputs ?? {};
  const runId = ++runs;
  const route = await runAction(gh, machine, {
    event,
    inputs: { step: 'route', pr, request },
    checkout: false,
    runId,
    onOutput: options.onOutput,
  });
  const prs = route.exitCode === 0 ? JSON.parse(route.outputs.prs) : [];
  const loops = [];
  for (const number of prs) {
    loops.push(
      await runAction(gh, machine, {
        ...options,
        event,
        runId,
        inputs: { step: 'loop', pr: number, request, ...inputs },
      }),
    );
  }
  return { route, prs, loops, loop: loops[0] };
}
