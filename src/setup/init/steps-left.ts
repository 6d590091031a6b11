import { quote } from 'shell-quote';
import { cliOf } from '../../agents/choose.ts';
import { forEachAgent } from '../../config/resolve.ts';
import { CONFIG_PATH, type Config, WORKFLOW_PATH } from '../../config/schema.ts';
import { PULL_REQUEST_SETTING } from '../repository-settings.ts';
import { PUSH_ACTION } from './action-branch.ts';
import { secretsOf } from './workflow.ts';

/** What has to be done on GitHub, by hand or by `--github`. */
export const CHORES = ['secret', 'label', 'setting', 'action'] as const;
export type Chore = (typeof CHORES)[number];

/** A part of a chore that `--github` can do. */
export interface Change {
  chore: Chore;
  /** Completes "This will …". */
  text: string;
  make(): Promise<void>;
}

/** What `init` has not done for the user. */
export function stepsLeft(config: Config, waitsForCi: boolean, chores: readonly Chore[], isOffline: boolean): string {
  const ifLeft = (chore: Chore, ...texts: string[]): string[] => (chores.includes(chore) ? texts : []);
  const [secret, ...others] = secretsOf(config);
  const needsCommand = !cliOf(config) && !config['agent-command'];
  const steps = [
    ...(needsCommand ? [`Set "agent-command" in ${CONFIG_PATH}.`] : []),
    ...(secret
      ? ifLeft(
          'secret',
          `Add the agent's key: gh secret set ${secret}${others.length > 0 ? `\n     (or ${others.join(', or ')})` : ''}`,
        )
      : [`Install your agent and pass it its key in ${WORKFLOW_PATH}.`]),
    ...forEachAgent(config)
      .slice(1)
      .flatMap((own) => secretsOf(own).slice(0, 1))
      .flatMap((name) => ifLeft('secret', `Add the reviewer's key: gh secret set ${name}`)),
    ...ifLeft('label', `Create the label: gh label create ${quote([config.label])}`),
    ...ifLeft('setting', `Under Settings > Actions > General, turn on\n     ${PULL_REQUEST_SETTING}.`),
    ...(waitsForCi
      ? [
          `So that your CI starts with no approval, give Ralph a token: see the end of\n     ${WORKFLOW_PATH}. Until then a run ends "waiting" for that approval.`,
        ]
      : []),
    'Commit .github/, and push it to the default branch.',
    ...ifLeft('action', `Push the Action's branch too: ${PUSH_ACTION}`),
    `Label an issue "${config.label}".`,
  ];
  return [
    'To run on GitHub:',
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
    ...(isOffline ? ['"ralph init --github" does those of these that change a setting or push the Action.'] : []),
    '',
    'To try it here first: ralph plan "YOUR IDEA", then ralph build',
  ].join('\n');
}
