import { basename } from 'node:path';
import { type Config, WORKFLOW_PATH } from '../../config/schema.ts';
import { type Finding, fault, faultFrom, fine, warning } from '../finding.ts';
import { type Connection, PULL_REQUEST_SETTING, type RepositorySettings } from '../repository-settings.ts';
import { hasOwnToken, neededKeys, type Step } from '../workflow/steps.ts';
import { checkRules } from './rules.ts';

const INIT = '"ralph init --github"';

/** Each check with its subject. One that the token may not make is a fault, and the others go on. */
export async function checkGitHub(
  { settings, defaultBranch }: Connection,
  config: Config,
  steps: readonly Step[],
): Promise<[subject: string, findings: Finding[]][]> {
  const checks: Record<string, () => Promise<Finding[]>> = {
    async label() {
      const { label } = config;
      return [
        (await settings.hasLabel(label)) ? fine(label) : fault(`There is no label "${label}". ${INIT} creates it.`),
      ];
    },
    secret: () => checkSecrets(settings, config, steps),
    async 'pull requests'() {
      if (await settings.mayActionsOpenPulls()) return [fine('Actions may open them.')];
      if (hasOwnToken(steps)) return [fine("The workflow's own token opens them.")];
      return [fault(`${PULL_REQUEST_SETTING} is off. ${INIT} turns it on.`)];
    },
    async 'workflow state'() {
      const state = await settings.workflowState();
      if (state === 'active') return [fine(state)];
      if (!state?.startsWith('disabled'))
        return [fault(`GitHub does not have it. Push ${WORKFLOW_PATH} to ${defaultBranch}.`)];
      const why = { disabled_inactivity: ' after 60 quiet days', disabled_fork: ', as in any new fork' }[state] ?? '';
      return [fault(`It is disabled${why}. Enable it: gh workflow enable ${basename(WORKFLOW_PATH)}`)];
    },
    async rulesets() {
      const branch = `${config['branch-prefix']}issue-1`;
      const [onBranch, onBase] = [
        await settings.rulesFor(branch),
        await settings.rulesFor(config.base ?? defaultBranch),
      ];
      const findings = checkRules({ branch, onBranch, onBase }, config);
      return findings.length > 0 ? findings : [fine('None needs a key that is not set.')];
    },
  };
  const unchecked = (error: unknown): Finding[] => [fault(`It could not be checked. ${faultFrom(error).text}`)];
  return Promise.all(Object.entries(checks).map(async ([subject, check]) => [subject, await check().catch(unchecked)]));
}

async function checkSecrets(settings: RepositorySettings, config: Config, steps: readonly Step[]): Promise<Finding[]> {
  const keys = neededKeys(config, steps);
  const ofKeys = keys.flatMap(({ choices }) => choices.map(({ secret }) => secret));
  const named = JSON.stringify(steps.map((step) => [step.with, step.env]))
    .toUpperCase()
    .match(/(?<=\bSECRETS\.)\w+/g);
  const others = [...new Set(named)].filter((name) => ![...ofKeys, 'GITHUB_TOKEN'].includes(name));
  const stored = keys.length + others.length > 0 ? await settings.secretNames('read') : [];
  const unknown = others
    .filter((name) => !stored.includes(name))
    .map((name) =>
      warning(`The workflow passes ${name} on, which the repository lacks. Add it: gh secret set ${name}`),
    );
  const ofAgents = keys.map(({ agent, choices }) => {
    const names = choices.map(({ secret }) => secret);
    const found = names.find((name) => stored.includes(name));
    if (found) return fine(`${found} is stored.`);
    const missing = `${agent} needs ${names.join(' or ')}.`;
    return steps.some(({ environment }) => environment)
      ? warning(`${missing} The repository has none, so the job's environment must.`)
      : fault(`${missing} ${INIT} stores it.`);
  });
  return [...ofAgents, ...unknown];
}
