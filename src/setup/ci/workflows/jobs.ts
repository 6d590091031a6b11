import { posix } from 'node:path';
import { type JobSyntax, parseWorkflow, type Workflow } from '../../../github/workflows/syntax.ts';
import { type Called, parseCall } from './called.ts';
import { isUnresolved, resolve, resolveAll } from './expressions.ts';
import { chooseRows, NOT_LINUX, type Row, withLintsOfOtherRows, withMatrixFilledIn } from './matrix.ts';
import { inputsOf, localPath, resolveSteps, type Scope, type Step, whySkipped } from './steps.ts';

/** A job for one row of its matrix. */
export interface Job {
  file: string;
  id: string;
  needs: string[];
  paths: string[] | undefined;
  services: Record<string, unknown>;
  steps: Step[];
  /** Its `runs-on`, as JSON. */
  runner?: string;
  /** On macOS or Windows. */
  isOnOtherSystem?: boolean;
  /** Whether a pull request of Ralph's starts it, and not only a push to some other branch. */
  isForPulls: boolean;
  /** Why none of it can be a gate. */
  skipped?: string;
  /** The workflow of another repository that it calls, and that is not at hand. */
  calls?: string;
  /** The rows that stand for its matrix, when it has others. */
  rows?: string;
}

interface Place extends Scope {
  called: Called;
  file: string;
  paths: string[] | undefined;
  isForPulls: boolean;
}

const WINDOWS = /windows/i;
const ANY_PORT = /^(\d+)(\/tcp)?$/;

/** The words that may say what a job is for. The name of another repository does not. */
export function titleOf({ file, id }: Job): string {
  return `${posix.basename(file)} ${id}`;
}

/** The jobs in an order in which they could run, with those of a reusable workflow in its place. */
export function resolveJobs(workflow: Workflow, place: Place): Job[] {
  const env = resolveAll(workflow.env, place.contexts);
  return inOrder(workflow.jobs).flatMap(([id, written]) => {
    const syntax = withMatrixFilledIn(written, place.contexts);
    const { chosen, total } = chooseRows(syntax, place.files);
    const steps = withLintsOfOtherRows(syntax, chosen, place.files);
    const rows = total > chosen.length ? chosen.map(describeRow).join('; ') : undefined;
    return chosen.flatMap((matrix) => {
      const contexts = { ...place.contexts, matrix, job: { services: portsOf(syntax) } };
      const runner = resolve(JSON.stringify(syntax['runs-on'] ?? ''), contexts);
      const scope = {
        ...place,
        contexts,
        env: { ...env, ...resolveAll(syntax.env, { ...contexts, env }) },
        defaults: {
          shell: WINDOWS.test(runner) ? 'pwsh' : undefined,
          ...workflow.defaults?.run,
          ...syntax.defaults?.run,
        },
      };
      const services = resolveServices(syntax, scope);
      const { file, paths, isForPulls } = place;
      const job = { file, id, needs: syntax.needs ?? [], paths, isForPulls, services, steps: [] };
      const skipped = whySkipped(syntax, scope) ?? whyUnfit(syntax, services, scope);
      if (skipped) return { ...job, skipped };
      if (syntax.uses) return jobsOfCall(job, syntax.uses, resolveAll(syntax.with, contexts), scope);
      return { ...job, rows, runner, isOnOtherSystem: NOT_LINUX.test(runner), steps: resolveSteps(steps, scope) };
    });
  });
}

function inOrder(jobs: Workflow['jobs']): [string, JobSyntax][] {
  const seen = new Set<string>();
  const visit = (id: string): [string, JobSyntax][] => {
    const job = Object.hasOwn(jobs, id) ? jobs[id] : undefined;
    if (!job || seen.has(id)) return [];
    seen.add(id);
    return [...(job.needs ?? []).flatMap(visit), [id, job]];
  };
  return Object.keys(jobs).flatMap(visit);
}

function describeRow(row: Row | undefined): string {
  const values = Object.entries(row ?? {}).filter(([, value]) => typeof value === 'string' && value);
  return values.map((entry) => entry.join(' ')).join(', ');
}

function resolveServices({ services = {} }: JobSyntax, { contexts, env }: Scope): Job['services'] {
  const resolved: Job['services'] = JSON.parse(JSON.stringify(services), (key, value) => {
    // The sandbox must be told a port before the job starts, so one that Docker would choose is fixed.
    if (key === 'ports' && Array.isArray(value)) return value.map((port) => `${port}`.replace(ANY_PORT, '$1:$&'));
    return typeof value === 'string' ? resolve(value, { ...contexts, env }) : value;
  });
  // An empty image turns a service off.
  return Object.fromEntries(Object.entries(resolved).filter(([, service]) => (service as Row).image !== ''));
}

/** What `job.services` holds: for each port of a service, the machine's port that leads to it. */
function portsOf({ services = {} }: JobSyntax): Record<string, { ports: Record<string, string> }> {
  const entries = Object.entries(services).map(([name, service]) => {
    const numbers = [(service as Row)?.ports ?? []].flat().map((port) => `${port}`.match(/\d+/g) ?? []);
    return [name, { ports: Object.fromEntries(numbers.map((own) => [own.at(-1), own.at(-2) ?? own.at(-1)])) }];
  });
  return Object.fromEntries(entries);
}

function whyUnfit(job: JobSyntax, services: Job['services'], { contexts }: Scope): string | undefined {
  if (job.environment) return 'deploys to an environment';
  if (job.container && resolve(JSON.stringify(job.container), contexts) !== '""') return 'runs in a container';
  return isUnresolved(JSON.stringify(services))
    ? 'has a service that needs a secret or a value from the run'
    : undefined;
}

function jobsOfCall(job: Job, uses: string, given: Record<string, string>, place: Place): Job[] {
  const name = nameOfCall(uses, place.callers.at(-1));
  const path = localPath(name);
  const source = path ? place.files.read(path) : place.called.get(name);
  if (!path && source === undefined)
    return [{ ...job, calls: name, skipped: `calls a workflow that could not be fetched, ${uses}` }];
  const called = parseWorkflow(source ?? '');
  if (typeof called === 'string' || place.callers.includes(path ?? name))
    return [{ ...job, skipped: `calls ${uses}, which cannot be followed` }];
  return resolveJobs(called, {
    ...place,
    file: path ? posix.basename(path) : name,
    contexts: { ...place.contexts, inputs: inputsOf(called.on.workflow_call?.inputs ?? {}, given) },
    callers: [...place.callers, path ?? name],
  });
}

/** In another repository's workflow, a local path means that repository's file. */
function nameOfCall(uses: string, caller = ''): string {
  const [path, elsewhere] = [localPath(uses), parseCall(caller)];
  return path && elsewhere ? `${elsewhere.repository}/${path}@${elsewhere.ref}` : uses;
}
