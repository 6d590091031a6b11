import type { Activity } from '../../journal/events.ts';
import type { Tokens } from '../../journal/records.ts';
import type { Fault, OutputReader, Usage } from '../agent.ts';
import { Faults, TOO_LONG } from '../faults.ts';
import { describeInput } from '../tool-input.ts';

interface Item {
  type?: string;
  status?: string;
  text?: string;
  message?: string;
  command?: string;
  aggregated_output?: string;
  changes?: { path?: string }[];
  tool?: string;
  arguments?: unknown;
  query?: string;
}

interface CodexEvent {
  type?: string;
  message?: string;
  error?: { message?: string };
  item?: Item;
  usage?: Record<string, number>;
}

const FAULTS = new Faults('Codex', 'CODEX_API_KEY or OPENAI_API_KEY');

/** Reads `codex exec --json`. Its failures have no code, so they are told apart by Codex's own wording. */
export class CodexReader implements OutputReader {
  #tokens: Tokens | undefined;
  #failure: string | undefined;
  #keyRefused = false;

  read(value: unknown): Activity[] {
    const { type, message = '', error, item, usage } = value as CodexEvent;
    if (type === 'item.started' && item) return started(item);
    if (type === 'item.completed' && item) return completed(item);
    if (type === 'turn.failed') this.#failure = error?.message ?? '';
    if (type === 'turn.completed') {
      this.#tokens = tokensOf(usage);
      return [{ kind: 'usage', tokens: this.#tokens }];
    }
    if (type !== 'error') return [];
    // Also sent for a retry that then succeeds.
    this.#keyRefused = statusIn(message) === 401;
    return [{ kind: 'output', text: message }];
  }

  hopeless(): Fault | undefined {
    return this.#keyRefused ? FAULTS.badKey() : undefined;
  }

  fault(code: number | undefined): Fault | undefined {
    const said = this.#failure;
    if (said === undefined) return code === 0 && this.#tokens ? undefined : FAULTS.unexplained(code);
    if (/hit your usage limit/.test(said)) return FAULTS.limit('', resetIn(said));
    if (/^Quota exceeded|out of credits|spend cap/.test(said)) return FAULTS.noCredit(said);
    if (/context window/.test(said)) return TOO_LONG;
    if (/model_not_found|model is not supported/.test(said)) return FAULTS.badModel(said);
    if (/refresh token/.test(said)) return FAULTS.badKey();
    const status = statusIn(said);
    if (status) return FAULTS.ofStatus(status, said);
    if (/rate limit/i.test(said)) return FAULTS.limit(said);
    if (
      /at capacity|high demand|^Connection failed|^stream disconnected|timed out|Error while reading the server response/.test(
        said,
      )
    )
      return FAULTS.outage(said);
    return FAULTS.unexplained(code, said);
  }

  usage(): Usage {
    return { tokens: this.#tokens };
  }
}

function started({ type, command = '', changes = [], tool = 'tool', arguments: input }: Item): Activity[] {
  if (type === 'command_execution') return [{ kind: 'tool', name: 'shell', text: command }];
  if (type === 'file_change') return [{ kind: 'tool', name: 'edit', text: changes.map(({ path }) => path).join(', ') }];
  return type === 'mcp_tool_call' ? [{ kind: 'tool', name: tool, text: describeInput(input) }] : [];
}

function completed({ type, status, text = '', message = '', query = '', aggregated_output = '' }: Item): Activity[] {
  if (type === 'agent_message') return [{ kind: 'message', text }];
  if (type === 'reasoning') return [{ kind: 'thinking', text }];
  if (type === 'error') return [{ kind: 'output', text: message }];
  if (type === 'web_search') return [{ kind: 'tool', name: 'search', text: query }];
  return status ? [{ kind: 'tool-result', text: aggregated_output, failed: status !== 'completed' }] : [];
}

/** Its input count includes the cached tokens. */
function tokensOf(usage: CodexEvent['usage'] = {}): Tokens {
  const { cached_input_tokens: cacheRead = 0, cache_write_input_tokens: cacheWrite = 0 } = usage;
  const input = Math.max(0, (usage.input_tokens ?? 0) - cacheRead - cacheWrite);
  return { input, output: usage.output_tokens ?? 0, cacheRead, cacheWrite };
}

function statusIn(said: string): number | undefined {
  return Number(/(?:unexpected status|last status:) (\d{3})/.exec(said)?.[1]) || undefined;
}

/** "try again at 6:11 AM" is today, and "at Dec 28th, 2026 6:11 AM" another day, both by this machine's clock. */
function resetIn(said: string): string | undefined {
  const [, day, year, time] = /try again at (?:(\w{3} \d+)\w\w, (\d{4}) )?(\d+:\d\d [AP]M)/i.exec(said) ?? [];
  const reset = Date.parse(`${day ? `${day} ${year}` : new Date().toDateString()} ${time}`);
  // The seconds are cut off, so only the next minute is sure to be past it.
  return time && reset ? new Date(reset + 60_000).toISOString() : undefined;
}
