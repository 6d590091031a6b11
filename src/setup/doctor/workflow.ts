import { cliOf } from '../../agents/choose.ts';
import { forEachAgent } from '../../config/resolve.ts';
import { type Config, WORKFLOW_PATH } from '../../config/schema.ts';
import { filesIn } from '../../toolchains/files.ts';
import { type Finding, fault, untried, warning } from '../finding.ts';
import { PLACEHOLDER_ACTION, secretsOf } from '../init/workflow.ts';
import type { Step } from '../workflow/steps.ts';

const REWRITE = 'Delete the file and run "ralph init" to get a new one.';
export const UPGRADE = 'Run "ralph init --upgrade".';
const WRITES = ['contents', 'issues', 'pull-requests'];

export function checkWorkflow(root: string, steps: readonly Step[] | undefined, config: Config): Finding[] {
  if (!steps) return [warning(`There is no ${WORKFLOW_PATH}, so Ralph runs only here. "ralph init" writes it.`)];
  if (steps.length === 0) return [fault(`No step in ${WORKFLOW_PATH} uses Ralph. ${REWRITE}`)];
  const faults = new Set(
    steps.flatMap((step) => [
      step.uses === PLACEHOLDER_ACTION &&
        `${step.uses} is only a placeholder. Name the repository that holds the Action.`,
      permissionFault(step),
      ...forEachAgent(config).map((own) => keyFault(step, own)),
    ]),
  );
  faults.add(artifactFault(filesIn(root).read(WORKFLOW_PATH) ?? ''));
  const findings = [...faults].flatMap((text) => (text ? [fault(text)] : []));
  if (!steps.every(({ env = {} }) => 'RALPH_DEFAULTS' in env))
    findings.push(warning(`It does not pass RALPH_DEFAULTS on, so it may be an earlier release's. ${UPGRADE}`));
  return findings.length > 0
    ? findings
    : [untried(`${WORKFLOW_PATH} was read, and no fault was found. Only GitHub can run it.`)];
}

function artifactFault(source: string): string | undefined {
  const isFromThisRun = /^[^#\n]*actions\/download-artifact@/m.test(source) && !source.includes('run-id:');
  const hasOwnUpload = source.split('actions/upload-artifact@').length > 2;
  return isFromThisRun && !hasOwnUpload
    ? 'It downloads an artifact that none of its jobs makes. Have a gate build that instead.'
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
