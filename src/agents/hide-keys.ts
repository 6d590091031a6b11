import { join } from 'node:path';
import { MODEL_KEYS } from '../exec/environment.ts';
import { putFile } from '../git/files.ts';
import { shellQuote } from '../text/escape.ts';
import type { AgentRequest } from './agent.ts';

/** For a CLI with no setting that keeps the keys from its shell: bash reads `BASH_ENV` before each command. */
export function hideKeysFromBash({ scratch, env }: AgentRequest): NodeJS.ProcessEnv {
  const file = join(scratch, 'bash-env.sh');
  const lines = [
    ...(env.BASH_ENV ? [`. ${shellQuote(env.BASH_ENV)}`] : []),
    // Only for `bash -c`: the CLI itself may be started by a script, such as a version manager's, and needs its key.
    `if [ -n "\${BASH_EXECUTION_STRING-}" ]; then unset ${MODEL_KEYS.join(' ')}; fi`,
  ];
  putFile(file, `${lines.join('\n')}\n`);
  return { BASH_ENV: file };
}
