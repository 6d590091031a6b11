import { tmpdir } from 'node:os';
import type { Config } from '../../../src/config/schema.ts';
import { configuredGates, type GateRun, type GateRunner, type RunGates } from '../../../src/referee/gates/gates.ts';
import { runGate } from '../../../src/referee/gates/run-gate.ts';
import type { Reported } from '../../../src/referee/results/ask.ts';
import type { Files, MemoryTrees } from './trees.ts';

export type Answer = Pick<Reported, 'code'> & Partial<Reported>;
export type Execute = (command: string, files: Files, place: { isClean: boolean }) => Answer | Promise<Answer>;

/** Runs gates on trees in memory. `ran` lists the commands. */
export function memoryGates({
  trees,
  config,
  execute,
}: {
  trees: MemoryTrees;
  config: Config;
  execute: Execute;
}): GateRunner & { ran: string[] } {
  const ran: string[] = [];
  let isClean = false;
  const run: RunGates = async (whole, gates, round) => {
    const tree = await trees.without(whole, round?.leftOut ?? []);
    const start = async ({ command }: { command: string }): Promise<Reported> => {
      ran.push(command);
      return { seconds: 0, output: '', ...(await execute(command, trees.files(tree), { isClean })) };
    };
    const runs: GateRun[] = [];
    for (const gate of gates) runs.push(await runGate(gate, { ...round, config, start }));
    return runs;
  };
  return {
    ran,
    temp: tmpdir(),
    isConfined: false,
    run,
    trial: run,
    inCopy: (_, use) => use(run),
    projectGates: async (_, seen) => configuredGates(config.gates ?? seen),
    setUp: async () => undefined,
    async clean() {
      isClean = true;
    },
    filesWith: async (tree, texts) =>
      Object.entries(trees.files(tree)).flatMap(([path, text]) =>
        texts.some((one) => text.includes(one)) ? path : [],
      ),
  };
}
