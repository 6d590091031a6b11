import type { Executor } from '../../exec/executor.ts';
import type { Network } from '../../exec/sandbox/network.ts';
import { oneLine } from '../../text/visible.ts';
import type { Agent } from '../choose.ts';
import { type AgentJob, type AgentRun, runAgent } from '../run.ts';
import { accessFor } from './access.ts';
import { ASSUMED_PRICE, Meter } from './meter.ts';
import { turnsOnWeb } from './routes.ts';
import { ModelProxy } from './server.ts';

/** Like `runAgent`, in the sandbox: the keys stay in this process, and what the agent spends is counted here. `warn` may get a message twice. */
export async function runThroughProxy(
  agent: Agent,
  executor: Executor,
  job: AgentJob,
  { network, warn }: { network: Network; warn(message: string): void },
): Promise<AgentRun> {
  const { request, extraArgs, onActivity } = job;
  const { upstreams, direct, through } = accessFor(agent.cli, request, extraArgs);
  if (direct)
    warn(
      `With ${direct.name} the agent signs its own requests, so its credentials are not hidden from it, and Ralph cannot meter it.`,
    );
  const meter = new Meter((model) =>
    warn(
      `The price of the model "${oneLine(model, 80)}" is not known. It is counted at $${ASSUMED_PRICE.input} for a million tokens in, and $${ASSUMED_PRICE.output} out.`,
    ),
  );
  const overBudget = new AbortController();
  const allowsWeb = turnsOnWeb(extraArgs);
  const proxy = new ModelProxy({
    ...{ upstreams, meter, allowsWeb, budget: request.budget, env: request.env },
    onMetered: () => onActivity({ kind: 'usage', tokens: { ...meter.tokens }, cost: meter.cost }),
    onOverBudget: () => overBudget.abort(),
  });
  const opening = await network.open(proxy.serve);
  const { env, gateways } = through(`http://127.0.0.1:${opening.port}`);
  const finished = await runAgent(agent, executor, {
    ...job,
    request: { ...request, env: { ...request.env, ...env }, sandbox: { gateways, allowsWeb, given: request.env } },
    ...{ env: { ...job.env, ...env }, hosts: direct?.hosts, logins: direct?.logins },
    signal: AbortSignal.any([job.signal, overBudget.signal]),
    onActivity: (activity) => (activity.kind === 'usage' && proxy.wasUsed ? undefined : onActivity(activity)),
  }).finally(() => {
    opening.close();
    return proxy.close();
  });

  const usage =
    proxy.wasUsed || (!direct && upstreams.length > 0 && finished.usage.cost === undefined)
      ? { ...finished.usage, ...meter.usage }
      : finished.usage;
  return overBudget.signal.aborted && !job.signal.aborted
    ? { ...finished, usage, endedBy: undefined, fault: { kind: 'budget', message: 'The agent went over its budget.' } }
    : { ...finished, usage };
}
