import type { Config } from '../../config/schema.ts';
import { EXIT_CODES } from '../../journal/outcome.ts';
import { messageOf } from '../../text/error.ts';
import { PULL_REQUEST_SETTING, type RepositorySettings } from '../repository-settings.ts';
import { hasOwnToken, neededKeys, type Step } from '../workflow/steps.ts';
import { ask, Interrupted, type Person, type Terminal } from './ask.ts';
import { secretsToStore } from './secrets.ts';
import { CHORES, type Change, type Chore } from './steps-left.ts';

interface Outcome {
  /** What a person must still do. */
  left: readonly Chore[];
  exitCode: number;
}

/** Says what GitHub lacks, and then sets that up. */
export async function setUpGitHub(
  settings: RepositorySettings,
  config: Config,
  steps: readonly Step[],
  person: Person,
  pushAction: Change | undefined,
): Promise<Outcome> {
  const { terminal } = person;
  try {
    const { changes, ...known } = await findChanges(settings, config, steps, person, pushAction);
    const isDeclined =
      changes.length > 0 && terminal.isInteractive && !/^(y|yes|)$/i.test(await ask(terminal, 'Go on? [Y/n] '));
    const undone = isDeclined ? changes : await make(changes, terminal);
    const hasFailed = !isDeclined && undone.length > 0;
    return {
      left: [...known.left, ...undone.map(({ chore }) => chore)],
      exitCode: hasFailed ? EXIT_CODES.error : known.exitCode,
    };
  } catch (error) {
    if (!(error instanceof Interrupted)) throw error;
    terminal.say(`Nothing was changed on ${settings.name}.`);
    return { left: CHORES, exitCode: EXIT_CODES.stopped };
  }
}

async function findChanges(
  settings: RepositorySettings,
  config: Config,
  steps: readonly Step[],
  person: Person,
  pushAction: Change | undefined,
): Promise<Outcome & { changes: Change[] }> {
  const { terminal } = person;
  // What cannot be read is tried all the same, since that refusal names the permission to ask for.
  const [hasLabel, mayOpenPulls, secrets] = await Promise.all([
    settings.hasLabel(config.label).catch(() => false),
    hasOwnToken(steps) || settings.mayActionsOpenPulls().catch(() => false),
    secretsToStore(settings, neededKeys(config, steps), steps, person),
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
    pushAction,
  ].filter(Boolean) as Change[];

  if (changes.length === 0) terminal.say(`\nThere is nothing to change on ${settings.name}.`);
  else terminal.say(`\nOn ${settings.name}, this will:${changes.map(({ text }) => `\n  - ${text}`).join('')}`);
  if (secrets.note) terminal.say(secrets.note);
  if (secrets.fault) terminal.complain(secrets.fault);
  return { changes, left: secrets.isLeft ? ['secret'] : [], exitCode: secrets.fault ? EXIT_CODES.error : 0 };
}

/** Returns those that GitHub has refused. */
async function make(changes: readonly Change[], terminal: Terminal): Promise<Change[]> {
  const refused: Change[] = [];
  for (const change of changes) {
    try {
      await change.make();
      terminal.say(`Done: ${change.text}`);
    } catch (error) {
      terminal.complain(`Could not ${change.text}.\n  ${messageOf(error)}`);
      refused.push(change);
    }
  }
  return refused;
}
