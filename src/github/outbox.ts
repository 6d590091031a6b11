import { messageOf } from '../text/error.ts';
import { inlineMarkdown } from '../text/escape.ts';

/** Something to say on a pull request. */
export interface Message {
  /** Is the same for two that say the same thing. */
  key: string;
  /** Markdown that names it, should it never go. A reaction is not worth that. */
  name?: string;
  /** Does nothing if GitHub has it already. */
  send(): Promise<void>;
}

/** What is still to be said. Each message is sent by itself, so that one which is refused holds up no other. */
export class Outbox {
  readonly #warn: (message: string) => void;
  readonly #waiting = new Map<string, { message: Message; error?: string }>();
  readonly #sent = new Set<string>();

  constructor(warn: (message: string) => void) {
    this.#warn = warn;
  }

  add(messages: readonly Message[]): void {
    for (const message of messages)
      if (!this.#sent.has(message.key)) this.#waiting.set(message.key, { ...this.#waiting.get(message.key), message });
  }

  /** Tries each message that has not gone yet. */
  async flush(): Promise<void> {
    for (const [key, { message, error: earlier }] of [...this.#waiting]) {
      try {
        await message.send();
        this.#waiting.delete(key);
        this.#sent.add(key);
      } catch (error) {
        this.#waiting.set(key, { message, error: messageOf(error) });
        const what = message.name ? 'A comment could not be answered' : 'A command got no reaction';
        if (earlier === undefined) this.#warn(`${what}: ${messageOf(error)}`);
      }
    }
  }

  /** Markdown that names what has never gone, if anything has not. */
  describeUnsent(): string[] {
    const lines = [...this.#waiting.values()].flatMap(({ message, error }) =>
      message.name && error !== undefined ? `- ${message.name}: ${inlineMarkdown(error, 200)}` : [],
    );
    if (lines.length === 0) return [];
    return [`⚠️ These could not be posted. The next run tries again.\n\n${lines.slice(0, 20).join('\n')}`];
  }
}
