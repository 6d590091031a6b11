import { CONFIG_PATH, type Config } from '../../../config/schema.ts';
import { Transcript } from '../../../exec/transcript.ts';
import { openExecutor } from '../../../loop/workspace/executor.ts';
import { type GateRun, gatesOf } from '../../../referee/gates/gates.ts';
import { runGate } from '../../../referee/gates/run-gate.ts';
import { runWithReport } from '../../../referee/results/ask.ts';
import { formatSeconds, plural } from '../../../text/format.ts';
import { oneLine, tail } from '../../../text/visible.ts';
import type { Context } from '../../context.ts';
import { logFolderOf } from '../../logs.ts';
import { type Finding, fault, faultFrom, fine, warning } from './finding.ts';

/** Runs each gate once on the files as they are, isolated as a run would have it. */
export async function* checkGates(
  root: string,
  config: Config,
  signal: AbortSignal,
  { environments, env }: Context,
): AsyncGenerator<[subject: string, finding: Finding]> {
  const { isolation } = config;
  const transcript = new Transcript(logFolderOf(root, '.', env));
  const opened = await openExecutor({ root, environments, isolation, transcript }).catch(faultFrom);
  if (!('executor' in opened)) {
    yield ['isolation', opened];
    yield ['gate', warning('None was run, since none may run without isolation.')];
    return;
  }
  const { executor, unavailable } = opened;
  const available = unavailable ? `not available (${unavailable}), so commands run without it` : 'available';
  yield ['isolation', fine(isolation === 'off' ? 'off' : available)];

  const gates = gatesOf(config, root, {});
  const advice = `Name your test command under "gates" in ${CONFIG_PATH}.`;
  if (gates.length === 0) yield ['gate', warning(`There is none, so ticks are marked unverified. ${advice}`)];
  transcript.open('doctor');
  for (const gate of gates) {
    const run = await runGate(gate, {
      config: { ...config, 'gate-retries': 0 },
      start: (question) => runWithReport(executor, { ...question, cwd: root, signal }),
    });
    if (signal.aborted) break;
    yield ['gate', describe(run, config)];
  }
  transcript.close();
}

function describe(
  { name, command, status, cause, output, seconds, report, fault: how }: GateRun,
  config: Config,
): Finding {
  const gate = `${name} (${oneLine(command, 80)})`;
  const tests = report ? `, with ${plural(report.tests.length, 'test')} reported by ${report.runners.join(', ')}` : '';
  if (status === 'passed') return fine(`${gate} passed in ${formatSeconds(seconds)}${tests}`);
  const shown = output.trim() ? `\n${tail(output.trim(), 600)}` : '';
  const fails = how?.startsWith('exited 0') ? how : 'fails';
  if (!cause) return warning(`${gate} ${fails}. No task is ticked until you or the agent have fixed it.${shown}`);
  if (cause === 'timeout')
    return fault(`${gate} did not end in time. Turn its watch mode off, or raise "gate-timeout".${shown}`);
  const missing = `${gate} needs a command that was not found.`;
  return config.setup
    ? warning(`${missing} Run your setup (${config.setup}), as a build would, and check again.${shown}`)
    : fault(`${missing} Install the project's dependencies, or correct the gate.${shown}`);
}
