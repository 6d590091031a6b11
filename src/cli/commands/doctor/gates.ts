import { CONFIG_PATH, type Config } from '../../../config/schema.ts';
import { markerVariable } from '../../../exec/descendants.ts';
import type { Environments } from '../../../exec/environment.ts';
import { type Finished, Sandbox } from '../../../exec/executor.ts';
import { findIsolation } from '../../../exec/isolation.ts';
import { Transcript } from '../../../exec/transcript.ts';
import { lacksCommand } from '../../../referee/gates/gates.ts';
import { gatesOf } from '../../../referee/referee.ts';
import { formatSeconds } from '../../../text/format.ts';
import { oneLine, tail } from '../../../text/visible.ts';
import type { Context } from '../../context.ts';
import { logFolderOf } from '../../logs.ts';
import { type Finding, fault, fine, warning } from './finding.ts';

/** Runs each gate once, on the files as they are. */
export async function* checkGates(
  root: string,
  config: Config,
  signal: AbortSignal,
  { environments, env }: Context,
): AsyncGenerator<Finding> {
  const gates = gatesOf(config, root, {});
  if (gates.length === 0) {
    yield warning(
      `There is none, so ticks are marked unverified. Name your test command under "gates" in ${CONFIG_PATH}.`,
    );
    return;
  }
  const transcript = new Transcript(logFolderOf(root, '.', env));
  const sandbox = new Sandbox({ root, environments, prefix: [], marker: markerVariable(), transcript });
  transcript.open('doctor');
  for (const { name, command } of gates) {
    const finished = await sandbox.runScript(command, { timeout: config['gate-timeout'], signal });
    if (signal.aborted) break;
    yield judge(`${name} (${oneLine(command, 80)})`, finished, config);
  }
  transcript.close();
}

function judge(gate: string, { code, endedBy, output, seconds }: Finished, config: Config): Finding {
  const shown = output.trim() ? `\n${tail(output.trim(), 600)}` : '';
  if (endedBy) return fault(`${gate} did not end in time. Turn its watch mode off, or raise "gate-timeout".${shown}`);
  if (code === 0) return fine(`${gate} passed in ${formatSeconds(seconds)}`);
  if (!lacksCommand({ code, output }))
    return warning(`${gate} fails. No task is ticked until you or the agent have mended it.${shown}`);
  const missing = `${gate} needs a command that was not found.`;
  return config.setup
    ? warning(`${missing} Run your setup (${config.setup}), as a build would, and check again.${shown}`)
    : fault(`${missing} Install the project's dependencies, or correct the gate.${shown}`);
}

export async function checkIsolation(root: string, config: Config, environments: Environments): Promise<Finding> {
  if (config.isolation === 'off') return fine('off');
  const found = await findIsolation(root, environments.project, environments.runnerFiles);
  if ('prefix' in found) return fine('available');
  return config.isolation === 'required'
    ? fault(`Not available (${found.unavailable}). Allow user namespaces, or set "isolation: auto".`)
    : fine(`not available (${found.unavailable}), so commands run without it`);
}
