import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../../package.json';
import { cliOf } from '../../agents/choose.ts';
import { forEachAgent } from '../../config/resolve.ts';
import { ACTION_FOLDER, type Config, WORKFLOW_PATH } from '../../config/schema.ts';
import { isNewer, versionOfCopy } from '../init/action-copy.ts';
import { PLACEHOLDER_ACTION, secretsOf } from '../init/workflow.ts';
import type { Step } from '../workflow/steps.ts';
import { type Finding, fault, fine, warning } from './finding.ts';

const REWRITE = 'Delete the file and run "ralph init" to get a new one.';
const UPGRADE = 'Run "ralph init --upgrade".';
const WRITES = ['contents', 'issues', 'pull-requests'];

export function checkWorkflow(root: string, steps: readonly Step[] | undefined, config: Config): Finding[] {
  if (!steps) return [warning(`There is no ${WORKFLOW_PATH}, so Ralph runs only here. "ralph init" writes it.`)];
  if (steps.length === 0) return [fault(`No step in ${WORKFLOW_PATH} uses Ralph. ${REWRITE}`)];
  const faults = new Set(
    steps.flatMap((step) => [
      actionFault(step, root),
      permissionFault(step),
      ...forEachAgent(config).map((own) => keyFault(step, own)),
    ]),
  );
  const findings = [...faults].flatMap((text) => (text ? [fault(text)] : []));
  return [...(findings.length > 0 ? findings : [fine(WORKFLOW_PATH)]), ...outdated(root, steps)];
}

function outdated(root: string, steps: readonly Step[]): Finding[] {
  const copied = steps.some(({ uses }) => uses === `./${ACTION_FOLDER}`) ? versionOfCopy(root) : undefined;
  if (copied && isNewer(copied, version))
    return [warning(`The copy of the Action is ${copied}, and this CLI only ${version}. Install the newer CLI.`)];
  if (copied && copied !== version)
    return [warning(`The copy of the Action is ${copied}, and this CLI is ${version}. ${UPGRADE}`)];
  return steps.every(({ env = {} }) => 'RALPH_DEFAULTS' in env)
    ? []
    : [warning(`It does not pass RALPH_DEFAULTS on, so it may be an earlier release's. ${UPGRADE}`)];
}

function actionFault(step: Step, root: string): string | undefined {
  const uses = String(step.uses);
  if (uses === PLACEHOLDER_ACTION) return `${uses} is only a placeholder. Name the repository that holds the Action.`;
  const missing =
    uses.startsWith('./') && ['action.yml', 'dist/action.js'].find((name) => !existsSync(join(root, uses, name)));
  return missing ? `${uses} has no ${missing}. Run "ralph init --upgrade" to copy the Action anew.` : undefined;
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
