import { parseDocument, stringify } from 'yaml';
import { CONFIG_PATH, type Config, WORKFLOW_PATH } from '../../config/schema.ts';
import { gatesOf, runsTests } from '../../referee/gates/gates.ts';
import { plural } from '../../text/format.ts';
import { oneLine, visible } from '../../text/visible.ts';
import { type Files, filesIn } from '../../toolchains/files.ts';
import { covers } from '../ci/coverage.ts';
import { reportLeftOut } from '../ci/left-out.ts';
import type { Called } from '../ci/workflows/called.ts';
import { actionName } from '../ci/workflows/pins.ts';
import { type Finding, fine, untried, warning } from '../finding.ts';
import { asConfig, type ProposedGate, type Runner, unusedName } from '../proposal.ts';
import { type Proposal, propose } from '../propose.ts';

const yaml = (values: object): string =>
  visible(stringify(values, { lineWidth: 0 }))
    .trimEnd()
    .replace(/^/gm, '  ');

/** Compares the gates in force with the repository's own CI. It finds no fault: which checks are gates is a choice. */
export function checkCi(root: string, config: Config, called?: Called): Finding[] {
  const proposal = propose(root, called);
  const { ci } = proposal;
  const leftOut = reportLeftOut(ci);
  return [
    ...ci.broken.map((fault) => warning(`${oneLine(fault)} Its checks were not read.`)),
    ...(ci.used.length > 0 ? [checkCoverage(root, config, proposal), ...checkRunner(ci.runner, filesIn(root))] : []),
    ...(leftOut.length > 0 ? [untried(leftOut.join('\n'))] : []),
  ];
}

function checkCoverage(root: string, config: Config, { ci, setup, isSetupDetected }: Proposal): Finding {
  const inForce = gatesOf(config, root, {});
  const commands = [...inForce.map(({ command }) => command), ...(config.setup ? [config.setup] : [])];
  const files = filesIn(root);
  const missing = Object.entries(ci.gates).filter(
    ([, { run }]) => !commands.includes(run) && !covers(commands, run, files),
  );
  const sources = oneLine(ci.used.join(', '));
  if (missing.length === 0) return fine(`The gates cover the checks proposed from ${sources}.`);

  const present: Record<string, ProposedGate> = Object.fromEntries(
    inForce.map(({ name, command }) => [name, { run: command }]),
  );
  const added: Record<string, ProposedGate> = {};
  for (const [name, gate] of missing) added[unusedName([name], { ...present, ...added })] = gate;
  // A `gates` key turns detection off, so the first one must also hold the detected gates that CI does not replace.
  const proposed = Object.values(ci.gates).map(({ run }) => run);
  const hasTests = Object.values(ci.gates).some(({ kind }) => kind === 'test');
  const gates = config.gates ? added : { ...ci.gates };
  if (!config.gates)
    for (const gate of inForce)
      if (!(hasTests && runsTests(gate)) && !covers(proposed, gate.command, files))
        gates[unusedName([gate.name], gates)] = { run: gate.command };
  const lines = yaml({ ...(!config.setup && !isSetupDetected && { setup }), gates: asConfig(gates) });
  return warning(`No gate covers ${plural(missing.length, 'check')} of ${sources}. Add to ${CONFIG_PATH}:\n${lines}`);
}

/** Looks only for what is absent from Ralph's workflow, since other versions and values may be meant. */
function checkRunner({ steps, services, env }: Runner, files: Files): Finding[] {
  const source = files.read(WORKFLOW_PATH);
  if (source === undefined || parseDocument(source).errors.length > 0) return [];
  const absent = (values: object): [string, unknown][] =>
    Object.entries(values).filter(([name]) => !source.includes(`${name}:`));
  const lacks = {
    services: Object.fromEntries(absent(services)),
    env: Object.fromEntries(absent(env)),
    steps: steps.filter(({ uses }) => uses && !source.toLowerCase().includes(actionName(uses))),
  };
  const lines = Object.entries(lacks).filter(([, values]) => Object.keys(values).length > 0);
  if (lines.length === 0) return [];
  const advice = `CI's checks have more than ${WORKFLOW_PATH} gives. Add to its loop job, the steps before Ralph's:`;
  return [warning(`${advice}\n${yaml(Object.fromEntries(lines))}`)];
}
