import { CONFIG_PATH, WORKFLOW_PATH } from '../../config/schema.ts';
import { type GateRun, runsTests } from '../../referee/gates/gates.ts';
import { formatSeconds, plural } from '../../text/format.ts';
import { oneLine, tail, visible } from '../../text/visible.ts';
import type { SetupFailure } from '../../workspace/setup.ts';
import { type Finding, fault, fine, untried, warning } from '../finding.ts';
import { testsRunBy } from './count.ts';

// The sandbox's refusal names the configuration, and a gate may print it.
const OWN_HINT = /sandbox blocked .*/g;

// `isPrepared` is whether a runner or the workflow's steps may have what this machine lacks.

export function titleOf({ name, command }: { name: string; command: string }): string {
  return `${name} (${oneLine(command, 80)})`;
}

export function describeSetup({ reason, output, cause }: SetupFailure, isPrepared: boolean): Finding {
  if (isPrepared && cause === 'not-found')
    return untried(`It needs a command that is not installed here.${shown(output)}`);
  if (isPrepared && cause === 'denied')
    return untried(
      `The sandbox keeps it from something. On GitHub, the workflow installs before the sandbox.${shown(output)}`,
    );
  return fault(`${reason} Fix it, or set "setup" in ${CONFIG_PATH}.${shown(output)}`);
}

export function describeGate(run: GateRun, isPrepared: boolean): Finding {
  const { status, cause, output, seconds, fault: how } = run;
  const gate = titleOf(run);
  const tests = testsRunBy(run);
  if (status === 'passed') {
    const passed = `${gate} passed in ${formatSeconds(seconds)}`;
    if (tests === 0) return warning(`${passed}, but ran no test. Have it find the tests.`);
    if (tests) return fine(`${passed}, and ran ${plural(tests, 'test')}`);
    return fine(runsTests(run) ? `${passed}. It did not say how many tests it ran` : passed);
  }
  if (cause === 'timeout')
    return fault(`${gate} did not end in time. Turn its watch mode off, or raise "gate-timeout".${shown(output)}`);
  if (cause === 'not-found' && isPrepared)
    return untried(`${gate} needs a command that is not installed here.${shown(output)}`);
  if (cause === 'not-found')
    return fault(
      `${gate} needs a command that was not found. Install it in "setup", or correct the gate.${shown(output)}`,
    );
  if (run.denied)
    return fault(`${gate} ${how}, and the sandbox denied it something, so a run will not start.${shown(output)}`);
  const own = [WORKFLOW_PATH, CONFIG_PATH].find((path) => output.replace(OWN_HINT, '').includes(path));
  const fix = own
    ? `It objects to ${own}: mend that, or have it pass that file over.`
    : 'No task is ticked until that is fixed.';
  return warning(`${gate} ${how}.${tests ? ` It ran ${plural(tests, 'test')}.` : ''} ${fix}${shown(output)}`);
}

function shown(output: string): string {
  return output.trim() ? `\n${tail(visible(output).trim(), 600)}` : '';
}
