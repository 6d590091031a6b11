import { quote } from 'shell-quote';

export interface ProposedGate {
  run: string;
  paths?: string[];
  at?: 'end';
}

export type WorkflowStep = { uses: string; with?: Record<string, string | number | boolean> } | { run: string };

/** What the job that runs the gates needs. */
export interface Runner {
  steps: WorkflowStep[];
  services: Record<string, unknown>;
  env: Record<string, string>;
  /** The inputs of `actions/checkout` that bring more files. */
  checkout?: Record<string, string>;
}

/** Gates as the configuration holds them: a command, unless there is more to say. */
export function asConfig(gates: Record<string, ProposedGate>): Record<string, string | ProposedGate> {
  return Object.fromEntries(
    Object.entries(gates).map(([name, { run, paths, at }]) => [
      name,
      paths || at ? { run, ...(paths && { paths: [...paths] }), ...(at && { at }) } : run,
    ]),
  );
}

/** As shell-quote has it, but without its backslashes before characters that mean nothing to a shell. */
export function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : word.includes("'") ? quote([word]) : `'${word}'`;
}

export function inFolder(folder: string, command: string): string {
  return folder === '.' ? command : `cd ${quoted(folder)} && ${command}`;
}

/** One command a line. A subshell keeps a `cd` from the next line, and lets `bash -e` see a failure left of `&&`. */
export function setupScript(commands: readonly string[]): string | undefined {
  if (commands.length < 2) return commands[0];
  return commands.map((command) => (/&&|\n/.test(command) ? `(${command})` : command)).join('\n');
}

export function unusedName(names: readonly [string, ...string[]], taken: object): string {
  const isFree = (name: string): boolean => !Object.hasOwn(taken, name);
  let count = 2;
  while (!isFree(`${names[0]}-${count}`)) count += 1;
  return names.find(isFree) ?? `${names[0]}-${count}`;
}
