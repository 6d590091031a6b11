import { stringify } from 'yaml';
import { CONFIG_PATH, type Config, WORKFLOW_PATH } from '../../config/schema.ts';
import { configuredGates } from '../../referee/gates/gates.ts';
import { filesIn } from '../../toolchains/files.ts';
import { uncoveredHooks } from '../hooks.ts';

/** It is proposed and not written, since a hook may rewrite files or be red on code that it has never seen. */
export function hookAdvice(root: string, gates: NonNullable<Config['gates']>): string[] {
  const commands = configuredGates(gates).map(({ command }) => command);
  return uncoveredHooks(filesIn(root), commands).map(({ tool, gate, install }) =>
    [
      `This repository has ${tool} hooks, which a runner does not install. To have Ralph's commits checked there too, add to "gates" in ${CONFIG_PATH}:`,
      `  ${stringify({ [tool]: gate }, { lineWidth: 0 }).trim()}`,
      ...(install ? [`And give ${WORKFLOW_PATH} a step before Ralph's loop: ${install}`] : []),
    ].join('\n'),
  );
}
