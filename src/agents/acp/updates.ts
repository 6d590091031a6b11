import type { SessionUpdate, ToolCallUpdate } from '@agentclientprotocol/sdk';
import type { Activity } from '../../journal/events.ts';
import { NO_TOKENS } from '../../journal/totals.ts';
import type { Usage } from '../agent.ts';
import { describeInput } from '../tool-input.ts';

// A message comes a few characters at a time. One that does not end is shown in parts of this many.
const LONGEST_MESSAGE = 8000;

/** Turns a session's updates into activities. */
export class Updates {
  readonly usage: Usage = {};
  readonly #show: (activity: Activity) => void;
  #said: { kind: 'message' | 'thinking'; text: string } | undefined;
  /** The calls that have not been shown yet. One may be announced before its input is known. */
  readonly #unshown = new Map<string, ToolCallUpdate>();
  readonly #shown = new Set<string>();

  constructor(show: (activity: Activity) => void) {
    this.#show = show;
  }

  read(update: SessionUpdate): void {
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
      case 'agent_thought_chunk':
        if (update.content.type === 'text')
          this.#add(update.sessionUpdate === 'agent_message_chunk' ? 'message' : 'thinking', update.content.text);
        break;
      case 'tool_call':
      case 'tool_call_update':
        this.#readCall(update);
        break;
      case 'usage_update':
        this.usage.contextShare = Math.max(
          this.usage.contextShare ?? 0,
          update.size > 0 ? update.used / update.size : 0,
        );
        // An agent says zero of a model whose price it does not know.
        if (update.cost?.currency !== 'USD' || !(update.cost.amount > 0)) break;
        this.usage.cost = update.cost.amount;
        this.#show({ kind: 'usage', tokens: NO_TOKENS, cost: update.cost.amount });
    }
  }

  flush(): void {
    const said = this.#said;
    this.#said = undefined;
    if (said?.text.trim()) this.#show(said);
  }

  #add(kind: 'message' | 'thinking', text: string): void {
    // Never inside a word, which may be a secret that is only known whole.
    const isLong = (this.#said?.text.length ?? 0) > LONGEST_MESSAGE * (/^\s/.test(text) ? 1 : 100);
    if (this.#said?.kind !== kind || isLong) this.flush();
    this.#said = { kind, text: (this.#said?.text ?? '') + text };
  }

  #readCall(update: ToolCallUpdate): void {
    const { toolCallId: id, status, content } = update;
    this.flush();
    const call = { ...this.#unshown.get(id), ...update };
    const hasInput = Object.keys(call.rawInput ?? {}).length > 0;
    const isKnown = status !== undefined && status !== 'pending';
    if (!this.#shown.has(id) && !isKnown) this.#unshown.set(id, call);
    else if (!this.#shown.has(id)) {
      this.#unshown.delete(id);
      this.#shown.add(id);
      this.#show({
        kind: 'tool',
        name: call.kind ?? 'tool',
        text: hasInput ? describeInput(call.rawInput) : (call.title ?? ''),
      });
    }
    if (status !== 'completed' && status !== 'failed') return;
    const texts = (content ?? []).map((one) =>
      one.type === 'content' && one.content.type === 'text' ? one.content.text : '',
    );
    this.#show({ kind: 'tool-result', text: texts.join('\n'), failed: status === 'failed' });
  }
}
