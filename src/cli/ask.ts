import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import type { Terminal } from './terminal.ts';

/** A person has pressed Ctrl-C or Ctrl-D at a question. */
export class Interrupted extends Error {}

/** One line that a person types. */
export async function ask({ stdin, stdout }: Terminal, question: string, isHidden = false): Promise<string> {
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: stdin, output: isHidden ? nowhere : stdout, terminal: true });
  if (isHidden) stdout.write(question);
  const closed = new Promise<undefined>((resolve) => lines.once('close', () => resolve(undefined)));
  const answer = await Promise.race([lines.question(question).catch(() => undefined), closed]);
  lines.close();
  if (isHidden || answer === undefined) stdout.write('\n');
  if (answer === undefined) throw new Interrupted();
  return answer.trim();
}
