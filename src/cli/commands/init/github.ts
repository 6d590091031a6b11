import type { Config } from '../../../config/schema.ts';
import { messageOf } from '../../../text/error.ts';
import { ask } from '../../ask.ts';
import type { Context } from '../../context.ts';
import { PULL_REQUEST_SETTING, type RepositorySettings } from '../../github/settings.ts';
import { hasOwnToken, neededKeys, type Step } from '../../workflow/steps.ts';
import { secretsToStore } from './secrets.ts';
import type { Change, Chore } from './steps-left.ts';

/** Says what GitHub lacks, and then sets that up. Returns what is still to do, and whether anything was refused. */
export async function setUpGitHub(
  settings: RepositorySettings,
  config: Config,
  steps: readonly Step[],
  context: Context,
): Promise<{ left: Chore[]; hasFailed: boolean }> {
  const { terminal } = context;
  // What cannot be read is tried all the same, since that refusal names the permission to ask for.
  const [hasLabel, mayOpenPulls, secrets] = await Promise.all([
    settings.hasLabel(config.label).catch(() => false),
    hasOwnToken(steps) || settings.mayActionsOpenPulls().catch(() => false),
    secretsToStore(settings, neededKeys(config, steps), steps, context),
  ]);
  const changes = [
    !hasLabel && {
      chore: 'label',
      text: `create the label "${config.label}"`,
      make: () => settings.createLabel(config.label),
    },
    ...secrets.changes,
    !mayOpenPulls && {
      chore: 'setting',
      text: `turn on ${PULL_REQUEST_SETTING}`,
      make: () => settings.letActionsOpenPulls(),
    },
  ].filter(Boolean) as Change[];

  const left: Chore[] = secrets.isLeft ? ['secret'] : [];
  if (changes.length === 0) terminal.say(`\nThere is nothing to change on ${settings.name}.`);
  else terminal.say(`\nOn ${settings.name}, this will:${changes.map(({ text }) => `\n  - ${text}`).join('')}`);
  if (secrets.note) terminal.say(secrets.note);
  if (secrets.fault) terminal.complain(secrets.fault);
  let hasFailed = secrets.fault !== undefined;
  if (
    changes.length > 0 &&
    terminal.isInteractive &&
    !/^(y|yes|)$/i.test((await ask(terminal, 'Go on? [Y/n] ')) ?? 'no')
  )
    return { left: [...left, ...changes.map(({ chore }) => chore)], hasFailed };

  for (const { chore, text, make } of changes) {
    try {
      await make();
      terminal.say(`Done: ${text}`);
    } catch (error) {
      terminal.complain(`Could not ${text}.\n  ${messageOf(error)}`);
      left.push(chore);
      hasFailed = true;
    }
  }
  return { left, hasFailed };
}
