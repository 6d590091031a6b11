import { CONFIG_PATH, type Config } from '../../../config/schema.ts';
import { Transcript } from '../../../exec/transcript.ts';
import type { Repository } from '../../../git/repository.ts';
import { Trees } from '../../../git/trees.ts';
import { openExecutor } from '../../../loop/workspace/executor.ts';
import { allowRegistries } from '../../../loop/workspace/registries.ts';
import { type GateRun, gatesOf } from '../../../referee/gates/gates.ts';
import { runGate } from '../../../referee/gates/run-gate.ts';
import { runWithReport } from '../../../referee/results/ask.ts';
import { type Finding, fault, faultFrom, fine, warning } from '../../../setup/doctor/finding.ts';
import { formatSeconds, plural } from '../../../text/format.ts';
import { oneLine, tail } from '../../../text/visible.ts';
import type { Context } from '../../context.ts';
import { logFolderOf } from '../../logs.ts';

/** Runs each gate once on the files as they are, isolated as a run would have it. */
export async function* checkGates(
  root: string,
  repository: Repository | undefined,
  config: Config,
  signal: AbortSignal,
  { environments, env }: Context,
): AsyncGenerator<[subject: string, finding: Finding]> {
  const { isolation } = config;
  const transcript = new Transcript(logFolderOf(root, '.', env));
  const notices: Finding[] = [];
  const notice = (_: string, message: string): number => notices.push(warning(message));
  const opened = await openExecutor({
    root,
    repository,
    environments,
    config,
    transcript,
    notice,
    onRunner: false,
  }).catch(faultFrom);
  if (!('executor' in opened)) {
    yield ['isolation', opened];
    yield ['gate', warning('None was run, since none may run without isolation.')];
    return;
  }
  const { executor, sandbox, shortfall } = opened;
  if (sandbox && repository) {
    const [trees, commit] = [new Trees(repository.git), (await repository.git.commitOf('HEAD')) ?? ''];
    const hosts = await allowRegistries(sandbox, {
      trees,
      commit,
      config,
      env: environments.project,
      temp: executor.temp,
    });
    yield [
      'isolation',
      fine(`strict, and reaches ${[...hosts, ...(config.network ?? [])].join(', ') || 'only the model'}`),
    ];
  } else if (shortfall) yield ['isolation', (shortfall.level === 'info' ? fine : warning)(shortfall.message)];
  else yield ['isolation', fine(isolation === 'off' ? 'off' : 'available')];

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
    for (const blocked of notices.splice(0)) yield ['isolation', blocked];
  }
  await opened.close();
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
