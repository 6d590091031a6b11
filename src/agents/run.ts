import type { Executor } from '../exec/executor.ts';
import { keepTail } from '../exec/output.ts';
import type { Activity } from '../journal/events.ts';
import { head } from '../text/visible.ts';
import type { Fault, OutputReader } from './agent.ts';
import type { Agent } from './choose.ts';
import type { AgentJob, AgentRun } from './job.ts';

const EXIT_TRY_LATER = 75;
// Beyond this a log is of no use to a reader, and costs the runner memory. The transcript has the rest.
const SHOWN_CHARACTERS = 2 * 1024 * 1024;
const LONGEST_ACTIVITY = 64 * 1024;

/** Starts one fresh agent process, and waits until it and all that it started have ended. */
export async function runAgent(agent: Agent, executor: Executor, job: AgentJob): Promise<AgentRun> {
  const { request, prompt: input, timeout, hosts, ownFiles } = job;
  const show = capped(job.onActivity);
  if (!agent.cli && agent.speaksAcp) {
    const { runAcpAgent } = await import('./acp/run.ts');
    return runAcpAgent(agent.command, executor, { ...job, prompt: withoutShortcuts(input), onActivity: show });
  }
  if (!agent.cli) {
    const { code, endedBy, output } = await executor.run({
      role: 'agent',
      hosts,
      ownFiles,
      command: { script: agent.command, args: job.extraArgs },
      env: job.env,
      input,
      timeout,
      signal: job.signal,
      onLines: (text) => show({ kind: 'output', text }),
    });
    return { endedBy, fault: commandFault(code), usage: {}, output };
  }

  if (request.effort && !agent.cli.takesEffort)
    show({ kind: 'output', text: `${agent.cli.title} has no effort setting, so "effort" is ignored. Use "model".` });
  const { args, env } = agent.cli.invocation(request, job.extraArgs);
  const reader = agent.cli.reader();
  const giveUp = new AbortController();
  let hopeless: Fault | undefined;
  let output = '';
  const showPlain = (text: string): void => {
    output = keepTail(output, text);
    show({ kind: 'output', text });
  };
  const watch = (activity: Activity): void => {
    show(activity);
    if (activity.kind === 'usage' && (activity.cost ?? 0) > request.budget) {
      hopeless ??= { kind: 'budget', message: 'The agent went over its budget.' };
    }
  };
  const { code, endedBy } = await executor.run({
    role: 'agent',
    hosts,
    ownFiles,
    command: { argv: [...agent.argv, ...args] },
    env: { ...job.env, ...env },
    input: withoutShortcuts(input),
    timeout,
    idleTimeout: job.idleTimeout,
    signal: AbortSignal.any([job.signal, giveUp.signal]),
    onLines(lines, stream) {
      if (stream === 'stderr' || !lines.includes('{')) showPlain(lines);
      else readEvents(lines, reader, watch, showPlain);
      hopeless ??= reader.hopeless();
      if (hopeless) giveUp.abort();
    },
  });
  return {
    endedBy: hopeless ? undefined : endedBy,
    fault: hopeless ?? reader.fault(code),
    usage: reader.usage(),
    output: output.trimEnd(),
  };
}

/** The CLIs inline the file after an `@`, and run a prompt that starts with `/` as a command of their own. */
function withoutShortcuts(prompt: string): string {
  return prompt.replace(/(?<=^|\s)@(?=[\w./~"])/g, '\\@').replace(/^(?=\s*\/)/, 'Your instructions:\n\n');
}

function readEvents(
  lines: string,
  reader: OutputReader,
  show: AgentJob['onActivity'],
  showPlain: (text: string) => void,
): void {
  for (const line of lines.split('\n').filter(Boolean)) {
    try {
      for (const activity of reader.read(JSON.parse(line))) show(activity);
    } catch {
      // Not JSON, or not of a shape that the reader knows.
      showPlain(`${line}\n`);
    }
  }
}

function commandFault(code: number | undefined): Fault | undefined {
  if (code === 0) return undefined;
  if (code === EXIT_TRY_LATER) return { kind: 'paused', message: 'The agent reported a usage limit (exit code 75).' };
  if (code === 126 || code === 127)
    return {
      kind: 'error',
      message:
        'agent-command could not be started. Check that its program is installed and executable. A relative path starts from the project that it works on.',
    };
  return {
    kind: 'failed',
    message: code === undefined ? 'The agent was killed.' : `The agent exited with code ${code}.`,
  };
}

function capped(onActivity: AgentJob['onActivity']): AgentJob['onActivity'] {
  let shown = 0;
  return (activity) => {
    if (activity.kind === 'usage') return onActivity(activity);
    if (shown > SHOWN_CHARACTERS) return;
    const text = head(activity.text, activity.kind === 'tool-result' ? 2000 : LONGEST_ACTIVITY);
    shown += text.length + 1;
    onActivity({ ...activity, text });
    if (shown > SHOWN_CHARACTERS)
      onActivity({ kind: 'output', text: 'The agent has printed over 2 MiB. The rest is not shown here.' });
  };
}
