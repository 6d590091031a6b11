import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import type { Terminal } from './terminal.ts';

/** One line that a person types. Undefined when they press Ctrl-C or Ctrl-D. */
export async function ask(
  { stdin, stdout }: Terminal,
  question: string,
  isHidden = false,
): Promise<string | undefined> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: stdin, output: isHidden ? nowhere : stdout, terminal: true });
  if (isHidden) stdout.write(question);
  const closed = new Promise<undefined>((resolve) => lines.once('close', () => resolve(undefined)));
  const answer = await Promise.race([lines.question(question).catch(() => undefined), closed]);
  lines.close();
  if (isHidden || answer === undefined) stdout.write('\n');
  return answer?.trim();
}
