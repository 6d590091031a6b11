import { runGate } from '../../../src/referee/gates/run-gate.ts';

/** Runs gates on trees in memory. `execute(command, files)` answers with `{ code, output }`. */
export function memoryGates({ trees, config, execute, signal = new AbortController().signal }) {
  const ran = [];
  return {
    ran,
    projectGates: async (_, seen) => Object.entries(config.gates ?? seen).map(([name, command]) => ({ name, command })),
    setUp: async () => undefined,
    isByProduct: () => false,
    async run(tree, gates, round) {
      const executor = {
        async run({ command: { script } }) {
          ran.push(script);
          return { seconds: 0, output: '', ...(await execute(script, trees.files(tree))) };
        },
      };
      const runs = [];
      for (const gate of gates) runs.push(await runGate(gate, { ...round, executor, config, signal }));
      return runs;
    },
  };
}
