import type { Executor } from '../../exec/executor.ts';
import { openLoopback } from '../../exec/loopback.ts';
import { PROXY_VARIABLES } from '../../exec/sandbox/hosts.ts';
import type { Sandbox } from '../../exec/sandbox/sandbox.ts';
import { oneLine } from '../../text/visible.ts';
import type { Gateway } from '../agent.ts';
import type { Agent } from '../choose.ts';
import { Faults } from '../faults.ts';
import type { AgentJob, AgentRun } from '../job.ts';
import { runAgent } from '../run.ts';
import { accessFor } from './access.ts';
import { turnsOnWeb } from './routes.ts';

export interface Surroundings {
  sandbox: Sandbox | undefined;
  /** It may get a message twice. */
  warn(message: string): void;
}

/** Like `runAgent`, but the keys stay in this process, and what the agent spends is counted here. */
export async function runThroughProxy(
  agent: Agent,
  executor: Executor,
  job: AgentJob,
  { sandbox, warn }: Surroundings,
): Promise<AgentRun> {
  const { request, extraArgs, onActivity } = job;
  // A command may not read the base URL, and outside the sandbox nothing is gained by hiding its key.
  const hidesKeys = sandbox !== undefined || agent.cli !== undefined;
  const { upstreams, direct, through } = accessFor(agent.cli, request, extraArgs, { hidesKeys });
  if (!sandbox && upstreams.length === 0) return runAgent(agent, executor, job);

  const network = sandbox?.network;
  const allowsWeb = !network || turnsOnWeb(extraArgs);
  const start = (
    { env, gateways }: { env: NodeJS.ProcessEnv; gateways: Gateway[] },
    more: Partial<AgentJob> = {},
  ): Promise<AgentRun> =>
    runAgent(agent, executor, {
      ...job,
      request: {
        ...request,
        env: { ...request.env, ...env },
        proxy: { gateways, allowsWeb, isOffline: network !== undefined, given: request.env },
      },
      env: { ...job.env, ...env, ...(!network && bypassingProxy(request.env)) },
      hosts: direct?.hosts,
      ownFiles: [...(agent.cli?.settings(request.env) ?? []), ...(direct?.files ?? [])],
      ...more,
    });
  if (upstreams.length === 0) return start(through(''));

  // These bring the price list, which takes a moment to load.
  const [{ ASSUMED_PRICE }, { Meter }, { ModelProxy }] = await Promise.all([
    import('./prices.ts'),
    import('./meter.ts'),
    import('./server.ts'),
  ]);
  const meter = new Meter((model) =>
    warn(
      `The price of the model "${oneLine(model, 80)}" is not known. It is counted at $${ASSUMED_PRICE.input} for a million tokens in, and $${ASSUMED_PRICE.output} out.`,
    ),
  );
  const overBudget = new AbortController();
  const proxy = new ModelProxy({
    upstreams,
    meter,
    allowsWeb,
    allowsAnyRoute: !hidesKeys,
    budget: request.budget,
    env: request.env,
    onMetered: () => onActivity({ kind: 'usage', tokens: { ...meter.tokens }, cost: meter.cost }),
    onOverBudget: () => overBudget.abort(),
  });
  const opening = await (network?.open(proxy.serve) ?? openLoopback(proxy.serve));
  const finished = await start(through(`http://127.0.0.1:${opening.port}`), {
    signal: AbortSignal.any([job.signal, overBudget.signal]),
    onActivity: (activity) => (activity.kind === 'usage' && proxy.wasUsed ? undefined : onActivity(activity)),
  }).finally(() => {
    opening.close();
    return proxy.close();
  });

  // With only placeholders and no other way out, an agent that has not asked the proxy has spent nothing.
  const isFree = network !== undefined && !direct && finished.usage.cost === undefined;
  const usage = proxy.wasUsed || isFree ? { ...finished.usage, ...meter.usage } : finished.usage;
  // The protocol has no word for a bad key or a rate limit, and the service's last answer does.
  const refusal = !agent.cli && agent.speaksAcp && !finished.endedBy ? proxy.lastRefusal : undefined;
  const fault = refusal
    ? new Faults('The agent', "the model's key").ofStatus(refusal, `Its service answered ${refusal}.`)
    : finished.fault;
  if (!overBudget.signal.aborted || job.signal.aborted) return { ...finished, usage, fault };
  return {
    ...finished,
    usage,
    endedBy: undefined,
    fault: { kind: 'budget', message: 'The agent went over its budget.' },
  };
}

/** A company's proxy cannot reach this machine's loopback. */
function bypassingProxy(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (!PROXY_VARIABLES.some((name) => env[name])) return {};
  const hosts = [env.no_proxy ?? env.NO_PROXY, '127.0.0.1'].filter(Boolean).join(',');
  return { NO_PROXY: hosts, no_proxy: hosts };
}
