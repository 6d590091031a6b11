import { parse } from 'yaml';
import { DEFAULT_BRANCH } from '../git/repository.js';
import { forbidden, notFound, unprocessable } from '../refusal.js';

export const actionRoutes = [
  ['POST', /^\/actions\/workflows\/([^/]+)\/dispatches$/, 'write', dispatch],
  ['GET', /^\/actions\/workflows\/([^/]+)$/, 'read', getWorkflow],
  ['PUT', /^\/actions\/workflows\/([^/]+)\/enable$/, 'write', enableWorkflow],
  ['GET', /^\/actions\/jobs\/(\d+)\/logs$/, 'read', redirectToLog],
];

/** Records the dispatch and starts nothing: a test runs the workflow's steps itself. */
async function dispatch(world, { body: { ref, inputs = {}, return_run_details: details } }, workflow) {
  const file = await world.repository.read(`${DEFAULT_BRANCH}:.github/workflows/${workflow}`);
  if (!file) throw notFound();
  if (world.switches.workflowDisabled)
    throw unprocessable("Cannot trigger a 'workflow_dispatch' on a disabled workflow");
  if (!ref || !(await world.repository.branch(ref.replace(/^refs\/heads\//, '')))) {
    throw unprocessable(`No ref found for: ${ref}`);
  }
  checkInputs(parse(file.data.toString())?.on ?? {}, inputs);

  const id = world.dispatches.push({ workflow, ref, inputs });
  if (!details) return { status: 204 };
  const run = `${world.owner}/${world.repo}/actions/runs/${id}`;
  return { body: { workflow_run_id: id, run_url: `${world.apiUrl}/repos/${run}`, html_url: `${world.url}/${run}` } };
}

/** The switch `workflowDisabled` is true when a person did that, and 'inactivity' when GitHub did. */
function getWorkflow({ switches: { workflowDisabled } }, _request, name) {
  const state =
    workflowDisabled === 'inactivity' ? 'disabled_inactivity' : workflowDisabled ? 'disabled_manually' : 'active';
  return { body: { id: 1, path: `.github/workflows/${name}`, state } };
}

function enableWorkflow({ switches }) {
  switches.workflowDisabled = false;
  return { status: 204 };
}

function checkInputs(on, inputs) {
  const triggers = typeof on === 'string' || Array.isArray(on) ? [on].flat() : Object.keys(on);
  if (!triggers.includes('workflow_dispatch'))
    throw unprocessable("Workflow does not have 'workflow_dispatch' trigger");
  const declared = on.workflow_dispatch?.inputs ?? {};
  const unexpected = Object.keys(inputs).filter((name) => !Object.hasOwn(declared, name));
  if (unexpected.length > 0) throw unprocessable(`Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  for (const [name, input] of Object.entries(declared)) {
    if (input?.required && (inputs[name] ?? input.default) === undefined) {
      throw unprocessable(`Required input '${name}' not provided`);
    }
  }
}

function job({ store }, id) {
  const check = store.checks.find((candidate) => candidate.id === Number(id));
  if (!check?.workflow) throw notFound();
  return check;
}

function redirectToLog(world, _request, id) {
  if (!world.switches.logsReadable) throw forbidden();
  return { status: 302, headers: { location: `${world.url}/_logs/${job(world, id).id}` } };
}

/** Stands for the storage that GitHub redirects to, which takes no token. */
export function serveLog(world, { path }) {
  return { body: job(world, path.split('/').at(-1)).log };
}
