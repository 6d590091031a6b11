import { gatesOf } from '../../../src/referee/gates/gates.ts';
import { runGate } from '../../../src/referee/gates/run-gate.ts';

/** Runs gates on trees in memory. `execute(command, files, { isClean })` answers with `{ code, output, report }`. */
export function memoryGates({ trees, config, execute }) {
  const ran = [];
  async function run(whole, gates, round, isClean) {
    const tree = round?.leftOut ? await trees.without(whole, round.leftOut) : whole;
    const start = async ({ command }) => {
      ran.push(command);
      return { seconds: 0, output: '', ...(await execute(command, trees.files(tree), { isClean })) };
    };
    const runs = [];
    for (const gate of gates) runs.push(await runGate(gate, { ...round, config, start }));
    return runs;
  }
  return {
    ran,
    run,
    projectGates: async (_, seen) => gatesOf({ gates: config.gates ?? seen }),
    setUp: async () => undefined,
    isByProduct: () => false,
    runClean: (tree, gates) => run(tree, gates, {}, true),
    inCopy: (_, use) => use(run),
    async rebuild() {},
    async remember() {},
    newIgnored: async () => [],
    filesWith: async (tree, texts) =>
      Object.entries(trees.files(tree)).flatMap(([path, text]) =>
        texts.some((one) => text.includes(one)) ? path : [],
      ),
  };
}
