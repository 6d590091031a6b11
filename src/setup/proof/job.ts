import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { WORKFLOW_PATH } from '../../config/schema.ts';
import { capture, findExecutable } from '../../exec/process.ts';
import { parseWorkflow } from '../../github/workflows/syntax.ts';
import { callsOf, flatten } from '../../toolchains/commands/calls.ts';
import { kindOfScript } from '../../toolchains/commands/classify.ts';
import type { Files } from '../../toolchains/files.ts';
import { inFolder } from '../../toolchains/shell.ts';
import { isUnresolved } from '../ci/workflows/expressions.ts';
import { serversOf, sharedServices } from '../init/services.ts';

/** What the workflow's job has that a person's machine does not. */
export interface HostedJob {
  /** Its steps before Ralph's that only a runner can run. */
  steps: { label: string; run?: string }[];
  /** Its commands that only copy and make files, which a private tree can have too. */
  fileCommands: string[];
  services: string[];
  env: Record<string, string>;
  /** The inputs of those steps, such as `node-version`. */
  inputs: Record<string, string>;
}

const LEAVES_THE_TREE = /[~$`]|[\s"'=>](\/|\.\.)/;
const INSTALLS_INTO_PYTHON = /(?<!^uv )\bpip3? install\b|^uv pip .*--system|\bsetup\.py (install|develop)/;
const VERSION_COMMANDS = {
  node: ['node', '--version'],
  python: ['python3', '--version'],
  ruby: ['ruby', '--version'],
  php: ['php', '--version'],
  go: ['go', 'version'],
};
const VERSION = /\d+(\.\d+)*/;

/** Undefined without a workflow that can be read. */
export function readHostedJob(files: Files): HostedJob | undefined {
  const workflow = parseWorkflow(files.read(WORKFLOW_PATH) ?? '');
  if (typeof workflow === 'string') return undefined;
  const isLoop = (step: { with?: Record<string, string> }): boolean => step.with?.step === 'loop';
  const job = Object.values(workflow.jobs).find(({ steps }) => steps.some(isLoop));
  if (!job) return undefined;

  const before = job.steps
    .slice(0, job.steps.findIndex(isLoop))
    .filter(({ uses }) => !uses?.startsWith('actions/checkout@'));
  const copying = before.filter(({ run }) => run && !LEAVES_THE_TREE.test(run) && kindOfScript(run, files) === 'files');
  const others = before.filter((step) => !copying.includes(step));
  return {
    steps: others.map(({ name, uses, run }) => ({ label: name ?? uses?.split('@')[0] ?? run ?? '', run })),
    fileCommands: copying.map((step) => inFolder(step['working-directory'] ?? '.', String(step.run))),
    inputs: Object.assign({}, ...others.map((step) => step.with)),
    services: sharedServices({ services: job.services ?? {}, servers: serversOf(others, files) }),
    env: Object.fromEntries(Object.entries(job.env ?? {}).filter(([, value]) => !isUnresolved(value))),
  };
}

/** A sentence for each toolchain that the job sets up in another version than this machine has. */
export async function otherVersions({ inputs }: HostedJob, env: NodeJS.ProcessEnv): Promise<string[]> {
  const sentences: string[] = [];
  for (const [tool, [program = '', ...args]] of Object.entries(VERSION_COMMANDS)) {
    const wanted = /^v?(\d+(\.\d+)*)(\.x)?$/.exec(inputs[`${tool}-version`] ?? '')?.[1];
    const file = wanted && findExecutable(program, env, tmpdir());
    if (!file) continue;
    const found = VERSION.exec((await capture({ file, args, cwd: tmpdir(), env })).stdout.toString())?.[0];
    if (found && !`${found}.`.startsWith(`${wanted}.`))
      sentences.push(`The workflow sets up ${tool} ${wanted}, and this machine has ${found}. That may be why.`);
  }
  return sentences;
}

export function installsIntoPython(script: string, files: Files): boolean {
  return flatten(callsOf(script, '.', files)).some(({ program }) => INSTALLS_INTO_PYTHON.test(program));
}

/** A job has a Python of its own to install into, and a person's is not Ralph's. Undefined when none can be made. */
export async function freshPython(folder: string, env: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv | undefined> {
  const file = findExecutable('python3', env, folder);
  const venv = join(folder, 'venv');
  const made = file && (await capture({ file, args: ['-m', 'venv', venv], cwd: folder, env }));
  return made && made.code === 0
    ? { VIRTUAL_ENV: venv, PATH: [join(venv, 'bin'), env.PATH].join(delimiter) }
    : undefined;
}
