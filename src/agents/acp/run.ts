import type { Writable } from 'node:stream';
import type { AnyMessage } from '@agentclientprotocol/sdk';
import type { Executor } from '../../exec/executor.ts';
import { keepTail } from '../../exec/output.ts';
import type { Fault } from '../agent.ts';
import type { AgentJob, AgentRun } from '../job.ts';
import { Session } from './session.ts';

// An agent gets this long to end by itself, once its turn is over or cancelled.
const PARTING_MS = 500;
const GREETING_MS = 60_000;

/** Starts a fresh process that speaks the Agent Client Protocol, and gives it one prompt in one session. */
export async function runAcpAgent(command: string, executor: Executor, job: AgentJob): Promise<AgentRun> {
  const { hosts, ownFiles, timeout, idleTimeout, signal } = job;
  const end = new AbortController();
  const endSoon = (): void => void setTimeout(() => end.abort(), PARTING_MS).unref();
  const session = new Session(job, command, endSoon);
  const received = new TransformStream<AnyMessage, AnyMessage>();
  const receiver = received.writable.getWriter();
  let turn: Promise<Fault | undefined> | undefined;
  let isOver = false;
  let output = '';

  const talk = (stdin: Writable): void => {
    const writable = new WritableStream<AnyMessage>({ write: (sent) => void stdin.write(`${JSON.stringify(sent)}\n`) });
    turn = session.run({ readable: received.readable, writable }).finally(() => {
      isOver = true;
      stdin.end();
      endSoon();
    });
  };
  const read = (line: string, stream: 'stdout' | 'stderr'): void => {
    const message = stream === 'stdout' ? messageIn(line) : undefined;
    // Once the turn is over, nobody reads.
    if (message) return void receiver.write(message).catch(() => {});
    // A request that was too long to read would wait for its answer for good.
    if (stream === 'stdout' && /^\{"jsonrpc":"2.0","id"/.test(line)) cancel();
    output = keepTail(output, `${line}\n`);
    job.onActivity({ kind: 'output', text: `${line}\n` });
  };
  const cancel = (): void => session.cancel();

  if (signal.aborted) end.abort();
  signal.addEventListener('abort', cancel);
  const silence = setTimeout(() => session.hasGreeted || end.abort(), GREETING_MS);
  const exit = await executor.run({
    role: 'agent',
    hosts,
    ownFiles,
    command: { script: command, args: job.extraArgs },
    env: job.env,
    talk,
    timeout,
    idleTimeout,
    signal: end.signal,
    onLines(lines, stream) {
      for (const line of lines.split('\n').filter(Boolean)) read(line, stream);
    },
  });
  clearTimeout(silence);
  signal.removeEventListener('abort', cancel);
  const wasCutShort = !isOver && exit.endedBy !== 'abort';
  await receiver.close().catch(() => {});
  const fault = await turn;
  const endedBy = signal.aborted ? 'abort' : undefined;
  return {
    endedBy: endedBy ?? (wasCutShort ? exit.endedBy : undefined),
    fault,
    usage: session.usage,
    output: output.trimEnd(),
  };
}

function messageIn(line: string): AnyMessage | undefined {
  try {
    const value = JSON.parse(line);
    return value.jsonrpc ? value : undefined;
  } catch {
    return undefined;
  }
}
