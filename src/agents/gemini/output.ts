import type { Activity } from '../../journal/events.ts';
import type { Fault, OutputReader, Usage } from '../agent.ts';
import { Faults, TOO_LONG } from '../faults.ts';
import { describeInput } from '../tool-input.ts';

interface GeminiEvent {
  type?: string;
  role?: string;
  content?: string;
  message?: string;
  tool_name?: string;
  parameters?: unknown;
  status?: string;
  output?: string;
  error?: { message?: string };
  stats?: Record<string, number>;
}

const FAULTS = new Faults('Gemini CLI', 'GEMINI_API_KEY');
const EXIT_NO_LOGIN = 41;

/** Reads `gemini --output-format stream-json`. */
export class GeminiReader implements OutputReader {
  #result: GeminiEvent | undefined;
  #unfinishedMessage = '';

  read(value: unknown): Activity[] {
    const event = value as GeminiEvent;
    if (event.type === 'message') {
      // A message comes a few words at a time, and is shown whole when something else follows.
      if (event.role === 'assistant') this.#unfinishedMessage += event.content ?? '';
      return [];
    }
    const text = this.#unfinishedMessage;
    this.#unfinishedMessage = '';
    if (event.type === 'result') this.#result = event;
    return [...(text ? [{ kind: 'message', text } as const] : []), ...this.#activitiesOf(event)];
  }

  /** It gives up on a bad key by itself, at the first refusal. */
  hopeless(): undefined {
    return undefined;
  }

  fault(code: number | undefined): Fault | undefined {
    if (code === 0 && this.#result?.status === 'success') return undefined;
    const said = this.#result?.error?.message ?? '';
    // Google answers a bad key with 400, like any bad request.
    if (code === EXIT_NO_LOGIN || /API key (not valid|expired)|API_KEY_INVALID/.test(said)) return FAULTS.badKey();
    if (/credits are depleted/.test(said)) return FAULTS.noCredit(said);
    if (/spending cap/.test(said))
      return { kind: 'error', message: `The Gemini project has reached its spending cap. Raise it. ${said}` };
    if (/exceeds the maximum number of tokens/.test(said)) return TOO_LONG;
    // After an API error it exits with the HTTP status, of which a process keeps the last eight bits.
    if (said && code && code + 256 >= 400) return FAULTS.ofStatus(code + 256, said);
    return /fetch failed/.test(said) ? FAULTS.outage(said) : FAULTS.unexplained(code, said);
  }

  usage(): Usage {
    if (!this.#result?.stats) return {};
    const { input = 0, output_tokens: output = 0, cached: cacheRead = 0 } = this.#result.stats;
    return { tokens: { input, output, cacheRead, cacheWrite: 0 } };
  }

  #activitiesOf({
    type,
    tool_name: name = 'tool',
    parameters,
    status,
    output,
    error,
    message,
  }: GeminiEvent): Activity[] {
    if (type === 'tool_use') return [{ kind: 'tool', name, text: describeInput(parameters) }];
    if (type === 'tool_result')
      return [{ kind: 'tool-result', text: output ?? error?.message ?? '', failed: status !== 'success' }];
    if (type === 'error') return [{ kind: 'output', text: message ?? '' }];
    const { tokens } = this.usage();
    return type === 'result' && tokens ? [{ kind: 'usage', tokens }] : [];
  }
}
