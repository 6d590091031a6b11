import {
  type AuthMethod,
  type ClientContext,
  client,
  methods,
  type NewSessionResponse,
  PROTOCOL_VERSION,
  type PromptRequest,
  RequestError,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type StopReason,
  type Stream,
} from '@agentclientprotocol/sdk';
import { messageOf } from '../../text/error.ts';
import { formatList } from '../../text/format.ts';
import type { Fault, Usage } from '../agent.ts';
import { Faults, TOO_LONG } from '../faults.ts';
import type { AgentJob } from '../job.ts';
import { Updates } from './updates.ts';

const NEEDS_LOGIN = RequestError.authRequired().code;
// Any other way to sign in would wait for a person.
const USES_KEY = /api.?key/i;

// The protocol has no codes for a service's refusal, so an agent passes that on in its error's words.
const SERVICE_STATUS = /(?<![\w.:-])(40[123]|429|50[023]|529)\b/;
const NO_CREDIT = /credit balance|insufficient.(quota|credits)/i;

const ENDINGS: Partial<Record<StopReason, Fault>> = {
  max_tokens: TOO_LONG,
  max_turn_requests: { kind: 'failed', message: 'The agent reached its own limit on requests. Split the task.' },
  refusal: { kind: 'failed', message: 'The model refused to go on.' },
  cancelled: { kind: 'failed', message: 'The agent cancelled its turn.' },
};

const NO_PROTOCOL: Fault = {
  kind: 'error',
  message:
    'agent-command did not answer in the Agent Client Protocol. Check that its program is installed, and that it has the flag for that, as in "gemini --acp".',
};

/** Ralph's side of one session. It offers the agent no files and no terminal: those are the agent's own, in its sandbox. */
export class Session {
  /** Whether the agent has answered at all. */
  hasGreeted = false;
  readonly #job: AgentJob;
  readonly #command: string;
  readonly #endSoon: () => void;
  readonly #updates: Updates;
  #sendCancel: (() => void) | undefined;
  #isCancelled = false;
  #hasPrompted = false;

