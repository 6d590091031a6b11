import { cliOf, secretNames } from '../../agents/choose.ts';
import { forEachAgent } from '../../config/resolve.ts';
import { type Config, WORKFLOW_PATH } from '../../config/schema.ts';
import { type JobSyntax, parseWorkflow, type StepSyntax, type Workflow } from '../../github/workflows/syntax.ts';
import { InputError } from '../../text/error.ts';
import { filesIn } from '../../toolchains/files.ts';

/** A step, with what it inherits from its job and the workflow. */
export type Step = StepSyntax & Pick<JobSyntax, 'permissions' | 'environment' | 'services'>;

/** The steps of the repository's workflow that use Ralph. Undefined when there is no such file. */
export function readRalphSteps(root: string): Step[] | undefined {
  const source = filesIn(root).read(WORKFLOW_PATH);
  if (source === undefined) return undefined;
  const workflow = parseRalphWorkflow(source);
  const steps = Object.values(workflow.jobs).flatMap((job) =>
    job.steps.map((step) => ({
      ...step,
      env: { ...workflow.env, ...job.env, ...step.env },
      permissions: job.permissions ?? workflow.permissions,
      environment: job.environment,
      services: job.services,
    })),
  );
  const actions = ralphActions(steps.filter(({ uses }) => uses));
  // The report needs no key, no token and no leave to write.
  return steps.filter((step) => actions.includes(step.uses) && step.with?.step !== 'report');
}

export function parseRalphWorkflow(source: string): Workflow {
  const workflow = parseWorkflow(source);
  if (typeof workflow === 'string') throw new InputError(`${WORKFLOW_PATH} ${workflow}. Fix that line.`);
  return workflow;
}

/** Its input `step` tells Ralph best. Another action may only have the word in its name, or in its owner's. */
function ralphActions(steps: readonly Step[]): unknown[] {
  const signs: ((step: Step) => boolean)[] = [
    ({ uses, with: inputs }) =>
      ['route', 'loop', 'all'].includes(`${inputs?.step}`) || /\/ralph\/?(@|$)/i.test(`${uses}`),
    ({ uses }) => /ralph/i.test(`${uses}`),
  ];
  const found = signs.map((sign) => steps.filter(sign)).find(({ length }) => length > 0) ?? [];
  return found.map(({ uses }) => uses);
}

/** The name of the job that has this one of Ralph's steps. It is the step's, unless someone has renamed it. */
export function jobOfStep({ jobs }: Workflow, step: 'route' | 'loop'): string {
  const found = Object.entries(jobs).find(([, job]) => job.steps.some((one) => one.with?.step === step));
  return found?.[0] ?? step;
}

/** Whether Ralph opens pull requests with a token that is not the job's. */
export function hasOwnToken(steps: readonly Step[]): boolean {
  const isOwn = (token: unknown): boolean => Boolean(token) && !/github\.token|secrets\.github_token/i.test(`${token}`);
  return steps.length > 0 && steps.every((step) => isOwn(step.with?.token));
}

/** A key that an agent needs. Any one of its choices is enough. */
export interface NeededKey {
  agent: string;
  choices: { variable: string; secret: string }[];
}

/** The secrets that the workflow gives each agent. One that it sends to a cloud provider needs none. */
export function neededKeys(config: Config, steps: readonly Step[]): NeededKey[] {
  const env: Record<string, unknown> = Object.assign({}, ...steps.map((step) => step.env));
  return forEachAgent(config).flatMap((own) => {
    const cli = cliOf(own);
    if (!cli) return [];
    const passed = cli.credentials.filter((variable) => env[variable]);
    const choices = (passed.length > 0 ? passed : secretNames(cli)).map((variable) => ({
      variable,
      secret: variable in env ? /\bsecrets\.(\w+)/.exec(`${env[variable]}`)?.[1]?.toUpperCase() : variable,
    }));
    return choices.every((choice): choice is NeededKey['choices'][number] => choice.secret !== undefined)
      ? [{ agent: cli.title, choices }]
      : [];
  });
}
