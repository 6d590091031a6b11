import { agentHomes } from '../../agents/choose.ts';
import { CONFIG_PATH, type Config } from '../../config/schema.ts';
import type { Environments } from '../../exec/environment.ts';
import type { Repository } from '../../git/repository.ts';
import type { Emit } from '../../journal/events.ts';
import { type GateRun, gatesOf } from '../../referee/gates/gates.ts';
import { TreeRunner } from '../../referee/gates/runner.ts';
import { formatList, formatSeconds, plural } from '../../text/format.ts';
import { oneLine, tail } from '../../text/visible.ts';
import { Workspace } from '../../workspace/workspace.ts';
import { type Finding, fault, faultFrom, fine, warning } from './finding.ts';

export interface GateCheck {
  repository: Repository | undefined;
  config: Config;
  environments: Environments;
  logFolder: string;
  signal: AbortSignal;
}

type Found = [subject: string, finding: Finding];

/** Runs each gate once on the files as they are, in a private tree and isolated as a run would have it. */
export async function* checkGates({ repository, config, ...options }: GateCheck): AsyncGenerator<Found> {
  if (!repository) {
    yield ['gate', warning('None was run, since gates run in a copy of a git repository.')];
    return;
  }
  const notices: Finding[] = [];
  const emit: Emit = (event) => {
    if (event.type === 'notice') notices.push(event.level === 'info' ? fine(event.message) : warning(event.message));
  };
  const workspace = await Workspace.open({
    ...options,
    repository,
    config: { ...config, 'gate-retries': 0 },
    branch: await repository.git.currentBranch(),
    onRunner: false,
    takesUncommitted: true,
    detectedSetup: 'never',
    agents: agentHomes(options.environments.agent),
    emit,
  });
  try {
    yield* runGates(workspace, { signal: options.signal, emit }, notices);
  } finally {
    await workspace.close();
  }
}

async function* runGates(
  workspace: Workspace,
  watch: { signal: AbortSignal; emit: Emit },
  notices: Finding[],
): AsyncGenerator<Found> {
  const { git, config } = workspace;
  const head = await git.commitOf('HEAD');
  if (head) await workspace.trust(head);
  const worker = await workspace.worker(1).catch(faultFrom);
  if (!('transcript' in worker)) {
    yield ['isolation', worker];
    yield ['gate', warning('None was run, since none may run without the sandbox.')];
    return;
  }
  if (notices.length === 0) yield ['isolation', fine(config.isolation === 'off' ? 'off' : 'available')];
  for (const notice of notices.splice(0)) yield ['isolation', notice];

  const tree = await git.text(['write-tree', '--missing-ok']);
  const runner = new TreeRunner({ workspace, worker, head, ...watch });
  const gates = gatesOf(config, workspace.repository.root, {});
  const advice = `Name your test command under "gates" in ${CONFIG_PATH}.`;
  if (gates.length === 0) yield ['gate', warning(`There is none, so a run cannot end as done. ${advice}`)];
  worker.transcript.open('doctor');
  for (const gate of gates) {
    const [run] = await runner.run(tree, [gate], { note: 'doctor' });
    if (!run || watch.signal.aborted) break;
    yield ['gate', describe(run, config)];
    if (run.created?.length)
      yield ['gate', warning(`${gate.name} wrote ${formatList(run.created, 3)}. Have git ignore that.`)];
    for (const notice of notices.splice(0)) yield ['isolation', notice];
  }
}

function describe(
  { name, command, status, cause, output, seconds, report, fault: how }: GateRun,
  config: Config,
): Finding {
  const gate = `${name} (${oneLine(command, 80)})`;
  const tests = report ? `, with ${plural(report.tests.length, 'test')} reported by ${report.runners.join(', ')}` : '';
  if (status === 'passed') return fine(`${gate} passed in ${formatSeconds(seconds)}${tests}`);
  const shown = output.trim() ? `\n${tail(output.trim(), 600)}` : '';
  const fails = cause === 'report' ? how : 'fails';
  if (cause !== 'timeout' && cause !== 'not-found')
    return warning(`${gate} ${fails}. No task is ticked until you or the agent have fixed it.${shown}`);
  if (cause === 'timeout')
    return fault(`${gate} did not end in time. Turn its watch mode off, or raise "gate-timeout".${shown}`);
  const missing = `${gate} needs a command that was not found.`;
  return config.setup
    ? warning(`${missing} Run your setup (${config.setup}), as a build would, and check again.${shown}`)
    : fault(`${missing} Install the project's dependencies, or correct the gate.${shown}`);
}
