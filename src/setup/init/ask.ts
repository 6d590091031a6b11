import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';

/** Where `init` talks to a person. */
export interface Terminal {
  stdin: NodeJS.ReadStream;
  stdout: NodeJS.WriteStream;
  isInteractive: boolean;
  say(text: string): void;
  complain(text: string): void;
}

/** The places that a person's answers and keys come from. */
export interface Person {
  env: NodeJS.ProcessEnv;
  terminal: Terminal;
}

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

/** Anything but a yes is a no, and so is Ctrl-C. */
export async function agrees(terminal: Terminal, question: string): Promise<boolean> {
  return /^y(es)?$/i.test(await ask(terminal, question).catch(() => ''));
}
