import { stringify } from 'yaml';
import { cliOf, credentialOf, hasKnownCost } from '../../agents/choose.ts';
import { CONFIG_PATH, type Config } from '../../config/schema.ts';
import { formatCost } from '../../text/format.ts';
import type { Ci } from '../ci/ci.ts';
import { describeUnchecked } from '../ci/left-out.ts';
import { faultFrom, printFindings } from '../finding.ts';
import { prove, type Trial } from '../proof/prove.ts';
import { type Commands, type FirstTry, needsRepair, REPAIR_BUDGET, repair } from '../proof/repair.ts';
import { agrees, type Terminal } from './ask.ts';
import { secretsOf } from './workflow.ts';

const UNCHECKED = 'Some checks of your CI have no gate, as listed above.';

/**
 * Runs what `init` has written, and says how that went. `ci` is what that was written from, unless it is a person's
 * own. Returns what an agent has found to work instead, if it was asked.
 */
export async function tryOut(trial: Trial, terminal: Terminal, ci: Ci | undefined): Promise<Commands | undefined> {
  const { config, environments, signal } = trial;
  terminal.say('\nTrying it in a copy of the project, as a job would. Ctrl-C skips this.');
  const proof = await prove(trial);
  terminal.say(`\n${printFindings(proof.found)}`);
  // Where this machine cannot try the gates that there are, it cannot prove more.
  const unchecked = ci && proof.isWhole ? describeUnchecked(ci) : [];
  const hasFailed = needsRepair(proof);
  if (signal.aborted || (!hasFailed && unchecked.length === 0)) return undefined;

  const problem = hasFailed ? `The whole output is in ${trial.logFolder}.` : UNCHECKED;
  terminal.say(`\n${problem} Change ${CONFIG_PATH}, and check it with "ralph doctor".`);
  if (!ci) return undefined;
  if (!terminal.isInteractive || !hasAgent(config, environments.agent)) {
    const key = secretsOf(config)[0];
    terminal.say(
      `Or run "ralph init --force" in a terminal${key ? `, with ${key} set,` : ''} and the agent offers to work it out.`,
    );
    return undefined;
  }
  const dollars = formatCost({ cost: Math.min(REPAIR_BUDGET, config['max-cost']) });
  const limit = hasKnownCost(config, environments.agent)
    ? `for ${dollars} at most`
    : 'in one attempt, whose cost Ralph cannot see';
  const isWanted = await agrees(terminal, `Or have the agent work it out, ${limit}? [y/N] `);
  return isWanted ? askForRepair(trial, { proof, unchecked }, terminal) : undefined;
}

/** Only the strict sandbox keeps CI's commands from a person's databases. With no terminal, the settings are their word. */
export async function mayTryUnconfined(terminal: Terminal): Promise<boolean> {
  if (!terminal.isInteractive) return true;
  const question = `\nRun the commands in ${CONFIG_PATH} now? Outside the strict sandbox they can reach your databases. [y/N] `;
  return agrees(terminal, question);
}

async function askForRepair(trial: Trial, first: FirstTry, terminal: Terminal): Promise<Commands | undefined> {
  const result = await repair(trial, first).catch((error: unknown) => ({ cost: 0, problem: faultFrom(error).text }));
  const spent = result.cost === undefined ? '' : ` That cost ${formatCost(result)}.`;
  if ('problem' in result) {
    terminal.say(`\nThe agent found nothing better, so ${CONFIG_PATH} stays as it is.${spent}\n${result.problem}`);
    return undefined;
  }
  const commands = stringify(result.commands, { lineWidth: 0 }).trimEnd().replace(/^/gm, '  ');
  terminal.say(`\n${printFindings(result.proof.found)}`);
  terminal.say(`\nThe agent proposed this, and it passes. See that it checks all that you want.${spent}\n${commands}`);
  return result.commands;
}

function hasAgent(config: Config, env: NodeJS.ProcessEnv): boolean {
  const cli = cliOf(config);
  return Boolean(cli ? credentialOf(cli, env) : config['agent-command']);
}
