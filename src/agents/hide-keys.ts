import { join } from 'node:path';
import { quote } from 'shell-quote';
import { MODEL_KEYS } from '../exec/environment.ts';
import { writeFile } from '../git/files.ts';
import type { AgentRequest } from './agent.ts';

/** For a CLI with no setting that keeps the keys from its shell: bash reads `BASH_ENV` before each command. */
export function hideKeysFromBash({ scratch, env }: AgentRequest): NodeJS.ProcessEnv {
  const file = join(scratch, 'bash-env.sh');
  const lines = [
    ...(env.BASH_ENV ? [`. ${quote([env.BASH_ENV])}`] : []),
    // Only for `bash -c`: the CLI itself may be started by a script, such as a version manager's, and needs its key.
    `if [ -n "\${BASH_EXECUTION_STRING-}" ]; then unset ${MODEL_KEYS.join(' ')}; fi`,
  ];
  writeFile(file, `${lines.join('\n')}\n`);
  return { BASH_ENV: file };
}
