import type { Activity } from '../../journal/events.ts';
import { addTokens, NO_TOKENS } from '../../journal/totals.ts';
import type { Fault, OutputReader, Usage } from '../agent.ts';
import { Faults, TOO_LONG } from '../faults.ts';
import { describeInput } from '../tool-input.ts';

interface Part {
  text?: string;
  tool?: string;
  state?: { status?: string; input?: unknown; output?: string; error?: string };
  tokens?: { input?: number; output?: number; reasoning?: number; cache?: { read?: number; write?: number } };
  cost?: number;
}

interface OpencodeEvent {
  type?: string;
  part?: Part;
  error?: { name?: string; data?: { message?: string; statusCode?: number; responseBody?: string } };
}

const FAULTS = new Faults('opencode', "the key of the model's provider, such as ANTHROPIC_API_KEY,");

/** Reads `opencode run --format json`, which has no final event: each step gives its own tokens and cost. */
export class OpencodeReader implements OutputReader {
  #error: OpencodeEvent['error'];
  #tokens = NO_TOKENS;
  #cost = 0;
  #steps = 0;
  #isMidStep = false;

  read(value: unknown): Activity[] {
    const { type, part = {}, error } = value as OpencodeEvent;
    if (type === 'step_start') this.#isMidStep = true;
    if (type === 'step_finish') return [this.#count(part)];
    if (type === 'text') return [{ kind: 'message', text: part.text ?? '' }];
    if (type === 'reasoning') return [{ kind: 'thinking', text: part.text ?? '' }];
    if (type === 'tool_use') return toolCall(part);
    if (type !== 'error') return [];
    // The first is the cause; a vaguer one may follow it.
    this.#error ??= error;
    return [{ kind: 'output', text: error?.data?.message ?? error?.name ?? '' }];
  }

  /** A command left in the background would keep it from exiting after the refusal. */
  hopeless(): Fault | undefined {
    return this.#error?.data?.statusCode === 401 ? FAULTS.badKey() : undefined;
  }

  fault(code: number | undefined): Fault | undefined {
    if (code === 0 && this.#steps > 0) return undefined;
    const { name, data: { message: said = '', statusCode, responseBody = '' } = {} } = this.#error ?? {};
    if (name === 'ProviderAuthError') return FAULTS.badKey();
    if (name === 'ContextOverflowError') return TOO_LONG;
    if (/^Model not found/.test(said)) return FAULTS.badModel(said);
    if (name !== 'APIError') return FAULTS.unexplained(code, said);
    // Providers hide these behind 400 and 429.
    if (/credit balance is too low|insufficient_quota/.test(responseBody)) return FAULTS.noCredit(said);
    if (/API_KEY_INVALID/.test(responseBody)) return FAULTS.badKey();
    return statusCode ? FAULTS.ofStatus(statusCode, said) : FAULTS.outage(said);
  }

  usage(): Usage {
    if (this.#steps === 0) return {};
    if (!this.#isMidStep) return { tokens: this.#tokens, cost: this.#cost };
    // The step that was cut short was paid for too.
    return { tokens: this.#tokens, cost: this.#cost + this.#cost / this.#steps, estimated: true };
  }

  #count({ tokens: { input = 0, output = 0, reasoning = 0, cache } = {}, cost = 0 }: Part): Activity {
    const tokens = { input, output: output + reasoning, cacheRead: cache?.read ?? 0, cacheWrite: cache?.write ?? 0 };
    this.#tokens = addTokens(this.#tokens, tokens);
    this.#cost += cost;
    this.#steps += 1;
    this.#isMidStep = false;
    return { kind: 'usage', tokens: this.#tokens, cost: this.#cost };
  }
}

/** A call is reported only once it has ended. */
function toolCall({ tool: name = 'tool', state = {} }: Part): Activity[] {
  return [
    { kind: 'tool', name, text: describeInput(state.input) },
    { kind: 'tool-result', text: state.output ?? state.error ?? '', failed: state.status === 'error' },
  ];
}
