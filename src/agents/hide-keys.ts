import { join } from 'node:path';
import { quote } from 'shell-quote';
import { modelKeysIn } from '../exec/credentials.ts';
import { writeFile } from '../git/files.ts';
import type { AgentRequest } from './agent.ts';

/** For a CLI with no setting that keeps the keys from its shell: bash reads `BASH_ENV` before each command.
 * `shellOnly` are variables that the shell gets, and the CLI does not. */
export function hideKeysFromBash({ scratch, env }: AgentRequest, shellOnly: readonly string[] = []): NodeJS.ProcessEnv {
  const file = join(scratch, 'bash-env.sh');
  const restore = shellOnly.flatMap((name) => (env[name] ? `export ${name}=${quote([env[name]])}; ` : [])).join('');
  const lines = [
    ...(env.BASH_ENV ? [`. ${quote([env.BASH_ENV])}`] : []),
    // Only for `bash -c`: the CLI itself may be started by a script, such as a version manager's, and needs its key.
    `if [ -n "\${BASH_EXECUTION_STRING-}" ]; then ${restore}unset ${modelKeysIn(env).join(' ')}; fi`,
  ];
  writeFile(file, `${lines.join('\n')}\n`);
  return { BASH_ENV: file, ...Object.fromEntries(shellOnly.map((name) => [name, undefined])) };
}
