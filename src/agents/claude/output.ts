import type { Activity } from '../../journal/events.ts';
import type { Tokens } from '../../journal/records.ts';
import { addTokens, NO_TOKENS } from '../../journal/totals.ts';
import type { Fault, OutputReader, Usage } from '../agent.ts';
import { Faults, TOO_LONG } from '../faults.ts';
import { describeInput } from '../tool-input.ts';

interface Block {
  type?: string;
  text?: string;
  thinking?: string;
  name?: string;
  input?: unknown;
  content?: string | { text?: string }[];
  is_error?: boolean;
}

interface ClaudeEvent {
  type?: string;
  subtype?: string;
  error?: string;
  parent_tool_use_id?: string | null;
  message?: { id?: string; content?: Block[] | string; usage?: Record<string, number> };
  rate_limit_info?: { status?: string; resetsAt?: number };
  is_error?: boolean;
  num_turns?: number;
  result?: string;
  terminal_reason?: string;
  api_error_status?: number | null;
  total_cost_usd?: number;
  modelUsage?: Record<string, Record<string, number>>;
  permission_denials?: { tool_name?: string }[];
}

const FAULTS = new Faults('Claude Code', 'ANTHROPIC_API_KEY or CLAUDE_CODE_OAUTH_TOKEN');
// US dollars a million tokens, on the dear side: used only when the CLI was killed before it gave its own figure.
const ROUGH_PRICES: Tokens = { input: 5, output: 25, cacheRead: 0.5, cacheWrite: 6.25 };

/** Reads `claude -p --output-format stream-json`. */
export class ClaudeReader implements OutputReader {
  #result: ClaudeEvent | undefined;
  #apiError: string | undefined;
  #limit: ClaudeEvent['rate_limit_info'];
  #keyRefused = false;
  #streamed = NO_TOKENS;
  #lastMessage: string | undefined;
  #largestRequest = 0;
  #toolSucceeded = false;

