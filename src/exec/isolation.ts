import type { Environments } from './environment.ts';
import type { Confinement } from './executor.ts';
import { after, dropping, type Entry, entering, entriesToTry, NEW_PROCESS_IDS, starting } from './namespaces.ts';
import { type Command, findExecutable, supervise, systemTool } from './process.ts';
import { hiding } from './sandbox/mounts.ts';
import { mountingTree } from './tree-mount.ts';

/** A confinement, or why this machine cannot give it. */
export type Found<Kind> = { found: Kind; unavailable?: undefined } | { found?: undefined; unavailable: string };

const TRY_MS = 10_000;

/** Runs commands as the same user in a PID namespace of their own, with the runner's files hidden and no way to gain privilege. */
export async function findIsolation(
  cwd: string,
  { project: env, runnerFiles }: Environments,
): Promise<Found<Confinement>> {
  const unavailable = lacksTools(env);
  if (unavailable) return { unavailable };
  return firstThatWorks(async (entry) => {
    const user = entry === 'user' ? ['--user', '--map-current-user', '--keep-caps'] : [];
    const unshare = [...entering(entry), String(systemTool('unshare')), ...user, ...NEW_PROCESS_IDS];
    const found: Confinement = ({ cwd: start, tree }) => ({
      prefix: [
        ...unshare,
        ...after([...runnerFiles.flatMap(hiding), ...(tree ? mountingTree(tree, entry) : [])]),
        ...dropping(entry),
        ...starting(entry, start),
      ],
      takesEnvOnStdin: entry === 'sudo',
      explain: explainSudo,
    });
    return tryOut(found, cwd, env);
  });
}

export function explainSudo(output: string): string | undefined {
  return /^sudo: .*(no new privileges|must be owned by uid 0|effective uid is not 0)/m.test(output)
    ? 'Ralph isolates this command, so sudo cannot work. Do that in an earlier step of the workflow, or set "isolation: off".'
    : undefined;
}

export function lacksTools(env: NodeJS.ProcessEnv): string | undefined {
  if (process.platform !== 'linux') return 'it needs Linux';
  const has = (name: string): boolean => Boolean(findExecutable(name, env, '/') && systemTool(name));
  return has('unshare') && has('setpriv') && systemTool('mount')
    ? undefined
    : 'it needs unshare, setpriv and mount, from util-linux';
}

export async function firstThatWorks<Kind>(attempt: (entry: Entry) => Promise<Found<Kind>>): Promise<Found<Kind>> {
  const reasons = new Set<string>();
  for (const entry of entriesToTry()) {
    const result = await attempt(entry);
    if (result.unavailable === undefined) return result;
    reasons.add(result.unavailable);
  }
  return { unavailable: [...reasons].join('; ') };
}

export async function tryOut(found: Confinement, cwd: string, env: Command['env']): Promise<Found<Confinement>> {
  const { prefix, takesEnvOnStdin } = found({ role: 'gate', cwd });
  const [file = '', ...args] = [...prefix, 'test', '-w', '.'];
  let output = '';
  const onOutput = (chunk: string): string => (output += chunk);
  const { code } = await supervise({ file, args, cwd, env, takesEnvOnStdin }, { timeout: TRY_MS, onOutput });
  return code === 0
    ? { found }
    : { unavailable: output.trim().split('\n')[0] || 'the temporary folder is not writable from a namespace' };
}
