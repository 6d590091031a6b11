import type { WorkflowStep } from '../toolchains/ecosystems/ecosystem.ts';

export interface ProposedGate {
  run: string;
  paths?: string[];
  at?: 'end';
}

/** What the job that runs the gates needs. */
export interface Runner {
  steps: WorkflowStep[];
  services: Record<string, unknown>;
  env: Record<string, string>;
  /** The inputs of `actions/checkout` that bring more files. */
  checkout?: Record<string, string>;
  /** The servers that its steps start, by name. */
  servers?: string[];
  /** What the containers that its steps start publish, as `HOST:CONTAINER`. */
  ports?: string[];
  /** One of GitHub's own, where CI names its version. */
  image?: string;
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

export function unusedName(names: readonly [string, ...string[]], taken: object): string {
  const isFree = (name: string): boolean => !Object.hasOwn(taken, name);
  let count = 2;
  while (!isFree(`${names[0]}-${count}`)) count += 1;
  return names.find(isFree) ?? `${names[0]}-${count}`;
}