  read(value: unknown): Activity[] {
    const event = value as ClaudeEvent;
    if (event.type === 'result') this.#result = event;
    if (event.type === 'rate_limit_event') this.#limit = event.rate_limit_info;
    if (event.subtype === 'api_retry') {
      // It would retry a bad key for three minutes.
      this.#keyRefused = event.error === 'authentication_failed';
      return [{ kind: 'output', text: `The model's service failed (${event.error}). Claude Code tries again.` }];
    }
    if (event.type === 'assistant' && !event.parent_tool_use_id) this.#apiError = event.error;
    const blocks = Array.isArray(event.message?.content) ? event.message.content : [];
    const activities = blocks.flatMap(toActivity);
    this.#toolSucceeded ||= activities.some((activity) => activity.kind === 'tool-result' && !activity.failed);
    return event.type === 'assistant' ? [...activities, this.#count(event)] : activities;
  }

  hopeless(): Fault | undefined {
    return this.#keyRefused ? FAULTS.badKey() : undefined;
  }

  fault(code: number | undefined): Fault | undefined {
    const result = this.#result;
    if (code === 0 && result?.is_error === false && result.num_turns) return this.#denial(result);
    const said = result?.result ?? '';
    if (this.#limit?.status === 'rejected') {
      const resumeAt = this.#limit.resetsAt ? new Date(this.#limit.resetsAt * 1000).toISOString() : undefined;
      return { kind: 'paused', message: "The Claude subscription's usage limit is reached.", resumeAt };
    }
    if (result?.subtype === 'error_max_budget_usd')
      return { kind: 'budget', message: 'Claude Code reached its budget.' };
    switch (this.#apiError) {
      case 'authentication_failed':
        return FAULTS.badKey();
      case 'billing_error':
        return { kind: 'error', message: 'The Anthropic account has no credit. Add some under Plans & Billing.' };
      case 'account_on_hold':
      case 'verification_required':
      case 'oauth_org_not_allowed':
        return {
          kind: 'error',
          message: `Anthropic refused the account (${this.#apiError}). Its owner must see to that. ${said}`,
        };
      case 'cloud_credential_error':
        return {
          kind: 'error',
          message: `The cloud's credentials did not load. Check the step that signs in to it. ${said}`,
        };
      case 'model_not_found':
        return FAULTS.badModel(said);
      case 'rate_limit':
        return { kind: 'paused', message: `Anthropic's rate limit is reached. ${said}` };
      case 'overloaded':
      case 'server_error':
        return { kind: 'paused', message: `Anthropic's service is overloaded or out of reach. ${said}` };
    }
    if (result?.terminal_reason === 'prompt_too_long') return TOO_LONG;
    if (this.#apiError && result?.api_error_status) return refusal(result.api_error_status, said);
    return {
      kind: 'failed',
      message: `Claude Code ended without success (${result?.terminal_reason ?? `exit code ${code}`}).`,
    };
  }

  usage(): Usage {
    const models = Object.values(this.#result?.modelUsage ?? {});
    if (this.#result?.total_cost_usd === undefined) {
      const kinds = Object.keys(ROUGH_PRICES) as (keyof Tokens)[];
      const cost = kinds.reduce((sum, kind) => sum + (this.#streamed[kind] * ROUGH_PRICES[kind]) / 1e6, 0);
      return cost > 0 ? { tokens: this.#streamed, cost, estimated: true } : {};
    }
    const tokens = models.map(
      ({ inputTokens = 0, outputTokens = 0, cacheReadInputTokens = 0, cacheCreationInputTokens = 0 }) => ({
        input: inputTokens,
        output: outputTokens,
        cacheRead: cacheReadInputTokens,
        cacheWrite: cacheCreationInputTokens,
      }),
    );
    const window = Math.max(0, ...models.map(({ contextWindow = 0 }) => contextWindow));
    return {
      tokens: tokens.reduce(addTokens, NO_TOKENS),
      cost: this.#result.total_cost_usd,
      contextShare: window ? this.#largestRequest / window : undefined,
    };
  }

  /** It reports success even when it was allowed to do nothing. */
  #denial({ permission_denials: denials = [] }: ClaudeEvent): Fault | undefined {
    if (denials.length === 0 || this.#toolSucceeded) return undefined;
    const tools = [...new Set(denials.map(({ tool_name }) => tool_name))].join(', ');
    return {
      kind: 'failed',
      message: `Claude Code was denied every tool that it tried (${tools}). Check its settings and "agent-args".`,
    };
  }

  #count({ message, parent_tool_use_id: subagent }: ClaudeEvent): Activity {
    const { input_tokens: input = 0, output_tokens: output = 0, ...cache } = message?.usage ?? {};
    const tokens = {
      input,
      output,
      cacheRead: cache.cache_read_input_tokens ?? 0,
      cacheWrite: cache.cache_creation_input_tokens ?? 0,
    };
    // Each block of one message repeats that message's usage.
    if (message?.id !== this.#lastMessage) this.#streamed = addTokens(this.#streamed, tokens);
    this.#lastMessage = message?.id;
    if (!subagent) this.#largestRequest = Math.max(this.#largestRequest, input + tokens.cacheRead + tokens.cacheWrite);
    return { kind: 'usage', tokens: this.#streamed };
  }
}

/** An API error with no class of its own. A spend cap differs from a bad request only in the server's words. */
function refusal(status: number, said: string): Fault {
  const [, day, time] = /regain access on (\d{4}-\d\d-\d\d) at (\d\d:\d\d) UTC/.exec(said) ?? [];
  if (day)
    return {
      kind: 'paused',
      message: "The Anthropic account's spend limit is reached.",
      resumeAt: `${day}T${time}:00.000Z`,
    };
  if (/usage limit/i.test(said))
    return { kind: 'error', message: `Anthropic refused the request. Check the account's limits. ${said}` };
  return FAULTS.ofStatus(status, said);
}

function toActivity({ type, text, thinking, name = 'tool', input, content = '', is_error }: Block): Activity[] {
  if (type === 'text' && text) return [{ kind: 'message', text }];
  if (type === 'thinking' && thinking) return [{ kind: 'thinking', text: thinking }];
  if (type === 'tool_use') return [{ kind: 'tool', name, text: describeInput(input) }];
  if (type !== 'tool_result') return [];
  const output = Array.isArray(content) ? content.map((part) => part.text ?? '').join('\n') : String(content);
  return [{ kind: 'tool-result', text: output, failed: is_error === true }];
}