  /** `endSoon` ends the process, which may not heed a cancellation. */
  constructor(job: AgentJob, command: string, endSoon: () => void) {
    this.#endSoon = endSoon;
    this.#job = job;
    this.#command = command;
    this.#updates = new Updates((activity) => {
      job.onActivity(activity);
      if (this.#isOverBudget) this.cancel();
    });
  }

  get usage(): Usage {
    return this.#hasPrompted ? this.#updates.usage : { cost: 0 };
  }

  get #isOverBudget(): boolean {
    return (this.#updates.usage.cost ?? 0) > this.#job.request.budget;
  }

  /** Returns why the turn did not end well, if it did not. */
  async run(stream: Stream): Promise<Fault | undefined> {
    const app = client({ name: 'ralph' })
      .onRequest(methods.client.session.requestPermission, ({ params }) => this.#answer(params))
      .onNotification(methods.client.session.update, ({ params }) => this.#updates.read(params.update));
    const fault = await app
      .connectWith(stream, (agent) => this.#converse(agent))
      .catch((error) => this.#faultOf(error));
    this.#updates.flush();
    return this.#isOverBudget ? { kind: 'budget', message: 'The agent went over its budget.' } : fault;
  }

  cancel(): void {
    if (this.#isCancelled) return;
    this.#isCancelled = true;
    this.#sendCancel?.();
    this.#endSoon();
  }

  async #converse(agent: ClientContext): Promise<Fault | undefined> {
    const { initialize, session } = methods.agent;
    const { protocolVersion, authMethods = [] } = await agent.request(initialize, {
      protocolVersion: PROTOCOL_VERSION,
      clientCapabilities: {},
    });
    this.hasGreeted = true;
    if (protocolVersion !== PROTOCOL_VERSION)
      return {
        kind: 'error',
        message: `The agent speaks version ${protocolVersion} of the protocol, and Ralph ${PROTOCOL_VERSION}. Use a release that has that.`,
      };
    const opened = await this.#open(agent, authMethods);
    const { sessionId } = opened;
    const { model, effort } = this.#job.request;
    const fault =
      (await this.#choose(agent, opened, 'model', model)) ?? (await this.#choose(agent, opened, 'effort', effort));
    if (fault || this.#isCancelled) return fault;

    this.#sendCancel = () => void agent.notify(session.cancel, { sessionId }).catch(() => {});
    this.#hasPrompted = true;
    const request: PromptRequest = { sessionId, prompt: [{ type: 'text', text: this.#job.prompt }] };
    const { stopReason } = await agent.request(session.prompt, request);
    if (stopReason === 'end_turn') return undefined;
    return ENDINGS[stopReason] ?? { kind: 'failed', message: `The agent ended its turn with "${stopReason}".` };
  }

  async #open(agent: ClientContext, authMethods: readonly AuthMethod[]): Promise<NewSessionResponse> {
    const open = (): Promise<NewSessionResponse> =>
      agent.request(methods.agent.session.new, { cwd: this.#job.root, mcpServers: [] });
    try {
      return await open();
    } catch (error) {
      const byKey = authMethods.find(({ id }) => USES_KEY.test(id));
      if ((error as RequestError).code !== NEEDS_LOGIN || !byKey) throw error;
      await agent.request(methods.agent.authenticate, { methodId: byKey.id });
      return open();
    }
  }

  /** To go on with another model than the one that was named could cost any amount. */
  async #choose(
    agent: ClientContext,
    { sessionId, configOptions }: NewSessionResponse,
    key: 'model' | 'effort',
    value: string | undefined,
  ): Promise<Fault | undefined> {
    const variable = `RALPH_${key.toUpperCase()}`;
    if (!value || this.#command.includes(variable)) return undefined;
    const option = configOptions?.find(({ category }) => category === (key === 'model' ? key : 'thought_level'));
    const offered =
      option?.type === 'select' ? option.options.flatMap((one) => ('group' in one ? one.options : one)) : [];
    if (option && offered.some((one) => one.value === value)) {
      await agent.request(methods.agent.session.setConfigOption, { sessionId, configId: option.id, value });
      return undefined;
    }
    const choices =
      offered.length > 0
        ? `Use one of ${formatList(
            offered.map((one) => one.value),
            8,
          )}, or pass`
        : 'Pass';
    return {
      kind: 'error',
      message: `The agent does not offer the ${key} "${value}". ${choices} $${variable} to it in "agent-command".`,
    };
  }

  /** Nobody is watching, so all is allowed: the sandbox is the limit. "Always" could outlast the attempt. */
  #answer({ options, toolCall }: RequestPermissionRequest): RequestPermissionResponse {
    this.#updates.read({ ...toolCall, status: 'in_progress', sessionUpdate: 'tool_call_update' });
    const allows =
      options.find(({ kind }) => kind === 'allow_once') ?? options.find(({ kind }) => kind === 'allow_always');
    if (!allows || this.#isCancelled) return { outcome: { outcome: 'cancelled' } };
    return { outcome: { outcome: 'selected', optionId: allows.optionId } };
  }

  #faultOf(error: unknown): Fault {
    if (!this.hasGreeted) return NO_PROTOCOL;
    const { code, data } = error as RequestError;
    const said = [messageOf(error), data && JSON.stringify(data)].filter(Boolean).join(' ');
    if (code === NEEDS_LOGIN)
      return {
        kind: 'error',
        message: `The agent wants a login, which nobody is here to give. Pass it an API key. It said: ${said}`,
      };
    const faults = new Faults('The agent', "the model's key");
    if (NO_CREDIT.test(said)) return faults.noCredit(said);
    const status = SERVICE_STATUS.exec(`${code} ${said}`)?.[0];
    if (status && this.#hasPrompted) return faults.ofStatus(Number(status), said);
    return this.#hasPrompted
      ? { kind: 'failed', message: `The agent did not finish its turn. ${said}` }
      : { kind: 'error', message: `The agent could not start a session. ${said}` };
  }
}
