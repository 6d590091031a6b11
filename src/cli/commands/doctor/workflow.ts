import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import { cliOf } from '../../../agents/choose.ts';
import { forEachAgent } from '../../../config/resolve.ts';
import { type Config, WORKFLOW_PATH } from '../../../config/schema.ts';
import { readIfFile } from '../../../git/files.ts';
import { decode } from '../../../text/encoding.ts';
import { PLACEHOLDER_ACTION, secretsOf } from '../init/workflow.ts';
import { type Finding, fault, fine, warning } from './finding.ts';

interface Scope {
  env?: Record<string, unknown>;
  permissions?: string | Record<string, unknown>;
}

interface Step extends Scope {
  uses?: unknown;
  with?: Record<string, unknown>;
}

interface Workflow extends Scope {
  jobs?: Record<string, (Scope & { steps?: (Step | null)[] }) | null>;
}

const REWRITE = 'Delete the file and run "ralph init" to get a new one.';
const WRITES = ['contents', 'issues', 'pull-requests'];

export function checkWorkflow(root: string, config: Config): Finding[] {
  const bytes = readIfFile(join(root, WORKFLOW_PATH));
  if (!bytes) return [warning(`There is no ${WORKFLOW_PATH}, so Ralph runs only here. "ralph init" writes it.`)];
  const document = parseDocument(decode(bytes));
  const syntax = document.errors[0]?.message.split(':\n')[0];
  if (syntax) return [fault(`${WORKFLOW_PATH} is not valid YAML: ${syntax}. Fix that line.`)];

  const workflow: Workflow = document.toJS() ?? {};
  const steps = Object.values(workflow.jobs ?? {}).flatMap((job) =>
    (Array.isArray(job?.steps) ? job.steps : []).flatMap((step) =>
      step && isRalph(step)
        ? {
            ...step,
            env: { ...workflow.env, ...job?.env, ...step.env },
            permissions: job?.permissions ?? workflow.permissions,
          }
        : [],
    ),
  );
  if (steps.length === 0) return [fault(`No step in ${WORKFLOW_PATH} uses Ralph. ${REWRITE}`)];
  const faults = new Set(
    steps.flatMap((step) => [
      actionFault(step, root),
      permissionFault(step),
      ...forEachAgent(config).map((own) => keyFault(step, own)),
    ]),
  );
  const findings = [...faults].flatMap((text) => (text ? [fault(text)] : []));
  return findings.length > 0 ? findings : [fine(WORKFLOW_PATH)];
}

function isRalph({ uses, with: inputs }: Step): boolean {
  return typeof uses === 'string' && (/ralph/i.test(uses) || ['route', 'loop', 'all'].includes(`${inputs?.step}`));
}

function actionFault(step: Step, root: string): string | undefined {
  const uses = String(step.uses);
  if (uses === PLACEHOLDER_ACTION) return `${uses} is only a placeholder. Name the repository that holds the Action.`;
  const missing =
    uses.startsWith('./') && ['action.yml', 'dist/action.js'].find((name) => !existsSync(join(root, uses, name)));
  return missing
    ? `${uses} has no ${missing}. Delete that folder and run "ralph init" to copy the Action anew.`
    : undefined;
}

function permissionFault({ permissions, with: inputs }: Step): string | undefined {
  // Without the key, the repository's settings decide, and they cannot be seen from here.
  if (permissions === undefined || permissions === 'write-all' || inputs?.token) return undefined;
  const missing = WRITES.filter((name) => typeof permissions === 'string' || permissions[name] !== 'write');
  if (missing.length === 0) return undefined;
  return `A job may not write. Add to its permissions: ${missing.map((name) => `"${name}: write"`).join(', ')}.`;
}

function keyFault({ env = {}, with: inputs }: Step, config: Config): string | undefined {
  const cli = cliOf(config);
  if (!cli || inputs?.step === 'route' || inputs?.agent || cli.credentials.some((name) => env[name])) return undefined;
  const [name] = secretsOf(config);
  return `${cli.title} is given no key. Add "${name}: \${{ secrets.${name} }}" to the env of Ralph's loop step.`;
}
