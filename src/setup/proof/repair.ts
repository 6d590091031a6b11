import { stringify } from 'yaml';
import { type Config, commandsOfGates } from '../../config/schema.ts';
import { ownWorkflows } from '../../github/workflows/read.ts';
import { describeFailures, isRed, runsTests } from '../../referee/gates/gates.ts';
import { fence } from '../../text/escape.ts';
import { head, oneLine, tail } from '../../text/visible.ts';
import { onlyChecks } from '../../toolchains/commands/classify.ts';
import { filesIn } from '../../toolchains/files.ts';
import { unusedName } from '../proposal.ts';
import { type Answer, askAgent } from './agent.ts';
import { testsRunBy } from './count.ts';
import { type Proof, prove, type Trial } from './prove.ts';

// Where what was read from CI does not work, an agent proposes, and Ralph believes only what it then sees pass.

export type Commands = Pick<Config, 'setup'> & { gates: NonNullable<Config['gates']> };
export type Repair = { cost: number | undefined } & ({ commands: Commands; proof: Proof } | { problem: string });

/** What came of the commands that were read from CI, and the lines that name its checks which none of them runs. */
export interface FirstTry {
  proof: Proof;
  unchecked: readonly string[];
}

/** In US dollars, for all attempts together. */
export const REPAIR_BUDGET = 1;
const MOST_ATTEMPTS = 2;
const MOST_CI = 40_000;

/** Whether other commands could help. They cannot where this machine lacks a tool or a service. */
export function needsRepair({ setupFailure, runs, isWhole }: Proof): boolean {
  return setupFailure !== undefined || runs.some(isRed) || (isWhole && !runs.some(runsTests));
}

export async function repair(trial: Trial, { proof: first, unchecked }: FirstTry): Promise<Repair> {
  const { config, repository, signal } = trial;
  const files = filesIn(repository.root);
  const sources = ownWorkflows(files).map(({ path, source }) => `${path}:\n\n${fence(source, 'yaml')}`);
  const workflows = head(sources.join('\n\n'), MOST_CI) || 'It has none on GitHub.';
  const budget = Math.min(REPAIR_BUDGET, config['max-cost']);
  let tried: Commands = { setup: config.setup, gates: config.gates ?? {} };
  const lacks =
    unchecked.length > 0 ? `\n\nNo gate runs these checks of the project's CI:\n${unchecked.join('\n')}` : '';
  let failure = needsRepair(first) ? failureOf(first) : 'All of that passed.';
  let cost: number | undefined = 0;

  // An attempt whose cost is not known may have spent it all.
  for (let attempt = 1; attempt <= MOST_ATTEMPTS && cost !== undefined && cost < budget && !signal.aborted; attempt++) {
    const question = { tried: fence(stringify(tried), 'yaml'), failure: fence(failure + lacks), workflows };
    const { answer, cost: more } = await askAgent(trial, question, budget - cost);
    cost = more === undefined ? undefined : cost + more;
    if (!answer.gates) return { cost, problem: oneLine(answer.problem ?? 'It proposed no gate.', 600) };

    tried = withGreenGates(answer, config, first);
    if (!needsRepair(first) && Object.keys(tried.gates).length === first.runs.length)
      return { cost, problem: 'It proposed no further gate.' };
    const harmful = [tried.setup ?? '', ...commandsOfGates(answer.gates)].find(
      (command) => !onlyChecks(command, files),
    );
    const proof = harmful ? undefined : await prove({ ...trial, config: { ...config, ...tried } });
    if (proof && isProved(proof)) return { cost, commands: tried, proof };
    failure = proof ? failureOf(proof) : `"${harmful}" would rewrite files, publish or push.`;
  }
  return { cost, problem: `What it proposed did not pass. ${oneLine(failure.split('\n')[0] ?? '', 600)}` };
}

/** An agent that was asked about one gate must not drop another. */
function withGreenGates({ setup, gates = {} }: Answer, config: Config, { runs }: Proof): Commands {
  const green = Object.entries(config.gates ?? {}).filter(([name]) =>
    runs.some((run) => run.name === name && !isRed(run)),
  );
  const all = Object.fromEntries(green);
  for (const [name, gate] of Object.entries(gates))
    if (!commandsOfGates(all).includes(commandsOfGates({ gate })[0] ?? '')) all[unusedName([name], all)] = gate;
  return { setup: setup ?? config.setup, gates: all };
}

function isProved({ runs, isWhole }: Proof): boolean {
  return isWhole && !runs.some(isRed) && runs.some((run) => testsRunBy(run));
}

function failureOf({ setupFailure, runs, isWhole, found }: Proof): string {
  if (setupFailure) return `${setupFailure.reason}\n${tail(setupFailure.output, 6000)}`;
  if (runs.some(isRed)) {
    const { reason, output } = describeFailures(runs.filter(isRed));
    return `${reason}\n${output}`;
  }
  if (isWhole) return 'No gate was seen to run a test.';
  return found.flatMap(([subject, { level, text }]) => (level === 'ok' ? [] : `${subject}: ${text}`)).join('\n');
}
